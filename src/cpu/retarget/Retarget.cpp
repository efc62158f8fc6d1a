#include "cpu/retarget/Passes.h"
#include "llvm-c/Core.h"
#include "llvm-c/Target.h"
#include "llvm-c/TargetMachine.h"
#include "llvm-c/Transforms/PassBuilder.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Verifier.h"
#include "llvm/TargetParser/TargetParser.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace hipify::cpu {

static constexpr char HostTriple[] = "x86_64-pc-linux-gnu";
/// The first level with fused multiply-add and conversions of half.
static constexpr char HostProcessor[] = "x86-64-v3";

/// The GPU's pipeline has done the rest. This one tidies up after the lowering,
/// and vectorises the loops over threads.
static constexpr char HostPipeline[] =
    "globaldce,function(early-cse<memssa>,simplifycfg,"
    "instcombine<no-verify-fixpoint>,loop-mssa(licm),loop(indvars),"
    "loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg,"
    "slp-vectorizer,adce)";

using Machine = std::unique_ptr<LLVMOpaqueTargetMachine,
                                decltype(&LLVMDisposeTargetMachine)>;

static Error errorFrom(char *Message) {
  Error Failure = createStringError(Twine(Message));
  LLVMDisposeMessage(Message);
  return Failure;
}

static Expected<Machine> machineFor(const std::string &Triple,
                                    const std::string &Processor,
                                    LLVMCodeGenOptLevel Level) {
  LLVMTargetRef Target = nullptr;
  char *Message = nullptr;
  if (LLVMGetTargetFromTriple(Triple.c_str(), &Target, &Message))
    return errorFrom(Message);
  return Machine(LLVMCreateTargetMachine(Target, Triple.c_str(),
                                         Processor.c_str(), "", Level,
                                         LLVMRelocPIC, LLVMCodeModelDefault),
                 LLVMDisposeTargetMachine);
}

static Error runPasses(llvm::Module &M, const Machine &Target,
                       const std::string &Passes) {
  LLVMPassBuilderOptionsRef Options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetSLPVectorization(Options, true);
  Error Result =
      unwrap(LLVMRunPasses(wrap(&M), Passes.c_str(), Target.get(), Options));
  LLVMDisposePassBuilderOptions(Options);
  return Result;
}

/// Runs what Clang would, and the back end's pass that moves products next to
/// their sums.
static Error optimiseForGpu(DeviceCode &Code) {
  Expected<Machine> Gpu = machineFor(Code.M.getTargetTriple().str(),
                                     Code.Options.Gpu, LLVMCodeGenLevelDefault);
  if (!Gpu)
    return Gpu.takeError();
  return runPasses(Code.M, *Gpu,
                   "default<O" + Code.Options.Level +
                       ">,globaldce,function(sink)");
}

static unsigned waveSizeOf(const DeviceCode &Code) {
  for (const Function &F : Code.M)
    if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL &&
        F.getFnAttribute("target-features")
            .getValueAsString()
            .contains("+wavefrontsize64"))
      return 64;
  return AMDGPU::getIsaVersion(Code.Options.Gpu).Major < 10 ? 64 : 32;
}

/// Leaves only variables in the entry block. Later passes add what must be
/// computed once, for all of the function or all of a block's threads.
static void splitOffEntry(Function &F) {
  BasicBlock &Entry = F.getEntryBlock();
  BasicBlock *Body = Entry.splitBasicBlock(Entry.begin());
  Entry.getTerminator()->setDebugLoc({});
  for (Instruction &I : make_early_inc_range(*Body))
    if (isa<AllocaInst>(I) && isa<Constant>(I.getOperand(0)))
      I.moveBefore(Entry.getTerminator()->getIterator());
}

static void collectKernels(DeviceCode &Code) {
  for (Function &F : Code.M) {
    if (F.isDeclaration() || F.getCallingConv() != CallingConv::AMDGPU_KERNEL)
      continue;
    KernelInfo &Info = Code.Kernels[&F];
    const StringRef Sizes =
        F.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
    if (uint64_t Most = 0; !Sizes.split(',').second.getAsInteger(10, Most))
      Info.MaxThreads = Most;
  }
}

/// What was known of functions no longer holds: they switch fibers, and read
/// the context.
static void resetAttributes(const DeviceCode &Code, Function &F) {
  const auto Reset = [&](auto &Callable, unsigned Parameters) {
    Callable.setCallingConv(CallingConv::C);
    Callable.setAttributes(
        Callable.getAttributes().removeFnAttributes(F.getContext()));
    AttributeMask Promises = AttributeFuncs::getUBImplyingAttributes();
    Promises.addAttribute(Attribute::NoAlias).addAttribute(Attribute::InReg);
    for (unsigned Index = 0; Index < Parameters; ++Index)
      Callable.removeParamAttrs(Index, Promises);
  };
  if (F.isIntrinsic())
    return;
  const bool IsStrict = any_of(instructions(F), [](const Instruction &I) {
    return isa<ConstrainedFPIntrinsic>(I);
  });
  Reset(F, F.arg_size());
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I); Call && !isa<IntrinsicInst>(I))
      Reset(*Call, Call->arg_size());
  F.setDoesNotThrow();
  F.setUWTableKind(UWTableKind::Default);
  if (IsStrict)
    F.addFnAttr(Attribute::StrictFP);
  if (Code.Options.CheckAddresses)
    F.addFnAttr(Attribute::SanitizeAddress);
}

