// A kernel that has all its sites in its own body needs no fibers. One call of
// it takes each active lane of a wavefront from their site to the lane's next.

#include "cpu/retarget/Passes.h"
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

  Value *address(Builder &B, Range Slot) const {
    Value *Own = B.CreateInBoundsGEP(ArrayType::get(B.getInt8Ty(), Slot.Bytes),
                                     Start, Number);
    return B.CreateInBoundsPtrAdd(Own, B.getInt64(Slot.Start * WaveSize));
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

/// A value is used beyond a site just where it no longer dominates its use.
static void keepAcrossSites(Function &F, Frame &Slots) {
  const DominatorTree Tree(F);
  for (Instruction *I : instructionsOf(F)) {
    SmallVector<Use *> Beyond;
    for (Use &U : I->uses())
      if (!Tree.dominates(I, U))
        Beyond.push_back(&U);
    if (Beyond.empty())
      continue;
    const uint64_t Bytes = F.getDataLayout().getTypeAllocSize(I->getType());
    const Align Alignment = commonAlignment(Align(8), Bytes);
    const Range Slot = Slots.add(Bytes, Alignment);
    Builder B(&**I->getInsertionPointAfterDef());
    B.CreateAlignedStore(I, Slots.address(B, Slot), Alignment);
    // A phi that names a block twice must have one value for it.
    SmallDenseMap<Instruction *, Value *> LoadedBefore;
    for (Use *U : Beyond) {
      auto *At = cast<Instruction>(U->getUser());
      if (const auto *Phi = dyn_cast<PHINode>(At))
        At = Phi->getIncomingBlock(*U)->getTerminator();
      B.SetInsertPoint(At);
      Value *&Loaded = LoadedBefore[At];
      if (!Loaded)
        Loaded = B.CreateAlignedLoad(I->getType(), Slots.address(B, Slot),
                                     Alignment);
      U->set(Loaded);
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

void loopOverLanes(DeviceCode &Code, Function &F, ArrayRef<Wait> Waits) {
  const bool CallsOut = callsOut(F);
  SmallVector<Instruction *> Returns;
  for (BasicBlock &Block : F)
    if (isa<ReturnInst>(Block.getTerminator()))
      Returns.push_back(Block.getTerminator());
  BasicBlock &Entry = F.getEntryBlock();
  BasicBlock *Start = Entry.splitBasicBlock(Entry.getTerminator());
  BasicBlock *Run = BasicBlock::Create(F.getContext(), "", &F, Start);
  BasicBlock *Top = BasicBlock::Create(F.getContext(), "", &F, Start);
  BasicBlock *Next = BasicBlock::Create(F.getContext(), "", &F);
  BasicBlock *NextRun = BasicBlock::Create(F.getContext(), "", &F);
  BasicBlock *Done = BasicBlock::Create(F.getContext(), "", &F);
  Entry.getTerminator()->setSuccessor(0, Run);

  Builder B(Entry.getTerminator());
  Type *Word = B.getInt64Ty(), *Pointer = B.getPtrTy();
  const auto Read = [&](Type *Type, size_t Offset) {
    return B.CreateLoad(Type, Code.contextField(B, Offset));
  };
  Value *Lanes = Read(Pointer, offsetof(Context, Step.Lanes));
  Value *Rows = Read(Pointer, offsetof(Context, Step.Rows));
  Value *Active = Read(Word, offsetof(Context, Step.Active));
  Value *From =
      B.CreateExactSDiv(B.CreateSub(Read(Word, offsetof(Context, Step.From)),
                                    B.CreatePtrToInt(Code.SiteTable, Word)),
                        B.getInt64(sizeof(Site)));
  // The frame's size is known last.
  auto *Before = cast<Instruction>(
      B.CreateMul(Read(Word, offsetof(Context, Step.First)), B.getInt64(0)));
  Value *Frames = B.CreatePtrAdd(Read(Pointer, offsetof(Context, Window)),
                                 B.CreateAdd(Before, B.getInt64(FramesStart)));

  // Active lanes mostly stand side by side, and a run of them is counted off.
  B.SetInsertPoint(Run);
  PHINode *Left = B.CreatePHI(Word, 2);
  Value *Carried = B.CreateAdd(Left, B.CreateAnd(Left, B.CreateNeg(Left)));
  Value *First = B.CreateBinaryIntrinsic(Intrinsic::cttz, Left, B.getTrue());
  Value *End = B.CreateBinaryIntrinsic(Intrinsic::cttz, Carried, B.getFalse());
  B.CreateBr(Top);

  B.SetInsertPoint(Top);
  PHINode *Number = B.CreatePHI(Word, 2);
  Value *Self = B.CreateInBoundsGEP(ArrayType::get(B.getInt8Ty(), sizeof(Lane)),
                                    Lanes, Number);
  if (CallsOut)
    B.CreateStore(Self, Code.contextField(B, offsetof(Context, Running)));
  SwitchInst *Resume = B.CreateSwitch(From, Start);
  replace(*cast<Instruction>(Code.runningLane(B)), Self);

  B.SetInsertPoint(Next);
  Value *Following = B.CreateNUWAdd(Number, B.getInt64(1));
  Number->addIncoming(First, Run);
  Number->addIncoming(Following, Next);
  B.CreateCondBr(B.CreateICmpEQ(Following, End), NextRun, Top);

  B.SetInsertPoint(NextRun);
  Value *Rest = B.CreateAnd(Left, Carried);
  Left->addIncoming(Active, &Entry);
  Left->addIncoming(Rest, NextRun);
  B.CreateCondBr(B.CreateIsNull(Rest), Done, Run);
  Builder(Done).CreateRetVoid();

  const auto StopAt = [&](Instruction *Last, Value *Place) {
    B.SetInsertPoint(Last);
    B.CreateStore(Place, B.CreateInBoundsGEP(Word, Rows, Number));
    B.CreateBr(Next);
    Last->eraseFromParent();
  };
  for (Instruction *Return : Returns)
    StopAt(Return, B.getInt64(Ended));
  for (const auto &[Block, Index, InRows] : Waits) {
    for (const RowAccess Each : InRows)
      moveToRow(Each, Rows, Number);
    Resume->addCase(B.getInt64(Index), Block->getSingleSuccessor());
    StopAt(Block->getTerminator(), Code.site(Index));
  }

  Frame Slots(Frames, Number, Code.WaveSize);
  B.SetInsertPoint(Start->getTerminator());
  moveOutOfEntry(Entry, B, Slots);
  keepAcrossSites(F, Slots);
  Before->setOperand(1, B.getInt64(Slots.bytesOfALane()));
  separateShortStretches({Run, Top, Next, NextRun},
                         {Rows, getUnderlyingObject(Frames)});
}

} // namespace hipify::cpu
