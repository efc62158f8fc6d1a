// Half and bf16. The host's back end carries a bf16 in a float, which is slow
// and changes the bits of a NaN, so none is left to it.

#include "cpu/retarget/Floats.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace hipify::cpu {

static bool isBf16(const Value *V) { return elementOf(V)->isBFloatTy(); }

static Value *bitsOf(Builder &B, Value *V) {
  return B.CreateBitCast(V, like(V, B.getInt16Ty()));
}

void expandBf16Atomics(Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Update = dyn_cast<AtomicRMWInst>(I);
    if (!Update || !isBf16(I))
      continue;
    BasicBlock *Before = I->getParent(), *Loop = Before->splitBasicBlock(I);
    BasicBlock *After = Loop->splitBasicBlock(I);
    Loop->getTerminator()->eraseFromParent();
    Builder B(Loop);
    B.SetCurrentDebugLocation(I->getDebugLoc());
    Type *Bits = B.getIntNTy(I->getType()->getPrimitiveSizeInBits());
    PHINode *Guess = B.CreatePHI(Bits, 2);
    Value *Old = B.CreateBitCast(Guess, I->getType());
    Value *New = buildAtomicRMWValue(Update->getOperation(), B, Old,
                                     Update->getValOperand());
    Value *Tried = B.CreateAtomicCmpXchg(
        Update->getPointerOperand(), Guess, B.CreateBitCast(New, Bits),
        Update->getAlign(), AtomicOrdering::SequentiallyConsistent,
        AtomicOrdering::SequentiallyConsistent);
    Guess->addIncoming(Constant::getNullValue(Bits), Before);
    Guess->addIncoming(B.CreateExtractValue(Tried, 0), Loop);
    B.CreateCondBr(B.CreateExtractValue(Tried, 1), After, Loop);
    replace(*I, Old);
  }
}

/// The value that replaces \p I, if it computes with bf16.
static Value *widened(Instruction &I) {
  if (I.getNumOperands() == 0 || !isBf16(I.getOperand(0)))
    return nullptr;
  Builder B(&I);
  const auto Wide = [&](Value *V) {
    return isBf16(V) ? B.CreateFPExt(V, like(V, B.getFloatTy())) : V;
  };
  const auto Narrow = [&](Value *V) {
    return isBf16(&I) ? B.CreateFPTrunc(V, I.getType()) : V;
  };
  const auto FromBits = [&](Value *V) {
    return B.CreateBitCast(V, I.getType());
  };
  Value *X = I.getOperand(0);
  if (I.getOpcode() == Instruction::FNeg)
    return FromBits(B.CreateXor(bitsOf(B, X), 0x8000));
  if (const auto *Compare = dyn_cast<FCmpInst>(&I))
    return B.CreateFCmp(Compare->getPredicate(), Wide(X),
                        Wide(I.getOperand(1)));
  if (const auto *Binary = dyn_cast<BinaryOperator>(&I))
    return Narrow(
        B.CreateBinOp(Binary->getOpcode(), Wide(X), Wide(I.getOperand(1))));
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || Call->getCalledFunction()->isTargetIntrinsic() ||
      Call->getType()->isStructTy() || !Call->doesNotAccessMemory())
    return nullptr;
  if (Call->getIntrinsicID() == Intrinsic::fabs)
    return FromBits(B.CreateAnd(bitsOf(B, X), 0x7fff));
  if (Call->getIntrinsicID() == Intrinsic::copysign)
    return FromBits(
        B.CreateOr(B.CreateAnd(bitsOf(B, X), 0x7fff),
                   B.CreateAnd(bitsOf(B, I.getOperand(1)), 0x8000)));
  return Narrow(
      B.CreateIntrinsic(isBf16(&I) ? like(&I, B.getFloatTy()) : I.getType(),
                        Call->getIntrinsicID(),
                        SmallVector<Value *>(map_range(Call->args(), Wide))));
}

void widenBf16(Function &F) {
  for (Instruction *I : instructionsOf(F))
    if (Value *Wide = widened(*I))
      replace(*I, Wide);
}

/// A float from which a narrower format rounds as it would from \p X, a double.
static Value *roundedToOdd(Builder &B, Value *X) {
  Type *Integer = like(X, B.getInt32Ty());
  Value *Near = B.CreateFPTrunc(X, like(X, B.getFloatTy()));
  Value *Size = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  Value *NearSize = B.CreateUnaryIntrinsic(Intrinsic::fabs,
                                           B.CreateFPExt(Near, X->getType()));
  Value *TowardZero =
      B.CreateSub(B.CreateBitCast(Near, Integer),
                  B.CreateZExt(B.CreateFCmpOGT(NearSize, Size), Integer));
  Value *IsInexact = B.CreateZExt(B.CreateFCmpONE(NearSize, Size), Integer);
  return B.CreateBitCast(B.CreateOr(TowardZero, IsInexact), Near->getType());
}