/// Removes the variable by whose name Clang tells sources apart.
static std::string takeUnitHash(llvm::Module &M) {
  for (GlobalVariable &Variable : M.globals()) {
    if (StringRef Name = Variable.getName();
        Name.consume_front("__hip_cuid_")) {
      std::string Hash = Name.str();
      Variable.removeDeadConstantUsers();
      Variable.eraseFromParent();
      return Hash;
    }
  }
  return "";
}

static Error lower(DeviceCode &Code, const Machine &Host) {
  llvm::Module &M = Code.M;
  for (const char *Name : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *List = M.getNamedGlobal(Name))
      List->eraseFromParent();
  const std::string UnitHash = takeUnitHash(M);
  if (M.getNamedGlobal("llvm.global_ctors"))
    return createStringError(
        "device variables with constructors cannot run on the CPU");

  M.setTargetTriple(Triple(HostTriple));
  LLVMTargetDataRef Layout = LLVMCreateTargetDataLayout(Host.get());
  M.setDataLayout(*unwrap(Layout));
  LLVMDisposeTargetData(Layout);
  Code.SiteTable = new GlobalVariable(M, Code.number(0)->getType(), false,
                                      GlobalValue::InternalLinkage,
                                      Code.number(0), "device.sites");
  Code.SiteTable->setAlignment(Align(alignof(Site)));

  collectKernels(Code);
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    removeUnreachableBlocks(F);
    splitOffEntry(F);
    fixArithmetic(Code, F);
    lowerAssembly(Code, F);
    lowerIntrinsics(Code, F);
  }
  if (Error Failure = placeSharedVariables(Code))
    return Failure;
  lowerSites(Code);
  lowerMemory(Code);
  lowerKernels(Code);
  describe(Code);
  // With -fgpu-rdc the host's code expects this from the device link.
  if (Code.Options.Relocatable)
    new GlobalVariable(M, Code.number(0)->getType(), false,
                       GlobalValue::ExternalLinkage, Code.number(0),
                       "__hip_gpubin_handle_" + UnitHash);
  for (Function &F : M) {
    moveBf16AsBits(F);
    resetAttributes(Code, F);
  }
  if (!Code.Options.KeepDebugInfo)
    StripDebugInfo(M);

  std::string Faults;
  raw_string_ostream Stream(Faults);
  if (verifyModule(M, &Stream))
    return createStringError(
        "internal error: the retargeted code is invalid: " + Faults);
  return Error::success();
}

/// The vectoriser turns a kernel's `if (i < n)` into accesses under a mask,
/// which AMD's processors are slow at. Nearly always the mask is full.
static void bypassFullMasks(Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Masked = dyn_cast<IntrinsicInst>(I);
    if (!Masked ||
        !is_contained({Intrinsic::masked_load, Intrinsic::masked_store},
                      Masked->getIntrinsicID()))
      continue;
    const bool Stores = Masked->getType()->isVoidTy();
    Value *Address = Masked->getArgOperand(Stores ? 1 : 0);
    Value *Mask = Masked->getArgOperand(Stores ? 2 : 1);
    Builder B(Masked);
    Instruction *Full = nullptr, *Partial = nullptr;
    SplitBlockAndInsertIfThenElse(B.CreateAndReduce(Mask), Masked, &Full,
                                  &Partial);
    B.SetInsertPoint(Full);
    if (Stores) {
      B.CreateAlignedStore(Masked->getArgOperand(0), Address, Align(1));
    } else {
      PHINode *Loaded = Builder(Masked).CreatePHI(Masked->getType(), 2);
      Masked->replaceAllUsesWith(Loaded);
      Loaded->addIncoming(
          B.CreateAlignedLoad(Masked->getType(), Address, Align(1)),
          Full->getParent());
      Loaded->addIncoming(Masked, Partial->getParent());
    }
    Masked->moveBefore(Partial->getIterator());
  }
}

Error retarget(llvm::Module &M, const RetargetOptions &Options,
               StringRef Output) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeNativeTarget();
  LLVMInitializeNativeAsmPrinter();
  LLVMInitializeNativeAsmParser();
  if (!M.getTargetTriple().isAMDGCN())
    return createStringError("this is not code for an AMD GPU");
  if (AMDGPU::parseArchAMDGCN(Options.Gpu) == AMDGPU::GK_NONE)
    return createStringError("'" + Options.Gpu + "' is not an AMD GPU");
  const bool Optimises = Options.Level != "0";
  Expected<Machine> Host =
      machineFor(HostTriple, HostProcessor,
                 Optimises ? LLVMCodeGenLevelLess : LLVMCodeGenLevelNone);
  if (!Host)
    return Host.takeError();

  DeviceCode Code{M, Options};
  Code.WaveSize = waveSizeOf(Code);
  prepare(Code);
  if (Error Failure = optimiseForGpu(Code))
    return Failure;
  if (Error Failure = lower(Code, *Host))
    return Failure;
  std::string Passes = Optimises ? HostPipeline : "globaldce";
  if (Options.CheckAddresses)
    Passes += ",asan";
  if (Error Failure = runPasses(M, *Host, Passes))
    return Failure;
  for (Function &F : M)
    bypassFullMasks(F);

  char *Message = nullptr;
  const std::string Path = Output.str();
  if (Options.EmitIr
          ? LLVMPrintModuleToFile(wrap(&M), Path.c_str(), &Message)
          : LLVMTargetMachineEmitToFile(Host->get(), wrap(&M), Path.c_str(),
                                        LLVMObjectFile, &Message))
    return errorFrom(Message);
  return Error::success();
}

} // namespace hipify::cpu
