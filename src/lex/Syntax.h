// Questions about C++ syntax that tokens can answer.

#ifndef HIPIFY_LEX_SYNTAX_H
#define HIPIFY_LEX_SYNTAX_H

#include "lex/Token.h"
#include "llvm/ADT/SmallVector.h"

namespace hipify {

/// The comma-separated parts between \p Open and its partner, empty ones left
/// out. Commas in what looks like a template's argument list do not separate.
llvm::SmallVector<TokenRange> splitArguments(const Token &Open);
llvm::SmallVector<TokenRange> splitArguments(const Token &Open,
                                             const Token &Close);

/// The `>` that closes the template argument list opened by \p Less, or null.
const Token *closingAngle(const Token &Less);

/// The `<` that opens the template argument list closed by \p Greater, or null.
const Token *openingAngle(const Token &Greater);

/// The first token of the postfix expression, such as `a::b(c)[d]->e`, that
/// ends with \p Last.
const Token &startOfPostfixExpression(const Token &Last);

/// Whether \p Tok follows `.` or `->`.
bool isMemberAccess(const Token &Tok);

/// The `a` of `a::b`, given `b`; null if unqualified, or qualified by `::`
/// alone.
const Token *qualifierOf(const Token &Tok);

/// Whether \p Tok starts a cast to a pointer or a reference, or a union.
bool mayPun(const Token &Tok);

/// Whether \p Tok is a keyword that names a type, as `int` and `auto` do.
bool isBuiltinType(const Token &Tok);

/// Whether \p Tok is a keyword that an expression may follow, as `return` is.
bool isExpressionKeyword(const Token &Tok);

} // namespace hipify

#endif
