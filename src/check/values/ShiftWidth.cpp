// From a count of the operand's width on, NVIDIA's shifts give 0 or the sign.
// AMD's take the count's low bits, and Clang takes such a shift for impossible.

#include "check/gpu/ThreadValues.h"
#include "check/values/Wrapping.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hipify {
namespace {

/// Shows that integers of one function lie between 0 and some small number.
class Bounds {
public:
  explicit Bounds(const ASTContext &Context)
      : Context(Context), Variables(Context, /*WavefrontSize=*/32) {}

  /// The greatest value of \p Value; nothing if it may be negative or large.
  std::optional<int64_t> of(const Expr *Value, unsigned Depth = 0);

  /// Learns the bound of `i` in `for (i = a; i < b; ++i)`, and the like.
  void noteLoop(const ForStmt &Loop);

private:
  std::optional<int64_t> constantOf(const Expr *Value) const;
  std::optional<int64_t> ofOperator(const BinaryOperator &Operator,
                                    unsigned Depth);

  /// Even a signed char holds such a number, so no conversion changes it.
  static constexpr int64_t Small = 127;

  const ASTContext &Context;
  ThreadValues Variables;
  llvm::DenseMap<const Decl *, int64_t> Counters;
};

} // namespace

static const VarDecl *variableOf(const Expr *Value) {
  const auto *Name = dyn_cast_if_present<DeclRefExpr>(
      Value ? Value->IgnoreParenImpCasts() : nullptr);
  return Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
}

