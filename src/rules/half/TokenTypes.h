#ifndef HIPIFY_RULES_HALF_TOKENTYPES_H
#define HIPIFY_RULES_HALF_TOKENTYPES_H

#include "lex/Syntax.h"

namespace hipify {

/// The words of the type with which the variable \p Name is declared there, or
/// nothing if it is not declared there. Counts each `*` in \p Levels.
inline std::optional<TokenRange> declaredType(const Token &Name,
                                              unsigned &Levels) {
  if (!Name.isIdentifier() || isBuiltinType(Name) ||
      !Name.next().isOneOf({"=", ";", ",", ")", "[", "(", "{", ":"}))
    return std::nullopt;
  const Token *Last = &Name.previous();
  for (; Last->isOneOf(
           {"*", "&", "&&", "const", "volatile", "__restrict__", "__restrict"});
       Last = &Last->previous())
    Levels += Last->is("*");
  const Token *First = Last;
  if (Last->isOneOf({">", ">>"}))
    First = openingAngle(*Last) ? &openingAngle(*Last)->previous() : nullptr;
  if (!First || !First->isIdentifier() || isExpressionKeyword(*First) ||
      First->isOneOf({"else", "define"}))
    return std::nullopt;
  while (First->previous().is("::") || isBuiltinType(First->previous()) ||
         (First->is("::") && First->previous().isIdentifier()))
    First = &First->previous();
  const Token &Before = First->previous();
  if (!Before.isEnd() && !Before.isOneOf({";", "{", "}", "(", ",", ":", ")"}) &&
      (!Before.isIdentifier() || isExpressionKeyword(Before)))
    return std::nullopt;
  return TokenRange(*First, *Last);
}

} // namespace hipify

#endif
