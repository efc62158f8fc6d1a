// The GPU's address spaces, in the host's memory. A pointer keeps its type, and
// holds the host's address whatever its space.

#include "cpu/retarget/Passes.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace hipify::cpu {

static bool isSharedPointer(const Type *Type) {
  return Type->isPointerTy() &&
         Type->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
}

static Value *inWindow(DeviceCode &Code, Builder &B, Value *Offset,
                       Type *Pointer) {
  Value *Window = Code.readContext(B, B.getPtrTy(), offsetof(Context, Window));
  Offset =
      B.CreateZExt(B.CreateZExtOrTrunc(Offset, B.getInt32Ty()), B.getInt64Ty());
  return B.CreateAddrSpaceCast(B.CreatePtrAdd(Window, Offset), Pointer);
}

/// A place where values that all of \p F may use can be computed.
static Builder builderAtTop(Function &F) {
  BasicBlock &Entry = F.getEntryBlock();
  return {&Entry, Entry.getTerminator()->getIterator()};
}

static uint64_t bytesOf(const GlobalVariable &Variable) {
  return Variable.getDataLayout().getTypeAllocSize(Variable.getValueType());
}

static Align alignmentOf(const GlobalVariable &Variable) {
  return Variable.getDataLayout().getValueOrABITypeAlignment(
      Variable.getAlign(), Variable.getValueType());
}

namespace {

/// Gives each shared variable its place. A kernel's own follow each other as on
/// the GPU. Those of device functions need one place for all kernels.
class SharedLayout {
public:
  explicit SharedLayout(DeviceCode &Code) : Code(Code) {
    for (GlobalVariable &Variable : Code.M.globals())
      if (isSharedPointer(Variable.getType()))
        Variables.push_back(&Variable);
    const SmallVector<Constant *> Constants(Variables.begin(), Variables.end());
    convertUsersOfConstantsToInstructions(Constants);
    stable_sort(Variables, [](GlobalVariable *A, GlobalVariable *B) {
      return alignmentOf(*A) > alignmentOf(*B);
    });
    for (GlobalVariable *Variable : Variables) {
      for (User *U : Variable->users()) {
        auto *I = dyn_cast<Instruction>(U);
        if (!I)
          continue;
        UsedBy[I->getFunction()].insert(Variable);
        const bool OthersMayUse =
            Code.Options.Relocatable && !Variable->hasLocalLinkage();
        if (bytesOf(*Variable) != 0 &&
            (OthersMayUse || !Code.Kernels.contains(I->getFunction())))
          addLoadTimeStart(*Variable);
      }
    }
  }

  Error run() {
    const uint64_t Limit = sharedLimit(Code.Options.Gpu == "gfx950");
    for (auto &[F, Info] : Code.Kernels) {
      layOut(*F, Info);
      if (Info.SharedBytes > Limit)
        return createStringError("local memory (" + Twine(Info.SharedBytes) +
                                 ") exceeds limit (" + Twine(Limit) + ") in '" +
                                 demangle(F->getName()) + "'");
    }
    for (Function &F : Code.M)
      if (UsedBy.contains(&F))
        place(F);
    for (GlobalVariable *Variable : Variables) {
      Variable->removeDeadConstantUsers();
      if (!Variable->use_empty())
        return createStringError("a constant holds the address of the shared "
                                 "variable '" +
                                 demangle(Variable->getName()) + "'");
      Variable->eraseFromParent();
    }
    return Error::success();
  }

private:
  void addLoadTimeStart(GlobalVariable &Variable) {
    GlobalVariable *&Start = LoadTimeStarts[&Variable];
    if (Start)
      return;
    Type *Int = Type::getInt32Ty(Variable.getContext());
    Start = new GlobalVariable(
        Code.M, Int, false, Variable.getLinkage(),
        Variable.isDeclaration() ? nullptr : ConstantInt::get(Int, 0),
        Variable.getName() + ".start");
    Code.FunctionShared.push_back(
        DeviceCode::record({Start, Code.number(bytesOf(Variable))}));
  }

  void layOut(Function &F, KernelInfo &Info) {
    const auto Reached = reachableFrom(F);
    const uint64_t Gap = Code.Options.CheckAddresses ? 256 : 0;
    uint64_t End = 0;
    Align DynamicAlignment(1);
    for (GlobalVariable *Variable : Variables) {
      if (none_of(Reached, [&](Function *G) {
            const auto Found = UsedBy.find(G);
            return Found != UsedBy.end() && Found->second.contains(Variable);
          }))
        continue;
      const uint64_t Bytes = bytesOf(*Variable);
      const Align Alignment = alignmentOf(*Variable);
      if (Bytes == 0) {
        DynamicAlignment = std::max(DynamicAlignment, Alignment);
        continue;
      }
      Info.SharedBytes = alignTo(Info.SharedBytes, Alignment) + Bytes;
      if (LoadTimeStarts.contains(Variable))
        continue;
      const uint64_t Start =
          Gap ? alignTo(End, Gap) + Gap : alignTo(End, Alignment);
      Starts[{&F, Variable}] = Start;
      Info.SharedVariables.push_back({Start, Bytes});
      End = Start + Bytes;
    }
    Info.SharedBytes = alignTo(Info.SharedBytes, DynamicAlignment);
    Info.DynamicSharedStart = Gap ? alignTo(End, Gap) + Gap : Info.SharedBytes;
  }

