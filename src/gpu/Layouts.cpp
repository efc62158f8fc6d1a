// Builds a region's products on slots, beside the code that is there, and then
// everything that their operands need. Readers of the old values get them from
// the slots, and what no one reads any more is deleted.

#include "gpu/Pairs.h"
#include "gpu/Passes.h"
#include "gpu/Tiles.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/Scalar/ADCE.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace hipify::gpu {

/// Whether the wavefront meets on the way from \p Load along \p Step before it
/// writes anything.
static bool meetsFirst(Instruction *Load, Instruction *(*Step)(Instruction *)) {
  for (Instruction *I = Step(Load); I; I = Step(I)) {
    if (isWavefrontSync(*I))
      return true;
    if (I->mayWriteToMemory())
      return false;
  }
  return false;
}

/// A lane now loads what another may have just stored, or is about to
/// overwrite. They run in step, but the compiler must keep that order.
static void orderWithStores(ArrayRef<Instruction *> Loads) {
  const auto Meet = [](Instruction *Before) {
    IRBuilder<> B(Before);
    const SyncScope::ID Scope =
        B.getContext().getOrInsertSyncScopeID("wavefront");
    B.CreateFence(AtomicOrdering::Release, Scope);
    B.CreateIntrinsic(Intrinsic::amdgcn_wave_barrier, {});
    B.CreateFence(AtomicOrdering::Acquire, Scope);
  };
  for (Instruction *Load : Loads) {
    // As far from the load as may be, where they serve its neighbours too.
    Instruction *First = Load, *End = Load;
    if (!meetsFirst(Load, [](Instruction *I) { return I->getPrevNode(); })) {
      while (First->getPrevNode() && !isa<PHINode>(First->getPrevNode()) &&
             !First->getPrevNode()->mayWriteToMemory())
        First = First->getPrevNode();
      Meet(First);
    }
    if (!meetsFirst(Load, [](Instruction *I) { return I->getNextNode(); })) {
      while (!End->isTerminator() && !End->mayWriteToMemory())
        End = End->getNextNode();
      Meet(End);
    }
  }
}

namespace {

/// The slots that hold a value, and whether it is the second of their pair.
struct Home {
  Slots Values;
  const Layout *Held = nullptr;
  bool IsSecond = false;
};

class RegionMover {
public:
  /// The products must have been formed into \p Tiles before.
  RegionMover(const Region &Code, ArrayRef<Tile> Tiles)
      : Code(Code), Tiles(Tiles), Wavefront(Code), Analysis(Code) {}

  void run() {
    const SmallVector<Pair> RowPairs = Analysis.rowPairs();
    for (const Tile &Each : Tiles)
      multiply(Each);
    finishPhis();
    // What only follows from sums would else take them back in each pass.
    for (const Pair &Values : reverse(RowPairs))
      if (!Homes.contains(Values.first) && !Homes.contains(Values.second) &&
          Analysis.kindOf(Values, /*AsRows=*/true) != PairKind::Converted) {
        slotsOf(Values, Wavefront.Rows);
        finishPhis();
      }
    serveReaders();
    orderWithStores(Loads);
  }

private:
  /// The first place behind \p Originals at which \p Operands are there too.
  BasicBlock::iterator placeFor(Pair Originals, Slots Operands) const {
    Operands.append({Originals.first, Originals.second});
    return Code.after(Operands);
  }

  Slots factorSlots(Pair Values, const Layout &Narrow, const Layout &Wide) {
    if (!Wavefront.IsGfx11)
      return slotsOf(Values, Narrow);
    if (Analysis.isLoaded(Values))
      return slotsOf(Values, Wide);
    if (!Made.contains({Values, &Wide})) {
      Slots Widened = Wavefront.widen(slotsOf(Values, Narrow));
      Made[{Values, &Wide}] = std::move(Widened);
    }
    return Made[{Values, &Wide}];
  }

