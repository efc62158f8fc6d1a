#include "check/gpu/ThreadValues.h"
#include "check/EmittedCode.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"
#include <numeric>

using namespace clang;

namespace hipify {

constexpr unsigned DeepestExpression = 200;

static ThreadValue uniform() { return {.Numbers = {0}, .HasOffset = true}; }
static ThreadValue unknown(bool Varies) {
  return Varies ? ThreadValue{.Varies = true} : uniform();
}

ThreadValue ThreadValues::known(std::vector<int64_t> Numbers,
                                QualType Type) const {
  if (!Type->isIntegralOrEnumerationType())
    return unknown(!llvm::all_equal(Numbers));
  const unsigned Width = std::min(Context.getIntWidth(Type), 64U);
  const bool IsSigned = Type->isSignedIntegerOrEnumerationType();
  for (int64_t &Number : Numbers) {
    const auto Bits = static_cast<uint64_t>(Number);
    if (Type->isBooleanType())
      Number = Number != 0;
    else
      Number = IsSigned ? llvm::SignExtend64(Bits, Width)
                        : static_cast<int64_t>(Bits & llvm::maxUIntN(Width));
  }
  ThreadValue Value{std::move(Numbers)};
  for (unsigned Thread = 0; Thread < MostThreads; ++Thread) {
    Value.MayHold[Thread] = Value.in(Thread) != 0;
    Value.Varies |=
        Value.in(Thread) != Value.in(Thread - (Thread % WavefrontSize));
  }
  Value.MayFail = ~Value.MayHold;
  return Value;
}

/// The variable that \p Access names, or a member of.
static const DeclRefExpr *variableIn(const Expr *Access) {
  Access = Access->IgnoreParens();
  while (const auto *Member = dyn_cast<MemberExpr>(Access))
    Access = Member->getBase()->IgnoreParens();
  return dyn_cast<DeclRefExpr>(Access);
}

bool ThreadValues::isFixed(const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  if (Type.isConstQualified() && !Type.isVolatileQualified())
    return true;
  const auto *Owner = dyn_cast<FunctionDecl>(Variable.getDeclContext());
  if (!Owner || !Variable.hasLocalStorage() || Type->isReferenceType())
    return false;
  const auto [Known, IsNew] = Changing.try_emplace(Owner);
  llvm::DenseSet<const Decl *> &Changed = Known->second;
  llvm::DenseSet<const Stmt *> Reads;
  if (IsNew)
    forEachStatement(*Owner, [&](const Stmt &Code) {
      if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&Code);
          Cast && (Cast->getCastKind() == CK_LValueToRValue ||
                   (Cast->getCastKind() == CK_NoOp &&
                    Cast->getType().isConstQualified())))
        Reads.insert(variableIn(Cast->getSubExpr()));
      if (const auto *Name = dyn_cast<DeclRefExpr>(&Code);
          Name && !Reads.contains(Name))
        Changed.insert(Name->getDecl());
    });
  return !Changed.contains(&Variable);
}

ThreadValue ThreadValues::ofVariable(const VarDecl &Variable) {
  if (const auto Known = Variables.find(&Variable); Known != Variables.end())
    return Known->second;
  // A definition may lead back to its own variable.
  ThreadValue &Value = Variables[&Variable] = uniform();
  if (!Variable.hasLocalStorage())
    return Value;
  const ThreadValue Initial =
      isa<ParmVarDecl>(Variable) ? uniform() : of(Variable.getInit());
  if (isFixed(Variable))
    return Value = Initial;
  bool Varies = Initial.Varies;
  if (const auto *Owner = dyn_cast<FunctionDecl>(Variable.getDeclContext()))
    forEachStatement(*Owner, [&](const Stmt &Code) {
      const auto *Store = dyn_cast<BinaryOperator>(&Code);
      const DeclRefExpr *Target = Store && Store->isAssignmentOp()
                                      ? variableIn(Store->getLHS())
                                      : nullptr;
      if (Target && Target->getDecl() == &Variable && !Varies)
        Varies = of(Store->getRHS()).Varies;
    });
  return Value = unknown(Varies);
}

