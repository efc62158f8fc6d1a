// The functions that one file declares, as far as tokens show them.

#ifndef HIPIFY_RULES_SYNTAX_FUNCTIONS_H
#define HIPIFY_RULES_SYNTAX_FUNCTIONS_H

#include "index/Unit.h"
#include "lex/DeclarationSyntax.h"
#include "preprocess/Macros.h"

namespace hipify {

/// One declaration or definition, outside function bodies and macros.
struct FunctionSyntax {
  /// From its first token to the `(` of its parameters.
  TokenRange Head;
  /// The identifier, or the word `operator`.
  const Token *Name = nullptr;
  /// The `{` of a definition, or null.
  const Token *Body = nullptr;
  /// Its innermost class or namespace, as written or as it stands.
  llvm::StringRef Owner;

  const Token &open() const { return *Head.Last; }
  DeclarationSyntax read() const { return readDeclaration(*Head.First); }
  /// Where the name starts, with its qualifiers.
  const Token &qualifiedName() const;
  /// The name with any operator's sign and template arguments.
  std::string spelling() const;
  /// The same, behind the names of all classes and namespaces that it is in.
  std::string fullName(const ScannedFile &File) const;
};

std::vector<FunctionSyntax> findFunctions(const ScannedFile &File);

/// The words of \p Range, with the project's macros expanded.
std::vector<std::string> expandedWords(const Unit &Source, TokenRange Range);

/// Whether \p Range, with its macros expanded, holds one of \p Wanted.
bool mentions(const Unit &Source, TokenRange Range,
              std::initializer_list<llvm::StringRef> Wanted);
/// Likewise for the head of \p Function.
bool mentions(const Unit &Source, const FunctionSyntax &Function,
              std::initializer_list<llvm::StringRef> Wanted);

/// The last token of the statement that starts at \p First, or an End token.
const Token &endOfStatement(const Token &First);

/// The names of the functions of \p All whose bodies hold a token for which
/// \p Matches is true, or call a function whose body does.
llvm::StringSet<>
functionsReaching(llvm::ArrayRef<FunctionSyntax> All,
                  llvm::function_ref<bool(const Token &)> Matches);

} // namespace hipify

#endif
