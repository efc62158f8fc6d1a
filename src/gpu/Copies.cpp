// AMD GPUs copy to shared memory through registers. A load does not hold a
// wavefront up until its value is used, so a copy overlaps all that stands
// between its load and its store. No one may look at its target before the
// thread's next wait, which the header makes a fence.

#include "gpu/Marks.h"
#include "gpu/Passes.h"
#include "gpu/Regions.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace hipify::gpu {

/// Whether a copy has to end before \p I. Barriers count too, though CUDA does
/// not say so, for programs that rely on them and leave out the wait.
static bool endsCopies(const Instruction &I) {
  if (isa<CopyEnd>(I) || isWavefrontSync(I))
    return false;
  if (const auto *Store = dyn_cast<StoreInst>(&I); Store && Store->isSimple())
    return is_contained({AMDGPUAS::LOCAL_ADDRESS, AMDGPUAS::FLAT_ADDRESS},
                        Store->getPointerAddressSpace());
  return !isAssumeLikeIntrinsic(&I) && I.mayHaveSideEffects();
}

namespace {

/// How far the end of a copy can be put off.
struct Delay {
  Instruction *Before = nullptr;
  /// About how many instructions it would overlap.
  unsigned Work = 0;
};

} // namespace

static constexpr unsigned WorthOverlapping = 16;

static unsigned workOf(const Instruction &I) {
  return isa<Product>(I) ? WorthOverlapping : isa<FPMathOperator>(I);
}

/// Follows the blocks that every thread runs once after \p Copy.
static Delay latestEnd(CopyEnd &Copy, const LoopInfo &Loops,
                       const PostDominatorTree &PostDominators) {
  Delay Found;
  const Loop *Around = Loops.getLoopFor(Copy.getParent());
  for (Instruction *I = &Copy;;) {
    for (; !I->isTerminator() && !endsCopies(*I); I = I->getNextNode())
      Found.Work += workOf(*I);
    Found.Before = I;
    if (!I->isTerminator())
      return Found;
    BasicBlock *Block = I->getParent();
    const DomTreeNode *Join = PostDominators.getNode(Block)->getIDom();
    BasicBlock *Next = Join ? Join->getBlock() : nullptr;
    if (!Next || Loops.getLoopFor(Next) != Around ||
        (Around && Next == Around->getHeader()))
      return Found;
    BlockSet Between(from_range, successors(Block));
    unsigned Work = 0;
    for (unsigned Index = 0; Index < Between.size(); ++Index) {
      BasicBlock *Each = Between[Index];
      if (Each == Next)
        continue;
      if (Each == Copy.getParent() ||
          (Around &&
           (Each == Around->getHeader() || !Around->contains(Each))) ||
          any_of(*Each, endsCopies))
        return Found;
      for (const Instruction &Passed : *Each)
        Work += workOf(Passed);
      Between.insert_range(successors(Each));
    }
    Found.Work += Work;
    I = &Next->front();
  }
}

/// Keeps the copy's target and data in variables, and stores before \p Before
/// if the thread has passed the copy. Returns the variables.
static std::array<AllocaInst *, 3> putOff(CopyEnd &Copy, Instruction *Before) {
  BasicBlock &Entry = Copy.getFunction()->getEntryBlock();
  IRBuilder<> Start(&Entry, Entry.begin()), Here(&Copy), There(Before);
  const std::array<Value *, 3> Values = {Here.getTrue(), Copy.target(),
                                         Copy.data()};
  std::array<AllocaInst *, 3> Variables;
  std::array<Value *, 3> Loaded;
  for (auto [Given, Variable, Read] : zip(Values, Variables, Loaded)) {
    Type *T = Given->getType();
    Value *Unset = Given == Values[0] ? static_cast<Value *>(Here.getFalse())
                                      : PoisonValue::get(T);
    Variable = Start.CreateAlloca(T);
    Start.CreateStore(Unset, Variable);
    Here.CreateStore(Given, Variable);
    Read = There.CreateLoad(T, Variable);
    There.CreateStore(Unset, Variable);
  }
  Copy.moveBefore(
      SplitBlockAndInsertIfThen(Loaded[0], Before, /*Unreachable=*/false)
          ->getIterator());
  Copy.setArgOperand(0, Loaded[1]);
  Copy.setArgOperand(1, Loaded[2]);
  return Variables;
}

/// How many registers the copies in flight may take.
static unsigned spareRegisters(Function &F, FunctionAnalysisManager &Analyses) {
  // For addresses and for the factors in AMD's layout, which gfx11 holds twice.
  const unsigned Working = isGfx11(F) ? 88 : 56;
  return std::max<int>(0, static_cast<int>(availableRegisters(F)) - Working -
                              leastRegisters(F, Analyses));
}

void overlapCopies(Function &F, FunctionAnalysisManager &Analyses) {
  const auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  const auto &PostDominators = Analyses.getResult<PostDominatorTreeAnalysis>(F);
  const unsigned Spare = spareRegisters(F, Analyses);
  SmallVector<std::pair<CopyEnd *, Instruction *>> Delayed;
  DenseMap<Instruction *, unsigned> Taken;
  for (CopyEnd *Copy : allOf<CopyEnd>(F)) {
    const auto [Before, Work] = latestEnd(*Copy, Loops, PostDominators);
    if (Work < WorthOverlapping)
      continue;
    Taken[Before] += Copy->data()->getType()->getPrimitiveSizeInBits() / 32;
    if (Taken[Before] <= Spare)
      Delayed.emplace_back(Copy, Before);
    else
      explain(*Copy, "this copy overlaps nothing: no registers "
                     "are left for it");
  }
  SmallVector<AllocaInst *> Variables;
  for (const auto &[Copy, Before] : Delayed)
    if (Copy->getParent() == Before->getParent())
      Copy->moveBefore(Before->getIterator());
    else
      append_range(Variables, putOff(*Copy, Before));
  DominatorTree Dominators(F);
  PromoteMemToReg(Variables, Dominators);
  for (CopyEnd *Copy : allOf<CopyEnd>(F))
    lowerCopyEnd(*Copy);
}

} // namespace hipify::gpu
