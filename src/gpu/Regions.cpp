#include "gpu/Regions.h"
#include "gpu/Passes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;

namespace hipify::gpu {

unsigned wavefrontSize(const Function &F) {
  // The header marks products only for gfx9, and for later GPUs with 32 lanes.
  return F.getFnAttribute("target-cpu").getValueAsString().starts_with("gfx9")
             ? 64
             : 32;
}

bool isGfx11(const Function &F) {
  return F.getFnAttribute("target-cpu").getValueAsString().starts_with("gfx11");
}

/// For two different instructions of one block. LLVM's own test numbers the
/// whole block again after each insertion, and an unrolled kernel has thousands
/// of both.
static bool precedes(const Instruction *First, const Instruction *Second) {
  const Instruction *Later = First, *Earlier = First;
  do {
    Later = Later->getNextNode();
    Earlier = Earlier->getPrevNode();
  } while (Later && Earlier && Later != Second && Earlier != Second);
  return Later && Earlier != Second;
}

BasicBlock::iterator Region::after(ArrayRef<Value *> Values) const {
  Instruction *Last = nullptr;
  for (Value *V : Values) {
    auto *I = dyn_cast<Instruction>(V);
    if (!I || I == Last || !Dominators->dominates(Entry, I->getParent()))
      continue;
    if (!Last ||
        (I->getParent() == Last->getParent()
             ? precedes(Last, I)
             : Dominators->dominates(Last->getParent(), I->getParent())))
      Last = I;
  }
  if (!Last)
    return Entry->begin();
  if (!isFull(Last))
    reportFatalInternalError("a value of fewer lanes is used by all");
  return *Last->getInsertionPointAfterDef();
}

/// The mask of the active lanes in which \p Condition holds.
static Value *ballot(IRBuilderBase &B, Value *Condition) {
  return B.CreateIntrinsic(
      B.getIntNTy(wavefrontSize(*B.GetInsertBlock()->getParent())),
      Intrinsic::amdgcn_ballot, Condition);
}

static bool hasProduct(const BasicBlock *Block) {
  return any_of(*Block, IsaPred<Product>);
}

/// Drops what is known of \p F, and gives its loops their canonical form. In
/// that, a value that lanes take out of a loop at different times is a phi.
static void normalise(Function &F, FunctionAnalysisManager &Analyses) {
  Analyses.invalidate(F, PreservedAnalyses::none());
  auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
  auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  for (Loop *Each : SmallVector<Loop *>(Loops.begin(), Loops.end()))
    simplifyLoop(Each, &Dominators, &Loops, nullptr, nullptr, nullptr,
                 /*PreserveLCSSA=*/false);
  for (Loop *Each : Loops)
    formLCSSARecursively(*Each, Dominators, &Loops, nullptr);
}

/// Turns `do body while (c)` into `do do body while (all(c)) while (c)`.
static void nestLoop(Loop &Divergent) {
  BasicBlock *Header = Divergent.getHeader();
  BasicBlock *Latch = Divergent.getLoopLatch();
  auto *Branch = cast<BranchInst>(Latch->getTerminator());
  BasicBlock *OuterLatch = Latch->splitBasicBlock(Branch);
  BasicBlock *Inner = Header->splitBasicBlock(Header->getFirstNonPHIIt());
  if (Latch == Header)
    Latch = Inner;

  SmallVector<std::pair<PHINode *, PHINode *>> Carried;
  for (PHINode &Outer : Header->phis()) {
    auto *Phi = PHINode::Create(Outer.getType(), 2, "", Inner->begin());
    Outer.replaceAllUsesWith(Phi);
    Carried.emplace_back(&Outer, Phi);
  }
  for (const auto &[Outer, Phi] : Carried) {
    Phi->addIncoming(Outer, Header);
    Phi->addIncoming(Outer->getIncomingValueForBlock(OuterLatch), Latch);
  }
  Latch->getTerminator()->eraseFromParent();
  IRBuilder<> B(Latch);
  Value *Leaves = Branch->getSuccessor(0) == Header
                      ? B.CreateNot(Branch->getCondition())
                      : Branch->getCondition();
  B.CreateCondBr(B.CreateIsNull(ballot(B, Leaves)), Inner, OuterLatch)
      ->setMetadata(LLVMContext::MD_loop,
                    Branch->getMetadata(LLVMContext::MD_loop));
  Branch->setMetadata(LLVMContext::MD_loop, nullptr);
}

void nestDivergentLoops(Function &F, FunctionAnalysisManager &Analyses) {
  // Each loop is known by its header, which the outer loop keeps.
  SmallPtrSet<BasicBlock *, 8> Nested;
  for (bool Changed = true; Changed;) {
    normalise(F, Analyses);
    auto &Uniformity = Analyses.getResult<UniformityInfoAnalysis>(F);
    auto &Loops = Analyses.getResult<LoopAnalysis>(F);
    Changed = any_of(Loops.getLoopsInPreorder(), [&](Loop *Each) {
      BasicBlock *Latch = Each->getLoopLatch();
      // Products in an inner loop are worth a test before each run of that.
      const auto HasOwnProduct = [&](BasicBlock *Block) {
        return Loops.getLoopFor(Block) == Each && hasProduct(Block);
      };
      if (!Latch || Each->getExitingBlock() != Latch ||
          !isa<BranchInst>(Latch->getTerminator()) ||
          !Uniformity.hasDivergentTerminator(*Latch) ||
          none_of(Each->blocks(), HasOwnProduct) ||
          !Nested.insert(Each->getHeader()).second)
        return false;
      nestLoop(*Each);
      return true;
    });
  }
}

namespace {

/// Tells which blocks run with all the lanes that have passed an earlier one.
class Convergence {
public:
  Convergence(Function &F, FunctionAnalysisManager &Analyses)
      : Dominators(Analyses.getResult<DominatorTreeAnalysis>(F)),
        PostDominators(Analyses.getResult<PostDominatorTreeAnalysis>(F)),
        Loops(Analyses.getResult<LoopAnalysis>(F)) {
    auto &Uniformity = Analyses.getResult<UniformityInfoAnalysis>(F);
    for (BasicBlock &Block : F)
      if (Uniformity.hasDivergentTerminator(Block))
        Branches.push_back(&Block);
  }

