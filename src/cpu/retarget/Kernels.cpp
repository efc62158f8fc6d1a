// The form in which the runtime calls a kernel.

#include "cpu/retarget/Passes.h"
#include "cpu/retarget/WorkItemLoops.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::cpu {

static constexpr Intrinsic::ID IndexQuestions[] = {
    Intrinsic::amdgcn_workitem_id_x, Intrinsic::amdgcn_workitem_id_y,
    Intrinsic::amdgcn_workitem_id_z};

bool asksAboutThread(const CallBase &Call) {
  const Intrinsic::ID Id = Call.getIntrinsicID();
  return is_contained(IndexQuestions, Id) || Id == Intrinsic::amdgcn_mbcnt_lo ||
         Id == Intrinsic::amdgcn_mbcnt_hi;
}

static Value *positionField(Builder &B, Value *Self, size_t Index) {
  return B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Self,
                                      offsetof(Lane, ThreadIndex) + 2 * Index);
}

Position readPosition(Builder &B, Value *Self) {
  Position Thread;
  for (const auto [Index, Part] : enumerate(Thread))
    Part = B.CreateZExt(
        B.CreateLoad(B.getInt16Ty(), positionField(B, Self, Index)),
        B.getInt32Ty());
  return Thread;
}

/// How many of the lanes below \p Lane are in \p Mask, which stands for the
/// upper or the lower 32.
static Value *countBelow(Builder &B, Value *Lane, Value *Mask, bool IsUpper) {
  if (const auto *Known = dyn_cast<Constant>(Mask);
      Known && Known->isAllOnesValue())
    return B.CreateBinaryIntrinsic(
        IsUpper ? Intrinsic::usub_sat : Intrinsic::umin, Lane, B.getInt32(32));
  Value *Own = B.CreateShl(B.getInt64(1), B.CreateZExt(Lane, B.getInt64Ty()));
  Value *Below =
      B.CreateLShr(B.CreateSub(Own, B.getInt64(1)), IsUpper ? 32 : 0);
  return B.CreateUnaryIntrinsic(
      Intrinsic::ctpop,
      B.CreateAnd(B.CreateTrunc(Below, B.getInt32Ty()), Mask));
}

void answerQuestions(Function &F, const Position &Thread) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Call = dyn_cast<CallBase>(I);
    if (!Call || !asksAboutThread(*Call))
      continue;
    const Intrinsic::ID Id = Call->getIntrinsicID();
    if (is_contained(IndexQuestions, Id)) {
      replace(*I, Thread[find(IndexQuestions, Id) - IndexQuestions]);
      continue;
    }
    Builder B(I);
    replace(*I, B.CreateAdd(countBelow(B, Thread[3], Call->getArgOperand(0),
                                       Id == Intrinsic::amdgcn_mbcnt_hi),
                            Call->getArgOperand(1)));
  }
}

/// Threads that never reconverge can run one after the other, in plain loops.
static Position loopOverThreads(DeviceCode &Code, Function &F,
                                KernelInfo &Info) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  const bool CallsOut =
      any_of(instructions(F), callsOut) || Code.Options.CheckAddresses;
  Info.IsOneParallelLoop = BackEdges.empty() && !CallsOut &&
                           none_of(instructions(F), IsaPred<AllocaInst>);
  SmallVector<Instruction *> Returns;
  for (BasicBlock &Block : F)
    if (isa<ReturnInst>(Block.getTerminator()))
      Returns.push_back(Block.getTerminator());
  const auto NewBlock = [&] {
    return BasicBlock::Create(F.getContext(), "", &F);
  };

  BasicBlock *Before = &F.getEntryBlock();
  BasicBlock *Body = Before->getSingleSuccessor();
  Builder B(Before->getTerminator());
  Value *Self = Code.runningLane(B);
  std::array<Value *, 3> Sizes;
  for (const auto [Axis, Size] : enumerate(Sizes))
    Size = B.CreateZExt(
        Code.readContext(B, B.getInt16Ty(),
                         offsetof(Context, Hidden.BlockSize) + 2 * Axis),
        B.getInt32Ty());
  Before->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Before);

  Position Thread;
  Value *Rank = B.getInt32(0);
  for (const unsigned Axis : {2, 1, 0}) {
    BasicBlock *Top = NewBlock();
    B.CreateBr(Top);
    B.SetInsertPoint(Top);
    PHINode *Index = B.CreatePHI(B.getInt32Ty(), 2);
    Index->addIncoming(B.getInt32(0), Before);
    Thread[Axis] = Index;
    Rank = B.CreateAdd(B.CreateMul(Rank, Sizes[Axis]), Index);
    Before = Top;
  }
  Thread[3] = B.CreateAnd(Rank, Code.WaveSize - 1);
  if (CallsOut)
    for (const auto [Index, Part] : enumerate(Thread))
      B.CreateStore(B.CreateTrunc(Part, B.getInt16Ty()),
                    positionField(B, Self, Index));
  B.CreateBr(Body);

  B.SetInsertPoint(NewBlock());
  for (Instruction *Return : Returns) {
    Builder(Return).CreateBr(B.GetInsertBlock());
    Return->eraseFromParent();
  }
  for (const unsigned Axis : {0, 1, 2}) {
    auto *Index = cast<PHINode>(Thread[Axis]);
    Value *Next = B.CreateAdd(Index, B.getInt32(1), "", true, true);
    Index->addIncoming(Next, B.GetInsertBlock());
    BasicBlock *After = NewBlock();
    Instruction *Latch = B.CreateCondBr(B.CreateICmpULT(Next, Sizes[Axis]),
                                        Index->getParent(), After);
    // Exponentials outweigh whatever accesses must be made lane by lane.
    if (Axis == 0 && Info.IsOneParallelLoop)
      markParallel(SmallVector<BasicBlock *>(make_pointer_range(F)), *Latch,
                   any_of(instructions(F), hasVectorForm) ? 8 : 0);
    B.SetInsertPoint(After);
  }
  B.CreateRetVoid();
  return Thread;
}

