// A kernel that has all its reconvergence points in its own body needs no
// fibers. One call of it runs a parallel region for each active lane.

#include "cpu/retarget/WorkItemLoops.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;

namespace hipify::cpu {
namespace {

/// Gives each lane its own copy of what must outlast a call. The copies of a
/// wavefront lie side by side, since the lanes use them one after the other.
class Frame {
public:
  Frame(Value *Start, Value *Number, unsigned WaveSize)
      : Start(Start), Number(Number), WaveSize(WaveSize) {}

  Range add(uint64_t Bytes, Align Alignment) {
    const Range Slot{alignTo(End, Alignment), alignTo(Bytes, Alignment)};
    End = Slot.Start + Slot.Bytes;
    Widest = std::max(Widest, Alignment);
    return Slot;
  }

  /// Two new instructions: the start of the row, and the lane's place in it.
  Value *address(Builder &B, Range Slot) const {
    Value *Row = B.Insert(GetElementPtrInst::CreateInBounds(
        B.getInt8Ty(), Start, B.getInt64(Slot.Start * WaveSize)));
    return B.CreateInBoundsGEP(ArrayType::get(B.getInt8Ty(), Slot.Bytes), Row,
                               Number);
  }

  uint64_t bytesOfALane() const { return alignTo(End, Widest); }

private:
  Value *Start, *Number;
  unsigned WaveSize;
  uint64_t End = 0;
  Align Widest;
};

} // namespace

bool fitsInFrame(const Function &F) {
  const DataLayout &Layout = F.getDataLayout();
  uint64_t Bytes = 0;
  for (const Instruction &I : instructions(F)) {
    if (const auto *Variable = dyn_cast<AllocaInst>(&I)) {
      if (!Variable->isStaticAlloca())
        return false;
      Bytes +=
          *Variable->getAllocationSize(Layout) + Variable->getAlign().value();
    }
    if (I.getType()->isSized())
      Bytes += alignTo(Layout.getTypeAllocSize(I.getType()), 8);
  }
  // The rest is for the values that later passes add.
  return Bytes <= MostFrameBytes / 2;
}

/// Moves the variables, and what else differs between lanes, from \p Entry to
/// where \p B stands.
static void moveOutOfEntry(BasicBlock &Entry, Builder &B, Frame &Slots) {
  for (Instruction &I : make_early_inc_range(Entry)) {
    if (auto *Variable = dyn_cast<AllocaInst>(&I)) {
      for (User *U : make_early_inc_range(I.users()))
        if (auto *Mark = dyn_cast<LifetimeIntrinsic>(U))
          Mark->eraseFromParent();
      const uint64_t Bytes = *Variable->getAllocationSize(I.getDataLayout());
      replace(I, Slots.address(B, Slots.add(Bytes, Variable->getAlign())));
    } else if (any_of(I.operands(), [&](Value *Operand) {
                 const auto *Source = dyn_cast<Instruction>(Operand);
                 return Source && Source->getParent() != &Entry;
               })) {
      I.moveBefore(B.GetInsertPoint());
    }
  }
}

/// Whether a few quick instructions give \p V from what \p Top has. They are
/// added to \p Steps, each after its operands.
static bool findRecipe(Value *V, const BasicBlock *Top,
                       const DominatorTree &Tree,
                       SmallVectorImpl<Instruction *> &Steps,
                       unsigned Depth = 0) {
  constexpr unsigned MostSteps = 12;
  auto *I = dyn_cast<Instruction>(V);
  if (!I || Tree.dominates(I->getParent(), Top) || is_contained(Steps, I))
    return true;
  const bool IsQuick =
      I->getType()->isIntOrPtrTy() && !I->isIntDivRem() &&
      isa<BinaryOperator, CastInst, GetElementPtrInst, ICmpInst, SelectInst,
          MinMaxIntrinsic, SaturatingInst>(I);
  if (!IsQuick || Depth == MostSteps ||
      !all_of(I->operands(), [&](Value *Operand) {
        return findRecipe(Operand, Top, Tree, Steps, Depth + 1);
      }))
    return false;
  Steps.push_back(I);
  return Steps.size() <= MostSteps;
}

static Value *recompute(Builder &B, ArrayRef<Instruction *> Steps) {
  SmallVector<Instruction *> Copies;
  for (const Instruction *Step : Steps) {
    Instruction *Copy = B.Insert(Step->clone());
    for (const auto [Old, New] : zip(Steps, Copies))
      Copy->replaceUsesOfWith(Old, New);
    Copies.push_back(Copy);
  }
  return Copies.back();
}

/// Makes \p I available to its uses in later regions, \p Beyond. An index or an
/// address is computed again, so that the optimiser sees how it depends on the
/// lane. Without \p Steps for that, the value is kept in the frame.
static void carryOver(Instruction &I, ArrayRef<Use *> Beyond,
                      ArrayRef<Instruction *> Steps, Frame &Slots) {
  const uint64_t Bytes = I.getDataLayout().getTypeAllocSize(I.getType());
  const Align Alignment = commonAlignment(Align(8), Bytes);
  const Range Slot = Steps.empty() ? Slots.add(Bytes, Alignment) : Range();
  MDNode *Uniform = I.getMetadata(UniformMark)
                        ? MDNode::getDistinct(I.getContext(), {})
                        : nullptr;
  const auto Marked = [&](Instruction *Access) {
    Access->setMetadata(UniformSlotMark, Uniform);
    return Access;
  };
  Builder B(&**I.getInsertionPointAfterDef());
  if (Steps.empty())
    Marked(B.CreateAlignedStore(&I, Slots.address(B, Slot), Alignment));
  // A phi that names a block twice must have one value for it.
  SmallDenseMap<Instruction *, Value *> ValueBefore;
  for (Use *U : Beyond) {
    auto *At = cast<Instruction>(U->getUser());
    if (const auto *Phi = dyn_cast<PHINode>(At))
      At = Phi->getIncomingBlock(*U)->getTerminator();
    B.SetInsertPoint(At);
    Value *&Known = ValueBefore[At];
    if (!Known)
      Known = Steps.empty()
                  ? Marked(B.CreateAlignedLoad(
                        I.getType(), Slots.address(B, Slot), Alignment))
                  : recompute(B, Steps);
    U->set(Known);
  }
}

/// A value is used in a later region just where it no longer dominates its use.
static void carryAcrossRegions(Function &F, const BasicBlock *Top,
                               Frame &Slots) {
  const DominatorTree Tree(F);
  const std::vector<Instruction *> All = instructionsOf(F);
  // Recomputing first, while no operand has become a load from the frame.
  for (const bool Recomputes : {true, false}) {
    for (Instruction *I : reverse(All)) {
      SmallVector<Use *> Beyond;
      for (Use &U : I->uses())
        if (!Tree.dominates(I, U))
          Beyond.push_back(&U);
      SmallVector<Instruction *> Steps;
      if (!Beyond.empty() && (!Recomputes || findRecipe(I, Top, Tree, Steps)))
        carryOver(*I, Beyond, Steps, Slots);
    }
  }
}

static void moveToRow(RowAccess Access, Value *Rows, Value *Number) {
  Builder B(Access.By);
  Value *Row = B.CreateConstInBoundsGEP1_64(
      B.getInt8Ty(), Rows,
      offsetof(WaveRows, Registers) +
          Access.Register * sizeof(WaveRows::Registers[0]));
  Access.By->setOperand(isa<StoreInst>(Access.By) ? 1 : 0,
                        B.CreateInBoundsGEP(B.getInt32Ty(), Row, Number));
}

namespace {

/// Writes the work-item loop around a kernel's body.
class LoopWriter {
public:
  LoopWriter(DeviceCode &Code, Function &F)
      : Code(Code), F(F), B(F.getEntryBlock().getTerminator()),
        CallsOut(any_of(instructions(F), callsOut)) {}

