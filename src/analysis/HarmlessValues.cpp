// The values for which a conversion of HIP's that is wrong for some is right.

#include "analysis/Observation.h"
#include "database/VendorNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace hipify {

/// Whether HIP's way to bf16, which is through float, rounds like CUDA's.
static bool survivesFloat(const Expr &Value, const ASTContext &Context) {
  const QualType Type = Value.getType();
  if (Type->isIntegralOrEnumerationType() && Context.getIntWidth(Type) <= 16)
    return true;
  Expr::EvalResult Known;
  if (Value.isValueDependent() || !Value.EvaluateAsRValue(Known, Context))
    return false;
  constexpr auto Nearest = llvm::APFloat::rmNearestTiesToEven;
  llvm::APFloat Direct(llvm::APFloat::IEEEquad());
  if (Known.Val.isInt())
    Direct.convertFromAPInt(Known.Val.getInt(), Known.Val.getInt().isSigned(),
                            Nearest);
  else if (Known.Val.isFloat())
    Direct = Known.Val.getFloat();
  else
    return false;
  llvm::APFloat Twice = Direct;
  bool Inexact = false;
  Direct.convert(llvm::APFloat::BFloat(), Nearest, &Inexact);
  Twice.convert(llvm::APFloat::IEEEsingle(), Nearest, &Inexact);
  Twice.convert(llvm::APFloat::BFloat(), Nearest, &Inexact);
  return Direct.bitwiseIsEqual(Twice);
}

/// Whether \p Holds for \p Root or for any statement within it.
static bool anyWithin(const Stmt *Root,
                      llvm::function_ref<bool(const Stmt &)> Holds) {
  SmallVector<const Stmt *> Open = {Root};
  while (!Open.empty())
    if (const Stmt *Next = Open.pop_back_val()) {
      if (Holds(*Next))
        return true;
      llvm::append_range(Open, Next->children());
    }
  return false;
}

namespace {

/// Follows a value back through local variables and the results of calls.
class ProductFinder {
public:
  explicit ProductFinder(const Database &Db) : Db(Db) {}

  bool isProduct(const Expr *Value) {
    Value = Value ? Value->IgnoreParenCasts() : nullptr;
    if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Value))
      return Binary->getOpcode() == BO_Mul ||
             Binary->getOpcode() == BO_MulAssign ||
             (Binary->getOpcode() == BO_Assign && isProduct(Binary->getRHS()));
    if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Value))
      return Unary->getOpcode() == UO_Minus && isProduct(Unary->getSubExpr());
    if (const auto *Use = dyn_cast_or_null<DeclRefExpr>(Value))
      if (const auto *Local = dyn_cast<VarDecl>(Use->getDecl()))
        return holdsProduct(*Local);
    if (const auto *Made = dyn_cast_or_null<CallExpr>(Value))
      if (const FunctionDecl *Callee = Made->getDirectCallee())
        return returnsProduct(*Callee);
    return false;
  }

private:
  bool holdsProduct(const VarDecl &Local) {
    const auto *Owner =
        dyn_cast_or_null<FunctionDecl>(Local.getParentFunctionOrMethod());
    if (!Owner || !Tried.insert(&Local).second)
      return false;
    if (Local.isLocalVarDecl() && isProduct(Local.getInit()))
      return true;
    return !Local.getType().isConstQualified() &&
           anyWithin(Owner->getBody(), [&](const Stmt &Each) {
             const auto *Store = dyn_cast<BinaryOperator>(&Each);
             return Store && Store->isAssignmentOp() &&
                    Store->getLHS()->getReferencedDeclOfCallee() == &Local &&
                    isProduct(Store);
           });
  }

  /// The bodies of other functions may have been skipped.
  bool returnsProduct(const FunctionDecl &Callee) const {
    return Callee.getIdentifier() &&
           isListed(Db, "float-products", Callee.getName());
  }

  const Database &Db;
  llvm::SmallPtrSet<const VarDecl *, 4> Tried;
};

} // namespace

bool convertsAlike(const Expr &Value, QualType To, const ASTContext &Context,
                   const Database &Db) {
  // From float to half, HIP goes wrong only with the sign of a product.
  return survivesFloat(Value, Context) ||
         (classOf(To) == FloatClass::Half &&
          !ProductFinder(Db).isProduct(&Value));
}

} // namespace hipify