  void place(Function &F) {
    Builder B = builderAtTop(F);
    for (GlobalVariable *Variable : Variables) {
      if (!UsedBy[&F].contains(Variable))
        continue;
      Value *Start = nullptr;
      if (bytesOf(*Variable) == 0)
        Start = Code.readContext(B, B.getInt32Ty(),
                                 offsetof(Context, DynamicSharedStart));
      else if (GlobalVariable *Holder = LoadTimeStarts.lookup(Variable))
        Start = B.CreateLoad(B.getInt32Ty(), Holder);
      else
        Start = B.getInt32(Starts.at({&F, Variable}));
      Variable->replaceUsesWithIf(
          inWindow(Code, B, Start, Variable->getType()), [&](Use &U) {
            const auto *I = dyn_cast<Instruction>(U.getUser());
            return I && I->getFunction() == &F;
          });
    }
  }

  DeviceCode &Code;
  std::vector<GlobalVariable *> Variables;
  DenseMap<Function *, SmallPtrSet<GlobalVariable *, 4>> UsedBy;
  DenseMap<GlobalVariable *, GlobalVariable *> LoadTimeStarts;
  DenseMap<std::pair<Function *, GlobalVariable *>, uint64_t> Starts;
};

} // namespace

static void moveVariables(DeviceCode &Code) {
  for (GlobalVariable &Old : make_early_inc_range(Code.M.globals())) {
    if (Old.getAddressSpace() == 0)
      continue;
    const bool HostMayUse = !Old.hasLocalLinkage() && !Old.isDeclaration();
    auto *New = new GlobalVariable(
        Code.M, Old.getValueType(), Old.isConstant() && !HostMayUse,
        Old.getLinkage(), Old.hasInitializer() ? Old.getInitializer() : nullptr,
        "", &Old, GlobalValue::NotThreadLocal, /*AddressSpace=*/0);
    New->takeName(&Old);
    New->setAlignment(alignmentOf(Old));
    New->copyMetadata(&Old, 0);
    Old.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(New, Old.getType()));
    Old.eraseFromParent();
    if (!New->isDeclaration() && bytesOf(*New) != 0)
      Code.Variables.push_back(
          DeviceCode::record({Code.string(HostMayUse ? New->getName() : ""),
                              New, Code.number(bytesOf(*New))}));
  }
}

static void moveToStack(AllocaInst &Old) {
  Builder B(&Old);
  AllocaInst *New = B.CreateAlloca(Old.getAllocatedType(), /*AddrSpace=*/0,
                                   Old.getArraySize());
  New->setAlignment(Old.getAlign());
  New->takeName(&Old);
  for (DbgVariableRecord *Record : findDVRDeclares(&Old))
    Record->replaceVariableLocationOp(&Old, New);
  for (User *U : make_early_inc_range(Old.users())) {
    auto *Mark = dyn_cast<LifetimeIntrinsic>(U);
    if (!Mark)
      continue;
    Builder(Mark).CreateIntrinsic(Mark->getIntrinsicID(), New->getType(), New);
    Mark->eraseFromParent();
  }
  if (Old.isStaticAlloca())
    B.SetInsertPoint(Old.getParent()->getTerminator());
  Old.replaceAllUsesWith(B.CreateAddrSpaceCast(New, Old.getType()));
  Old.eraseFromParent();
}

