// What the passes share, and the description that the runtime gets.

#include "cpu/retarget/Passes.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace hipify::cpu {

static Constant *constantData(llvm::Module &M, Constant *Value) {
  return new GlobalVariable(M, Value->getType(), /*isConstant=*/true,
                            GlobalValue::PrivateLinkage, Value, "", nullptr,
                            GlobalValue::NotThreadLocal, /*AddressSpace=*/0);
}

Constant *DeviceCode::string(StringRef Text) {
  Constant *&Known = Strings[Text];
  if (!Known)
    Known = constantData(M, ConstantDataArray::getString(M.getContext(), Text));
  return Known;
}

Constant *DeviceCode::number(uint64_t Value) const {
  return ConstantInt::get(Type::getInt64Ty(M.getContext()), Value);
}

Constant *DeviceCode::record(ArrayRef<Constant *> Fields) {
  return ConstantStruct::getAnon(Fields);
}

Constant *DeviceCode::table(ArrayRef<Constant *> Records) {
  return constantData(M, ConstantStruct::getAnon(M.getContext(), Records));
}

Constant *DeviceCode::call(uint64_t Index) const {
  return ConstantExpr::getGetElementPtr(Type::getInt8Ty(M.getContext()),
                                        CallTable,
                                        number(Index * sizeof(RuntimeCall)));
}

Value *DeviceCode::contextField(Builder &B, size_t Offset) {
  GlobalVariable *Variable = M.getNamedGlobal(ContextSymbol);
  if (!Variable) {
    Variable = new GlobalVariable(
        M, ArrayType::get(B.getInt8Ty(), sizeof(Context)), false,
        GlobalValue::ExternalLinkage, nullptr, ContextSymbol, nullptr,
        GlobalValue::InitialExecTLSModel, /*AddressSpace=*/0);
    Variable->setAlignment(Align(alignof(Context)));
  }
  return B.CreateConstInBoundsGEP1_64(
      B.getInt8Ty(), B.CreateThreadLocalAddress(Variable), Offset);
}

Value *DeviceCode::readContext(Builder &B, Type *Type, size_t Offset) {
  Builder Top(&*B.GetInsertBlock()
                    ->getParent()
                    ->getEntryBlock()
                    .getFirstNonPHIOrDbgOrAlloca());
  Top.SetCurrentDebugLocation({});
  return Top.CreateLoad(Type, contextField(Top, Offset));
}

Value *DeviceCode::runningLane(Builder &B) {
  WeakTrackingVH &Known =
      RunningLanes[&B.GetInsertBlock()->getParent()->getEntryBlock()];
  if (!Known)
    Known = readContext(B, B.getPtrTy(), offsetof(Context, Running));
  return Known;
}

Function *DeviceCode::declarePure(StringRef Name, Type *Type) const {
  auto *Declared =
      cast<Function>(M.getOrInsertFunction(Name, Type, Type).getCallee());
  Declared->setDoesNotAccessMemory();
  Declared->setDoesNotThrow();
  Declared->setWillReturn();
  Declared->setSpeculatable();
  return Declared;
}

CallInst *DeviceCode::callRuntime(Builder &B, const Twine &Name,
                                  ArrayRef<Value *> Operands) {
  const auto Types =
      map_to_vector(Operands, [](Value *V) { return V->getType(); });
  return B.CreateCall(
      M.getOrInsertFunction((RuntimePrefix + Name).str(),
                            FunctionType::get(B.getVoidTy(), Types, false)),
      Operands);
}

bool DeviceCode::isInLibrary(const DILocation &At) const {
  const auto Has = [&](StringRef Part) {
    return At.getFilename().contains(Part);
  };
  return any_of(ArrayRef<StringRef>{"include/hip", "include/roc", "lib/clang/"},
                Has) ||
         any_of(Options.Libraries, Has);
}

const DILocation *DeviceCode::usersLine(const DILocation *At) const {
  while (At && At->getInlinedAt() && (At->getLine() == 0 || isInLibrary(*At)))
    At = At->getInlinedAt();
  return At;
}

std::string DeviceCode::locationOf(const Instruction &I) const {
  const DILocation *At = nullptr;
  for (const Instruction *Next = &I; !At && Next; Next = Next->getNextNode())
    At = usersLine(Next->getDebugLoc());
  return At ? (At->getFilename() + ":" + Twine(At->getLine())).str()
            : I.getFunction()->getName().str();
}

bool isShortPointer(const Type *Type) {
  return Type->isPointerTy() &&
         (Type->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS ||
          Type->getPointerAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS);
}

std::vector<Instruction *> instructionsOf(Function &F) {
  const auto All = make_pointer_range(instructions(F));
  return {All.begin(), All.end()};
}

