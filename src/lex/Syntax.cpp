#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

/// Bounds the search from a `<` or `>` that is only a comparison.
constexpr unsigned LongestTemplateArguments = 256;

static int closedAngles(const Token &Tok) {
  return Tok.isOneOf({">", ">>", ">>>"}) ? static_cast<int>(Tok.Text.size())
                                         : 0;
}

const Token *closingAngle(const Token &Less) {
  int Depth = 0;
  const Token *Tok = &Less;
  for (unsigned Steps = 0; Steps < LongestTemplateArguments; ++Steps) {
    if (Tok->isEnd() || Tok->is(";") || Tok->closesBracket())
      break;
    Depth += int{Tok->is("<")} - closedAngles(*Tok);
    if (Depth <= 0)
      return Tok;
    Tok = &Tok->nextSibling();
  }
  return nullptr;
}

const Token *openingAngle(const Token &Greater) {
  int Depth = 0;
  const Token *Tok = &Greater;
  for (unsigned Steps = 0; Steps < LongestTemplateArguments; ++Steps) {
    if (Tok->isEnd() || Tok->is(";") || Tok->opensBracket())
      break;
    Depth += closedAngles(*Tok) - int{Tok->is("<")};
    if (Depth <= 0)
      return Tok;
    Tok = &(Tok->closesBracket() ? Tok->partner() : *Tok).previous();
  }
  return nullptr;
}

/// The end of the template arguments that start at \p Tok; null for `a < b`,
/// also where a later `c > d` follows.
static const Token *endOfTemplateArguments(const Token &Tok) {
  if (!Tok.is("<") || !Tok.previous().isIdentifier())
    return nullptr;
  const Token *Close = closingAngle(Tok);
  if (!Close)
    return nullptr;
  return Close->next().isOneOf({"(", ")", ",", "::", "{", "*", "&"}) ? Close
                                                                     : nullptr;
}

SmallVector<TokenRange> splitArguments(const Token &Open) {
  return splitArguments(Open, Open.partner());
}

SmallVector<TokenRange> splitArguments(const Token &Open, const Token &Close) {
  SmallVector<TokenRange> Arguments;
  const Token *First = &Open.next();
  for (const Token *Tok = First; !Tok->isEnd() && Tok <= &Close;
       Tok = &Tok->next()) {
    if (Tok == &Close || Tok->is(",")) {
      if (Tok != First)
        Arguments.emplace_back(*First, Tok->previous());
      First = &Tok->next();
    } else if (Tok->opensBracket()) {
      Tok = &Tok->partner();
    } else if (const Token *Greater = endOfTemplateArguments(*Tok);
               Greater && Greater < &Close) {
      Tok = Greater;
    }
  }
  return Arguments;
}

static bool isOperand(const Token &Tok) {
  return Tok.isIdentifier() && !isExpressionKeyword(Tok) &&
         !Tok.isOneOf({"if", "while", "for", "switch"}) &&
         !Tok.previous().is("define");
}

const Token &startOfPostfixExpression(const Token &Last) {
  const Token *Tok = &Last;
  for (;;) {
    if (Tok->closesBracket() || closedAngles(*Tok)) {
      const Token *Open =
          Tok->closesBracket() ? &Tok->partner() : openingAngle(*Tok);
      if (!Open || Open->isEnd())
        return *Tok;
      const Token &Before = Open->previous();
      const Token *Less = closedAngles(Before) ? openingAngle(Before) : nullptr;
      const bool Applies = isOperand(Before) || Before.is("]") ||
                           (Before.is(")") && Open->is("[")) ||
                           (Less && isOperand(Less->previous()));
      if (!Applies)
        return *Open;
      Tok = &Before;
      continue;
    }
    const Token &Before = Tok->previous();
    if (Before.is("::") && !qualifierOf(*Tok))
      return Before;
    if (!Before.isOneOf({".", "->", "::", "##"}) || Before.previous().isEnd())
      return *Tok;
    Tok = &Before.previous();
  }
}

/// Whether \p Arrow leads to the return type of a function or a lambda.
static bool isTrailingReturn(const Token &Arrow) {
  const auto IsSpecifier = [](const Token &Tok) {
    return Tok.isOneOf({"const", "constexpr", "mutable", "noexcept",
                        "__device__", "__host__"});
  };
  if (!Arrow.previous().is(")"))
    return IsSpecifier(Arrow.previous());
  const Token &Before = Arrow.previous().partner().previous();
  if (Before.is("]")) {
    const Token &Indexed = Before.partner().previous();
    return Indexed.isIdentifier() ? isExpressionKeyword(Indexed)
                                  : !Indexed.isOneOf({")", "]"});
  }
  const Token *Name = &Before;
  while (const Token *Qualifier = qualifierOf(*Name))
    Name = Qualifier;
  return IsSpecifier(Before) ||
         Name->previous().isOneOf({"auto", "operator"}) ||
         Before.previous().previous().is("operator");
}

bool isMemberAccess(const Token &Tok) {
  const Token &Before = Tok.previous().is("template")
                            ? Tok.previous().previous()
                            : Tok.previous();
  return Before.is(".") || (Before.is("->") && !isTrailingReturn(Before));
}

const Token *qualifierOf(const Token &Tok) {
  if (!Tok.previous().is("::"))
    return nullptr;
  const Token &Before = Tok.previous().previous();
  // `int ::f()` and `const ::T` are set apart from their `::`.
  const bool Touches = Before.endOffset() == Tok.previous().Offset;
  const bool Spaced = Tok.previous().endOffset() != Tok.Offset;
  if (!Touches && !Spaced)
    return nullptr;
  if (closedAngles(Before)) {
    const Token *Less = openingAngle(Before);
    return Less ? &Less->previous() : nullptr;
  }
  return isOperand(Before) ? &Before : nullptr;
}

bool mayPun(const Token &Tok) {
  if (Tok.isOneOf({"reinterpret_cast", "union"}))
    return true;
  if (Tok.is("static_cast"))
    return Tok.next().is("<") && closingAngle(Tok.next()) &&
           closingAngle(Tok.next())->previous().is("*");
  return Tok.is("(") && Tok.partner().previous().isOneOf({"*", "&"});
}

bool isBuiltinType(const Token &Tok) {
  return Tok.isOneOf({"int", "float", "double", "char", "bool", "void", "long",
                      "short", "unsigned", "signed", "auto"});
}

bool isExpressionKeyword(const Token &Tok) {
  return Tok.isOneOf({"return", "else", "do", "case", "throw", "new", "delete",
                      "goto", "co_return", "co_yield", "co_await", "and", "or",
                      "not", "xor", "sizeof"});
}

} // namespace hipify
