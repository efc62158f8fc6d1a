// NVIDIA's cast of a float saturates at 32 or 64 bits, and a narrower integer
// keeps the low bits of that. AMD's code agrees only for a float that becomes
// 32 bits at run time.

#include "check/values/Wrapping.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hipify {
namespace {

/// The casts of one function.
class Casts {
public:
  Casts(Inspection &Pass, const FunctionDecl &Function)
      : Pass(Pass), Function(Function) {}

  /// Parents must come first.
  void visit(const Stmt &Code);

private:
  /// How the text names the type of a cast, where another use of that text may
  /// cast to another type.
  struct Target {
    SourceRange Tokens;
    bool IsExpression = false;
  };

  void noteTarget(const Expr *Value, Target Named);
  std::string spellTarget(const CastExpr &Cast);
  void saturate(const CastExpr &Cast);
  void report(const Expr &Value);

  Inspection &Pass;
  const FunctionDecl &Function;
  llvm::DenseMap<const Expr *, Target> Targets;
};

} // namespace

static bool isFloat(QualType Type) {
  return Type->isSpecificBuiltinType(BuiltinType::Float) ||
         Type->isSpecificBuiltinType(BuiltinType::Double);
}

static bool isPlainInteger(QualType Type, const ASTContext &Context) {
  return Type->isBuiltinType() && Type->isIntegerType() &&
         !Type->isBooleanType() && Context.getTypeSize(Type) <= 64 &&
         (Type->isCharType() || !Type->isAnyCharacterType());
}

/// Whether AMD's instruction gives CUDA's result for every value.
static bool agrees(QualType From, QualType To, const ASTContext &Context) {
  return Context.getTypeSize(From) == 32 && Context.getTypeSize(To) == 32;
}

static bool isInTemplate(const FunctionDecl &Function) {
  for (const DeclContext *Around = &Function; Around;
       Around = Around->getParent())
    if (const auto *Outer = dyn_cast<FunctionDecl>(Around);
        Outer && Outer->isTemplateInstantiation())
      return true;
  return false;
}

void Casts::noteTarget(const Expr *Value, Target Named) {
  if (const auto *Whole = dyn_cast_if_present<FullExpr>(Value))
    Value = Whole->getSubExpr();
  Targets[Value] = Named;
}

std::string Casts::spellTarget(const CastExpr &Cast) {
  const SourceRange Operand =
      spellingOf(Pass, Cast.getSubExpr()->getSourceRange());
  const bool IsInMacro = isInMacroBody(Pass, Operand);
  const auto IsAsWritten = [&](const Stmt *Written) {
    const auto *Same = dyn_cast<CastExpr>(Written);
    return Same && Same->getCastKind() == CK_FloatingToIntegral &&
           Same->getSourceRange() == Cast.getSourceRange();
  };
  // The template's own statements come first, and have the cast already if its
  // types depend on no argument.
  const auto AtSamePlace = Pass.statementsAt(Cast.getBeginLoc());
  const auto *Outermost = llvm::find_if(AtSamePlace, [&](const Stmt *Code) {
    return Code->getSourceRange() == Cast.getSourceRange();
  });
  if (!IsInMacro &&
      (!isInTemplate(Function) ||
       (Outermost != AtSamePlace.end() && IsAsWritten(*Outermost))))
    return Cast.getType().getCanonicalType().getUnqualifiedType().getAsString();

  const Target Named = Targets.lookup(&Cast);
  const SourceRange Tokens = spellingOf(Pass, Named.Tokens);
  if (Tokens.isInvalid() || isInMacroBody(Pass, Tokens) != IsInMacro)
    return "";
  const StringRef Text = Pass.text(Tokens);
  if (Text.empty() || Text.contains('\n'))
    return "";
  return Named.IsExpression ? ("decltype(" + Text + ")").str() : Text.str();
}

void Casts::report(const Expr &Value) {
  Pass.report(Value.getExprLoc(), Grade::Emulated, "cast",
              "out of the integer's range, this float is cast otherwise than "
              "in CUDA: if it can be out of range, clamp it first");
}

void Casts::saturate(const CastExpr &Cast) {
  const Expr &Operand = *Cast.getSubExpr();
  const QualType To = Cast.getType();
  const ASTContext &Context = Pass.ast();
  if (!isFloat(Operand.getType()) || !isPlainInteger(To, Context) ||
      !isFloat(Operand.IgnoreUnlessSpelledInSource()->getType()))
    return;
  if (llvm::APFloat Constant(0.0); Operand.EvaluateAsFloat(Constant, Context)) {
    const auto Fits = [&](unsigned Bits) {
      llvm::APSInt Whole(Bits, To->isUnsignedIntegerType());
      bool IsExact = false;
      return Constant.convertToInteger(Whole, llvm::APFloat::rmTowardZero,
                                       &IsExact) != llvm::APFloat::opInvalidOp;
    };
    if (Fits(Context.getIntWidth(To)))
      return;
    if (To->isUnsignedIntegerType() && !Constant.isNegative() &&
        !Fits(std::max(Context.getIntWidth(To), 32U)))
      return Pass.report(Operand.getExprLoc(), Grade::Manual, "cast",
                         "this constant is too large for the unsigned type, "
                         "and nvcc and Clang make different numbers of it: "
                         "write the integer that is meant");
  } else if (agrees(Operand.getType(), To, Context)) {
    return;
  }
  const std::string Spelled = spellTarget(Cast);
  if (Spelled.empty() ||
      !wrap(Pass, Operand, "saturated<" + Spelled + ">", "edges.h"))
    report(Operand);
}

void Casts::visit(const Stmt &Code) {
  if (const auto *Cast = dyn_cast<CastExpr>(&Code)) {
    if (const auto *Written = dyn_cast<ExplicitCastExpr>(Cast)) {
      const TypeLoc Type = Written->getTypeInfoAsWritten()->getTypeLoc();
      noteTarget(Cast, {Type.getSourceRange()});
      noteTarget(Cast->getSubExpr(), {Type.getSourceRange()});
    }
    if (Cast->getCastKind() == CK_FloatingToIntegral &&
        spellingOf(Pass, Cast->getSubExpr()->getSourceRange()).isValid())
      saturate(*Cast);
  } else if (const auto *Update = dyn_cast<CompoundAssignOperator>(&Code)) {
    const QualType From = Update->getComputationResultType();
    if (isFloat(From) && isPlainInteger(Update->getType(), Pass.ast()) &&
        !agrees(From, Update->getType(), Pass.ast()) &&
        (Update->getLHS()->refersToBitField() ||
         !isFloat(Update->getRHS()->IgnoreUnlessSpelledInSource()->getType()) ||
         !wrap(Pass, *Update->getRHS(), "saturating", "edges.h")))
      report(*Update);
  } else if (const auto *Store = dyn_cast<BinaryOperator>(&Code)) {
    if (Store->getOpcode() == BO_Assign)
      noteTarget(Store->getRHS(), {Store->getLHS()->getSourceRange(), true});
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&Code)) {
    noteTarget(Return->getRetValue(), {Function.getReturnTypeSourceRange()});
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(&Code)) {
    for (const Decl *Declared : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared))
        noteTarget(Variable->getInit(), {Variable->getLocation(), true});
  }
}

static void saturateCasts(Inspection &Pass) {
  for (const FunctionDecl *Function : Pass.emitted()) {
    Casts Found(Pass, *Function);
    forEachStatement(*Function, [&](const Stmt &Code) { Found.visit(Code); });
  }
}

static const RegisterCheck Registered({"float-cast", saturateCasts,
                                       Check::Device});

} // namespace hipify
