#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"

using namespace llvm;

namespace hipify {

/// Whether a macro may stand for \p Use in the portable style. One for a name
/// that HIP has too would reach into HIP's own headers, or into members.
static bool macroIsSafe(const RuleContext &Context, const Occurrence &Use,
                        bool IncludesComeFirst) {
  if (Use.Tokens.First != Use.Tokens.Last)
    return false;
  return !mayBeHipsOwn(Context.db(), *Use.Entry) ||
         (Use.Entry->Kind == NameKind::Function && IncludesComeFirst);
}

/// Whether nothing is included after the file's first declaration, and the file
/// is not included itself.
static bool includesComeFirst(const Unit &Source) {
  bool SawCode = false;
  for (const Token &Tok : Source.file().tokens()) {
    SawCode |= !Tok.Directive;
    if (SawCode &&
        Source.file().directiveOf(Tok).Kind == DirectiveKind::Include)
      return false;
  }
  return !isHeaderPath(Source.path());
}

static void rename(RuleContext &Context) {
  PendingPort &Work = Context.pending();
  const bool IncludesComeFirst =
      Context.isPortable() && includesComeFirst(Context.unit());
  for (const Occurrence &Use : Context.unit().occurrences()) {
    const Token &First = *Use.Tokens.First;
    if (Use.IsHipSpelling || Use.Entry->Hip.empty() ||
        !isSelected(Context, Use))
      continue;
    Name Entry = *Use.Entry;
    if (Context.unit().path().ends_with(".c") &&
        isListed(Context.db(), ListId::SupportForCxxAlone, Entry.Support)) {
      Entry.Fidelity = Grade::Manual;
      Entry.Note = "its port needs C++; compile this file as C++";
    }
    if (Entry.Fidelity != Grade::Exact &&
        (Entry.Hip != Entry.Cuda || !Context.unit().isHip()))
      Context.report(First, Entry.Fidelity, Entry.Cuda,
                     "'" + Entry.Cuda + "': " + Entry.Note);
    if (!needsNewName(Context, Use) || Use.IsSpelledOut)
      continue;

    // The user's overloads and ours can only meet under an unqualified name.
    if (Use.IsOverloaded && Entry.Hip.contains("::")) {
      Work.Requests.push_back(
          {IncludeKind::Alias, ("using " + Entry.Hip + ";").str(), &First});
      Entry.Hip = Entry.Hip.rsplit("::").second;
    }
    ++Work.Renames[Entry.Cuda.str()];
    if (Context.isPortable() && Context.unit().shouldPort(First) &&
        macroIsSafe(Context, Use, IncludesComeFirst)) {
      Work.Requests.push_back(
          {IncludeKind::Alias, aliasLine(Context, Entry), &First, Use.Entry});
    } else if (Context.isPortable() && First.previous().is("::")) {
      Context.replace({First.previous(), *Use.Tokens.Last}, "::" + Entry.Hip);
    } else {
      Context.replace(Use.Tokens, Entry.Hip);
    }
  }
}

static const RegisterRule Registered({.Name = "rename",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = rename});

} // namespace hipify
