#ifndef HIPIFY_CHECK_EMITTEDCODE_H
#define HIPIFY_CHECK_EMITTEDCODE_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/SetVector.h"

namespace hipify {

/// Where a function or a variable exists.
struct ExecutionSpace {
  bool Host = true, Device = false;

  static ExecutionSpace of(const clang::Decl &Declared);
  bool operator==(const ExecutionSpace &) const = default;
};

/// The value of the condition of \p Branch, if it is a constant.
std::optional<bool> constantCondition(const clang::IfStmt &Branch,
                                      const clang::ASTContext &Context);

/// Calls \p Visit for \p Root and all in it that is compiled, parents first.
/// The body of a lambda is a function of its own.
void forEachStatement(const clang::Stmt *Root, const clang::ASTContext &Context,
                      llvm::function_ref<void(const clang::Stmt &)> Visit);

/// The same for the body or the initializers of a function or a variable.
void forEachStatement(const clang::Decl &Definition,
                      llvm::function_ref<void(const clang::Stmt &)> Visit);

/// The declaration whose text a function or a variable has: its definition, or
/// that of its template.
const clang::Decl &writtenDefinition(const clang::Decl &Declared);

/// The functions and variables that one pass emits: the kernels or what other
/// objects may use, and all that those refer to. In doubt, one is emitted.
class EmittedCode {
public:
  /// With \p ExportsDeviceCode, other objects may call device functions.
  EmittedCode(clang::ASTContext &Context, bool ExportsDeviceCode);

  /// Functions, variables and the fields whose initializers are used.
  llvm::ArrayRef<const clang::Decl *> emitted() const {
    return Emitted.getArrayRef();
  }
  /// Whether \p Declared, or an instantiation of its text, is emitted.
  bool isEmitted(const clang::Decl &Declared) const {
    return EmittedText.contains(&writtenDefinition(Declared));
  }
  /// All of those kinds that have a body or an initializer, emitted or not.
  llvm::ArrayRef<const clang::Decl *> definitions() const {
    return Definitions.getArrayRef();
  }

private:
  bool isRoot(const clang::Decl &Definition) const;
  void add(const clang::Decl *Used);
  void addImplicitMembers(clang::QualType Type);
  void addUsesOf(const clang::Stmt &Code);

  clang::ASTContext &Context;
  const bool ExportsDeviceCode;
  llvm::SetVector<const clang::Decl *> Emitted, Definitions;
  llvm::DenseSet<const clang::Decl *> EmittedText, Constructed;
};

} // namespace hipify

#endif
