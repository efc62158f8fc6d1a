// Gives parallel regions work-item loops of their own.

#include "cpu/retarget/WorkItemLoops.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hipify::cpu {

using Blocks = SmallVector<BasicBlock *>;

/// These limits keep the build quick.
static constexpr size_t MostCopiedInstructions = 100,
                        MostVectorInstructions = 200;

void markParallel(ArrayRef<BasicBlock *> Body, Instruction &Latch,
                  unsigned Width) {
  LLVMContext &Context = Latch.getContext();
  MDNode *Group = MDNode::getDistinct(Context, {});
  for (BasicBlock *Block : Body)
    for (Instruction &I : *Block)
      if (isa<LoadInst, StoreInst>(I) && !I.isVolatile() && !I.isAtomic())
        I.setMetadata(LLVMContext::MD_access_group, Group);
  const auto Hint = [&](StringRef Name, Metadata *Operand) {
    return MDNode::get(Context, {MDString::get(Context, Name), Operand});
  };
  const auto Count = [&](StringRef Name, unsigned Number) {
    return Hint(Name,
                ConstantAsMetadata::get(Builder(&Latch).getInt32(Number)));
  };
  SmallVector<Metadata *> Hints = {nullptr,
                                   Hint("llvm.loop.parallel_accesses", Group)};
  if (Width != 0)
    Hints.push_back(Count("llvm.loop.vectorize.width", Width));
  Hints.push_back(Count("llvm.loop.interleave.count", 1));
  MDNode *Loop = MDNode::getDistinct(Context, Hints);
  Loop->replaceOperandWith(0, Loop);
  Latch.setMetadata(LLVMContext::MD_loop, Loop);
}

/// The width for markParallel. Lanes keep their values side by side, so vectors
/// surely pay for a region that uses no other memory.
static unsigned vectorWidthFor(ArrayRef<BasicBlock *> Region,
                               ArrayRef<const Value *> OwnMemory) {
  size_t Instructions = 0, Accesses = 0;
  for (BasicBlock *Block : Region) {
    for (const Instruction &I : *Block) {
      const Value *Address = getLoadStorePointerOperand(&I);
      ++Instructions;
      Accesses +=
          Address && !is_contained(OwnMemory, getUnderlyingObject(Address));
    }
  }
  if (Region.size() == 1 && Accesses == 0)
    return 8;
  return Instructions <= MostVectorInstructions ? 0 : 1;
}

/// The blocks that a lane may pass from \p First until \p End.
static Blocks regionFrom(BasicBlock *First, BasicBlock *End) {
  SmallSetVector<BasicBlock *, 8> Found;
  Found.insert(First);
  for (size_t Index = 0; Index < Found.size(); ++Index)
    for (BasicBlock *After : successors(Found[Index]))
      if (After != End)
        Found.insert(After);
  return {Found.begin(), Found.end()};
}

/// Whether all lanes that start \p Region together stop at the same place.
static bool endsUniformly(ArrayRef<BasicBlock *> Region,
                          const WorkItemLoop &Loop,
                          const PostDominatorTree &Tree) {
  const auto &Place = *cast<PHINode>(Loop.NotePlace->getValueOperand());
  const auto LeadsToOnePlace = [&](BasicBlock *From) {
    SmallPtrSet<const Value *, 2> Places;
    for (BasicBlock *Block : regionFrom(From, Loop.NextLane))
      if (Block->getSingleSuccessor() == Loop.NextLane)
        Places.insert(Place.getIncomingValueForBlock(Block));
    return Places.size() <= 1;
  };
  const auto IsHarmless = [&](BasicBlock *Block) {
    if (succ_size(Block) <= 1 ||
        Block->getTerminator()->getMetadata(UniformMark))
      return true;
    const BasicBlock *Join = Tree.getNode(Block)->getIDom()->getBlock();
    return (Join && Join != Loop.NextLane) || LeadsToOnePlace(Block);
  };
  return LeadsToOnePlace(Region.front()) || all_of(Region, IsHarmless);
}

