// A pointer to device memory names addresses that nobody can access, and its
// bytes lie a fixed distance further on. Kernels find that distance once for
// each pointer from which they derive addresses, so a loop over an array still
// makes consecutive accesses.

#include "cpu/retarget/Passes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace hipify::cpu {

/// The one pointer from which \p Address is derived, or else the nearest that
/// chooses between several.
static Value *baseOf(Value *Address) {
  Value *Nearest = getUnderlyingObject(Address, /*MaxLookup=*/0);
  SmallVector<const Value *> Objects;
  if (isa<PHINode, SelectInst>(Nearest))
    getUnderlyingObjects(Nearest, Objects, nullptr, /*MaxLookup=*/0);
  return Objects.size() == 1 ? const_cast<Value *>(Objects[0]) : Nearest;
}

static bool isAlwaysAccessible(const Value *Base) {
  const auto *Parameter = dyn_cast<Argument>(Base);
  return isShortPointer(Base->getType()) ||
         isa<GlobalValue, IntrinsicInst>(Base) ||
         (Parameter && Parameter->hasByRefAttr());
}

static Value *askOffset(DeviceCode &Code, Builder &B, Value *Base) {
  return B.CreateCall(Code.declarePure(OffsetQuestion, B.getInt64Ty()),
                      B.CreatePtrToInt(Base, B.getInt64Ty()));
}

void translateAddresses(DeviceCode &Code, Function &F) {
  SmallVector<std::pair<Use *, Value *>> Accesses;
  const auto Note = [&](Use &Address) {
    if (Value *Base = baseOf(Address);
        !isShortPointer(Address->getType()) && !isAlwaysAccessible(Base))
      Accesses.emplace_back(&Address, Base);
  };
  for (Instruction &I : instructions(F)) {
    if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst,
            MemIntrinsic>(I))
      Note(addressOf(I));
    if (auto *Copy = dyn_cast<MemTransferInst>(&I))
      Note(Copy->getRawSourceUse());
  }
  DenseMap<Value *, Value *> Offsets;
  for (const auto [Address, Base] : Accesses) {
    Builder B(cast<Instruction>(Address->getUser()));
    // A constant base, such as null, says nothing of the address.
    Value *Offset = isa<Constant>(Base) ? askOffset(Code, B, *Address)
                                        : Offsets.lookup(Base);
    if (!Offset) {
      auto *Defined = dyn_cast<Instruction>(Base);
      Builder Early(Defined ? &**Defined->getInsertionPointAfterDef()
                            : F.getEntryBlock().getTerminator());
      Offset = Offsets[Base] = askOffset(Code, Early, Base);
    }
    Address->set(B.CreatePtrAdd(*Address, Offset));
  }
}

void expandOffsets(DeviceCode &Code, Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    if (!asksOffset(*I))
      continue;
    Builder B(I);
    Type *Word = B.getInt64Ty();
    const auto Read = [&](size_t Offset) {
      return B.CreateLoad(Word, Code.contextField(B, Offset));
    };
    Value *Span = Read(offsetof(Context, DeviceSpan));
    Value *Base = I->getOperand(0);
    Value *Within = B.CreateSub(Base, Read(offsetof(Context, DeviceStart)));
    // Span is a power of two, and its bit is set in the upper half.
    Value *InArena = B.CreateAnd(B.CreateNot(Within), Span);
    BasicBlock *Before = I->getParent();
    Builder Outside(SplitBlockAndInsertIfThen(
        B.CreateICmpUGE(Within, B.CreateShl(Span, 1)), I, /*Unreachable=*/false,
        MDBuilder(F.getContext()).createUnlikelyBranchWeights()));
    Value *Asked = Outside.CreateCall(
        Code.M.getOrInsertFunction(OffsetSymbol, Word, Word), Base);
    PHINode *Offset = Builder(I).CreatePHI(Word, 2);
    Offset->addIncoming(InArena, Before);
    Offset->addIncoming(Asked, Outside.GetInsertBlock());
    replace(*I, Offset);
  }
}

} // namespace hipify::cpu
