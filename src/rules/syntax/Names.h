#ifndef HIPIFY_RULES_SYNTAX_NAMES_H
#define HIPIFY_RULES_SYNTAX_NAMES_H

#include "index/Declarations.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

/// The `template <...>` of a function or class whose body is in view.
struct TemplateHead {
  llvm::SmallVector<TokenRange> Parameters;
  /// The name of the function or class.
  const Token *Entity = nullptr;
};

/// The name of one of TemplateHead::Parameters.
const Token &nameOfParameter(TokenRange Parameter);

/// Finds where one file declares the names that it uses.
class Names {
public:
  explicit Names(const ScannedFile &File);

  /// Each token that is spelled \p Name, in order.
  llvm::ArrayRef<const Token *> spellings(llvm::StringRef Name) const;
  /// The declaration of the variable or alias \p Name that is visible at
  /// \p Use, or null.
  const Declaration *declarationOf(llvm::StringRef Name, const Token &Use);
  /// The templates around \p Use, from the inside out.
  llvm::SmallVector<TemplateHead, 2> templatesAround(const Token &Use) const;

private:
  const ScannedFile &File;
  llvm::StringMap<std::vector<const Token *>> Spellings;
  llvm::StringMap<std::vector<Declaration>> Declarations;
};

/// What stands before the declared \p Name in its statement or parameter.
TokenRange specifiersOf(const Token &Name);

/// What follows the `=` of the declared \p Name, or its `(...)` or `{...}`.
std::optional<TokenRange> initializerOf(const Token &Name);

} // namespace hipify

#endif
