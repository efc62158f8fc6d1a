// The names of the passes, and their order.

#include "cpu/retarget/Passes.h"
#include "cpu/retarget/Reconvergence.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace hipify::cpu {

/// Marks the integers, pointers and branches that are the same in all lanes
/// that use them together. It needs the GPU's target.
static void markUniformValues(DeviceCode &Code,
                              FunctionAnalysisManager &Analyses) {
  MDNode *Mark = MDNode::get(Code.M.getContext(), {});
  for (Function &F : Code.M) {
    if (F.isDeclaration() || F.getCallingConv() != CallingConv::AMDGPU_KERNEL)
      continue;
    // Here lanes read one after the other, so they may see memory change.
    if (Code.Options.CheckRaces || any_of(instructions(F), polls))
      continue;
    UniformityInfo &Known = Analyses.getResult<UniformityInfoAnalysis>(F);
    const auto IsDivergent = [&](const Use &U) {
      return Known.isDivergentUse(U);
    };
    for (Instruction &I : instructions(F))
      if (I.isTerminator()
              ? I.getNumSuccessors() > 1 && none_of(I.operands(), IsDivergent)
              : I.getType()->isIntOrPtrTy() && none_of(I.uses(), IsDivergent))
        I.setMetadata(UniformMark, Mark);
  }
}

template <void (*Run)(DeviceCode &)>
static void onModule(DeviceCode &Code, FunctionAnalysisManager & /*Analyses*/) {
  Run(Code);
}

template <void (*Run)(DeviceCode &, Function &)>
static void onFunctions(DeviceCode &Code,
                        FunctionAnalysisManager & /*Analyses*/) {
  for (Function &F : Code.M)
    if (!F.isDeclaration())
      Run(Code, F);
}

namespace {

struct NamedPass {
  StringLiteral Name;
  void (*Run)(DeviceCode &, FunctionAnalysisManager &);
};

struct RetargetingPass : PassInfoMixin<RetargetingPass> {
  const NamedPass &Which;
  DeviceCode &Code;

  RetargetingPass(const NamedPass &Which, DeviceCode &Code)
      : Which(Which), Code(Code) {}

  static bool isRequired() { return true; }

  PreservedAnalyses run(llvm::Module &M, ModuleAnalysisManager &Analyses) {
    if (Code.Failure.empty())
      Which.Run(Code, Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M)
                          .getManager());
    return PreservedAnalyses::none();
  }
};

} // namespace

static constexpr NamedPass Passes[] = {
    {"on-cpu-prepare", onModule<prepare>},
    {"on-cpu-mark-uniform", markUniformValues},
    {"on-cpu-grid-loops", onFunctions<interchangeGridLoops>},
    {"on-cpu-host-target", onModule<takeHostTarget>},
    {"on-cpu-arithmetic", onFunctions<fixArithmetic>},
    {"on-cpu-assembly", onFunctions<lowerAssembly>},
    {"on-cpu-check-races", onFunctions<checkRaces>},
    {"on-cpu-device-memory", onFunctions<translateAddresses>},
    {"on-cpu-intrinsics", onFunctions<lowerIntrinsics>},
    {"on-cpu-shared-memory", onModule<placeSharedVariables>},
    {"on-cpu-reconvergence", onModule<lowerRuntimeCalls>},
    {"on-cpu-address-spaces", onModule<lowerAddressSpaces>},
    {"on-cpu-work-item-loops", onModule<lowerKernels>},
    {"on-cpu-describe", onModule<describe>},
    {"on-cpu-host-abi", onFunctions<adoptHostAbi>},
    {"on-cpu-only-lines", onFunctions<keepOnlyLines>},
    {"on-cpu-split-pairs", splitPairs},
    {"on-cpu-math", onFunctions<lowerMath>},
    {"on-cpu-expand-offsets", onFunctions<expandOffsets>},
    {"on-cpu-bypass-masks", onFunctions<bypassMasks>},
};

static const char *when(bool Wanted, const char *Part) {
  return Wanted ? Part : "";
}

std::string loweringPipeline(const RetargetOptions &Options) {
  return std::string(when(!Options.KeepDebugInfo, "on-cpu-grid-loops,")) +
         "on-cpu-host-target,on-cpu-arithmetic,on-cpu-assembly," +
         when(Options.CheckRaces, "on-cpu-check-races,") +
         "on-cpu-device-memory,on-cpu-intrinsics,on-cpu-shared-memory,"
         "on-cpu-reconvergence,on-cpu-address-spaces,on-cpu-work-item-loops,"
         "on-cpu-describe,on-cpu-host-abi" +
         when(!Options.KeepDebugInfo, ",on-cpu-only-lines");
}

std::string hostPipeline(const RetargetOptions &Options) {
  // The GPU's pipeline has done the rest. This tidies up after the lowering,
  // and vectorises the work-item loops.
  constexpr char Optimisation[] =
      "function(early-cse<memssa>,simplifycfg,instcombine<no-verify-fixpoint>,"
      "loop-mssa(licm,simple-loop-unswitch<nontrivial>),simplifycfg,"
      "loop-vectorize,"
      "instcombine<no-verify-fixpoint>,simplifycfg,slp-vectorizer,adce),";
  return std::string("on-cpu-split-pairs,globaldce,on-cpu-math,verify,") +
         when(Options.Level != "0", Optimisation) +
         when(Options.CheckAddresses, "asan,") +
         "on-cpu-expand-offsets,on-cpu-bypass-masks";
}

Error runPipeline(DeviceCode &Code, TargetMachine &Target, StringRef Pipeline) {
  PipelineTuningOptions Tuning;
  Tuning.SLPVectorization = true;
  PassBuilder Parser(&Target, Tuning);
  Parser.registerPipelineParsingCallback(
      [&](StringRef Name, ModulePassManager &Into,
          ArrayRef<PassBuilder::PipelineElement>) {
        const NamedPass *Found = find_if(
            Passes, [&](const NamedPass &Each) { return Each.Name == Name; });
        if (Found != std::end(Passes))
          Into.addPass(RetargetingPass(*Found, Code));
        return Found != std::end(Passes);
      });
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  Parser.registerLoopAnalyses(Loops);
  Parser.registerFunctionAnalyses(Functions);
  Parser.registerCGSCCAnalyses(Components);
  Parser.registerModuleAnalyses(Modules);
  Parser.crossRegisterProxies(Loops, Functions, Components, Modules);

  ModulePassManager Manager;
  if (Error Failure = Parser.parsePassPipeline(Manager, Pipeline))
    return Failure;
  Manager.run(Code.M, Modules);
  return Code.Failure.empty() ? Error::success()
                              : createStringError(Code.Failure);
}

} // namespace hipify::cpu
