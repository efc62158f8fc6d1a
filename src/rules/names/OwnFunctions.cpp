#include "rules/names/OwnFunctions.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

std::optional<TokenRange> declarationAround(const Token &Name) {
  // The braces of `typedef struct {...} Name;` belong to the declaration.
  const Token *First =
      Name.previous().is("}") ? &Name.previous().partner() : &Name;
  while (!First->previous().isEnd() &&
         !First->previous().isOneOf({";", "{", "}"})) {
    const Token &Before = First->previous();
    First = Before.is(")") && !Before.partner().isEnd() ? &Before.partner()
                                                        : &Before;
  }
  const Token *Last = &Name;
  bool IsFunction = false;
  while (!Last->isEnd() && !Last->is(";")) {
    IsFunction |= Last->is("(");
    if (Last->opensBracket())
      Last = &Last->partner();
    if (IsFunction && Last->is("}") && !Last->next().isOneOf({";", ",", "{"}))
      break;
    Last = &Last->next();
  }
  if (First->isEnd() || Last->isEnd() || First->Branch != Last->Branch ||
      Name.Directive)
    return std::nullopt;
  return TokenRange(*First, *Last);
}

/// The parameter's type as signatures in the database spell it, without blanks
/// and `const`, and with a constant reference as a plain value.
static std::string typeOf(const Database &Db, TokenRange Parameter) {
  std::string Type;
  const bool IsConstant =
      any_of(Parameter, [](const Token &Tok) { return Tok.is("const"); });
  for (const Token &Tok : Parameter) {
    const bool IsItsName = Tok.isIdentifier() && !Type.empty() &&
                           !Tok.isOneOf({"int", "long", "short", "char"});
    if (Tok.is("="))
      break;
    if (IsItsName || Tok.is("const") || (Tok.is("&") && IsConstant))
      continue;
    // `half`, `nv_bfloat16` and `__hip_bfloat16` are all spellings of a few
    // types.
    const Name *Entry = findVendorName(Db, Tok.Text);
    StringRef Spelling = Entry && !Entry->Hip.empty() ? Entry->Hip : Tok.Text;
    if (!Tok.is("int") || Type.empty())
      Type += Spelling.ltrim('_');
  }
  return Type;
}

static std::string typeOf(const Database &Db, StringRef Parameter) {
  const std::string Text = Parameter.str();
  const ScannedFile File = cantFail(ScannedFile::scan(Text));
  return typeOf(Db, {File.tokens().front(), File.tokens().back()});
}

const Overload *overloadDeclaredBy(const Database &Db, const Token &Name) {
  const SmallVector<TokenRange> Parameters = splitArguments(Name.next());
  for (const Overload &Function : Db.overloads(Name.Text))
    if (equal(Parameters, Function.Parameters,
              [&](TokenRange Written, StringRef Known) {
                return typeOf(Db, Written) == typeOf(Db, Known);
              }))
      return &Function;
  return nullptr;
}

SmallVector<const Declaration *> homeMadeTypes(const Unit &Source) {
  SmallVector<const Declaration *> Types;
  for (const Declaration &Own : Source.declarations()) {
    const auto *Entry = Source.db().find<Name>(Own.At->Text);
    // Plain C++ is entitled to a `half`, but not to reserved names.
    if (Entry && Own.Kind == NameKind::Type && Own.Seen == Visibility::Global &&
        Entry->Cuda.starts_with("__") && !Entry->Hip.empty() &&
        isNarrowFloat(Source.db(), Entry->Library) && Source.isLive(*Own.At) &&
        Source.isShared(*Own.At) &&
        !Source.preprocessing().IncludedLibraries.contains(Entry->Library))
      Types.push_back(&Own);
  }
  return Types;
}

StringRef presenceMacro(const Database &Db, StringRef LibraryId) {
  for (const Guard &Macro : Db.rows<Guard>())
    for (const StringRef Path : Macro.Headers)
      if (const auto *Hip = Db.find<HipHeader>(Path);
          Hip && Hip->Library == LibraryId)
        return Macro.Macro;
  return {};
}

bool isUnderTestOf(const ScannedFile &File, const Token &Tok, StringRef Macro) {
  const ArrayRef<Branch> Branches = File.branches();
  for (uint32_t Arm = Tok.Branch; Arm; Arm = Branches[Arm].Parent)
    if (any_of(File.directive(Branches[Branches[Arm].FirstArm].Opener).Tokens,
               [&](const Token &Word) { return Word.Text.starts_with(Macro); }))
      return true;
  return false;
}

} // namespace hipify