static std::optional<int64_t> apply(BinaryOperatorKind Kind, int64_t Left,
                                    int64_t Right) {
  // Sums and products wrap.
  const auto LeftBits = static_cast<uint64_t>(Left),
             RightBits = static_cast<uint64_t>(Right);
  const bool IsShift = Right >= 0 && Right < 64;
  switch (Kind) {
  case BO_Add:
    return LeftBits + RightBits;
  case BO_Sub:
    return LeftBits - RightBits;
  case BO_Mul:
    return LeftBits * RightBits;
  case BO_Div:
    return Right > 0 ? std::optional(Left / Right) : std::nullopt;
  case BO_Rem:
    return Right > 0 ? std::optional(Left % Right) : std::nullopt;
  case BO_Shl:
    return IsShift ? std::optional(LeftBits << RightBits) : std::nullopt;
  case BO_Shr:
    return IsShift ? std::optional(LeftBits >> RightBits) : std::nullopt;
  case BO_And:
    return LeftBits & RightBits;
  case BO_Or:
    return LeftBits | RightBits;
  case BO_Xor:
    return LeftBits ^ RightBits;
  case BO_LT:
    return Left < Right;
  case BO_GT:
    return Left > Right;
  case BO_LE:
    return Left <= Right;
  case BO_GE:
    return Left >= Right;
  case BO_EQ:
    return Left == Right;
  case BO_NE:
    return Left != Right;
  default:
    return std::nullopt;
  }
}

/// Empty if it is undefined for some thread.
static std::vector<int64_t> apply(BinaryOperatorKind Kind,
                                  const ThreadValue &Left,
                                  const ThreadValue &Right) {
  std::vector<int64_t> Numbers;
  if (Left.Numbers.empty() || Right.Numbers.empty())
    return Numbers;
  const size_t Count = std::max(Left.Numbers.size(), Right.Numbers.size());
  for (unsigned Thread = 0; Thread < Count; ++Thread) {
    const auto Number = apply(Kind, Left.in(Thread), Right.in(Thread));
    if (!Number)
      return {};
    Numbers.push_back(*Number);
  }
  return Numbers;
}

/// An index that counts up is zero in one thread at most, whatever its offset.
static ThreadValue withOffset(std::vector<int64_t> Numbers, bool Varies) {
  ThreadValue Value{std::move(Numbers), /*HasOffset=*/true, Varies};
  if (Value.Numbers.size() == MostThreads &&
      llvm::is_sorted(Value.Numbers, std::less_equal<>())) {
    const auto Zero = llvm::find(Value.Numbers, 0) - Value.Numbers.begin();
    Value.MayFail = ThreadSet().set(Zero % MostThreads);
  }
  return Value;
}

static ThreadValue truthOf(const ThreadValue &Value, bool IsNegated) {
  ThreadValue Truth = unknown(Value.Varies);
  Truth.MayHold = IsNegated ? Value.MayFail : Value.MayHold;
  Truth.MayFail = IsNegated ? Value.MayHold : Value.MayFail;
  return Truth;
}

ThreadValue ThreadValues::ofOperator(const BinaryOperator &Operator) {
  const BinaryOperatorKind Kind = Operator.getOpcode();
  const ThreadValue Left = of(Operator.getLHS());
  ThreadValue Right = of(Operator.getRHS());
  if (Kind == BO_Comma || Kind == BO_Assign)
    return Right;
  const bool Varies = Left.Varies || Right.Varies;
  ThreadValue Result = unknown(Varies);
  if (Kind == BO_LAnd || Kind == BO_LOr) {
    const bool Both = Kind == BO_LAnd;
    Result.MayHold =
        Both ? Left.MayHold & Right.MayHold : Left.MayHold | Right.MayHold;
    Result.MayFail =
        Both ? Left.MayFail | Right.MayFail : Left.MayFail & Right.MayFail;
    return Result;
  }
  const bool IsEquality = Operator.isEqualityOp();
  if (Left.isKnown() && Right.isKnown()) {
    std::vector<int64_t> Numbers = apply(Kind, Left, Right);
    return Numbers.empty() ? Result
                           : known(std::move(Numbers), Operator.getType());
  }
  // What is the same along a row stays so, as in `threadIdx.y * width`.
  if (Left.Numbers.size() == 1 && Right.Numbers.size() == 1)
    return withOffset({0}, Varies);
  if (!IsEquality && !Operator.isAdditiveOp())
    return Result;
  std::vector<int64_t> Numbers = apply(IsEquality ? BO_Sub : Kind, Left, Right);
  if (Numbers.empty())
    return Result;
  // `0 == i` counts down.
  if (IsEquality && Numbers.back() < Numbers.front())
    Numbers = apply(BO_Sub, Right, Left);
  Result = withOffset(std::move(Numbers), Varies);
  return IsEquality ? truthOf(Result, Kind == BO_EQ) : Result;
}