std::optional<int64_t> Bounds::constantOf(const Expr *Value) const {
  Expr::EvalResult Result;
  if (Value->isValueDependent() || !Value->EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

std::optional<int64_t> Bounds::ofOperator(const BinaryOperator &Operator,
                                          unsigned Depth) {
  const Expr *Left = Operator.getLHS(), *Right = Operator.getRHS();
  const std::optional<int64_t> A = of(Left, Depth), B = of(Right, Depth);
  switch (Operator.getOpcode()) {
  case BO_And:
    return A && B ? std::min(A, B) : A ? A : B;
  case BO_Rem:
    if (B && (A || Operator.getType()->isUnsignedIntegerType()))
      return std::max<int64_t>(*B - 1, 0);
    return std::nullopt;
  case BO_Div:
  case BO_Shr:
    return B ? A : std::nullopt;
  case BO_Sub:
    return B && constantOf(Left) >= B ? A : std::nullopt;
  case BO_Add:
    return A && B ? std::optional(*A + *B) : std::nullopt;
  case BO_Mul:
    return A && B ? std::optional(*A * *B) : std::nullopt;
  case BO_Shl:
    return A && B && *B < 8 ? std::optional(*A << *B) : std::nullopt;
  default:
    return std::nullopt;
  }
}

std::optional<int64_t> Bounds::of(const Expr *Value, unsigned Depth) {
  constexpr unsigned Deepest = 8;
  if (!Value || ++Depth > Deepest)
    return std::nullopt;
  Value = Value->IgnoreParenCasts();
  if (!Value->getType()->isIntegralOrEnumerationType())
    return std::nullopt;
  std::optional<int64_t> Most;
  if (const std::optional<int64_t> Constant = constantOf(Value)) {
    Most = Constant;
  } else if (Value->getType()->isBooleanType()) {
    Most = 1;
  } else if (const auto *Operator = dyn_cast<BinaryOperator>(Value)) {
    Most = ofOperator(*Operator, Depth);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(Value)) {
    const auto A = of(Choice->getTrueExpr(), Depth),
               B = of(Choice->getFalseExpr(), Depth);
    Most = A && B ? std::max(A, B) : std::nullopt;
  } else if (const VarDecl *Variable = variableOf(Value)) {
    if (const auto Counter = Counters.find(Variable); Counter != Counters.end())
      Most = Counter->second;
    else if (Variable->isLocalVarDecl() &&
             !Variable->getType()->isReferenceType() &&
             Variables.isFixed(*Variable))
      Most = of(Variable->getInit(), Depth);
  }
  return Most >= 0 && Most <= Small ? Most : std::nullopt;
}

/// Whether \p Body does nothing with \p Counter but read it.
static bool onlyReads(const Stmt *Body, const VarDecl &Counter,
                      const ASTContext &Context) {
  int Others = 0;
  forEachStatement(Body, Context, [&](const Stmt &Part) {
    const auto *Name = dyn_cast<DeclRefExpr>(&Part);
    const auto *Read = dyn_cast<ImplicitCastExpr>(&Part);
    Others += Name && Name->getDecl() == &Counter;
    Others -= Read && Read->getCastKind() == CK_LValueToRValue &&
              variableOf(Read) == &Counter;
  });
  return Others == 0;
}

void Bounds::noteLoop(const ForStmt &Loop) {
  const auto *Start = dyn_cast_if_present<DeclStmt>(Loop.getInit());
  const auto *Test = dyn_cast_if_present<BinaryOperator>(Loop.getCond());
  const VarDecl *Counter = Test ? variableOf(Test->getLHS()) : nullptr;
  if (!Start || !Counter || !llvm::is_contained(Start->decls(), Counter) ||
      (Test->getOpcode() != BO_LT && Test->getOpcode() != BO_LE))
    return;
  const auto *Next = dyn_cast_if_present<UnaryOperator>(Loop.getInc());
  const auto *Step = dyn_cast_if_present<CompoundAssignOperator>(Loop.getInc());
  const bool Rises =
      (Next && Next->isIncrementOp()) ||
      (Step && Step->getOpcode() == BO_AddAssign && of(Step->getRHS()));
  const std::optional<int64_t> End = of(Test->getRHS());
  if (Rises && End && of(Counter->getInit()) &&
      onlyReads(Loop.getBody(), *Counter, Context))
    Counters[Counter] = *End - (Test->getOpcode() == BO_LT ? 1 : 0);
}

/// Whether \p Operand is written as an integer that NVIDIA's instructions take.
static bool isPlainInteger(const Expr &Operand, const ASTContext &Context) {
  const QualType Type = Operand.IgnoreUnlessSpelledInSource()->getType();
  return Type->isIntegralOrEnumerationType() && Context.getTypeSize(Type) <= 64;
}

static void clampShifts(Inspection &Pass) {
  for (const FunctionDecl *Function : Pass.emitted()) {
    Bounds Known(Pass.ast());
    forEachStatement(*Function, [&](const Stmt &Code) {
      if (const auto *Loop = dyn_cast<ForStmt>(&Code))
        Known.noteLoop(*Loop);
      const auto *Shift = dyn_cast<BinaryOperator>(&Code);
      if (!Shift || !(Shift->isShiftOp() || Shift->isShiftAssignOp()) ||
          !Pass.isInPort(
              Pass.sources().getSpellingLoc(Shift->getOperatorLoc())))
        return;
      const Expr &Left = *Shift->getLHS(), &Count = *Shift->getRHS();
      if (!isPlainInteger(Left, Pass.ast()) ||
          !isPlainInteger(Count, Pass.ast()))
        return;
      const int64_t Width =
          std::max<int64_t>(Pass.ast().getIntWidth(Left.getType()), 32);
      if (const auto Most = Known.of(&Count); Most && *Most < Width)
        return;
      if ((Shift->isShiftAssignOp() && Left.refersToBitField()) ||
          !wrap(Pass, Count, "shift_count", "edges.h"))
        Pass.report(Shift->getOperatorLoc(), Grade::Emulated, "shift",
                    "a count of the operand's width or more shifts all bits "
                    "out in CUDA, and not here: if this count can be so large, "
                    "test for that");
    });
  }
}

static const RegisterCheck Registered({"shift-width", clampShifts,
                                       Check::Device});

} // namespace hipify
