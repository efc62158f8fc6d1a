#include "cpu/retarget/Reconvergence.h"
#include "cpu/retarget/WorkItemLoops.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::cpu {

StringRef instructionName(const CallBase &Call, bool WithTypes) {
  const Function *Callee = calleeOf(Call);
  if (!Callee || asksAboutThread(Call) || asksOffset(Call))
    return "";
  StringRef Name = Callee->isIntrinsic() && !WithTypes
                       ? Intrinsic::getBaseName(Callee->getIntrinsicID())
                       : Callee->getName();
  if (Name.consume_front("llvm.amdgcn.") || Name.consume_front(RuntimePrefix))
    return Name;
  const bool IsClock =
      Name == "llvm.readcyclecounter" || Name == "llvm.readsteadycounter";
  return IsClock ? Name : "";
}

static bool isCrossLane(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || instructionName(*Call).empty())
    return false;
  return calleeOf(*Call)->isConvergent() ||
         Call->getIntrinsicID() == Intrinsic::amdgcn_s_sleep;
}

static bool isVolatileAccess(const Instruction &I) {
  if (!I.isVolatile())
    return false;
  const Value *Address = getLoadStorePointerOperand(&I);
  return !Address || !isa<AllocaInst>(getUnderlyingObject(Address));
}

/// An exchange that is retried with the value that it saw waits for nobody.
static bool isRetriedExchange(const Value *V) {
  const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(V);
  return Exchange && isa<PHINode, CastInst>(Exchange->getCompareOperand());
}

bool polls(const Instruction &I) {
  if ((!I.isAtomic() && !isVolatileAccess(I)) || isRetriedExchange(&I))
    return false;
  SmallPtrSet<const Value *, 16> Seen = {&I};
  SmallVector<const Value *> Work = {&I};
  while (!Work.empty()) {
    for (const User *U : Work.pop_back_val()->users()) {
      const auto *Store = dyn_cast<StoreInst>(U);
      if (isa<BranchInst, SwitchInst, ReturnInst>(U) ||
          (Store &&
           isa<AllocaInst>(getUnderlyingObject(Store->getPointerOperand()))))
        return true;
      if (!isa<AtomicCmpXchgInst, LoadInst>(U) && Seen.insert(U).second)
        Work.push_back(U);
    }
  }
  return false;
}

using Blocks = SmallVector<BasicBlock *>;

/// The strongly connected components of the graph on \p All, in topological
/// order. \p All is in reverse postorder, and so is each component.
static std::vector<Blocks> componentsOf(ArrayRef<BasicBlock *> All) {
  DenseMap<BasicBlock *, size_t> Unassigned;
  for (const auto [Index, Block] : enumerate(All))
    Unassigned[Block] = Index;
  std::vector<Blocks> Components;
  for (BasicBlock *Header : All) {
    const auto Start = Unassigned.find(Header);
    if (Start == Unassigned.end())
      continue;
    SmallVector<size_t> Members = {Start->second};
    Unassigned.erase(Start);
    for (size_t Next = 0; Next < Members.size(); ++Next) {
      for (BasicBlock *Before : predecessors(All[Members[Next]])) {
        if (const auto Found = Unassigned.find(Before);
            Found != Unassigned.end()) {
          Members.push_back(Found->second);
          Unassigned.erase(Found);
        }
      }
    }
    sort(Members);
    Components.push_back(
        map_to_vector(Members, [&](size_t Index) { return All[Index]; }));
  }
  return Components;
}

namespace {

/// Finds the points of one function, in their order.
class PointFinder {
public:
  PointFinder(Function &F,
              function_ref<bool(const Instruction &)> CallReconverges)
      : Tree(F), CallReconverges(CallReconverges),
        IsKernel(F.getCallingConv() == CallingConv::AMDGPU_KERNEL) {
    const ReversePostOrderTraversal<Function *> Order(&F);
    visit(Blocks(Order.begin(), Order.end()), /*InLoop=*/false);
  }

  std::vector<ReconvergencePoint> Points;

private:
  void visit(ArrayRef<BasicBlock *> All, bool InLoop) {
    for (const Blocks &Component : componentsOf(All)) {
      BasicBlock *Header = Component.front();
      if (SpinExits.contains(Header))
        Points.push_back({&*Header->getFirstInsertionPt(), true});
      if (Component.size() > 1 || is_contained(successors(Header), Header))
        visitLoop(Component);
      else
        visitBlock(*Header, InLoop);
    }
  }

  void visitBlock(BasicBlock &Block, bool InLoop) {
    for (Instruction &I : Block) {
      if (isCrossLane(I))
        Points.push_back({&I, false});
      else if (isVolatileAccess(I) || CallReconverges(I) ||
               ((InLoop || !IsKernel) && polls(I)))
        Points.push_back({&I, true});
    }
  }

  /// The top of a loop comes after its body, which holds back a lane that would
  /// start the next round before the others have finished this one.
  void visitLoop(ArrayRef<BasicBlock *> Loop) {
    BasicBlock *Header = Loop.front();
    const size_t First = Points.size();
    visitBlock(*Header, /*InLoop=*/true);
    visit(Loop.drop_front(), /*InLoop=*/true);
    if (Points.size() == First)
      return;
    const bool LastHoldsBack =
        Points.size() > EndOfLastLoop &&
        all_of(predecessors(Header), [&](BasicBlock *Before) {
          return !is_contained(Loop, Before) ||
                 Tree.dominates(Points.back().At->getParent(), Before);
        });
    if (!LastHoldsBack)
      Points.push_back({&*Header->getFirstInsertionPt(), true});
    EndOfLastLoop = Points.size();
    if (!spins(Loop))
      return;
    for (ReconvergencePoint &Point : MutableArrayRef(Points).drop_front(First))
      Point.Spins = true;
    // A lane that has got a lock stands still while its neighbours spin.
    for (BasicBlock *Block : Loop)
      for (BasicBlock *After : successors(Block))
        if (!is_contained(Loop, After))
          SpinExits.insert(After);
  }

  static bool spins(ArrayRef<BasicBlock *> Loop) {
    bool Polls = false;
    for (BasicBlock *Block : Loop) {
      for (const Instruction &I : *Block) {
        if (isa<StoreInst>(I))
          return false;
        Polls = Polls || polls(I);
      }
    }
    return Polls;
  }

  DominatorTree Tree;
  function_ref<bool(const Instruction &)> CallReconverges;
  bool IsKernel;
  size_t EndOfLastLoop = 0;
  SmallPtrSet<BasicBlock *, 4> SpinExits;
};

} // namespace

std::vector<ReconvergencePoint> findReconvergencePoints(
    Function &F, function_ref<bool(const Instruction &)> CallReconverges) {
  return PointFinder(F, CallReconverges).Points;
}

} // namespace hipify::cpu
