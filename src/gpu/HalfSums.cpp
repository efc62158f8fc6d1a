// A sum in f16 is rounded after each product. Starting the product from it
// would take three conversions for each element. `v_fma_mix` adds a float to a
// half and rounds the result, all in one.

#include "gpu/Marks.h"
#include "gpu/Passes.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hipify::gpu {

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

void fuseHalfSums(Function &F, FunctionAnalysisManager &) {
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
}

} // namespace hipify::gpu