static Value *narrowed(Builder &B, Value *X, Type *To) {
  if (elementOf(X)->isDoubleTy())
    X = roundedToOdd(B, X);
  if (To->getScalarType()->isHalfTy())
    return B.CreateFPTrunc(X, To);
  Value *Bits = B.CreateBitCast(X, like(X, B.getInt32Ty()));
  Value *Bias = B.CreateAdd(B.CreateAnd(B.CreateLShr(Bits, 16), 1),
                            ConstantInt::get(Bits->getType(), 0x7fff));
  Value *Rounded =
      B.CreateSelect(B.CreateFCmpUNO(X, X), B.CreateOr(Bits, 0x400000),
                     B.CreateAdd(Bits, Bias));
  return B.CreateBitCast(
      B.CreateTrunc(B.CreateLShr(Rounded, 16), like(X, B.getInt16Ty())), To);
}

/// A float that rounds to half as the exact result of \p Fma, on halves, would.
/// The product is exact in float, and Knuth's TwoSum gives the sum's error.
static Value *fusedToOdd(Builder &B, Instruction &Fma) {
  const auto Wide = [&](unsigned Index) {
    return B.CreateFPExt(Fma.getOperand(Index), like(&Fma, B.getFloatTy()));
  };
  Value *Product = B.CreateFMul(Wide(0), Wide(1)), *Addend = Wide(2);
  Value *Sum = B.CreateFAdd(Product, Addend);
  Value *Added = B.CreateFSub(Sum, Product);
  Value *Error = B.CreateFAdd(B.CreateFSub(Product, B.CreateFSub(Sum, Added)),
                              B.CreateFSub(Addend, Added));
  Type *Integer = like(&Fma, B.getInt32Ty());
  Value *Bits = B.CreateBitCast(Sum, Integer);
  Value *TowardZero = B.CreateAdd(
      Bits,
      B.CreateAShr(B.CreateXor(Bits, B.CreateBitCast(Error, Integer)), 31));
  Value *IsInexact =
      B.CreateFCmpONE(Error, Constant::getNullValue(Error->getType()));
  return B.CreateBitCast(
      B.CreateSelect(IsInexact, B.CreateOr(TowardZero, 1), Bits),
      Sum->getType());
}

/// The host's back end would call slow helpers for these, or round twice.
static Value *expandNarrowing(Instruction &I) {
  if (!elementOf(&I)->is16bitFPTy())
    return nullptr;
  Builder B(&I);
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I);
      Call && Call->getIntrinsicID() == Intrinsic::fma)
    return B.CreateFPTrunc(fusedToOdd(B, I), I.getType());
  if (isa<FPTruncInst>(I))
    return narrowed(B, I.getOperand(0), I.getType());
  if (isa<SIToFPInst, UIToFPInst>(I))
    return narrowed(B,
                    B.CreateCast(cast<CastInst>(I).getOpcode(), I.getOperand(0),
                                 like(&I, B.getFloatTy())),
                    I.getType());
  return nullptr;
}

static Value *expandWidening(Instruction &I) {
  if (!isa<FPExtInst>(I) || !isBf16(I.getOperand(0)))
    return nullptr;
  Builder B(&I);
  Value *Bits =
      B.CreateZExt(bitsOf(B, I.getOperand(0)), like(&I, B.getInt32Ty()));
  return B.CreateFPExt(
      B.CreateBitCast(B.CreateShl(Bits, 16), like(&I, B.getFloatTy())),
      I.getType());
}

void expandConversions(Function &F) {
  for (Instruction *I : instructionsOf(F))
    if (Value *Narrow = expandNarrowing(*I))
      replace(*I, Narrow);
    else if (Value *Wide = expandWidening(*I))
      replace(*I, Wide);
}

void moveBf16AsBits(Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    if (!isa<LoadInst, StoreInst, PHINode, SelectInst, FreezeInst,
             InsertElementInst, ExtractElementInst, ShuffleVectorInst>(I))
      continue;
    Builder B(I);
    for (Use &Operand : I->operands()) {
      if (!isBf16(Operand))
        continue;
      Value *Source = Operand;
      auto *Phi = dyn_cast<PHINode>(I);
      if (Phi)
        B.SetInsertPoint(Phi->getIncomingBlock(Operand)->getTerminator());
      Value *Bits = bitsOf(B, Source);
      // A block that leads here twice must bring one value.
      for (Use &Same : I->operands())
        if (Same == Source &&
            (!Phi || Phi->getIncomingBlock(Same) == B.GetInsertBlock()))
          Same = Bits;
    }
    if (!isBf16(I))
      continue;
    Type *Original = I->getType();
    B.SetInsertPoint(*I->getInsertionPointAfterDef());
    Instruction *Back =
        B.Insert(new BitCastInst(PoisonValue::get(Original), Original));
    I->replaceAllUsesWith(Back);
    I->mutateType(like(I, B.getInt16Ty()));
    Back->setOperand(0, I);
  }
  SmallVector<WeakTrackingVH> Bypassed;
  for (Instruction &I : instructions(F))
    while (auto *Inner = isa<BitCastInst>(I)
                             ? dyn_cast<BitCastInst>(I.getOperand(0))
                             : nullptr) {
      I.setOperand(0, Inner->getOperand(0));
      Bypassed.emplace_back(Inner);
    }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Bypassed);
}

} // namespace hipify::cpu
