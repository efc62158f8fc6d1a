// The choices that AMD's back end makes where LLVM's IR leaves them open. The
// sources are the ISA manuals, and what llc emits for each operation.

#include "cpu/retarget/Floats.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hipify::cpu {

Value *flushed(Builder &B, Value *Value) {
  Type *Integer = like(Value, B.getInt32Ty());
  llvm::Value *Bits = B.CreateBitCast(Value, Integer);
  llvm::Value *IsTiny = B.CreateIsNull(B.CreateAnd(Bits, 0x7f800000));
  return B.CreateBitCast(
      B.CreateSelect(IsTiny, B.CreateAnd(Bits, 0x80000000), Bits),
      Value->getType());
}

namespace {

/// What the arithmetic of a function depends on.
struct Unit {
  bool FlushesFloats;
  /// Then v_mad_f32 is preferred, which rounds twice.
  bool RoundsProducts;
  bool HasMixedFma;
  bool HasPackedFloats;

  Unit(StringRef Gpu, const Function &F)
      : FlushesFloats(
            F.getDenormalMode(APFloat::IEEEsingle()).outputsAreZero()),
        RoundsProducts(FlushesFloats && ((Gpu.starts_with("gfx90")) ||
                                         Gpu.starts_with("gfx101"))),
        HasMixedFma(Gpu != "gfx900"),
        HasPackedFloats(is_contained({"gfx90a", "gfx942", "gfx950"}, Gpu)) {}

  bool fuses(const Value *V) const {
    return !RoundsProducts || !elementOf(V)->isFloatTy();
  }
};

/// An operand of a sum that the sum can absorb.
struct Product {
  Instruction *Multiply = nullptr;
  bool IsNegated = false;
};

} // namespace

/// Instruction selection sees one basic block at a time.
static Product productIn(const Unit &Gpu, Instruction &Sum, Value *Operand) {
  Product Found;
  Found.IsNegated = match(Operand, m_FNeg(m_Value(Operand)));
  Value *Narrow = nullptr;
  if (Gpu.FlushesFloats && Gpu.HasMixedFma && elementOf(Operand)->isFloatTy() &&
      match(Operand, m_FPExt(m_Value(Narrow))) && elementOf(Narrow)->isHalfTy())
    Operand = Narrow;
  auto *Multiply = dyn_cast<Instruction>(Operand);
  if (Multiply && Multiply->getOpcode() == Instruction::FMul &&
      Multiply->hasAllowContract() && Multiply->getParent() == Sum.getParent())
    Found.Multiply = Multiply;
  return Found;
}

/// Of two products the one with fewer uses is fused, or else the first.
static void fuse(const Unit &Gpu, Instruction &Sum) {
  const bool Subtracts = Sum.getOpcode() == Instruction::FSub;
  if ((!Subtracts && Sum.getOpcode() != Instruction::FAdd) ||
      !Sum.hasAllowContract() || !Gpu.fuses(&Sum))
    return;
  const Product Left = productIn(Gpu, Sum, Sum.getOperand(0));
  const Product Right = productIn(Gpu, Sum, Sum.getOperand(1));
  const bool TakesRight =
      Right.Multiply && (!Left.Multiply || Left.Multiply->getNumUses() >
                                               Right.Multiply->getNumUses());
  const Product Taken = TakesRight ? Right : Left;
  if (!Taken.Multiply)
    return;
  Builder B(&Sum);
  Value *X = B.CreateFPExt(Taken.Multiply->getOperand(0), Sum.getType());
  Value *Y = B.CreateFPExt(Taken.Multiply->getOperand(1), Sum.getType());
  Value *Z = Sum.getOperand(TakesRight ? 0 : 1);
  if (Taken.IsNegated != (Subtracts && TakesRight))
    X = B.CreateFNeg(X);
  if (Subtracts && !TakesRight)
    Z = B.CreateFNeg(Z);
  replace(Sum, fma(B, X, Y, Z));
}

