// hipify-retarget: the step of `hipify-nvcc --on-cpu` that needs LLVM's back
// ends. It is a program of its own, so that the others do not load them.

#include "cpu/retarget/Retarget.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

static cl::OptionCategory Own("Options");
static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("BITCODE"), cl::cat(Own));
static cl::opt<std::string> Output("o", cl::init("-"), cl::cat(Own),
                                   cl::desc("The object to write"));
static cl::opt<std::string> Gpu("gpu", cl::init("gfx942"), cl::cat(Own),
                                cl::desc("The GPU that the code is for"));
static cl::opt<std::string> Id("id", cl::cat(Own),
                               cl::desc("What the host's code calls it"));
static cl::opt<uint64_t> HipVersion("hip-version", cl::cat(Own),
                                    cl::desc("As HIP_VERSION"));
static cl::opt<std::string> Level("O", cl::Prefix, cl::init("3"), cl::cat(Own),
                                  cl::desc("The GPU's optimisation level"));
static cl::opt<bool> Relocatable("rdc", cl::cat(Own),
                                 cl::desc("Let other sources use the code"));
static cl::opt<bool> Debug("g", cl::cat(Own),
                           cl::desc("Keep the debug information"));
static cl::opt<bool> CheckAddresses("check-addresses", cl::cat(Own),
                                    cl::desc("Apply AddressSanitizer"));
static cl::opt<bool> CheckRaces("check-races", cl::cat(Own),
                                cl::desc("Find races in shared memory"));
static cl::list<std::string>
    Libraries("library", cl::cat(Own),
              cl::desc("Report no line of a file whose path has this"));
static cl::opt<bool> Quiet("w", cl::cat(Own), cl::desc("Print no warnings"));
static cl::opt<std::string>
    Passes("passes", cl::cat(Own),
           cl::desc("Run only these passes, and write LLVM's assembly"));
static cl::opt<bool> EmitIr("emit-ir", cl::cat(Own),
                            cl::desc("Write LLVM's assembly"));

namespace {

/// What the optimiser says of loops is about code that no GPU will run, and a
/// build for the GPU does not say it either.
struct Diagnostics final : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    return (Info.getSeverity() == DS_Remark && !isAnyRemarkEnabled()) ||
           Info.getKind() == DK_OptimizationFailure ||
           (Quiet && Info.getSeverity() != DS_Error);
  }
};

} // namespace

int main(int Count, char **Arguments) {
  const InitLLVM Started(Count, Arguments);
  cl::HideUnrelatedOptions(Own);
  // In a loop that is marked as parallel, grouping strided accesses would
  // change their order within one thread too.
  cl::getRegisteredOptions()["enable-interleaved-mem-accesses"]->addOccurrence(
      0, "", "false");
  cl::ParseCommandLineOptions(Count, Arguments,
                              "Makes AMD device code run on the CPU\n");
  LLVMContext Context;
  Context.setDiagnosticHandler(std::make_unique<Diagnostics>());
  SMDiagnostic Problem;
  const std::unique_ptr<Module> Code = parseIRFile(Input, Problem, Context);
  if (!Code) {
    Problem.print("hipify-retarget", errs());
    return 1;
  }
  const ExitOnError Check(Code->getSourceFileName() + ": error: ");
  Check(hipify::cpu::retarget(*Code,
                              {Gpu,
                               Id,
                               HipVersion,
                               Level,
                               Relocatable,
                               Debug,
                               CheckAddresses,
                               CheckRaces,
                               {Libraries.begin(), Libraries.end()},
                               Passes,
                               EmitIr || !Passes.empty()},
                              Output));
  return Context.getDiagHandlerPtr()->HasErrors ? 1 : 0;
}
