#ifndef HIPIFY_RULES_LIBRARIES_STRINGTEXT_H
#define HIPIFY_RULES_LIBRARIES_STRINGTEXT_H

#include "rewrite/Edits.h"

namespace hipify {

/// The text that a sequence of string literals stands for, and the way back
/// from its bytes to the source.
class StringText {
public:
  /// Literals that are not adjacent are set apart by a blank.
  explicit StringText(llvm::ArrayRef<const Token *> Literals);

  const std::string &text() const { return Text; }
  /// Where the byte at \p Offset of the text is written.
  uint32_t sourceOffset(uint32_t Offset) const;

  /// Makes in the literals the edit that \p Change makes in the text.
  void apply(const Edit &Change, llvm::StringRef Newline, Edits &Into) const;

private:
  struct Origin {
    Span Written;
    const Token *Literal;
  };

  void append(const Token &Literal);

  std::string Text;
  /// For each byte of Text.
  std::vector<Origin> Origins;
};

} // namespace hipify

#endif