/// A product that is narrowed becomes v_fma_mixlo_f16 with an addend of +0,
/// which loses the sign of a zero.
static void mixProduct(const Unit &Gpu, Instruction &I) {
  Value *X = nullptr, *Y = nullptr;
  if (!Gpu.HasMixedFma || !elementOf(&I)->isHalfTy() ||
      !match(&I, m_FPTrunc(m_FMul(m_Value(X), m_Value(Y)))) ||
      !elementOf(X)->isFloatTy() ||
      (Gpu.HasPackedFloats && X->getType()->isVectorTy()) ||
      cast<Instruction>(I.getOperand(0))->getParent() != I.getParent())
    return;
  Builder B(&I);
  I.setOperand(0, fma(B, X, Y, Constant::getNullValue(X->getType())));
}

static Value *saturate(Builder &B, Value *X, Type *Element, bool IsSigned) {
  return B.CreateIntrinsic(
      like(X, Element),
      IsSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat, X);
}

/// No instruction converts to 64 bits: each half is converted, and saturates.
static Value *toLong(Builder &B, Value *X, bool IsSigned) {
  Type *Long = like(X, B.getInt64Ty());
  Value *Whole = B.CreateUnaryIntrinsic(Intrinsic::trunc, X);
  const bool AddsSign = IsSigned && elementOf(X)->isFloatTy();
  Value *Size =
      AddsSign ? B.CreateUnaryIntrinsic(Intrinsic::fabs, Whole) : Whole;
  Value *High = B.CreateUnaryIntrinsic(
      Intrinsic::floor,
      B.CreateFMul(Size, ConstantFP::get(X->getType(), 0x1p-32)));
  Value *Low = fma(B, High, ConstantFP::get(X->getType(), -0x1p32), Size);
  High = saturate(B, High, B.getInt32Ty(), IsSigned && !AddsSign);
  Low = saturate(B, Low, B.getInt32Ty(), false);
  Value *Result = B.CreateOr(B.CreateShl(B.CreateZExt(High, Long), 32),
                             B.CreateZExt(Low, Long));
  if (!AddsSign)
    return Result;
  Value *IsNegative =
      B.CreateIsNeg(B.CreateBitCast(Whole, like(X, B.getInt32Ty())));
  return B.CreateSelect(IsNegative, B.CreateNeg(Result), Result);
}

static Value *toInteger(Builder &B, Instruction &I) {
  Value *X = I.getOperand(0);
  const unsigned Bits = I.getType()->getScalarSizeInBits();
  const bool IsSigned = I.getOpcode() == Instruction::FPToSI;
  const bool IsHalf = elementOf(X)->isHalfTy();
  if (Bits > 64)
    return saturate(B, X, elementOf(&I), IsSigned);
  if (X->getType()->getScalarSizeInBits() == 16)
    X = B.CreateFPExt(X, like(X, B.getFloatTy()));
  if (Bits > 32 && !IsHalf)
    return B.CreateTrunc(toLong(B, X, IsSigned), I.getType());
  Type *Converted = B.getIntNTy(IsHalf && Bits <= 16 ? 16 : 32);
  return B.CreateIntCast(saturate(B, X, Converted, IsSigned || Bits < 16),
                         I.getType(), IsSigned);
}

/// Integer division does not trap on the GPU.
static void guardDivisor(Builder &B, Instruction &I, bool IsSigned) {
  Value *Divisor = B.CreateFreeze(I.getOperand(1));
  Type *Type = I.getType();
  Value *Traps = B.CreateIsNull(Divisor);
  if (IsSigned) {
    Value *Least = ConstantInt::get(
        Type, APInt::getSignedMinValue(Type->getScalarSizeInBits()));
    Traps = B.CreateOr(
        Traps,
        B.CreateAnd(B.CreateICmpEQ(B.CreateFreeze(I.getOperand(0)), Least),
                    B.CreateICmpEQ(Divisor, Constant::getAllOnesValue(Type))));
  }
  I.setOperand(1, B.CreateSelect(Traps, ConstantInt::get(Type, 1), Divisor));
}

static Value *chooseIntrinsic(const Unit &Gpu, Builder &B, IntrinsicInst &I) {
  const auto Operand = [&](unsigned Index) { return I.getArgOperand(Index); };
  switch (I.getIntrinsicID()) {
  case Intrinsic::fmuladd:
    if (Gpu.fuses(&I))
      return fma(B, Operand(0), Operand(1), Operand(2));
    return B.CreateFAdd(B.CreateFMul(Operand(0), Operand(1)), Operand(2));
  // The GPU orders the two zeros.
  case Intrinsic::maxnum:
    return B.CreateMaximumNum(Operand(0), Operand(1));
  case Intrinsic::minnum:
    return B.CreateMinimumNum(Operand(0), Operand(1));
  case Intrinsic::canonicalize:
    return Gpu.FlushesFloats && elementOf(&I)->isFloatTy()
               ? flushed(B, Operand(0))
               : Operand(0);
  default:
    return nullptr;
  }
}

