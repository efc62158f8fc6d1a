// nvcc takes any byte but 0 for true. Clang counts on a bool being 0 or 1.

#include "check/Inspection.h"

using namespace clang;

namespace hipify {

/// What \p Address points to before any cast; null if that is not known.
static QualType pointeeOf(const Expr &Address, const ASTContext &Context) {
  const QualType Type = Address.IgnoreParenCasts()->getType();
  const QualType Pointee = Type->isArrayType() ? Type : Type->getPointeeType();
  return Pointee.isNull() || Pointee->isVoidType()
             ? QualType()
             : Context.getBaseElementType(Pointee);
}

static bool makesBoolsOfOtherBytes(const Stmt &Code,
                                   const ASTContext &Context) {
  const auto Reinterprets = [](QualType To, QualType From) {
    return !To.isNull() && !From.isNull() && To->isBooleanType() &&
           !From->isBooleanType();
  };
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&Code))
    return Cast->getType()->isPointerType() &&
           Reinterprets(Cast->getType()->getPointeeType(),
                        pointeeOf(*Cast, Context));
  const auto *Call = dyn_cast<CallExpr>(&Code);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && Callee->getIdentifier() && Callee->getName() == "memcpy" &&
         Call->getNumArgs() == 3 &&
         Reinterprets(pointeeOf(*Call->getArg(0), Context),
                      pointeeOf(*Call->getArg(1), Context));
}

static void reportBytesAsBools(Inspection &Pass) {
  for (const FunctionDecl *Function : Pass.emitted())
    forEachStatement(*Function, [&](const Stmt &Code) {
      if (makesBoolsOfOtherBytes(Code, Pass.ast()))
        Pass.report(Code.getBeginLoc(), Grade::Emulated, "bool",
                    "a byte other than 0 and 1 that is read as a bool is true "
                    "in CUDA, and anything here: if there can be one, read an "
                    "unsigned char and compare it with 0");
    });
}

static const RegisterCheck Registered({"byte-as-bool", reportBytesAsBools});

} // namespace hipify
