// Instruments accesses for the runtime's race detector.

#include "cpu/retarget/Passes.h"
#include "cpu/retarget/Reconvergence.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace hipify::cpu {

/// Whether \p Load only makes the first guess of a loop around a
/// compare-and-swap, which puts it right if it is stale.
static bool guessesForExchange(const LoadInst &Load) {
  SmallPtrSet<const Value *, 8> Seen = {&Load};
  SmallVector<const Value *> Work = {&Load};
  while (!Work.empty()) {
    const Value *Guess = Work.pop_back_val();
    for (const User *U : Guess->users()) {
      if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(U);
          Exchange && Exchange->getCompareOperand() == Guess)
        return true;
      if (isa<PHINode, CastInst, FreezeInst>(U) && Seen.insert(U).second)
        Work.push_back(U);
    }
  }
  return false;
}

/// Programs signal through relaxed and volatile accesses too, with a fence, so
/// the ordering that an access states is not asked for.
static unsigned flagsOf(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    if (I.isAtomic() || polls(I))
      return IsAtomic | Acquires;
    return guessesForExchange(*Load) ? IsAtomic : 0;
  }
  if (!I.isAtomic())
    return Writes | (I.isVolatile() ? Releases : 0);
  return Writes | IsAtomic | Releases | (I.use_empty() ? 0 : Acquires);
}

void checkRaces(DeviceCode &Code, Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst,
             MemIntrinsic>(I))
      continue;
    // After the access, so that the detector sees the value that was stored.
    Builder B(I->getNextNode());
    B.SetCurrentDebugLocation(I->getDebugLoc());
    const auto Check = [&](Value *Address, Value *Bytes, unsigned Flags) {
      const unsigned Space =
          getUnderlyingObject(Address)->getType()->getPointerAddressSpace();
      const bool MayBeShared =
          Space == AMDGPUAS::LOCAL_ADDRESS || Space == AMDGPUAS::FLAT_ADDRESS;
      if (MayBeShared || (Space == AMDGPUAS::GLOBAL_ADDRESS &&
                          (Flags & (Acquires | Releases)) != 0))
        Code.callRuntime(B, "access",
                         {B.CreateAddrSpaceCast(Address, B.getPtrTy()),
                          B.CreateZExt(Bytes, B.getInt64Ty()),
                          B.getInt32(Flags)});
    };
    if (auto *Bulk = dyn_cast<MemIntrinsic>(I)) {
      if (auto *Copy = dyn_cast<MemTransferInst>(I))
        Check(Copy->getRawSource(), Copy->getLength(), 0);
      Check(Bulk->getRawDest(), Bulk->getLength(), Writes);
      continue;
    }
    Type *Moved = I->getAccessType();
    Check(addressOf(*I),
          B.getInt64(isShortPointer(Moved)
                         ? 4
                         : F.getDataLayout().getTypeStoreSize(Moved)),
          flagsOf(*I));
  }
}

} // namespace hipify::cpu