/// The value that replaces \p I, unless it stays or is changed in place.
static Value *choose(const Unit &Gpu, Instruction &I) {
  Builder B(&I);
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return chooseIntrinsic(Gpu, B, *Call);
  if (isa<FPToSIInst, FPToUIInst>(I))
    return toInteger(B, I);
  if (!isa<BinaryOperator>(I))
    return nullptr;
  if (I.getOpcode() == Instruction::FDiv && I.hasApproxFunc() &&
      elementOf(&I)->isFloatTy()) {
    Value *Reciprocal = B.CreateFDiv(ConstantFP::get(I.getType(), 1),
                                     flushed(B, I.getOperand(1)));
    return B.CreateFMul(I.getOperand(0), flushed(B, Reciprocal));
  }
  if (isa<Constant>(I.getOperand(1)))
    return nullptr;
  const unsigned Bits = I.getType()->getScalarSizeInBits();
  if (I.isShift() && isPowerOf2_32(Bits)) {
    I.setOperand(1, B.CreateAnd(I.getOperand(1), Bits - 1));
    I.dropPoisonGeneratingFlags();
  } else if (I.isIntDivRem()) {
    guardDivisor(
        B, I,
        is_contained({Instruction::SDiv, Instruction::SRem}, I.getOpcode()));
  }
  return nullptr;
}

/// Whether \p V comes from an instruction that obeys the mode for subnormals.
static bool isRounded(const Value *V) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(V))
    return is_contained({Intrinsic::fma, Intrinsic::sqrt, Intrinsic::ldexp,
                         Intrinsic::exp, Intrinsic::exp2, Intrinsic::log,
                         Intrinsic::log2, Intrinsic::log10, Intrinsic::floor,
                         Intrinsic::ceil, Intrinsic::maximumnum,
                         Intrinsic::minimumnum},
                        Call->getIntrinsicID());
  return isa<BinaryOperator, FPTruncInst>(V);
}

static void flushFloats(Function &F) {
  SmallPtrSet<Value *, 32> Clean;
  for (Instruction *I : instructionsOf(F)) {
    if (!isRounded(I) && !isa<FCmpInst, FPExtInst>(I))
      continue;
    Builder B(I);
    // Conversions of bf16 are integer arithmetic.
    if (elementOf(I)->isBFloatTy() || elementOf(I->getOperand(0))->isBFloatTy())
      continue;
    for (Use &Operand : I->operands())
      if (elementOf(Operand)->isFloatTy() && !Clean.contains(Operand))
        Operand = flushed(B, Operand);
    if (!elementOf(I)->isFloatTy() || !isRounded(I))
      continue;
    const SmallVector<Use *> Uses(make_pointer_range(I->uses()));
    B.SetInsertPoint(I->getNextNode());
    Value *Result = flushed(B, I);
    Clean.insert(Result);
    for (Use *U : Uses)
      U->set(Result);
  }
}

void fixArithmetic(DeviceCode &Code, Function &F) {
  const Unit Gpu(Code.Options.Gpu, F);
  // The back end combines from the last instruction to the first.
  const std::vector<Instruction *> Original = instructionsOf(F);
  for (Instruction *I : reverse(Original))
    fuse(Gpu, *I);
  expandBf16Atomics(F);
  // While a canonicalisation still keeps a product from its conversion.
  for (Instruction *I : instructionsOf(F))
    mixProduct(Gpu, *I);
  for (Instruction *I : instructionsOf(F))
    if (Value *Chosen = choose(Gpu, *I))
      replace(*I, Chosen);
  widenBf16(F);
  if (Gpu.FlushesFloats)
    flushFloats(F);
  for (Instruction *I : instructionsOf(F)) {
    if (isa<FPMathOperator>(I))
      I->copyFastMathFlags(FastMathFlags());
    I->setMetadata(LLVMContext::MD_fpmath, nullptr);
  }
  expandConversions(F);
}

} // namespace hipify::cpu
