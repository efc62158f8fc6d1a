// Without launch bounds Clang allows for blocks of 1024 threads, which leaves
// each only 128 or 192 registers. nvcc takes as many as the kernel needs, and
// CUDA then refuses blocks whose registers do not fit a multiprocessor. So a
// kernel that needs many can be given the bound that it has in CUDA.

#include "gpu/Marks.h"
#include "gpu/Options.h"
#include "gpu/Passes.h"
#include "gpu/Regions.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace hipify::gpu {

static constexpr StringLiteral Bounds = "amdgpu-flat-work-group-size",
                               Unbounded = "hipify-half-unbounded",
                               ArrayLoops = "hipify-half.array-loops";

static unsigned mostThreads(const Function &F) {
  unsigned Most = 1024;
  F.getFnAttribute(Bounds).getValueAsString().split(',').second.getAsInteger(
      10, Most);
  return Most;
}

void noteMissingBounds(Function &Kernel) {
  if (mostThreads(Kernel) != NoLaunchBounds)
    return;
  Kernel.addFnAttr(Bounds, "1,1024");
  Kernel.addFnAttr(Unbounded);
}

/// The size of \p Each once unrolled, if it indexes a local array and has no
/// pragma; or 0.
static uint64_t arrayLoopSize(Loop &Each, unsigned Trips) {
  uint64_t Size = 0;
  bool IndexesArray = false;
  for (BasicBlock *Block : Each.blocks())
    for (Instruction &I : *Block) {
      Size += Trips;
      const Value *Address = getLoadStorePointerOperand(&I);
      IndexesArray |= Address && !Each.isLoopInvariant(Address) &&
                      isa<AllocaInst>(getUnderlyingObject(Address));
    }
  return IndexesArray && hasUnrollTransformation(&Each) == TM_Unspecified ? Size
                                                                          : 0;
}

void noteArrayLoop(Loop &Each, unsigned Trips) {
  // Well below the size to which nvcc was seen to unroll such loops.
  constexpr uint64_t SurelyUnrolled = 1000;
  if (arrayLoopSize(Each, Trips) > SurelyUnrolled)
    Each.getHeader()->getModule()->getOrInsertNamedMetadata(ArrayLoops);
}

