// The one reader of declarations. It knows C++'s grammar and no names, so it
// takes an unknown word for a type, and an unknown call for an attribute.

#ifndef HIPIFY_LEX_DECLARATIONSYNTAX_H
#define HIPIFY_LEX_DECLARATIONSYNTAX_H

#include "lex/Token.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace hipify {

class ScannedFile;

/// `*name[extents] = value`, or `name(parameters) { body }`.
struct Declarator {
  /// Up to its extents or parameters. Without a name it may be empty.
  TokenRange Tokens;
  /// The last part of the name, or the word `operator`. Null if it has none.
  const Token *Name = nullptr;
  /// The `(` behind the name, which in a function may start an initializer.
  const Token *Parameters = nullptr;
  /// The `{` of a function's definition.
  const Token *Body = nullptr;
  /// What follows the `=`, or the braces that follow the name.
  std::optional<TokenRange> Initializer;
  /// Whether it has a `*` or a `&`.
  bool IsIndirect = false;
};

struct DeclarationSyntax {
  /// With the semicolon or the body, if it has one.
  TokenRange Whole;
  /// For a parameter or in the head of a statement, the `(` or `<` around it.
  const Token *Enclosing = nullptr;
  /// The `<` of each `template <...>`.
  llvm::SmallVector<const Token *, 1> Templates;
  /// Storage classes, memory spaces, attributes and calls of macros.
  llvm::SmallVector<TokenRange, 4> Specifiers;
  /// Each qualifier, keyword or qualified name of the type.
  llvm::SmallVector<TokenRange, 3> Type;
  /// For a class, an enum, a namespace or a template's type parameter: its
  /// keyword, its name and its `{`. Each may be null.
  const Token *Key = nullptr, *Tag = nullptr, *Members = nullptr;
  llvm::SmallVector<Declarator, 1> Declarators;
  /// Whether Type has more than qualifiers.
  bool HasType = false;
  /// Whether it ends as a declaration must. If not, the rest is what was read.
  bool IsComplete = false;

  /// Whether \p Word is one of the specifiers or qualifiers.
  bool says(llvm::StringRef Word) const;
  bool isAlias() const { return says("typedef") || says("using"); }
  /// The declarator whose name \p Name is, or null.
  const Declarator *find(const Token &Name) const;
  /// The first name that it declares, or null.
  const Token *name() const;
  /// Whether it declares variables, and nothing else.
  bool isVariables() const;
  /// The tokens that spell the type of a parameter.
  llvm::SmallVector<const Token *> typeTokens() const;
  /// The parts of Type that are no qualifiers.
  llvm::SmallVector<TokenRange, 2> typeNames() const;
};

/// Reads what starts at \p First, behind any labels and heads of statements.
/// Whole is at least one token, or one pair of brackets.
DeclarationSyntax readDeclaration(const Token &First);

/// The parameters between the `(` or `<` \p Open and its partner.
llvm::SmallVector<DeclarationSyntax, 0> readParameters(const Token &Open);
/// The one of them that \p Tok is a part of.
std::optional<DeclarationSyntax> parameterAround(const Token &Open,
                                                 const Token &Tok);

/// The innermost statement, declaration or parameter that \p Tok is a part of,
/// read as a declaration. Nothing if it is plainly none.
std::optional<DeclarationSyntax> declarationAround(const ScannedFile &File,
                                                   const Token &Tok);

/// The names that are declared with the type that ends with \p Type.
llvm::SmallVector<const Token *, 2> namesOfType(const ScannedFile &File,
                                                const Token &Type);

/// Visits the declarations outside functions and macros, in order, and a class
/// before its members.
void forEachDeclaration(
    const ScannedFile &File,
    llvm::function_ref<void(const DeclarationSyntax &)> Visit);

} // namespace hipify

#endif
