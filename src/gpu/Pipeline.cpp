#include "gpu/Pipeline.h"
#include "gpu/Marks.h"
#include "gpu/Passes.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include <set>

using namespace llvm;

namespace hipify::gpu {

/// The remarks of this run, or null if none are wanted.
static std::set<std::string> *Explanations = nullptr;

void explain(const Instruction &At, const Twine &Text) {
  if (!Explanations)
    return;
  const DILocation *Place = At.getDebugLoc();
  while (Place && Place->getInlinedAt() &&
         Place->getFilename().contains("hipify_half/"))
    Place = Place->getInlinedAt();
  const DISubprogram *Owner = At.getFunction()->getSubprogram();
  const std::string Where =
      Place && Place->getLine() != 0
          ? (Place->getFilename() + ":" + Twine(Place->getLine())).str()
      : Owner ? (Owner->getFilename() + ":" + Twine(Owner->getLine())).str()
              : At.getModule()->getSourceFileName();
  const std::string Line = (Where + ": remark: " + Text + "\n").str();
  if (Explanations->insert(Line).second)
    errs() << Line;
}

namespace {

/// Runs passes on the functions that have marks, and leaves all others as Clang
/// would.
struct OnMarkedFunctions : PassInfoMixin<OnMarkedFunctions> {
  FunctionPassManager Passes;

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    if (!hasMarks(F))
      return PreservedAnalyses::all();
    // Marks cannot be lowered while their operands lie in variables.
    F.removeFnAttr(Attribute::OptimizeNone);
    return Passes.run(F, Analyses);
  }
  static bool isRequired() { return true; }
};

/// Runs just before loops are unrolled.
struct NoteArrayLoops : PassInfoMixin<NoteArrayLoops> {
  static PreservedAnalyses run(Loop &Each, LoopAnalysisManager &,
                               LoopStandardAnalysisResults &Known,
                               LPMUpdater &) {
    noteArrayLoop(Each, Known.SE.getSmallConstantTripCount(&Each));
    return PreservedAnalyses::all();
  }
};

} // namespace

template <auto Run>
static bool addIfNamed(StringRef Name, StringRef Own,
                       FunctionPassManager &Passes) {
  if (Name == Own)
    Passes.addPass(FunctionPass<Run>());
  return Name == Own;
}

static bool addNamedPass(StringRef Name, FunctionPassManager &Passes,
                         ArrayRef<PassBuilder::PipelineElement>) {
  return addIfNamed<narrowPhis>(Name, "narrow-phis", Passes) ||
         addIfNamed<shareRowAddresses>(Name, "share-row-addresses", Passes) ||
         addIfNamed<packHalves>(Name, "pack-halves", Passes) ||
         addIfNamed<unrollArrayLoops>(Name, "unroll-array-loops", Passes) ||
         addIfNamed<boundThreads>(Name, "bound-threads", Passes) ||
         addIfNamed<fuseHalfSums>(Name, "fuse-half-sums", Passes) ||
         addIfNamed<overlapCopies>(Name, "overlap-copies", Passes) ||
         addIfNamed<nestDivergentLoops>(Name, "nest-divergent-loops", Passes) ||
         addIfNamed<keepInAmdLayout>(Name, "keep-in-amd-layout", Passes) ||
         addIfNamed<inlineProductCode>(Name, "inline-product-code", Passes);
}

/// Leaves each 32 bits a value of their own, and settles the headers' choices
/// by `__builtin_constant_p`.
static constexpr char Preparation[] =
    "sroa,lower-constant-intrinsics,simplifycfg,unroll-array-loops,"
    "loop-unroll<O3;no-partial;no-runtime;no-peeling;no-upperbound>,"
    "instsimplify,sroa,simplifycfg,infer-address-spaces,"
    "scalarizer<min-bits=32;no-variable-insert-extract>,"
    "instcombine<no-verify-fixpoint>,narrow-phis,adce,instcombine<no-verify-"
    "fixpoint>,"
    "scalarizer<min-bits=32;no-variable-insert-extract>,"
    "early-cse,instsimplify,adce";

