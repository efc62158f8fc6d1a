// Our 16-bit classes take the place of HIP's, and can do so only if they come
// first. HIP's come with its 16-bit headers and with most libraries.

#include "rules/includes/OwnTypes.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Selection.h"
#include "rewrite/SupportFiles.h"

using namespace llvm;

namespace hipify {

/// The header of our types that must precede what is \p Asked for, if any.
static StringRef typesBefore(const IncludeRequest &Asked, const Database &Db) {
  if (Asked.Kind == IncludeKind::Alias)
    return {};
  if (Asked.Kind == IncludeKind::Header) {
    const auto *Hip = Db.find<HipHeader>(Asked.Text);
    return Hip ? ownTypesOf(Db, Hip->Library) : "";
  }
  StringRef Widest;
  for (const Library &Row : Db.rows<Library>())
    if (!Row.Functions.empty() && includesSupport(Asked.Text, Row.Functions) &&
        (Widest.empty() || includesSupport(Row.OwnTypes, Widest)))
      Widest = Row.OwnTypes;
  return Widest;
}

/// Such a port has put our types before its includes of HIP already.
static bool hasPastedTypes(const RuleContext &Context) {
  return any_of(Context.file().comments(), [&](const Comment &Remark) {
    const StringRef Header = pastedHeader(Remark.Text);
    return !Header.empty() &&
           any_of(Context.db().rows<Library>(),
                  [&](const Library &Row) { return Row.OwnTypes == Header; });
  });
}

void needOwnTypes(RuleContext &Context) {
  if (!usesOwnTypes(Context))
    return;
  const Unit &Source = Context.unit();
  std::vector<IncludeRequest> &Requests = Context.pending().Requests;
  // For each header of ours, the offset of the last token that needs it.
  std::map<StringRef, uint32_t> LastNeed;
  const auto Note = [&](StringRef Types, const Token &User) {
    if (!Types.empty() && Source.shouldPort(User) && Source.isLive(User))
      LastNeed[Types] = std::max(LastNeed[Types], User.Offset);
  };
  const auto Ask = [&](StringRef Types, const Token &User) {
    Requests.push_back({IncludeKind::Prelude, Types.str(), &User});
  };
  const auto Need = [&](StringRef Types, const Token &User) {
    Note(Types, User);
    if (!Types.empty() && Source.shouldPort(User))
      Ask(Types, User);
  };

  // Many uses ask for the same few headers.
  std::map<std::pair<IncludeKind, std::string>, StringRef> Before;
  for (const IncludeRequest &Asked : std::vector(Requests)) {
    const auto [Types, IsNew] = Before.try_emplace({Asked.Kind, Asked.Text});
    if (IsNew)
      Types->second = typesBefore(Asked, Context.db());
    Need(Types->second, *Asked.User);
  }
  const auto &Includes = Source.preprocessing().Includes;
  uint32_t AfterSwitches = 0;
  for (const Directive &Line : Context.file().directives()) {
    const Token &Hash = Line.Tokens[0];
    if (!Line.operands().empty() && !Line.isConditional() &&
        Context.db().find<Switch>(Line.operands()[0].Text))
      AfterSwitches = Line.LineEnd;
    const auto What = Includes.find(Hash.Directive);
    if (What == Includes.end() || !Line.AtFileScope)
      continue;
    if (What->second.Configures)
      AfterSwitches = Line.LineEnd;
    for (const StringRef Types : What->second.Brings.OwnTypes)
      if (What->second.Vendor)
        Need(Types, Hash);
      else
        Note(Types, Hash);
  }

  const bool HasPasted = hasPastedTypes(Context);
  for (const Directive &Line : Context.file().directives()) {
    const Token &Hash = Line.Tokens[0];
    const auto What = Includes.find(Hash.Directive);
    if (What == Includes.end() || !Line.AtFileScope || Hash.Off ||
        (HasPasted && Context.db().find<HipHeader>(Line.Path)))
      continue;
    // A switch that follows a header shows that its author expects no 16-bit
    // types from it. A library is known to bring them, under nvcc too.
    const Included &Header = What->second;
    if (Header.Brings.MayBringHipTypes &&
        (Line.LineBegin >= AfterSwitches || Header.IsLibrary))
      for (const auto &[Types, Offset] : LastNeed)
        if (Hash.Offset <= Offset)
          Ask(Types, Hash);
  }
}

} // namespace hipify
