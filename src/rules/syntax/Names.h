#ifndef HIPIFY_RULES_SYNTAX_NAMES_H
#define HIPIFY_RULES_SYNTAX_NAMES_H

#include "index/Declarations.h"
#include "lex/DeclarationSyntax.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace hipify {

/// The `template <...>` of a function or class whose body is in view.
struct TemplateHead {
  llvm::SmallVector<DeclarationSyntax, 0> Parameters;
  /// The name of the function or class.
  const Token *Entity = nullptr;
};

/// Finds where one file declares the names that it uses.
class Names {
public:
  explicit Names(const ScannedFile &File) : File(File) {}

  /// The declaration of the variable or alias \p Name that is visible at
  /// \p Use, or null.
  const Declaration *declarationOf(llvm::StringRef Name, const Token &Use);
  /// The statement or the parameter that \p Own is in; null for an enumerator.
  const DeclarationSyntax *syntaxOf(const Declaration &Own);
  /// What follows the `=` of \p Own, or its `(...)` or `{...}`. The default
  /// value of a parameter is none.
  std::optional<TokenRange> initializerOf(const Declaration &Own);

  /// The templates around \p Use, from the inside out.
  llvm::SmallVector<TemplateHead, 2> templatesAround(const Token &Use) const;

private:
  const ScannedFile &File;
  llvm::StringMap<std::vector<Declaration>> Declarations;
  std::map<const Token *, std::optional<DeclarationSyntax>> Read;
};

} // namespace hipify

#endif
