// Finds where declarations start, and answers questions about what was read.

#include "lex/DeclarationSyntax.h"
#include "lex/ScannedFile.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

bool DeclarationSyntax::says(StringRef Word) const {
  const auto Is = [&](TokenRange Part) { return Part.First->is(Word); };
  return any_of(Specifiers, Is) || any_of(Type, Is);
}

const Declarator *DeclarationSyntax::find(const Token &Name) const {
  const Declarator *Found = find_if(
      Declarators, [&](const Declarator &Each) { return Each.Name == &Name; });
  return Found == Declarators.end() ? nullptr : Found;
}

const Token *DeclarationSyntax::name() const {
  return !Declarators.empty() && Declarators[0].Name ? Declarators[0].Name
                                                     : Tag;
}

bool DeclarationSyntax::isVariables() const {
  return IsComplete && HasType && !isAlias() && !Declarators.empty() &&
         all_of(Declarators, [](const Declarator &Each) {
           return Each.Name && !Each.Parameters;
         });
}

SmallVector<const Token *> DeclarationSyntax::typeTokens() const {
  SmallVector<TokenRange> Parts(Type);
  if (!Declarators.empty())
    Parts.push_back(Declarators[0].Tokens);
  const Token *Name = Declarators.empty() ? nullptr : Declarators[0].Name;
  SmallVector<const Token *> Found;
  for (const TokenRange Part : Parts)
    for (const Token &Tok : Part)
      if (&Tok != Name && !Tok.Text.starts_with("__restrict"))
        Found.push_back(&Tok);
  return Found;
}

SmallVector<TokenRange, 2> DeclarationSyntax::typeNames() const {
  return to_vector<2>(make_filter_range(Type, [](TokenRange Part) {
    return !Part.First->isOneOf({"const", "volatile"});
  }));
}

/// The first token of the body, if \p Tok is in a macro's definition.
static const Token *startOfMacroBody(const ScannedFile &File,
                                     const Token &Tok) {
  const ArrayRef<Token> Operands = File.directiveOf(Tok).operands();
  if (Operands.empty())
    return nullptr;
  const Token &After = Operands[0].next();
  return After.is("(") && After.Offset == Operands[0].endOffset()
             ? &After.partner().next()
             : &After;
}

/// Whether the declaration goes on behind \p Close, as it does behind a class
/// or an initializer.
static bool goesOnAfter(const ScannedFile &File, const Token &Close) {
  if (Close.next().isOneOf({",", ")", ".", "(", "{"}))
    return true;
  const Token &Open = Close.partner();
  if (Close.Directive || &Open.next() == &Close)
    return Open.previous().isOneOf({"struct", "union", "enum"}) ||
           Open.previous().previous().isOneOf({"struct", "union", "enum"});
  const ScopeKind Kind = File.scopeOf(Open.next()).Kind;
  return Kind == ScopeKind::Class || Kind == ScopeKind::Enum;
}

/// The first token of the statement or the brackets' contents around \p Tok.
static const Token &startAround(const ScannedFile &File, const Token &Tok) {
  // A table then costs linear time.
  constexpr unsigned LongestWalk = 256;
  const Token *Body = startOfMacroBody(File, Tok);
  const Token *First = &Tok;
  for (unsigned Steps = 0; Steps < LongestWalk && First != Body; ++Steps) {
    const Token &Before = First->previous();
    if (Before.isEnd() || Before.is(";") || Before.opensBracket() ||
        (Before.closesBracket() && Before.partner().isEnd()) ||
        (Before.is("}") && !goesOnAfter(File, Before)))
      break;
    First = Before.closesBracket() ? &Before.partner() : &Before;
  }
  return *First;
}

std::optional<DeclarationSyntax> declarationAround(const ScannedFile &File,
                                                   const Token &Tok) {
  const Token *First = &startAround(File, Tok);
  // The parentheses of `(*name)[n]` are a part of a declarator.
  if (const Token &Open = First->previous();
      Open.is("(") && First->isOneOf({"*", "&"}))
    First = &startAround(File, Open);
  const Token &Open = First->previous();
  const bool IsInHead = Open.is("(") && Open.previous().is("for");
  if (Open.is("["))
    return std::nullopt;
  if (Open.is("(") && !IsInHead)
    return parameterAround(Open, Tok);
  // A word that does not fit one declaration may start the next, as it does
  // behind a macro that needs no semicolon.
  while (true) {
    DeclarationSyntax Read = readDeclaration(*First);
    if (&Tok < Read.Whole.First)
      return std::nullopt;
    for (const Token *Less : Read.Templates)
      if (Less < &Tok && &Tok < closingAngle(*Less))
        return parameterAround(*Less, Tok);
    if (IsInHead)
      Read.Enclosing = &Open;
    if (&Tok <= Read.Whole.Last)
      return Read;
    First = &Read.Whole.Last->next();
    if (!First->isIdentifier() || (!Read.HasType && Read.Specifiers.empty()))
      return std::nullopt;
  }
}

SmallVector<const Token *, 2> namesOfType(const ScannedFile &File,
                                          const Token &Type) {
  SmallVector<const Token *, 2> Names;
  if (const auto Read = declarationAround(File, Type);
      Read &&
      any_of(Read->Type, [&](TokenRange Part) { return Part.Last == &Type; }))
    for (const Declarator &Each : Read->Declarators)
      if (Each.Name)
        Names.push_back(Each.Name);
  return Names;
}

void forEachDeclaration(const ScannedFile &File,
                        function_ref<void(const DeclarationSyntax &)> Visit) {
  const ArrayRef<Token> Tokens = File.tokens();
  for (const Token *Tok = Tokens.begin(); Tok < Tokens.end(); ++Tok) {
    const Scope &Braces = File.scopeOf(*Tok);
    if (Tok->Directive || Braces.Function || Braces.Kind > ScopeKind::Class ||
        Tok->isOneOf({"{", "}", ";"}))
      continue;
    const DeclarationSyntax Read = readDeclaration(*Tok);
    Visit(Read);
    Tok = std::max(Tok, Read.Members ? Read.Members : Read.Whole.Last);
  }
}

} // namespace hipify