  void multiply(const Tile &Both) {
    const auto [Left, Right] = Both;
    // With 64 lanes each slot is a warp's, and has an instruction of its own.
    const unsigned Count = Wavefront.IsWave64 ? 2 : 1;
    std::array<Slots, 2> Rows, Columns, Sums;
    Slots Operands;
    const auto Deal = [&](std::array<Slots, 2> &To, const Slots &Given) {
      for (const auto &[Slot, Word] : enumerate(Given))
        To[Slot % Count].push_back(Word);
      append_range(Operands, Given);
    };
    for (unsigned Block = 0; Block < Left->depth(); ++Block) {
      Deal(Rows, factorSlots({Left->a(Block, 0), Left->a(Block, 1)},
                             Wavefront.Rows, Wavefront.WideRows));
      Deal(Columns, factorSlots({Left->b(Block), Right->b(Block)},
                                Wavefront.Columns, Wavefront.WideColumns));
    }
    for (unsigned Index = 0; Index < 4; ++Index) {
      Product *Mark = Index < 2 ? Left : Right;
      const Slots Start =
          Index >= 2 && Left == Right
              ? Slots(2, ConstantInt::get(Mark->getType(), 0))
              : slotsOf({Mark->start(Index % 2), Mark->start(Index % 2 + 2)},
                        Wavefront.Rows);
      for (const unsigned Slot : {0, 1})
        Sums[Slot].push_back(Start[Slot]);
      append_range(Operands, Start);
    }

    IRBuilder<> B(Left->getParent(), placeFor({Left, Right}, Operands));
    B.SetCurrentDebugLocation(Left->getDebugLoc());
    Function &Whole = *Left->code(ProductCode::Whole);
    if (Count == 1)
      append_range(Sums[0], Sums[1]);
    SmallVector<Value *, 8> Results;
    for (unsigned Index = 0; Index < Count; ++Index)
      append_range(Results, callProductCode(B, Whole, Rows[Index],
                                            Columns[Index], Sums[Index]));
    for (unsigned Index = 0; Index < (Left == Right ? 2 : 4); ++Index)
      ColumnSums[{Index < 2 ? Left : Right, Index % 2}] = {Results[Index],
                                                           Results[Index + 4]};
    for (Product *Mark : {Left, Right})
      for (User *Reader : Mark->users()) {
        const unsigned Index = cast<ProductSum>(Reader)->index();
        Homes.insert(
            {Reader,
             {ColumnSums[{Mark, Index % 2}], &Wavefront.Rows, Index >= 2}});
      }
  }

  Slots slotsOf(Pair Values, const Layout &To) {
    if (const auto Known = Made.find({Values, &To}); Known != Made.end())
      return Known->second;
    const bool AsRows = &To == &Wavefront.Rows;
    const PairKind Kind = Analysis.kindOf(Values, AsRows);
    const Slots Result = build(Kind, Values, To);
    Made[{Values, &To}] = Result;
    if (Kind != PairKind::Converted && To.Holder) {
      auto &Known = Analysis.followsSums(Values.first) ? Homes : Copies;
      Known.insert({Values.first, {Result, &To, false}});
      Known.insert({Values.second, {Result, &To, true}});
    }
    return Result;
  }

  Slots build(PairKind Kind, Pair Values, const Layout &To) {
    switch (Kind) {
    case PairKind::Converted:
      if (To.Sources.size() == 4)
        return Wavefront.widen(slotsOf(Values, &To == &Wavefront.WideRows
                                                   ? Wavefront.Rows
                                                   : Wavefront.Columns));
      return Wavefront.convert(Values, To);
    case PairKind::Sums: {
      auto *Sum = cast<ProductSum>(Values.first);
      return ColumnSums.at({Sum->product(), Sum->index()});
    }
    case PairKind::Loads:
      return load(Values, To);
    case PairKind::Phis:
      return startPhis(Values, To);
    case PairKind::Elementwise:
      return repeat(Values, To);
    case PairKind::QuadShuffles:
      break;
    }
    const Slots Operand = slotsOf(Analysis.operandsOf(Values)[1], To);
    const auto At = placeFor(Values, Operand);
    IRBuilder<> B(At->getParent(), At);
    return Wavefront.permuteQuads(B, Operand, *quadControl(Values.first));
  }

  Slots load(Pair Values, const Layout &To) {
    auto *First = cast<LoadInst>(Values.first);
    auto *Second = cast<LoadInst>(Values.second);
    IRBuilder<> B(First->comesBefore(Second) ? Second : First);
    Slots Result;
    for (Value *Address : slotAddresses(
             B, {First->getPointerOperand(), Second->getPointerOperand()}, To,
             Wavefront, Code))
      Result.push_back(Loads.emplace_back(B.CreateAlignedLoad(
          First->getType(), Address,
          std::min(First->getAlign(), Second->getAlign()))));
    return Result;
  }

