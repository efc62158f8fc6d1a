#include "rules/syntax/Variables.h"
#include "lex/Syntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static bool isSpecifier(const Token &Tok) {
  return Tok.isOneOf({"static", "extern", "inline", "constexpr", "__shared__",
                      "__device__", "__constant__", "__managed__"});
}

static bool isAttribute(const Token &Tok) {
  return Tok.next().is("(") && Tok.isOneOf({"__align__", "__builtin_align__",
                                            "alignas", "__attribute__"});
}

bool VariableSyntax::says(StringRef Word) const {
  for (const Token *Tok = &Whole.First->previous(); Tok->isIdentifier();
       Tok = &Tok->previous())
    if (Tok->is(Word))
      return true;
  return any_of(Whole, [&](const Token &Tok) { return Tok.is(Word); });
}

static const Token &firstSpecifier(const Token &Keyword) {
  const Token *First = &Keyword;
  while (true) {
    const Token &Before = First->previous();
    if (isSpecifier(Before) || Before.isOneOf({"volatile", "const"}))
      First = &Before;
    else if (Before.is(")") && isAttribute(Before.partner().previous()))
      First = &Before.partner().previous();
    else
      return *First;
  }
}

/// The last token of the type's name that starts at \p First; null if it has
/// none.
static const Token *endOfTypeName(const Token &First) {
  const Token *Tok = &First;
  if (Tok->is("decltype"))
    Tok = &Tok->next().partner();
  while (Tok && Tok->next().isOneOf({"<", "::"}))
    Tok = Tok->next().is("<") ? closingAngle(Tok->next()) : &Tok->next().next();
  return Tok;
}

/// The last token of the initializer that starts at \p First.
static const Token &endOfInitializer(const Token &First) {
  const Token *Tok = &First;
  while (true) {
    if (const Token *Close = Tok->is("<") ? closingAngle(*Tok) : nullptr)
      Tok = Close;
    else if (Tok->opensBracket())
      Tok = &Tok->partner();
    if (Tok->isEnd() || Tok->next().isEnd() || Tok->next().isOneOf({",", ";"}))
      return *Tok;
    Tok = &Tok->next();
  }
}

static bool isDeclaredName(const Token &Tok) {
  return Tok.isIdentifier() && !isBuiltinType(Tok) &&
         (Tok.next().isOneOf({"[", ",", ";", "=", "{"}) ||
          (isAttribute(Tok.next()) &&
           Tok.next().next().partner().next().isOneOf({",", ";", "="}))) &&
         !Tok.isOneOf({"struct", "class", "union", "enum"}) &&
         !Tok.previous().isOneOf({"struct", "class", "union", "enum"});
}

std::optional<VariableSyntax> readVariables(const Token &Keyword) {
  VariableSyntax Read{firstSpecifier(Keyword), {}, {}, {}};
  for (const Token *Tok = Read.Whole.First; !Tok->is(";"); Tok = &Tok->next()) {
    const Token &First = *Tok;
    if (Tok->isEnd() || Tok->isOneOf({"##", "operator", "("}) ||
        Tok->closesBracket())
      return std::nullopt;
    if (isSpecifier(First)) {
      Read.Specifiers.push_back(First);
    } else if (First.isIdentifier() && First.next().is("(") &&
               !First.is("decltype")) {
      // Before the name, a macro may stand for an attribute.
      Tok = &First.next().partner();
      if (!isAttribute(First) && (!Tok->next().isIdentifier() ||
                                  Tok->next().isOneOf({"const", "noexcept"}) ||
                                  any_of(First.Text, isLower)))
        return std::nullopt;
      Read.Specifiers.emplace_back(First, *Tok);
    } else if (isDeclaredName(First)) {
      while (Tok->next().is("["))
        Tok = &Tok->next().partner();
      Read.Declarators.emplace_back(First, *Tok);
    } else if (First.isOneOf({"=", "{", "*", "&"})) {
      Read.IsPlain = false;
      if (First.is("="))
        Tok = &endOfInitializer(First);
      else if (First.is("{"))
        Tok = &First.partner();
    } else if (!First.is(",")) {
      if (Tok = endOfTypeName(First); !Tok)
        return std::nullopt;
      Read.Type.emplace_back(First, *Tok);
    }
    Read.Whole.Last = Tok;
  }
  return Read.Declarators.empty() ? std::nullopt : std::optional(Read);
}

} // namespace hipify