  /// The blocks below \p Top that may run with fewer lanes than last passed it.
  BlockSet partialBelow(BasicBlock *Top) const {
    BlockSet Partial;
    for (BasicBlock *Branch : Branches) {
      if (!Dominators.dominates(Top, Branch))
        continue;
      const DomTreeNode *Join = PostDominators.getNode(Branch)->getIDom();
      BlockSet Apart;
      // Lanes that come to the join by way of Top have been tested without the
      // others, so the join is then no better than what lies before it.
      if (!collect(Top, Branch, Join ? Join->getBlock() : nullptr, Apart))
        collect(Top, Branch, nullptr, Apart);
      Partial.set_union(Apart);
    }
    return Partial;
  }

  /// The highest block whose lanes all run \p Block together.
  BasicBlock *topOf(BasicBlock *Block) const {
    BasicBlock *Top = Block;
    for (const DomTreeNode *Node = Dominators.getNode(Block)->getIDom(); Node;
         Node = Node->getIDom()) {
      // Lanes that leave a loop at different times are together behind it.
      const Loop *Around = Loops.getLoopFor(Node->getBlock());
      if ((!Around || Around->contains(Block)) &&
          !partialBelow(Node->getBlock()).contains(Block))
        Top = Node->getBlock();
    }
    return Top;
  }

  /// \p Top, and the blocks on the ways from there to \p Goals.
  static BlockSet between(BasicBlock *Top, BlockSet Goals) {
    Goals.insert(Top);
    for (unsigned Next = 0; Next < Goals.size(); ++Next)
      if (BasicBlock *Block = Goals[Next]; Block != Top)
        Goals.insert_range(predecessors(Block));
    return Goals;
  }

private:
  /// Finds the blocks below \p Top between \p Branch and \p Join. Returns
  /// whether all ways stay below it.
  bool collect(BasicBlock *Top, BasicBlock *Branch, BasicBlock *Join,
               BlockSet &Found) const {
    bool Stays = true;
    Found.clear();
    SmallVector<BasicBlock *> Pending(successors(Branch));
    while (!Pending.empty()) {
      BasicBlock *Block = Pending.pop_back_val();
      if (!Dominators.properlyDominates(Top, Block))
        Stays = false;
      else if (Block != Join && Found.insert(Block))
        append_range(Pending, successors(Block));
    }
    return Stays;
  }