  void run(ArrayRef<Wait> Waits) {
    SmallVector<Instruction *> Returns;
    for (BasicBlock &Block : F)
      if (isa<ReturnInst>(Block.getTerminator()))
        Returns.push_back(Block.getTerminator());
    Loop.Setup = &F.getEntryBlock();
    BasicBlock *Start =
        Loop.Setup->splitBasicBlock(Loop.Setup->getTerminator());
    Loop.Run = newBlock("run", Start);
    Loop.Top = newBlock("lane", Start);
    Loop.NextLane = newBlock("next.lane");
    Loop.NextRun = newBlock("next.run");
    Loop.Setup->getTerminator()->setSuccessor(0, Loop.Run);

    B.SetInsertPoint(Loop.Setup->getTerminator());
    Rows = read(B.getPtrTy(), offsetof(Context, Step.Rows));
    // The frame's size is known last.
    auto *Before = cast<Instruction>(
        B.CreateMul(read(Word, offsetof(Context, Step.First)), B.getInt64(0)));
    Value *Window = read(B.getPtrTy(), offsetof(Context, Window));
    Value *Frames =
        B.CreatePtrAdd(Window, B.CreateAdd(Before, B.getInt64(FramesStart)));
    Loop.CommonPlace =
        Code.contextField(B, offsetof(Context, Step.CommonPlace));
    Loop.OwnMemory = {Rows, Window};
    answerQuestions(F, writeLoop());

    B.SetInsertPoint(newBlock("invalid"));
    B.CreateUnreachable();
    Resume = Builder(Loop.Top).CreateSwitch(PoisonValue::get(Word),
                                            B.GetInsertBlock());
    Resume->addCase(B.getInt64(KernelStart), Start);
    for (Instruction *Return : Returns)
      stopAt(Return, B.getInt64(Ended));
    for (const auto &[Block, Index, InRows] : Waits) {
      for (const RowAccess Each : InRows)
        moveToRow(Each, Rows, Loop.Number);
      Resume->addCase(B.getInt64(Index), Block->getSingleSuccessor());
      stopAt(Block->getTerminator(),
             ConstantExpr::getPtrToInt(Code.call(Index), Word));
    }

    Frame Slots(Frames, Loop.Number, Code.WaveSize);
    B.SetInsertPoint(Start->getTerminator());
    moveOutOfEntry(*Loop.Setup, B, Slots);
    writeEntry();
    carryAcrossRegions(F, Loop.Top, Slots);
    Before->setOperand(1, B.getInt64(Slots.bytesOfALane()));
    separateRegions(Loop);
  }

private:
  /// Stands for the index of a RuntimeCall before the first.
  static constexpr uint64_t KernelStart = -1;

