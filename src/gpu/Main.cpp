// hipify-gpu-passes: optimises the bitcode of Clang's front end with the GPU
// passes, and makes an object of it. ROCm's Clang could not load them, nor read
// the bitcode of a later LLVM. It is a program of its own, so that the others
// do not load LLVM's back ends.

#include "gpu/Pipeline.h"
#include "llvm-c/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/ToolOutputFile.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {

enum class Form : uint8_t { Object, Assembly, Bitcode, Ir };

/// Leaves out remarks, and that a pragma was not followed, as ports do.
struct WithoutRemarks final : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    return Info.getSeverity() == DS_Remark ||
           Info.getKind() == DK_OptimizationFailure;
  }
};

} // namespace

static cl::OptionCategory Own("Options");
static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("BITCODE"), cl::cat(Own));
static cl::opt<std::string> Output("o", cl::init("-"), cl::cat(Own),
                                   cl::desc("The file to write"));
static cl::opt<std::string> Gpu("gpu", cl::Required, cl::cat(Own),
                                cl::desc("The GPU that the code is for"));
static cl::list<std::string> Features("feature", cl::cat(Own),
                                      cl::desc("Such as +xnack"));
static cl::opt<std::string> Passes("passes", cl::init("default<O3>"),
                                   cl::cat(Own), cl::desc("As for opt"));
static cl::opt<bool> Explain("explain", cl::cat(Own),
                             cl::desc("Say what the passes could not do"));
static cl::opt<Form>
    Emit("emit", cl::init(Form::Object), cl::cat(Own),
         cl::desc("What to write"),
         cl::values(clEnumValN(Form::Object, "object", "An object"),
                    clEnumValN(Form::Assembly, "assembly", "AMD's assembly"),
                    clEnumValN(Form::Bitcode, "bitcode", "LLVM's bitcode"),
                    clEnumValN(Form::Ir, "ir", "LLVM's assembly")));

static Error write(llvm::Module &M, TargetMachine &Target) {
  std::error_code Fault;
  ToolOutputFile File(Output, Fault, sys::fs::OF_None);
  if (Fault)
    return createFileError(Output, Fault);
  if (Emit == Form::Ir) {
    File.os() << M;
  } else if (Emit == Form::Bitcode) {
    WriteBitcodeToFile(M, File.os());
  } else {
    legacy::PassManager BackEnd;
    if (Target.addPassesToEmitFile(BackEnd, File.os(), nullptr,
                                   Emit == Form::Object
                                       ? CodeGenFileType::ObjectFile
                                       : CodeGenFileType::AssemblyFile))
      return createStringError("LLVM cannot write such a file");
    BackEnd.run(M);
    if (M.getContext().getDiagHandlerPtr()->HasErrors)
      return createStringError("the back end has failed");
  }
  File.keep();
  return Error::success();
}

static Error compile(llvm::Module &M) {
  std::string Fault;
  const Target *Kind = TargetRegistry::lookupTarget(M.getTargetTriple(), Fault);
  if (!Kind || !M.getTargetTriple().isAMDGCN())
    return createStringError("this is not code for an AMD GPU");
  TargetOptions Options;
  Options.MCOptions.AsmVerbose = Emit == Form::Assembly;
  const std::unique_ptr<TargetMachine> Target(Kind->createTargetMachine(
      M.getTargetTriple(), Gpu, join(Features, ","), Options, Reloc::PIC_,
      std::nullopt, CodeGenOptLevel::Aggressive));
  M.setDataLayout(Target->createDataLayout());
  if (Error Failure = hipify::gpu::runPipeline(M, *Target, Passes, Explain))
    return Failure;
  if (raw_string_ostream Faults(Fault); verifyModule(M, &Faults))
    return createStringError("internal error: the code is invalid: " + Fault);
  return write(M, *Target);
}

int main(int Count, char **Arguments) {
  const InitLLVM Started(Count, Arguments);
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmPrinter();
  LLVMInitializeAMDGPUAsmParser();
  cl::HideUnrelatedOptions(Own);
  cl::ParseCommandLineOptions(Count, Arguments,
                              "Compiles AMD device code with the GPU passes\n");
  LLVMContext Context;
  Context.setDiagnosticHandler(std::make_unique<WithoutRemarks>());
  SMDiagnostic Problem;
  const std::unique_ptr<llvm::Module> Code =
      parseIRFile(Input, Problem, Context);
  if (!Code) {
    Problem.print("hipify-gpu-passes", errs());
    return 1;
  }
  ExitOnError(Code->getSourceFileName() + ": error: ")(compile(*Code));
  return 0;
}