/// All lanes bring the same copy of a uniform value into the region. Reading it
/// once for each run shows the optimiser that it is invariant.
static void hoistUniformLoads(ArrayRef<BasicBlock *> Region,
                              const WorkItemLoop &Loop) {
  DenseMap<MDNode *, SmallVector<Instruction *, 1>> Stores;
  SmallVector<LoadInst *> Loads;
  for (BasicBlock *Block : Region) {
    for (Instruction &I : *Block) {
      MDNode *Slot = I.getMetadata(UniformSlotMark);
      if (Slot && isa<StoreInst>(I))
        Stores[Slot].push_back(&I);
      else if (Slot)
        Loads.push_back(cast<LoadInst>(&I));
    }
  }
  const SmallPtrSet<BasicBlock *, 1> End = {Loop.NextLane};
  for (LoadInst *Load : Loads) {
    if (any_of(Stores[Load->getMetadata(UniformSlotMark)],
               [&](Instruction *Store) {
                 return isPotentiallyReachable(Store, Load, &End);
               }))
      continue;
    // Each access of a slot has an address to itself: see Frame::address.
    auto *Address = cast<Instruction>(Load->getPointerOperand());
    Address->replaceUsesOfWith(Loop.Number, Loop.First);
    for (Instruction *I : {cast<Instruction>(Address->getOperand(0)), Address,
                           static_cast<Instruction *>(Load)})
      I->moveBefore(Loop.Run->getTerminator()->getIterator());
  }
}

/// Copies \p Loop with \p Region as its body. Returns the copy's first block.
static BasicBlock *copyLoop(const WorkItemLoop &Loop,
                            ArrayRef<BasicBlock *> Region, bool EndsUniformly) {
  const Blocks Frame = {Loop.Setup, Loop.Run, Loop.Top, Loop.NextLane,
                        Loop.NextRun};
  ValueToValueMapTy Copies;
  Blocks All;
  for (BasicBlock *Block : concat<BasicBlock *const>(Frame, Region))
    Copies[Block] = All.emplace_back(
        CloneBasicBlock(Block, Copies, "", Block->getParent()));
  for (BasicBlock *Block : All)
    for (PHINode &Phi : Block->phis())
      Phi.removeIncomingValueIf(
          [&](unsigned Way) {
            return !Copies.count(Phi.getIncomingBlock(Way));
          },
          /*DeletePHIIfEmpty=*/false);
  ReplaceInstWithInst(All[2]->getTerminator(), BranchInst::Create(Region[0]));
  remapInstructionsInBlocks(All, Copies);

  const WorkItemLoop Own{All[0],
                         All[1],
                         All[2],
                         All[3],
                         All[4],
                         Copies[Loop.Number],
                         Copies[Loop.First]};
  if (EndsUniformly) {
    auto *Note = cast<StoreInst>(Copies[Loop.NotePlace]);
    Note->moveBefore(Own.NextRun->getFirstInsertionPt());
    addressOf(*Note) = Copies[Loop.CommonPlace];
  }
  hoistUniformLoads(ArrayRef(All).drop_front(Frame.size()), Own);
  markParallel(All, *Own.NextLane->getTerminator(),
               vectorWidthFor(Region, Loop.OwnMemory));
  return Own.Setup;
}

void separateRegions(const WorkItemLoop &Loop) {
  Function &F = *Loop.Top->getParent();
  auto &Resume = *cast<SwitchInst>(Loop.Top->getTerminator());
  const PostDominatorTree Tree(F);
  Instruction *Enter = F.getEntryBlock().getTerminator();
  SwitchInst *Choice = Builder(Enter).CreateSwitch(Resume.getCondition(),
                                                   Resume.getDefaultDest());
  Enter->eraseFromParent();

  // Without its cases the switch costs nothing to copy.
  SmallVector<std::pair<ConstantInt *, Blocks>, 0> Regions, Kept;
  DenseMap<BasicBlock *, unsigned> RegionsWith;
  while (Resume.getNumCases() != 0) {
    const auto Last = std::prev(Resume.case_end());
    Regions.emplace_back(Last->getCaseValue(),
                         regionFrom(Last->getCaseSuccessor(), Loop.NextLane));
    for (BasicBlock *Block : Regions.back().second)
      ++RegionsWith[Block];
    Resume.removeCase(Last);
  }
  for (const auto &[From, Region] : Regions) {
    size_t Copied = 0;
    for (BasicBlock *Block : Region)
      if (RegionsWith[Block] > 1 && Copied <= MostCopiedInstructions)
        Copied += Block->size();
    const bool IsKept = Copied > MostCopiedInstructions;
    if (IsKept)
      Kept.emplace_back(From, Region);
    Choice->addCase(From, IsKept ? Loop.Setup
                                 : copyLoop(Loop, Region,
                                            endsUniformly(Region, Loop, Tree)));
  }
  for (const auto &[From, Region] : Kept)
    Resume.addCase(From, Region.front());
  EliminateUnreachableBlocks(F);
}

} // namespace hipify::cpu