  const DominatorTree &Dominators;
  const PostDominatorTree &PostDominators;
  const LoopInfo &Loops;
  SmallVector<BasicBlock *> Branches;
};

} // namespace

/// Gives each edge that leaves \p Blocks a block of its own within them, where
/// values can go back to NVIDIA's layout.
static void addExitBlocks(BlockSet &Blocks) {
  for (BasicBlock *Block : to_vector(Blocks))
    for (BasicBlock *Outside : BlockSet(from_range, successors(Block)))
      if (!Blocks.contains(Outside))
        Blocks.insert(SplitBlockPredecessors(Outside, Block, ".exit"));
}

namespace {

/// A value of a region, and the operands outside that use it.
struct Escape {
  Instruction *Defined;
  SmallVector<std::pair<User *, unsigned>> Uses;
};

} // namespace

static SmallVector<Escape> escapesFrom(const BlockSet &Blocks) {
  SmallVector<Escape> Escapes;
  for (BasicBlock *Block : Blocks)
    for (Instruction &I : *Block) {
      Escape Found{&I};
      for (Use &Each : I.uses()) {
        auto *Reader = cast<Instruction>(Each.getUser());
        auto *Phi = dyn_cast<PHINode>(Reader);
        if (!Blocks.contains(Phi ? Phi->getIncomingBlock(Each)
                                 : Reader->getParent()))
          Found.Uses.emplace_back(Reader, Each.getOperandNo());
      }
      if (!Found.Uses.empty())
        Escapes.push_back(std::move(Found));
    }
  return Escapes;
}

/// The copies leave for the same blocks.
static void copyBlocks(const BlockSet &Blocks, ValueToValueMapTy &Copy) {
  SmallVector<BasicBlock *> Copies;
  for (BasicBlock *Block : Blocks)
    Copy[Block] = Copies.emplace_back(
        CloneBasicBlock(Block, Copy, ".part", Block->getParent()));
  remapInstructionsInBlocks(Copies, Copy);
  for (const auto &[Block, Copied] : zip(Blocks, Copies))
    if (BasicBlock *Next = Block->getSingleSuccessor();
        Next && !Blocks.contains(Next))
      for (PHINode &Phi : Next->phis()) {
        Value *Incoming = Phi.getIncomingValueForBlock(Block);
        Value *Other = Copy.lookup(Incoming);
        Phi.addIncoming(Other ? Other : Incoming, Copied);
      }
}

/// Has later code take the values of whichever version ran.
static void joinVersions(ArrayRef<Escape> Escapes, ValueToValueMapTy &Copy) {
  for (const auto &[Defined, Uses] : Escapes) {
    SSAUpdater Updater;
    Updater.Initialize(Defined->getType(), "");
    for (Instruction *Version : {Defined, cast<Instruction>(Copy[Defined])})
      Updater.AddAvailableValue(Version->getParent(), Version);
    for (const auto &[Reader, Operand] : Uses)
      Updater.RewriteUse(Reader->getOperandUse(Operand));
  }
}

/// Only a lone warp runs these. With 32 lanes it would be part of a warp, for
/// which CUDA defines no product.
static void lowerForFewerLanes(BasicBlock &Block) {
  SmallVector<Product *> Marks;
  for (Instruction &I : Block)
    if (auto *Mark = dyn_cast<Product>(&I))
      Marks.push_back(Mark);
  for (Product *Mark : Marks) {
    if (wavefrontSize(*Block.getParent()) == 64) {
      lowerProduct(*Mark, ProductCode::Alone);
      continue;
    }
    for (User *Sum : Mark->users())
      Sum->replaceAllUsesWith(Mark->start(cast<ProductSum>(Sum)->index()));
  }
}

/// Chooses the blocks whose products the next region is for, and returns the
/// block of its test; or null.
static BasicBlock *chooseRegion(Function &F, FunctionAnalysisManager &Analyses,
                                BlockSet &Goals) {
  const Convergence Lanes(F, Analyses);
  const auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
  const auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  DenseMap<BasicBlock *, BasicBlock *> Tops;
  MapVector<BasicBlock *, SmallVector<Product *>> ByTop;
  for (Product *Mark : allOf<Product>(F)) {
    if (Mark->isSettled())
      continue;
    BasicBlock *&Top = Tops[Mark->getParent()];
    if (!Top)
      Top = Lanes.topOf(Mark->getParent());
    ByTop[Top].push_back(Mark);
  }
  auto Choices = ByTop.takeVector();
  stable_sort(Choices, [&](const auto &Left, const auto &Right) {
    return Dominators.getNode(Left.first)->getLevel() <
           Dominators.getNode(Right.first)->getLevel();
  });
  for (const auto &[Top, Marks] : Choices) {
    Product *First = Marks.front();
    const Loop *Around = Loops.getLoopFor(First->getParent());
    const bool IsTestedInLoop = Around && Around->contains(Top);
    if (Marks.size() == 1 && (!Around || IsTestedInLoop)) {
      explain(*First, "this product keeps NVIDIA's layout: no other is sure to "
                      "run with the same lanes");
      First->settle();
      continue;
    }
    if (IsTestedInLoop)
      explain(*First, "these sums change their layout in each pass of the "
                      "loop: the lanes may branch differently in it");
    for (Product *Mark : Marks)
      Goals.insert(Mark->getParent());
    return Top;
  }
  return nullptr;
}

std::optional<Region> makeRegion(Function &F,
                                 FunctionAnalysisManager &Analyses) {
  normalise(F, Analyses);
  BlockSet Goals;
  BasicBlock *Test = chooseRegion(F, Analyses, Goals);
  if (!Test)
    return std::nullopt;
  BlockSet Blocks = Convergence::between(Test, Goals);
  BasicBlock *Entry =
      Test->splitBasicBlock(Test->getFirstNonPHIOrDbgOrAlloca());
  Blocks.remove(Test);
  Blocks.insert(Entry);
  addExitBlocks(Blocks);
  ValueToValueMapTy Copy;
  const SmallVector<Escape> Escapes = escapesFrom(Blocks);
  copyBlocks(Blocks, Copy);
  Test->getTerminator()->eraseFromParent();
  IRBuilder<> B(Test);
  Value *Present = ballot(B, B.getTrue());
  B.CreateCondBr(B.CreateIsNull(B.CreateNot(Present)), Entry,
                 cast<BasicBlock>(Copy[Entry]),
                 MDBuilder(F.getContext()).createLikelyBranchWeights());
  joinVersions(Escapes, Copy);
  for (BasicBlock *Block : Blocks)
    lowerForFewerLanes(*cast<BasicBlock>(Copy[Block]));

  normalise(F, Analyses);
  Region Made;
  Made.Entry = Entry;
  Made.Dominators = &Analyses.getResult<DominatorTreeAnalysis>(F);
  Made.Loops = &Analyses.getResult<LoopAnalysis>(F);
  const BlockSet Apart = Convergence(F, Analyses).partialBelow(Entry);
  auto &Uniformity = Analyses.getResult<UniformityInfoAnalysis>(F);
  for (Argument &Each : F.args())
    if (Uniformity.isUniform(&Each))
      Made.Uniform.insert(&Each);
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (Made.Dominators->dominates(Entry, Block) && !Apart.contains(Block))
      Made.Full.insert(Block);
    for (Instruction &I : *Block)
      if (!I.isTerminator() && Uniformity.isUniform(&I))
        Made.Uniform.insert(&I);
  }
  for (Product *Mark : allOf<Product>(F))
    if (Made.isFull(Mark))
      Mark->settle();
  return Made;
}

} // namespace hipify::gpu