void replace(Instruction &I, Value *With) {
  if (With)
    I.replaceAllUsesWith(With);
  I.eraseFromParent();
}

SmallPtrSet<Function *, 8> reachableFrom(Function &F) {
  SmallPtrSet<Function *, 8> Found = {&F};
  SmallVector<Function *> Work = {&F};
  const auto Add = [&](Function *Callee) {
    if (Found.insert(Callee).second && Callee)
      Work.push_back(Callee);
  };
  while (!Work.empty()) {
    for (Instruction &I : instructions(*Work.pop_back_val())) {
      const auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || Call->isInlineAsm())
        continue;
      Function *Callee = calleeOf(*Call);
      if (!Callee) {
        Add(nullptr);
        for (Function &Target : *F.getParent())
          if (!Target.isDeclaration() && Target.hasAddressTaken())
            Add(&Target);
      } else if (!Callee->isDeclaration()) {
        Add(Callee);
      } else if (!Callee->isIntrinsic() &&
                 !Callee->getName().starts_with(RuntimePrefix)) {
        Add(nullptr);
      }
    }
  }
  return Found;
}

static Constant *rangeTable(DeviceCode &Code, ArrayRef<Range> Ranges) {
  return Code.table(map_to_vector(Ranges, [&](Range R) {
    return DeviceCode::record({Code.number(R.Start), Code.number(R.Bytes)});
  }));
}

static Constant *completeCallTable(DeviceCode &Code) {
  Constant *Calls = ConstantStruct::getAnon(Code.M.getContext(), Code.Calls);
  Code.CallTable->replaceInitializer(Calls);
  return Code.CallTable;
}

/// The device's symbols must differ from the host's, which have the same names.
static void separateSymbols(DeviceCode &Code) {
  for (GlobalValue &Symbol : Code.M.global_values()) {
    if (auto *Object = dyn_cast<GlobalObject>(&Symbol))
      Object->setComdat(nullptr);
    if (Symbol.getName().starts_with("llvm.") || Symbol.hasLocalLinkage() ||
        Symbol.getName() == ContextSymbol || Symbol.getName() == OffsetQuestion)
      continue;
    if (Symbol.isDeclaration() ||
        (Code.Options.Relocatable &&
         !Code.Kernels.contains(dyn_cast<Function>(&Symbol)))) {
      Symbol.setName(Symbol.getName() + ".device");
      Symbol.setVisibility(GlobalValue::HiddenVisibility);
    } else {
      Symbol.setLinkage(GlobalValue::InternalLinkage);
    }
  }
  Code.M.getComdatSymbolTable().clear();
}

void describe(DeviceCode &Code) {
  llvm::Module &M = Code.M;
  std::vector<Constant *> Kernels;
  for (auto &[F, Info] : Code.Kernels)
    Kernels.push_back(DeviceCode::record(
        {Code.string(F->getName()), F,
         Code.number(static_cast<uint64_t>(Info.Form)),
         Code.number(Info.MaxThreads), Code.number(Info.SharedBytes),
         Code.number(Info.DynamicSharedStart),
         rangeTable(Code, Info.SharedVariables),
         Code.number(Info.SharedVariables.size()),
         rangeTable(Code, Info.Arguments),
         Code.number(Info.Arguments.size())}));
  Constant *Description = constantData(
      M,
      DeviceCode::record(
          {Code.number(AbiVersion), Code.string(Code.Options.Id),
           Code.string(Code.Options.Gpu), Code.number(Code.WaveSize),
           Code.number(Code.Options.HipVersion), Code.table(Kernels),
           Code.number(Kernels.size()), Code.table(Code.Variables),
           Code.number(Code.Variables.size()), Code.table(Code.FunctionShared),
           Code.number(Code.FunctionShared.size()), completeCallTable(Code),
           Code.number(Code.Calls.size())}));

  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration() && F.use_empty())
      F.eraseFromParent();
  separateSymbols(Code);
  // With -fgpu-rdc the host's code expects this from the device link.
  if (Code.Options.Relocatable)
    new GlobalVariable(M, Code.number(0)->getType(), false,
                       GlobalValue::ExternalLinkage, Code.number(0),
                       "__hip_gpubin_handle_" + Code.UnitHash);

  Builder B(M.getContext());
  Function *Constructor =
      Function::Create(FunctionType::get(B.getVoidTy(), false),
                       GlobalValue::InternalLinkage, "register.device.code", M);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Constructor));
  B.CreateCall(
      M.getOrInsertFunction(RegisterSymbol, B.getVoidTy(), B.getPtrTy()),
      Description);
  B.CreateRetVoid();
  // The host's code names its kernels in a constructor of the default priority.
  appendToGlobalCtors(M, Constructor, /*Priority=*/101);
}

} // namespace hipify::cpu
