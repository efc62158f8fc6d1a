// The vectoriser turns a kernel's `if (i < n)` into accesses under a mask,
// which are slow on AMD's processors. Nearly always the mask is full or empty.

#include "cpu/retarget/Passes.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace hipify::cpu {

/// The mask of \p I, if it is a load or a store under one.
static Value *maskOf(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call && Call->getIntrinsicID() == Intrinsic::masked_load)
    return Call->getArgOperand(1);
  if (Call && Call->getIntrinsicID() == Intrinsic::masked_store)
    return Call->getArgOperand(2);
  return nullptr;
}

/// The instructions from \p First on whose only effects are stores under its
/// mask, and whose values are used nowhere else.
static SmallVector<Instruction *> onlyUnderMask(Instruction &First) {
  SmallVector<Instruction *> Run;
  size_t Closed = 0, OpenUses = 0;
  SmallPtrSet<const Value *, 16> Members;
  for (Instruction *I = &First; !I->isTerminator(); I = I->getNextNode()) {
    if (I->mayHaveSideEffects() && maskOf(*I) != maskOf(First))
      break;
    OpenUses += I->getNumUses();
    OpenUses -= count_if(I->operand_values(),
                         [&](const Value *V) { return Members.contains(V); });
    Members.insert(I);
    Run.push_back(I);
    if (OpenUses == 0)
      Closed = Run.size();
  }
  Run.truncate(Closed);
  return Run;
}

static void skipEmptyMasks(Function &F) {
  SmallPtrSet<Instruction *, 16> Guarded;
  for (Instruction *I : instructionsOf(F)) {
    if (!maskOf(*I) || Guarded.contains(I))
      continue;
    const SmallVector<Instruction *> Run = onlyUnderMask(*I);
    if (Run.empty())
      continue;
    Instruction *End = SplitBlockAndInsertIfThen(
        Builder(I).CreateOrReduce(maskOf(*I)), I, /*Unreachable=*/false);
    for (Instruction *Member : Run)
      Member->moveBefore(End->getIterator());
    Guarded.insert_range(Run);
  }
}

void bypassMasks(DeviceCode & /*Code*/, Function &F) {
  skipEmptyMasks(F);
  for (Instruction *Masked : instructionsOf(F)) {
    Value *Mask = maskOf(*Masked);
    if (!Mask)
      continue;
    const bool Stores = Masked->getType()->isVoidTy();
    Value *Address = Masked->getOperand(Stores ? 1 : 0);
    Builder B(Masked);
    Instruction *Full = nullptr, *Partial = nullptr;
    SplitBlockAndInsertIfThenElse(B.CreateAndReduce(Mask), Masked, &Full,
                                  &Partial);
    B.SetInsertPoint(Full);
    if (Stores) {
      B.CreateAlignedStore(Masked->getOperand(0), Address, Align(1));
    } else {
      PHINode *Loaded = Builder(Masked).CreatePHI(Masked->getType(), 2);
      Masked->replaceAllUsesWith(Loaded);
      Loaded->addIncoming(
          B.CreateAlignedLoad(Masked->getType(), Address, Align(1)),
          Full->getParent());
      Loaded->addIncoming(Masked, Partial->getParent());
    }
    Masked->moveBefore(Partial->getIterator());
  }
}

} // namespace hipify::cpu
