#ifndef HIPIFY_LEX_TOKEN_H
#define HIPIFY_LEX_TOKEN_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <initializer_list>

namespace hipify {

enum class TokenKind : uint8_t {
  End,        ///< What navigation gives where there is no token.
  Identifier, ///< Keywords too.
  Number,     ///< Or the rest of a very long list of them.
  String,
  Character,
  Punctuation,
};

/// One token of a ScannedFile. Comments are not tokens.
///
/// Navigation never fails: it ends at an End token, which leads to itself. It
/// steps over directives from code, and stays within a directive from inside.
/// It also steps over what the portable style added, to see the code as HIP
/// does.
struct Token {
  llvm::StringRef Text;
  uint32_t Offset = 0;
  int32_t ToNext = 0, ToPrevious = 0, ToPartner = 0;
  /// Indices into the file's tables; a Directive of 0 means ordinary code.
  uint32_t Branch = 0, Scope = 0, Directive = 0;
  TokenKind Kind = TokenKind::End;
  /// Between `hipify-half: off` and `on`, or kept for CUDA by an earlier port.
  bool Off = false;
  /// Whether an earlier port wrote it; see EarlierPort.h.
  bool IsPorted = false;

  const Token &next() const { return this[ToNext]; }
  const Token &previous() const { return this[ToPrevious]; }
  /// The matching round, square or curly bracket.
  const Token &partner() const { return this[ToPartner]; }
  /// The next token outside the brackets that this one may open.
  const Token &nextSibling() const {
    return (opensBracket() ? partner() : *this).next();
  }

  uint32_t endOffset() const { return Offset + Text.size(); }
  bool isEnd() const { return Kind == TokenKind::End; }
  bool isIdentifier() const { return Kind == TokenKind::Identifier; }
  bool is(llvm::StringRef Spelling) const { return Text == Spelling; }
  bool isOneOf(std::initializer_list<llvm::StringRef> Spellings) const {
    return llvm::is_contained(Spellings, Text);
  }
  bool opensBracket() const { return isOneOf({"(", "[", "{"}); }
  bool closesBracket() const { return isOneOf({")", "]", "}"}); }
};

/// The tokens from First to Last, both included.
struct TokenRange {
  const Token *First, *Last;

  TokenRange(const Token &Only) : First(&Only), Last(&Only) {}
  TokenRange(const Token &First, const Token &Last)
      : First(&First), Last(&Last) {}

  const Token *begin() const { return First; }
  const Token *end() const { return Last + 1; }
};

} // namespace hipify

#endif