ThreadValues ThreadValues::within(const CallExpr &Call) {
  ThreadValues Inner(Context, WavefrontSize);
  Inner.Depth = Depth;
  Inner.Budget = Budget;
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !(Callee = Callee->getDefinition()))
    return Inner;
  // An operator's first argument may be its object.
  const ArrayRef<const Expr *> Arguments =
      ArrayRef(Call.getArgs(), Call.getNumArgs())
          .take_back(Callee->getNumParams());
  for (const auto [Parameter, Argument] :
       llvm::zip(Callee->parameters(), Arguments)) {
    const ThreadValue Given = of(Argument);
    Inner.Variables[Parameter] =
        Inner.isFixed(*Parameter) ? Given : unknown(Given.Varies);
  }
  return Inner;
}

ThreadValue ThreadValues::ofCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const StringRef Name =
      Callee && Callee->getIdentifier() ? Callee->getName() : "";
  // What `threadIdx` and cooperative groups come down to.
  if (Name == "__ockl_get_local_id" && Call.getNumArgs() == 1) {
    if (constantOf(Call.getArg(0)) != 0)
      return withOffset({0}, /*Varies=*/true);
    std::vector<int64_t> Numbers(MostThreads);
    std::iota(Numbers.begin(), Numbers.end(), 0);
    return known(std::move(Numbers), Call.getType());
  }
  if (Name.starts_with("atomic") || Name.contains("lane_id") ||
      Name.starts_with("__builtin_amdgcn_mbcnt"))
    return unknown(/*Varies=*/true);
  const auto *Body =
      dyn_cast_if_present<CompoundStmt>(Callee ? Callee->getBody() : nullptr);
  if (const auto *Only = Body && Body->size() == 1 && --*Budget > 0
                             ? dyn_cast<ReturnStmt>(Body->body_front())
                             : nullptr) {
    ThreadValue Result = within(Call).of(Only->getRetValue());
    // The members of an object are as varied as the object.
    const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call);
    return Member && !Result.Varies && !Result.isKnown() ? ofUnknown(Call)
                                                         : Result;
  }
  return ofUnknown(Call);
}

ThreadValue ThreadValues::ofUnknown(const Stmt &Code) {
  return unknown(llvm::any_of(Code.children(), [&](const Stmt *Part) {
    return of(dyn_cast_if_present<Expr>(Part)).Varies;
  }));
}

ThreadValue ThreadValues::of(const Expr *Value) {
  const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  if (!Value || Depth > DeepestExpression || Value->isValueDependent())
    return uniform();
  Value = Value->IgnoreParens();
  if (const auto *Operator = dyn_cast<BinaryOperator>(Value))
    return ofOperator(*Operator);
  if (Expr::EvalResult Result;
      !isa<CastExpr>(Value) && Value->EvaluateAsInt(Result, Context))
    if (const std::optional<int64_t> Number = Result.Val.getInt().tryExtValue())
      return known({*Number}, Value->getType());
  if (const auto *Cast = dyn_cast<CastExpr>(Value)) {
    ThreadValue Inner = of(Cast->getSubExpr());
    if (Inner.isKnown())
      return known(std::move(Inner.Numbers), Cast->getType());
    return Cast->getType()->isBooleanType() ? truthOf(Inner, false) : Inner;
  }
  if (const auto *Name = dyn_cast<DeclRefExpr>(Value))
    if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
      return ofVariable(*Variable);
  if (const auto *Operator = dyn_cast<UnaryOperator>(Value);
      Operator && Operator->getOpcode() == UO_LNot)
    return truthOf(of(Operator->getSubExpr()), /*IsNegated=*/true);
  if (const auto *Property = dyn_cast<PseudoObjectExpr>(Value))
    return of(Property->getResultExpr());
  if (const auto *Whole = dyn_cast<FullExpr>(Value))
    return of(Whole->getSubExpr());
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(Value))
    return of(Temporary->getSubExpr());
  if (const auto *List = dyn_cast<InitListExpr>(Value);
      List && List->getNumInits() == 1 && List->getType()->isScalarType())
    return of(List->getInit(0));
  if (const auto *Call = dyn_cast<CallExpr>(Value))
    return ofCall(*Call);
  return ofUnknown(*Value);
}

std::optional<int64_t> ThreadValues::constantOf(const Expr *Value) {
  const ThreadValue Found = of(Value);
  return Found.isKnown() && Found.Numbers.size() == 1
             ? std::optional(Found.Numbers.front())
             : std::nullopt;
}

} // namespace hipify