  BasicBlock *newBlock(const char *Name, BasicBlock *Before = nullptr) {
    return BasicBlock::Create(F.getContext(), Name, &F, Before);
  }

  Value *read(Type *Type, size_t Offset) {
    return B.CreateLoad(Type, Code.contextField(B, Offset));
  }

  /// A run is of active lanes that stand side by side in one row of the block,
  /// so the index along x counts up with the lane, and the others are fixed.
  Position writeLoop() {
    Value *Lanes = read(B.getPtrTy(), offsetof(Context, Step.Lanes));
    Value *Active = read(Word, offsetof(Context, Step.Active));
    Value *Width = B.CreateZExt(
        read(B.getInt16Ty(), offsetof(Context, Hidden.BlockSize)), Word);
    const auto LaneAt = [&](Value *Number) {
      return B.CreateInBoundsGEP(ArrayType::get(B.getInt8Ty(), sizeof(Lane)),
                                 Lanes, Number);
    };

    B.SetInsertPoint(Loop.Run);
    PHINode *Left = B.CreatePHI(Word, 2, "left");
    Loop.First = B.CreateBinaryIntrinsic(Intrinsic::cttz, Left, B.getTrue());
    Position Thread = readPosition(B, LaneAt(Loop.First));
    Value *End = B.CreateBinaryIntrinsic(
        Intrinsic::cttz,
        B.CreateAdd(Left, B.CreateAnd(Left, B.CreateNeg(Left))), B.getFalse());
    Value *RowEnd = B.CreateAdd(
        Loop.First, B.CreateSub(Width, B.CreateZExt(Thread[0], Word)));
    End = B.CreateBinaryIntrinsic(Intrinsic::umin, End, RowEnd);
    B.CreateBr(Loop.Top);

    B.SetInsertPoint(Loop.Top);
    PHINode *Number = B.CreatePHI(Word, 2, "number");
    PHINode *X = B.CreatePHI(B.getInt32Ty(), 2, "x");
    Loop.Number = Number;
    Value *Self = LaneAt(Number);
    if (CallsOut)
      B.CreateStore(Self, Code.contextField(B, offsetof(Context, Running)));
    Thread[3] = B.CreateTrunc(Number, B.getInt32Ty());
    replace(*cast<Instruction>(Code.runningLane(B)), Self);

    B.SetInsertPoint(Loop.NextLane);
    Place = B.CreatePHI(Word, 2, "place");
    Loop.NotePlace =
        B.CreateStore(Place, B.CreateInBoundsGEP(Word, Rows, Number));
    const auto CountUp = [&](PHINode *Counter, Value *From) {
      Value *Next = B.CreateAdd(
          Counter, ConstantInt::get(Counter->getType(), 1), "", true, true);
      Counter->addIncoming(From, Loop.Run);
      Counter->addIncoming(Next, Loop.NextLane);
      return Next;
    };
    CountUp(X, std::exchange(Thread[0], X));
    B.CreateCondBr(B.CreateICmpEQ(CountUp(Number, Loop.First), End),
                   Loop.NextRun, Loop.Top);

    B.SetInsertPoint(Loop.NextRun);
    Value *Rest = B.CreateAnd(
        Left, B.CreateShl(B.getInt64(-2), B.CreateSub(End, B.getInt64(1))));
    Left->addIncoming(Active, Loop.Setup);
    Left->addIncoming(Rest, Loop.NextRun);
    BasicBlock *Done = newBlock("done");
    B.CreateCondBr(B.CreateIsNull(Rest), Done, Loop.Run);
    Builder(Done).CreateRetVoid();
    return Thread;
  }

