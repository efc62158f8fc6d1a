#include "cpu/retarget/Passes.h"
#include "gpu/Pipeline.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/ToolOutputFile.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace hipify::cpu {

static constexpr char HostTriple[] = "x86_64-pc-linux-gnu";
/// The first level with fused multiply-add and conversions of half.
static constexpr char HostProcessor[] = "x86-64-v3";

static std::unique_ptr<TargetMachine>
machineFor(const Triple &Name, StringRef Processor, CodeGenOptLevel Level) {
  std::string Problem;
  const Target *Found = TargetRegistry::lookupTarget(Name, Problem);
  assert(Found && "both targets are registered");
  return std::unique_ptr<TargetMachine>(Found->createTargetMachine(
      Name, Processor, "", {}, Reloc::PIC_, std::nullopt, Level));
}

/// Runs what a build for the GPU would, and the back end's pass that moves
/// products next to their sums.
static Error optimiseForGpu(DeviceCode &Code, TargetMachine &Gpu) {
  if (Error Failure = runPipeline(Code, Gpu, "on-cpu-prepare"))
    return Failure;
  if (Error Failure = gpu::runPipeline(Code.M, Gpu,
                                       "default<O" + Code.Options.Level +
                                           ">,globaldce,function(sink)"))
    return Failure;
  return runPipeline(Code, Gpu, "on-cpu-mark-uniform");
}

static unsigned waveSizeOf(const llvm::Module &M, StringRef Gpu) {
  for (const Function &F : M)
    if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL &&
        F.getFnAttribute("target-features")
            .getValueAsString()
            .contains("+wavefrontsize64"))
      return 64;
  return AMDGPU::getIsaVersion(Gpu).Major < 10 ? 64 : 32;
}

static Error write(const DeviceCode &Code, StringRef Path) {
  std::error_code Problem;
  ToolOutputFile File(Path, Problem, sys::fs::OF_None);
  if (Problem)
    return createFileError(Path, Problem);
  if (Code.Options.EmitIr) {
    File.os() << Code.M;
  } else {
    legacy::PassManager Backend;
    Code.Host.addPassesToEmitFile(Backend, File.os(), nullptr,
                                  CodeGenFileType::ObjectFile);
    Backend.run(Code.M);
  }
  File.keep();
  return Error::success();
}

Error retarget(llvm::Module &M, const RetargetOptions &Options,
               StringRef Output) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  InitializeNativeTargetAsmParser();
  if (!M.getTargetTriple().isAMDGCN())
    return createStringError("this is not code for an AMD GPU");
  if (AMDGPU::parseArchAMDGCN(Options.Gpu) == AMDGPU::GK_NONE)
    return createStringError("'" + Options.Gpu + "' is not an AMD GPU");
  const auto Gpu =
      machineFor(M.getTargetTriple(), Options.Gpu, CodeGenOptLevel::Default);
  const auto Host = machineFor(Triple(HostTriple), HostProcessor,
                               Options.Level == "0" ? CodeGenOptLevel::None
                                                    : CodeGenOptLevel::Less);

  DeviceCode Code{M, Options, *Host, waveSizeOf(M, Options.Gpu)};
  if (!Options.Passes.empty()) {
    if (Error Failure = runPipeline(Code, *Gpu, Options.Passes))
      return Failure;
    return write(Code, Output);
  }
  if (Error Failure = optimiseForGpu(Code, *Gpu))
    return Failure;
  for (const std::string &Passes :
       {loweringPipeline(Options), hostPipeline(Options)})
    if (Error Failure = runPipeline(Code, *Host, Passes))
      return Failure;
  return write(Code, Output);
}

} // namespace hipify::cpu
