// A kernel's name gives the address of a handle in HIP, and of a function in
// CUDA. A call through it without <<<...>>> crashes, where CUDA's does nothing.

#include "check/Inspection.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hipify {

/// What \p Value names, without `&` or `*`.
static const ValueDecl *namedBy(const Expr *Value) {
  Value = Value->IgnoreParenImpCasts();
  if (const auto *Sign = dyn_cast<UnaryOperator>(Value))
    Value = Sign->getSubExpr()->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(Value);
  return Name ? Name->getDecl() : nullptr;
}

static void reportCallsOfKernels(Inspection &Pass) {
  llvm::DenseSet<const Decl *> Called;
  // Each variable or parameter that is given a kernel, and that kernel's name.
  std::vector<std::pair<const Decl *, const Expr *>> Holders;
  const auto NoteValue = [&](const Decl *Holder, const Expr *Value) {
    if (const ValueDecl *Named = Value ? namedBy(Value) : nullptr;
        Named && Named->hasAttr<CUDAGlobalAttr>())
      Holders.emplace_back(Holder, Value);
  };
  const auto Visit = [&](const Stmt &Code) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(&Code))
      for (const Decl *Declared : Declarations->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(Declared))
          NoteValue(Variable, Variable->getInit());
    const auto *Call = dyn_cast<CallExpr>(&Code);
    if (!Call || isa<CUDAKernelCallExpr, CXXOperatorCallExpr>(Call))
      return;
    const FunctionDecl *Callee = Call->getDirectCallee();
    if (!Callee)
      Called.insert(namedBy(Call->getCallee()));
    else if (const FunctionDecl *Definition = Callee->getDefinition())
      for (const auto [Parameter, Argument] :
           llvm::zip(Definition->parameters(), Call->arguments()))
        NoteValue(Parameter, Argument);
  };
  for (const FunctionDecl *Function : Pass.emitted())
    forEachStatement(*Function, Visit);
  for (const auto &[Holder, Kernel] : Holders)
    if (Called.contains(Holder))
      Pass.report(Kernel->getExprLoc(), Grade::Manual,
                  namedBy(Kernel)->getNameAsString(),
                  "this kernel is later called without <<<...>>>, which "
                  "launches nothing in CUDA and crashes in HIP: launch it, or "
                  "remove the call");
}

static const RegisterCheck Registered({"kernel-call", reportCallsOfKernels,
                                       Check::Host});

} // namespace hipify
