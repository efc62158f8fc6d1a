// A sum in f16 is rounded after each product. Starting the product from it
// would take three conversions for each element. `v_fma_mix` adds a float to a
// half and rounds the result, all in one.

#include "gpu/Marks.h"
#include "gpu/Passes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hipify::gpu {

static constexpr StringLiteral HasProducts = "hipify-half-has-products";

/// The float whose bits \p Word has, if it was a half; or null.
static Value *widenedHalf(Value *Word) {
  Value *Half = nullptr;
  return match(Word, m_BitCast(m_FPExt(m_Value(Half)))) &&
                 Half->getType()->isHalfTy()
             ? cast<User>(Word)->getOperand(0)
             : nullptr;
}

/// 1.0, hidden from the optimiser, which would make an addition of the `fma`.
static Value *opaqueOne(Function &F) {
  IRBuilder<> B(&F.getEntryBlock(),
                F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  Type *Float = B.getFloatTy();
  CallInst *One =
      B.CreateCall(InlineAsm::get(FunctionType::get(Float, Float, false), "",
                                  "=s,0", /*hasSideEffects=*/false),
                   ConstantFP::get(Float, 1));
  One->setDoesNotAccessMemory();
  One->setDoesNotThrow();
  One->addFnAttr(Attribute::WillReturn);
  return One;
}

// The back end writes the halves of a vector in place, but not those of an
// integer.
void packHalves(Function &F, FunctionAnalysisManager &) {
  if (!F.hasFnAttribute(HasProducts))
    return;
  F.removeFnAttr(HasProducts);
  F.removeFnAttr(Attribute::NoImplicitFloat);
  const auto BitsOf = [](Value *&Half) {
    return m_ZExt(m_BitCast(m_CombineAnd(m_FPTrunc(m_Value()), m_Value(Half))));
  };
  for (BinaryOperator *Word : allOf<BinaryOperator>(F)) {
    Value *Low = nullptr, *High = nullptr;
    if (!Word->getType()->isIntegerTy() ||
        Word->getType()->getIntegerBitWidth() < 32 ||
        !match(Word,
               m_c_Or(m_Shl(BitsOf(High), m_SpecificInt(16)), BitsOf(Low))) ||
        !Low->getType()->isHalfTy() || !High->getType()->isHalfTy())
      continue;
    IRBuilder<> B(Word);
    Value *Both = B.CreateInsertElement(FixedVectorType::get(B.getHalfTy(), 2),
                                        Low, uint64_t{0});
    Word->replaceAllUsesWith(B.CreateZExt(
        B.CreateBitCast(B.CreateInsertElement(Both, High, 1), B.getInt32Ty()),
        Word->getType()));
  }
}

void narrowPhis(Function &F, FunctionAnalysisManager &) {
  const auto FitsWord = [&](Value *V) {
    return computeKnownBits(V, F.getDataLayout()).countMaxActiveBits() <= 32;
  };
  for (PHINode *Wide : allOf<PHINode>(F)) {
    if (!Wide->getType()->isIntegerTy(64) ||
        !all_of(Wide->incoming_values(), FitsWord))
      continue;
    IRBuilder<> B(Wide);
    PHINode *Narrow = B.CreatePHI(B.getInt32Ty(), Wide->getNumIncomingValues());
    for (const auto &[Given, From] :
         zip(Wide->incoming_values(), Wide->blocks())) {
      const int Same = Narrow->getBasicBlockIndex(From);
      B.SetInsertPoint(From->getTerminator());
      Narrow->addIncoming(Same >= 0 ? Narrow->getIncomingValue(Same)
                                    : B.CreateTrunc(Given, B.getInt32Ty()),
                          From);
    }
    // The optimiser would widen it again for a `zext` that reads it at once.
    B.SetInsertPoint(Wide->getParent()->getFirstInsertionPt());
    for (User *Reader : SmallVector<User *>(Wide->users())) {
      const APInt *Count = nullptr;
      if (isa<TruncInst>(Reader))
        Reader->replaceAllUsesWith(
            B.CreateZExtOrTrunc(Narrow, Reader->getType()));
      else if (match(Reader, m_LShr(m_Value(), m_APInt(Count))) &&
               Count->ult(32))
        Reader->replaceAllUsesWith(B.CreateZExt(
            B.CreateLShr(Narrow, Count->getZExtValue()), Wide->getType()));
    }
    Wide->replaceAllUsesWith(B.CreateZExt(Narrow, Wide->getType()));
    Wide->eraseFromParent();
  }
}

void fuseHalfSums(Function &F, FunctionAnalysisManager &) {
  // This is the first pass that looks into them.
  if (!hasWellFormedProducts(F))
    reportFatalInternalError("the optimiser has merged products");
  // The header puts this before each rounding, but a sum is canonical already.
  for (CallInst *Call : allOf<CallInst>(F))
    if (Value *Word = nullptr;
        match(Call, m_FCanonicalize(m_BitCast(m_Value(Word)))) &&
        isa<ProductSum>(Word) &&
        cast<ProductSum>(Word)->product()->sumsFloats()) {
      Call->replaceAllUsesWith(Call->getArgOperand(0));
      Call->eraseFromParent();
    }
  Value *One = nullptr;
  for (Product *Mark : allOf<Product>(F)) {
    std::array<Value *, 4> Starts;
    for (unsigned Index = 0; Index < 4; ++Index)
      Starts[Index] = widenedHalf(Mark->start(Index));
    const auto IsFloat = [](const User *Reader) {
      return isa<BitCastInst>(Reader) && Reader->getType()->isFloatTy();
    };
    if (is_contained(Starts, nullptr) || !Mark->sumsFloats() ||
        !all_of(Mark->users(),
                [&](User *Sum) { return all_of(Sum->users(), IsFloat); }))
      continue;
    if (!One)
      One = opaqueOne(F);
    for (unsigned Index = 0; Index < 4; ++Index)
      Mark->start(Index) = ConstantInt::get(Mark->getType(), 0);
    for (User *Reader : Mark->users()) {
      auto *Sum = cast<ProductSum>(Reader);
      const SmallVector<User *> Casts(Sum->users());
      IRBuilder<> B(Sum->getNextNode());
      Value *Total = B.CreateFMA(B.CreateBitCast(Sum, B.getFloatTy()), One,
                                 Starts[Sum->index()]);
      for (User *Cast : Casts) {
        Cast->replaceAllUsesWith(Total);
        cast<Instruction>(Cast)->eraseFromParent();
      }
    }
  }
  // Keeps the vectorisers away until packHalves. They would undo this, and
  // packed arithmetic on floats cannot run beside a matrix instruction.
  if (!allOf<Product>(F).empty()) {
    F.addFnAttr(HasProducts);
    F.addFnAttr(Attribute::NoImplicitFloat);
  }
}

} // namespace hipify::gpu