  /// Ends a region in place of \p Last, with the lane at \p Where.
  void stopAt(Instruction *Last, Value *Where) {
    Place->addIncoming(Where, Last->getParent());
    Builder(Last).CreateBr(Loop.NextLane);
    Last->eraseFromParent();
  }

  /// The new entry block only finds out which region is to run.
  void writeEntry() {
    B.SetInsertPoint(newBlock("entry", Loop.Setup));
    Value *From = read(Word, offsetof(Context, Step.From));
    Value *Index =
        B.CreateSDiv(B.CreateSub(From, B.CreatePtrToInt(Code.CallTable, Word)),
                     B.getInt64(sizeof(RuntimeCall)), "", /*isExact=*/true);
    Resume->setCondition(
        B.CreateSelect(B.CreateIsNull(From), B.getInt64(KernelStart), Index));
    B.CreateBr(Loop.Setup);
  }

  DeviceCode &Code;
  Function &F;
  Builder B;
  Type *const Word = B.getInt64Ty();
  const bool CallsOut;
  WorkItemLoop Loop = {};
  Value *Rows = nullptr;
  PHINode *Place = nullptr;
  SwitchInst *Resume = nullptr;
};

} // namespace

void loopOverLanes(DeviceCode &Code, Function &F, ArrayRef<Wait> Waits) {
  LoopWriter(Code, F).run(Waits);
}

} // namespace hipify::cpu
