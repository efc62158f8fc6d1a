// A declaration of variables, as far as tokens show it.

#ifndef HIPIFY_RULES_SYNTAX_VARIABLES_H
#define HIPIFY_RULES_SYNTAX_VARIABLES_H

#include "lex/Token.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace hipify {

/// `Specifiers Type name[extents] = value, ...;`
struct VariableSyntax {
  /// Without the semicolon.
  TokenRange Whole;
  /// Storage classes, memory spaces and attributes.
  llvm::SmallVector<TokenRange> Specifiers;
  llvm::SmallVector<TokenRange> Type;
  /// Each name with its extents.
  llvm::SmallVector<TokenRange> Declarators;
  /// Whether it has no pointer, reference, initializer or body of a class.
  bool IsPlain = true;

  /// Whether the keyword \p Word stands in it, or among the words before it.
  bool says(llvm::StringRef Word) const;
};

/// The declaration that the specifier \p Keyword is in. Nothing if that
/// declares a function, or is in any other way no list of variables.
std::optional<VariableSyntax> readVariables(const Token &Keyword);

} // namespace hipify

#endif