/// Makes the conversions between short pointers and their 32 bits explicit.
static void convertShortPointers(DeviceCode &Code, Instruction &I) {
  for (Use &Operand : I.operands()) {
    auto *Number = dyn_cast<Constant>(Operand);
    if (!Number || !isSharedPointer(Number->getType()) ||
        isa<UndefValue>(Number))
      continue;
    APInt Offset(
        Code.M.getDataLayout().getIndexTypeSizeInBits(Number->getType()), 0);
    const Value *Base = Number->stripAndAccumulateConstantOffsets(
        Code.M.getDataLayout(), Offset, /*AllowNonInbounds=*/true);
    uint32_t Start = Offset.getSExtValue();
    if (const auto *Cast = dyn_cast<ConstantExpr>(Base);
        Cast && isa<ConstantInt>(Cast->getOperand(0)))
      Start += cast<ConstantInt>(Cast->getOperand(0))->getZExtValue();
    else if (!isa<ConstantPointerNull>(Base) ||
             !isSharedPointer(Base->getType()))
      continue;
    Builder Top = builderAtTop(*I.getFunction());
    Operand = inWindow(Code, Top, Top.getInt32(Start), Number->getType());
  }
  Builder B(&I);
  auto *Store = dyn_cast<StoreInst>(&I);
  if (isa<IntToPtrInst>(I) && isShortPointer(I.getType())) {
    replace(I, inWindow(Code, B, I.getOperand(0), I.getType()));
  } else if (isa<PtrToIntInst>(I) &&
             isShortPointer(I.getOperand(0)->getType())) {
    Value *Offset = B.CreatePtrToInt(I.getOperand(0), B.getInt32Ty());
    replace(I, B.CreateZExtOrTrunc(Offset, I.getType()));
  } else if (isa<LoadInst>(I) && isShortPointer(I.getType())) {
    Value *Offset =
        B.CreateLoad(B.getInt32Ty(), I.getOperand(0), I.isVolatile());
    replace(I, inWindow(Code, B, Offset, I.getType()));
  } else if (Store && isShortPointer(Store->getValueOperand()->getType())) {
    I.setOperand(0, B.CreatePtrToInt(I.getOperand(0), B.getInt32Ty()));
  }
}

/// One thread of the host runs a whole block, and is never preempted by it.
static bool lowerBlockAtomic(Instruction &I) {
  if (!isa<AtomicRMWInst, AtomicCmpXchgInst>(I) ||
      !isSharedPointer(addressOf(I)->getType()))
    return false;
  Instruction *Before = I.getPrevNode(), *After = I.getNextNode();
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    lowerAtomicRMWInst(Update);
  else
    lowerAtomicCmpXchgInst(cast<AtomicCmpXchgInst>(&I));
  // The lanes must still take turns, so the vectoriser has to keep off.
  for (Instruction *New = After->getPrevNode(); New != Before;
       New = New->getPrevNode())
    if (auto *Store = dyn_cast<StoreInst>(New))
      Store->setVolatile(true);
  return true;
}

static void lowerAccess(const DeviceCode &Code, Instruction &I) {
  Builder B(&I);
  if (I.isAtomic()) {
    const StringRef Scope =
        I.getContext().getSyncScopeName(*getAtomicSyncScopeID(&I)).value_or("");
    // One thread of the host runs a whole block, and sees its own order.
    if (isa<FenceInst>(I) &&
        (Scope.starts_with("workgroup") || Scope.starts_with("wavefront")))
      return replace(I, nullptr);
    setAtomicSyncScopeID(&I, isa<FenceInst>(I) && Scope.starts_with("single")
                                 ? SyncScope::SingleThread
                                 : SyncScope::System);
  }
  if (auto *Copy = dyn_cast<MemTransferInst>(&I)) {
    B.CreateMemMove(B.CreateAddrSpaceCast(Copy->getRawDest(), B.getPtrTy()), {},
                    B.CreateAddrSpaceCast(Copy->getRawSource(), B.getPtrTy()),
                    {}, Copy->getLength(), Copy->isVolatile());
    I.eraseFromParent();
    return;
  }
  if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return;
  // AddressSanitizer looks only at the default address space, and the
  // vectoriser cannot see through a cast.
  if (Code.Options.CheckAddresses || I.isAtomic()) {
    Use &Address = addressOf(I);
    Address = B.CreateAddrSpaceCast(Address, B.getPtrTy());
  }
  // The GPU does not mind a vector that is not aligned.
  if (!I.isAtomic())
    setLoadStoreAlignment(&I, std::min(getLoadStoreAlignment(&I), Align(8)));
  I.dropUnknownNonDebugMetadata(
      {LLVMContext::MD_tbaa, I.getContext().getMDKindID(UniformMark)});
}

void placeSharedVariables(DeviceCode &Code) {
  if (Error Failure = SharedLayout(Code).run())
    Code.Failure = toString(std::move(Failure));
}

void lowerAddressSpaces(DeviceCode &Code) {
  moveVariables(Code);
  for (Function &F : Code.M) {
    for (Instruction *I : instructionsOf(F))
      if (!lowerBlockAtomic(*I))
        convertShortPointers(Code, *I);
    SmallVector<AllocaInst *> Private;
    for (Instruction &I : instructions(F))
      if (auto *Variable = dyn_cast<AllocaInst>(&I))
        Private.push_back(Variable);
    for (AllocaInst *Variable : Private)
      moveToStack(*Variable);
    for (Instruction *I : instructionsOf(F))
      lowerAccess(Code, *I);
  }
}

} // namespace hipify::cpu