  Slots repeat(Pair Values, const Layout &To) {
    auto *First = cast<Instruction>(Values.first);
    Slots Result, All;
    for (size_t Slot = 0; Slot < To.Sources.size(); ++Slot) {
      Instruction *Again = First->clone();
      Again->andIRFlags(Values.second);
      Again->dropUBImplyingAttrsAndMetadata();
      Again->dropPoisonGeneratingMetadata();
      Again->dropPoisonGeneratingReturnAttributes();
      // The accuracy that was asked for chooses the instructions.
      Again->copyMetadata(*First, LLVMContext::MD_fpmath);
      Result.push_back(Again);
    }
    for (const auto &[Index, Operand] : enumerate(Analysis.operandsOf(Values)))
      if (!isFixedOperand(*First, Index))
        for (const auto &[Again, Given] : zip(Result, slotsOf(Operand, To)))
          cast<Instruction>(Again)->setOperand(Index, All.emplace_back(Given));
    const auto At = placeFor(Values, All);
    for (Value *Again : Result)
      cast<Instruction>(Again)->insertBefore(At);
    return Result;
  }

  /// Their operands may be of tiles that are not built yet.
  Slots startPhis(Pair Values, const Layout &To) {
    auto *First = cast<PHINode>(Values.first);
    Slots Result;
    for (size_t Slot = 0; Slot < To.Sources.size(); ++Slot)
      Result.push_back(PHINode::Create(First->getType(), 2, "",
                                       First->getParent()->begin()));
    OpenPhis.emplace_back(Values, &To);
    return Result;
  }

  void finishPhis() {
    while (!OpenPhis.empty()) {
      const auto [Values, To] = OpenPhis.pop_back_val();
      const Slots Phis = Made[{Values, To}];
      for (const auto &[Operand, From] :
           zip(Analysis.operandsOf(Values),
               cast<PHINode>(Values.first)->blocks()))
        for (const auto &[Phi, Given] : zip(Phis, slotsOf(Operand, *To)))
          cast<PHINode>(Phi)->addIncoming(Given, From);
    }
  }

  /// The last place before \p Reading that all lanes pass.
  Instruction *placeBefore(const Use &Reading) const {
    auto *Reader = cast<Instruction>(Reading.getUser());
    if (auto *Phi = dyn_cast<PHINode>(Reader))
      Reader = Phi->getIncomingBlock(Reading)->getTerminator();
    while (!Code.isFull(Reader))
      Reader = Code.Dominators->getNode(Reader->getParent())
                   ->getIDom()
                   ->getBlock()
                   ->getTerminator();
    return Reader;
  }

  /// Where the slots that hold \p V are converted for a reader at \p Before: in
  /// no loop that they are not made in, and then as early as can be.
  BasicBlock::iterator placeOfReturn(const Slots &Values,
                                     Instruction *Before) const {
    const auto Made = Code.after(Values);
    BasicBlock *Block = Before->getParent();
    for (const Loop *Around = Code.Loops->getLoopFor(Block);
         Around && !Around->contains(&*Made); Around = Around->getParentLoop())
      if (BasicBlock *Preheader = Around->getLoopPreheader();
          Code.Full.contains(Preheader))
        Block = Preheader;
    return Block == Made->getParent() ? Made : Block->getFirstInsertionPt();
  }

  /// A phi that takes \p Original out of a loop shares its slots, so that it is
  /// converted behind the loop.
  void carryOutOfLoop(Value *Original, const Home &Slotted) {
    for (User *Reader : Original->users())
      if (auto *Phi = dyn_cast<PHINode>(Reader);
          Phi && Code.isFull(Phi) && Phi->getNumIncomingValues() == 1 &&
          Homes.insert({Phi, Slotted}).second)
        carryOutOfLoop(Phi, Slotted);
  }

  /// Gives all code that stays in NVIDIA's layout its values from the slots. An
  /// old value stays for a reader that comes before its slots.
  void serveReaders() {
    for (const auto &[Original, Slotted] : to_vector(Homes))
      carryOutOfLoop(Original, Slotted);
    // Factors for a next pass would else be loaded twice in each.
    for (const auto &[Original, Slotted] : Copies)
      carryOutOfLoop(Original, Slotted);
    SmallVector<Use *> Pending;
    for (Value *Original : make_first_range(Homes))
      for (Use &Reading : Original->uses())
        if (!Homes.contains(Reading.getUser()) &&
            !isReplaced(Reading.getUser()))
          Pending.push_back(&Reading);
    DenseMap<std::tuple<Value *, Value *, BasicBlock *>, Pair> Returned;
    SmallPtrSet<Value *, 8> Kept;
    while (!Pending.empty()) {
      Use &Reading = *Pending.pop_back_val();
      if (isa<Product>(Reading) || Homes.contains(Reading))
        serve(Reading, Returned, Kept, Pending);
    }
  }