void unrollArrayLoops(Function &F, FunctionAnalysisManager &Analyses) {
  constexpr uint64_t MostSize = 10000;
  if (allOf<Product>(F).empty())
    return;
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  for (Loop *Each : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    if (const uint64_t Size =
            arrayLoopSize(*Each, Evolution.getSmallConstantTripCount(Each));
        Size != 0 && Size <= MostSize)
      addStringMetadataToLoop(Each, "llvm.loop.unroll.full", 1);
}

unsigned availableRegisters(const Function &F) {
  const unsigned Lanes = wavefrontSize(F);
  // So many wavefronts share the registers of one of four SIMDs.
  unsigned Wavefronts = 1;
  F.getFnAttribute("amdgpu-waves-per-eu")
      .getValueAsString()
      .split(',')
      .first.getAsInteger(10, Wavefronts);
  Wavefronts =
      std::max({Wavefronts, 1U, divideCeil(mostThreads(F), 4 * Lanes)});
  return std::min(256U, (Lanes == 64 ? 512 : 1536) / Wavefronts);
}

namespace {

/// Counts only what no compiler could compute again or leave in memory: sums,
/// what a loop carries, and what it takes from earlier loads.
class Pressure {
public:
  Pressure(Function &F, FunctionAnalysisManager &Analyses)
      : Loops(Analyses.getResult<LoopAnalysis>(F)),
        Evolution(Analyses.getResult<ScalarEvolutionAnalysis>(F)) {
    auto &Uniformity = Analyses.getResult<UniformityInfoAnalysis>(F);
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
      for (Instruction &I : *Block)
        if (!I.isTerminator() && Uniformity.isDivergent(&I) && counts(I))
          addLifetime(I);
  }

  unsigned most() const {
    unsigned Bits = 0;
    for (const unsigned Each : make_second_range(Live))
      Bits = std::max(Bits, Each);
    return Bits / 32;
  }

  /// Adds what each of NVIDIA's products needs beside those values. The
  /// smallest loop of products takes two registers more than this under nvcc.
  void addNeedsOfProducts(Function &F) {
    // Two that no code can use, the stack pointer, a counter and an address.
    constexpr unsigned Fixed = 5;
    for (Product *Mark : allOf<Product>(F)) {
      SmallPtrSet<Value *, 8> Factors;
      for (unsigned Word = 0; Word < 2 * Mark->depth(); ++Word)
        if (Value *Factor = Mark->a(Word / 2, Word % 2);
            !Counted.contains(Factor))
          Factors.insert(Factor);
      Live[Mark] += 32 * (Factors.size() + Fixed);
    }
  }

private:
  static unsigned bitsOf(const Instruction &I) {
    const unsigned Bits = I.getType()->getPrimitiveSizeInBits();
    // The header passes PTX's registers as 64 bits, whatever they hold.
    return I.getType()->isIntegerTy() ? std::min(Bits, 32U) : Bits;
  }

  bool counts(Instruction &I) {
    // A longer vector is an array that nvcc may keep in local memory.
    if (bitsOf(I) < 8 || bitsOf(I) > 128 || isa<Product>(I))
      return false;
    if (isa<ProductSum>(I) ||
        any_of(I.operands(), [&](Value *V) { return FromSums.contains(V); }))
      return FromSums.insert(&I).second;
    if (isa<PHINode>(I) && Loops.isLoopHeader(I.getParent()))
      return !Evolution.isSCEVable(I.getType()) ||
             isa<SCEVUnknown>(Evolution.getSCEV(&I));
    return isa<LoadInst>(isa<FreezeInst>(I) ? I.getOperand(0) : &I) &&
           any_of(I.users(), [&](User *Reader) {
             const Loop *Around =
                 Loops.getLoopFor(cast<Instruction>(Reader)->getParent());
             return Around && !Around->contains(&I) && !isa<PHINode>(Reader);
           });
  }

  /// Pressure is taken where a compiler has little choice of order: at the top
  /// of loops, and at products.
  void addWithin(Instruction &Defined, BasicBlock *Block, Instruction *End) {
    const bool Starts = Block == Defined.getParent() && !isa<PHINode>(Defined);
    if (!Starts && Loops.isLoopHeader(Block))
      Live[Block] += bitsOf(Defined);
    const auto [Known, IsNew] = Products.try_emplace(Block);
    if (IsNew)
      for (Instruction &I : *Block)
        if (isa<Product>(I))
          Known->second.push_back(&I);
    for (Instruction *Mark : Known->second)
      if ((!Starts || Defined.comesBefore(Mark)) && !End->comesBefore(Mark))
        Live[Mark] += bitsOf(Defined);
  }

  void addLifetime(Instruction &Defined) {
    Counted.insert(&Defined);
    // The last place in each block at which the value is needed.
    SmallMapVector<BasicBlock *, Instruction *, 4> Ends;
    const auto Reaches = [&](Instruction *Place) {
      Instruction *&End = Ends[Place->getParent()];
      if (!End || End->comesBefore(Place))
        End = Place;
    };
    for (const Use &Reading : Defined.uses()) {
      auto *Reader = cast<Instruction>(Reading.getUser());
      auto *Phi = dyn_cast<PHINode>(Reader);
      Reaches(Phi ? Phi->getIncomingBlock(Reading)->getTerminator() : Reader);
    }
    for (size_t Next = 0; Next < Ends.size(); ++Next)
      if (BasicBlock *Block = Ends.begin()[Next].first;
          Block != Defined.getParent())
        for (BasicBlock *Earlier : predecessors(Block))
          Reaches(Earlier->getTerminator());
    for (const auto &[Block, End] : Ends)
      addWithin(Defined, Block, End);
  }

  const LoopInfo &Loops;
  ScalarEvolution &Evolution;
  DenseSet<Value *> FromSums, Counted;
  DenseMap<BasicBlock *, SmallVector<Instruction *>> Products;
  DenseMap<Value *, unsigned> Live;
};

} // namespace

unsigned leastRegisters(Function &F, FunctionAnalysisManager &Analyses) {
  return Pressure(F, Analyses).most();
}

/// The largest block that CUDA launches if each thread has \p Registers. Each
/// quarter of a multiprocessor has 16,384, and gives them to warps in eights.
static unsigned mostThreadsInCuda(unsigned Registers) {
  const unsigned Given = alignTo(std::clamp(Registers, 64U, 255U), 8);
  return 4 * 32 * (16384 / 32 / Given);
}

void boundThreads(Function &Kernel, FunctionAnalysisManager &Analyses) {
  if (!Kernel.hasFnAttribute(Unbounded))
    return;
  Kernel.removeFnAttr(Unbounded);
  if (Kernel.getParent()->getNamedMetadata(ArrayLoops) &&
      allOf<Product>(Kernel).empty())
    return;
  // Real kernels have more addresses and factors on top, which outweighs the
  // few values that nvcc may spill so that more warps can run.
  Pressure Needed(Kernel, Analyses);
  Needed.addNeedsOfProducts(Kernel);
  const unsigned Least = Needed.most();
  // AMD GPUs give out registers by 256 threads, so a tighter bound buys none.
  const unsigned Threads = alignTo(mostThreadsInCuda(Least), 256);
  if (Threads == 1024)
    return;
  Kernel.addFnAttr(Bounds, ("1," + Twine(Threads)).str());
  explain(Kernel.getEntryBlock().back(),
          "this kernel needs at least " + Twine(Least) +
              " registers, so that CUDA too would refuse blocks of more than " +
              Twine(Threads) + " threads; it is compiled for that many");
}

} // namespace hipify::gpu
