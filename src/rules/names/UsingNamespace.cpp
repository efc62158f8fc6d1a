// A mapping for a qualified name also holds where a using-directive or a
// namespace alias hides the qualifier.

#include "database/Database.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Names.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;

namespace hipify {

/// Whether \p Tok is written as a use of what \p Entry names. All such types
/// are templates, which tells them from a typedef of the same name.
static bool isUseOf(const Token &Tok, const Name &Entry) {
  if (Tok.previous().isOneOf({"struct", "class"}))
    return false;
  if (Entry.Kind == NameKind::Type)
    return Tok.next().is("<");
  return Entry.Kind != NameKind::Function || Tok.next().isOneOf({"(", "<"});
}

/// Ports the names of \p Namespace that stand after \p From, qualified by
/// \p Alias or, if that is empty, not at all.
static void portMembers(RuleContext &Context, const Token &From,
                        StringRef Namespace, StringRef Alias) {
  const Token *Braces = Context.file().scopeOf(From).Open;
  const Token *Stop = Braces ? &Braces->partner() : nullptr;
  Names Declared(Context.file());
  SmallString<64> Qualified({Namespace, "::"});
  const size_t Prefix = Qualified.size();
  for (const Token *Tok = &From.next(); !Tok->isEnd() && Tok != Stop;
       Tok = &Tok->next()) {
    if (!Tok->isIdentifier() || isMemberAccess(*Tok))
      continue;
    const Token *Qualifier = qualifierOf(*Tok);
    if ((Qualifier ? Qualifier->Text : "") != Alias)
      continue;
    Qualified.truncate(Prefix);
    Qualified += Tok->Text;
    const Name *Entry = Context.db().find<Name>(Qualified);
    if (!Entry || Entry->Hip.empty() || !isUseOf(*Tok, *Entry) ||
        !Context.unit().shouldPort(*Tok))
      continue;
    // A name of the program's own hides the one that the directive brings.
    if (!Qualifier && Declared.declarationOf(Tok->Text, *Tok))
      continue;
    Context.replace({Qualifier ? *Qualifier : *Tok, *Tok}, Entry->Hip);
    if (!Entry->Support.empty())
      Context.needSupport(Entry->Support, *Tok);
    if (Entry->Fidelity != Grade::Exact)
      Context.report(*Tok, Entry->Fidelity, Entry->Cuda, Entry->Note);
  }
}

static void portHiddenQualifiers(RuleContext &Context) {
  std::set<std::tuple<const Name *, StringRef, uint32_t>> Seen;
  for (const Occurrence &Use : Context.unit().occurrences()) {
    const Token &Last = *Use.Tokens.Last;
    if (Use.Entry->Kind != NameKind::Namespace || Use.IsHipSpelling ||
        !Last.next().is(";"))
      continue;
    const Token &Before = Use.Tokens.First->previous();
    const StringRef Alias = Before.is("=") ? Before.previous().Text : "";
    if (Seen.emplace(Use.Entry, Alias, Last.Scope).second)
      portMembers(Context, Last, Use.Entry->Cuda, Alias);
  }
}

static const RegisterRule Registered({.Name = "using-namespace",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portHiddenQualifiers});

} // namespace hipify