static constexpr char Transformation[] =
    "fuse-half-sums,overlap-copies,nest-divergent-loops,keep-in-amd-layout,"
    "share-row-addresses,inline-product-code,sroa,early-cse,instsimplify,"
    "simplifycfg,"
    "loop-mssa(licm),gvn,instcombine<no-verify-fixpoint>,jump-threading,"
    "simplifycfg,adce";

/// The passes come after inlining and unrolling, and before vectorisation,
/// which would join the two values of a pair.
static void addGpuPasses(PassBuilder &Builder, ModulePassManager &Passes) {
  const auto OnMarked = [&](StringRef Text) {
    OnMarkedFunctions Pass;
    cantFail(Builder.parsePassPipeline(Pass.Passes, Text));
    return Pass;
  };
  FunctionPassManager Each;
  Each.addPass(OnMarked(Preparation));
  Each.addPass(FunctionPass<boundThreads>());
  Each.addPass(OnMarked(Transformation));
  Passes.addPass(createModuleToFunctionPassAdaptor(std::move(Each)));
  // The products' functions must not look as if called through pointers.
  Passes.addPass(GlobalDCEPass());
}

/// The back end stops all inlining into a function of 1,100 blocks, which a
/// tiled kernel has before it is simplified. Even `blockIdx` is then a call, of
/// which no analysis knows that it is the same in all lanes.
static void allowLargeKernels(const llvm::Module &M) {
  cl::Option *Limit = cl::getRegisteredOptions().lookup("amdgpu-inline-max-bb");
  if (Limit && Limit->getNumOccurrences() == 0 && hasProducts(M))
    Limit->addOccurrence(0, Limit->ArgStr, "20000");
}

Error runPipeline(llvm::Module &M, TargetMachine &Target, StringRef Passes,
                  bool Explains) {
  std::set<std::string> Said;
  const SaveAndRestore Remarks(Explanations, Explains ? &Said : nullptr);
  for (Function &F : M)
    noteMissingBounds(F);
  thawArguments(M);
  allowLargeKernels(M);

  PipelineTuningOptions Tuning;
  Tuning.SLPVectorization = true;
  PassInstrumentationCallbacks Callbacks;
  PassBuilder Builder(&Target, Tuning, std::nullopt, &Callbacks);
  Builder.registerPipelineParsingCallback(addNamedPass);
  Builder.registerLateLoopOptimizationsEPCallback(
      [](LoopPassManager &Pipeline, OptimizationLevel) {
        Pipeline.addPass(NoteArrayLoops());
      });
  Builder.registerOptimizerEarlyEPCallback(
      [&](ModulePassManager &Pipeline, OptimizationLevel, ThinOrFullLTOPhase) {
        addGpuPasses(Builder, Pipeline);
      });
  Builder.registerOptimizerLastEPCallback(
      [](ModulePassManager &Pipeline, OptimizationLevel, ThinOrFullLTOPhase) {
        Pipeline.addPass(
            createModuleToFunctionPassAdaptor(FunctionPass<packHalves>()));
      });
  LoopAnalysisManager OfLoops;
  FunctionAnalysisManager OfFunctions;
  CGSCCAnalysisManager OfCalls;
  ModuleAnalysisManager OfModules;
  // These leave `optnone` functions alone, and serve -print-after.
  StandardInstrumentations Instruments(M.getContext(), /*DebugLogging=*/false);
  Instruments.registerCallbacks(Callbacks, &OfModules);
  Builder.registerLoopAnalyses(OfLoops);
  Builder.registerFunctionAnalyses(OfFunctions);
  Builder.registerCGSCCAnalyses(OfCalls);
  Builder.registerModuleAnalyses(OfModules);
  Builder.crossRegisterProxies(OfLoops, OfFunctions, OfCalls, OfModules);
  ModulePassManager Pipeline;
  if (Error Failure = Builder.parsePassPipeline(Pipeline, Passes))
    return Failure;
  Pipeline.run(M, OfModules);
  return Error::success();
}

} // namespace hipify::gpu
