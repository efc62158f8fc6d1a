// A stretch is the code that a lane runs from one site to its next. A short one
// gets a loop over the lanes to itself, which may then work on vectors.

#include "cpu/retarget/Passes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hipify::cpu {

/// Has the loop that ends in \p Latch work on vectors if \p Stretch has no
/// branch and uses only \p OwnMemory, where no two lanes share a byte. Others
/// would not repay the tests for overlap.
static void adviseVectoriser(ArrayRef<BasicBlock *> Stretch, Instruction &Latch,
                             ArrayRef<const Value *> OwnMemory) {
  LLVMContext &Context = Latch.getContext();
  MDNode *Group = MDNode::getDistinct(Context, {});
  bool IsIndependent = Stretch.size() == 1;
  for (Instruction &I : *Stretch.front()) {
    if (!I.mayReadOrWriteMemory())
      continue;
    const Value *Address = getLoadStorePointerOperand(&I);
    IsIndependent &=
        Address && is_contained(OwnMemory, getUnderlyingObject(Address));
    I.setMetadata(LLVMContext::MD_access_group, Group);
  }
  const auto Hint = [&](StringRef Name, Metadata *Operand) {
    return MDNode::get(Context, {MDString::get(Context, Name), Operand});
  };
  const auto Count = [&](StringRef Name, unsigned Number) {
    return Hint(Name,
                ConstantAsMetadata::get(Builder(&Latch).getInt32(Number)));
  };
  SmallVector<Metadata *> Hints = {
      nullptr, Count("llvm.loop.vectorize.width", IsIndependent ? 8 : 1),
      Count("llvm.loop.interleave.count", 1)};
  if (IsIndependent)
    Hints.push_back(Hint("llvm.loop.parallel_accesses", Group));
  MDNode *Loop = MDNode::getDistinct(Context, Hints);
  Loop->replaceOperandWith(0, Loop);
  Latch.setMetadata(LLVMContext::MD_loop, Loop);
}

/// The blocks that a lane may pass from \p First until \p Next. None if they
/// branch and are too long to copy.
static SmallVector<BasicBlock *> shortStretch(BasicBlock *First,
                                              BasicBlock *Next) {
  constexpr size_t MostInstructions = 100;
  SmallSetVector<BasicBlock *, 8> Blocks;
  Blocks.insert(First);
  size_t Instructions = 0;
  for (size_t Index = 0; Index < Blocks.size(); ++Index) {
    for (BasicBlock *After : successors(Blocks[Index]))
      if (After != Next)
        Blocks.insert(After);
    Instructions += Blocks[Index]->size();
    if (Blocks.size() > 1 && Instructions > MostInstructions)
      return {};
  }
  return {Blocks.begin(), Blocks.end()};
}

void separateShortStretches(std::array<BasicBlock *, 4> Loop,
                            ArrayRef<const Value *> OwnMemory) {
  const auto [Run, Top, Next, NextRun] = Loop;
  Function &F = *Top->getParent();
  auto &Resume = *cast<SwitchInst>(Top->getTerminator());
  Instruction *Enter = F.getEntryBlock().getTerminator();
  SwitchInst *Choice = Builder(Enter).CreateSwitch(Resume.getCondition(), Run);
  Enter->eraseFromParent();
  // Without its cases the switch costs nothing to copy.
  SmallVector<std::pair<ConstantInt *, BasicBlock *>> Cases, Kept;
  while (Resume.getNumCases() != 0) {
    const auto Last = std::prev(Resume.case_end());
    Cases.emplace_back(Last->getCaseValue(), Last->getCaseSuccessor());
    Resume.removeCase(Last);
  }
  for (const auto [From, First] : Cases) {
    const SmallVector<BasicBlock *> Stretch = shortStretch(First, Next);
    if (Stretch.empty()) {
      Kept.emplace_back(From, First);
      continue;
    }
    ValueToValueMapTy Copies;
    SmallVector<BasicBlock *> Own;
    for (BasicBlock *Block : concat<BasicBlock *const>(Loop, Stretch))
      Copies[Block] = Own.emplace_back(CloneBasicBlock(Block, Copies, "", &F));
    for (BasicBlock *Block : drop_begin(Own, Loop.size()))
      for (PHINode &Phi : Block->phis())
        Phi.removeIncomingValueIf(
            [&](unsigned Way) {
              return !Copies.count(Phi.getIncomingBlock(Way));
            },
            /*DeletePHIIfEmpty=*/false);
    Choice->addCase(From, Own[0]);
    cast<SwitchInst>(Own[1]->getTerminator())->setDefaultDest(First);
    remapInstructionsInBlocks(Own, Copies);
    adviseVectoriser(ArrayRef(Own).drop_front(Loop.size()),
                     *Own[2]->getTerminator(), OwnMemory);
  }
  for (const auto [From, First] : Kept)
    Resume.addCase(From, First);
  EliminateUnreachableBlocks(F);
}

} // namespace hipify::cpu
