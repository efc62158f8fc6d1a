#include "rules/dialect/VectorVariables.h"
#include "lex/ScannedFile.h"
#include "lex/Syntax.h"
#include "rules/half/TokenTypes.h"

using namespace llvm;

namespace hipify {

/// The first token from \p Tok on that is one of \p Stops, outside brackets.
static const Token &skipTo(const Token &Tok,
                           std::initializer_list<StringRef> Stops) {
  // Each product in a long table looks like a parameter, as in `, a * b,`.
  constexpr unsigned MostSteps = 1000;
  const Token *At = &Tok;
  for (unsigned Steps = 0;
       Steps < MostSteps && !At->isEnd() && !At->isOneOf(Stops); ++Steps)
    At = &(At->opensBracket() ? At->partner() : *At).next();
  return *At;
}

static bool isParameter(const Token &Type) {
  const Token *Before = &Type.previous();
  while (Before->isIdentifier())
    Before = &Before->previous();
  return Before->isOneOf({"(", ","});
}

VectorVariables::VectorVariables(const ScannedFile &File,
                                 const VectorTypes &Types) {
  for (const Token &Tok : File.tokens()) {
    Variable Declared;
    const std::optional<TokenRange> Words = declaredType(Tok, Declared.Levels);
    if (!Words || Tok.Directive)
      continue;
    Declared.Type = Words->Last;
    Declared.Length = Types.lengthOf(*Words->Last);
    Declared.First = &Tok;
    if (isParameter(*Words->First)) {
      const Token &Body = skipTo(Tok, {"{", ";"});
      Declared.Last = Body.is("{") ? &Body.partner() : &Body;
      add(Tok, Declared);
      continue;
    }
    const Scope &Around = File.scopeOf(Tok);
    Declared.Last =
        Around.Open ? &Around.Open->partner() : &File.tokens().back();
    if (Around.Kind == ScopeKind::Class)
      Declared.First = Around.Open;
    // The further names of `int4 a, b;`.
    for (const Token *Name = &Tok; Name->isIdentifier(); Declared.Levels = 0) {
      add(*Name, Declared);
      if (Name->next().is("("))
        break;
      const Token &End = skipTo(*Name, {",", ";", "}"});
      if (!End.is(","))
        break;
      Name = &End.next();
    }
  }
}

void VectorVariables::add(const Token &Name, Variable Declared) {
  for (const Token *Next = &Name.next(); Next->is("[");
       Next = &Next->partner().next())
    ++Declared.Levels;
  Declarators.insert(&Name);
  if (!Declared.Last->isEnd())
    ByName[Name.Text].push_back(Declared);
}

const VectorVariables::Variable *
VectorVariables::usedAt(const Token &Use) const {
  const auto Found = ByName.find(Use.Text);
  if (Found == ByName.end() || Declarators.contains(&Use) || qualifierOf(Use) ||
      (isMemberAccess(Use) && !Use.previous().previous().is("this")))
    return nullptr;
  const Variable *Innermost = nullptr;
  for (const Variable &Declared : Found->second)
    if (Declared.First <= &Use && &Use <= Declared.Last &&
        (!Innermost || Declared.First > Innermost->First))
      Innermost = &Declared;
  return Innermost && Innermost->Length > 1 ? Innermost : nullptr;
}

} // namespace hipify