static void answerFromRunningLane(DeviceCode &Code, Function &F) {
  Builder B(F.getEntryBlock().getTerminator());
  answerQuestions(F, readPosition(B, Code.runningLane(B)));
}

/// Reads the fields of the structs that \p F gets at its start, where no branch
/// or reconvergence point stands between them and the work-item loop.
static void hoistFieldsOfArguments(Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Load = dyn_cast<LoadInst>(I);
    int64_t Offset = 0;
    auto *Base =
        Load && Load->isSimple()
            ? dyn_cast<Argument>(GetPointerBaseWithConstantOffset(
                  Load->getPointerOperand(), Offset, F.getDataLayout()))
            : nullptr;
    if (!Base || !Base->hasByRefAttr() || Offset < 0 ||
        static_cast<uint64_t>(Offset) >=
            F.getDataLayout().getTypeAllocSize(Base->getParamByRefType()))
      continue;
    Builder B(F.getEntryBlock().getTerminator());
    replace(*I, B.CreateAlignedLoad(I->getType(),
                                    B.CreatePtrAdd(Base, B.getInt64(Offset)),
                                    Align(1)));
  }
}

/// Replaces \p Old with a function that reads its arguments from one buffer.
static Function *packArguments(Function &Old, KernelInfo &Info) {
  Builder B(&Old.getEntryBlock().front());
  Function *New =
      Function::Create(FunctionType::get(B.getVoidTy(), B.getPtrTy(), false),
                       GlobalValue::InternalLinkage, "", Old.getParent());
  New->takeName(&Old);
  New->copyMetadata(&Old, 0);
  New->splice(New->end(), &Old);
  B.SetInsertPoint(&*New->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  B.SetCurrentDebugLocation({});
  const DataLayout &Layout = New->getDataLayout();
  uint64_t End = 0;
  for (Argument &Parameter : Old.args()) {
    Type *Referenced = Parameter.getParamByRefType();
    Type *Passed = Referenced ? Referenced : Parameter.getType();
    const Align Alignment = Layout.getValueOrABITypeAlignment(
        Referenced ? Parameter.getParamAlign() : MaybeAlign(), Passed);
    const Range Place{alignTo(End, Alignment), Layout.getTypeAllocSize(Passed)};
    Info.Arguments.push_back(Place);
    End = Place.Start + Place.Bytes;
    Value *Address = B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), New->getArg(0),
                                                  Place.Start);
    Parameter.replaceAllUsesWith(
        Referenced ? B.CreateAddrSpaceCast(Address, Parameter.getType())
                   : B.CreateAlignedLoad(Passed, Address, Align(1)));
  }
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
  return New;
}

void lowerKernels(DeviceCode &Code) {
  for (auto &[Old, Info] : Code.Kernels.takeVector()) {
    if (Info.Form != KernelForm::Thread)
      hoistFieldsOfArguments(*Old);
    Function *F = packArguments(*Old, Info);
    if (Info.Form == KernelForm::Block)
      answerQuestions(*F, loopOverThreads(Code, *F, Info));
    else if (Info.Form == KernelForm::Step)
      loopOverLanes(Code, *F, Info.Waits);
    else
      answerFromRunningLane(Code, *F);
    Code.Kernels.insert({F, std::move(Info)});
  }
  for (Function &F : Code.M)
    if (!F.isDeclaration() && !Code.Kernels.contains(&F))
      answerFromRunningLane(Code, F);
}

} // namespace hipify::cpu