  bool isInLoopOfProducts(BasicBlock *Block) const {
    const Loop *Around = Code.Loops->getLoopFor(Block);
    return Around && Code.Full.contains(Around->getHeader()) &&
           any_of(Tiles, [&](const Tile &Each) {
             return Code.Loops->getLoopFor(Each.Left->getParent()) == Around;
           });
  }

  bool isReplaced(User *Reader) const {
    return isa<Product>(Reader) && Code.isFull(Reader);
  }

  void
  serve(Use &Reading,
        DenseMap<std::tuple<Value *, Value *, BasicBlock *>, Pair> &Returned,
        SmallPtrSetImpl<Value *> &Kept, SmallVectorImpl<Use *> &Pending) {
    const auto [Values, Held, IsSecond] = Homes.lookup(Reading);
    Instruction *Before = placeBefore(Reading);
    if (Values.empty() || any_of(Values, [&](Value *Slot) {
          return !Code.Dominators->dominates(Slot, Before);
        })) {
      if (Kept.insert(Reading).second)
        for (Use &Operand : cast<User>(Reading)->operands())
          Pending.push_back(&Operand);
      return;
    }
    const auto At = placeOfReturn(Values, Before);
    Pair &Back = Returned[{Values[0], Values[1], At->getParent()}];
    if (!Back.first) {
      IRBuilder<> B(At->getParent(), At);
      Back = Wavefront.convertBack(B, Values, *Held);
      if (isInLoopOfProducts(At->getParent()))
        explain(*cast<Instruction>(Reading.getUser()),
                "sums go back to NVIDIA's layout inside the loop: this depends "
                "on which lane holds what");
    }
    Reading.set(IsSecond ? Back.second : Back.first);
  }

  const Region &Code;
  const ArrayRef<Tile> Tiles;
  Lanes Wavefront;
  PairAnalysis Analysis;
  DenseMap<std::pair<Pair, const Layout *>, Slots> Made;
  /// For a product and one of a lane's two columns.
  DenseMap<std::pair<Product *, unsigned>, Slots> ColumnSums;
  /// Of the values that follow from sums.
  MapVector<Value *, Home> Homes;
  /// Of other values, which their readers can go on computing themselves.
  MapVector<Value *, Home> Copies;
  SmallVector<std::pair<Pair, const Layout *>> OpenPhis;
  SmallVector<Instruction *> Loads;
};

} // namespace

static bool isReducible(Function &F, FunctionAnalysisManager &Analyses) {
  ReversePostOrderTraversal<Function *> Order(&F);
  return !containsIrreducibleCFG<BasicBlock *>(
      Order, Analyses.getResult<LoopAnalysis>(F));
}

void keepInAmdLayout(Function &F, FunctionAnalysisManager &Analyses) {
  removeUnreachableBlocks(F);
  Analyses.invalidate(F, PreservedAnalyses::none());
  const bool CanMove = isReducible(F, Analyses);
  if (const auto Marks = allOf<Product>(F); !CanMove && !Marks.empty())
    explain(*Marks.front(), "this function keeps NVIDIA's layout: one of its "
                            "loops has several entries");
  while (const auto Code = CanMove ? makeRegion(F, Analyses) : std::nullopt) {
    SmallVector<Tile> Tiles;
    for (BasicBlock *Block : Code->Full)
      append_range(Tiles, formTiles(*Block));
    RegionMover(*Code, Tiles).run();
    Analyses.invalidate(F, PreservedAnalyses::none());
    ADCEPass().run(F, Analyses);
    Analyses.invalidate(F, PreservedAnalyses::none());
  }
  for (Product *Mark : allOf<Product>(F))
    lowerProduct(*Mark, ProductCode::Anywhere);
  for (FragmentLane *Mark : allOf<FragmentLane>(F)) {
    IRBuilder<> B(Mark);
    Mark->replaceAllUsesWith(buildLaneId(B, wavefrontSize(F)));
    Mark->eraseFromParent();
  }
}

} // namespace hipify::gpu
