// Sizes that CUDA takes and the GPUs of this build do not.

#include "check/Inspection.h"
#include "check/gpu/ThreadValues.h"
#include "database/Database.h"
#include "database/GpuLimits.h"
#include "database/WordLists.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace hipify {

static void checkSharedBytes(Inspection &Pass, ThreadValues &Values,
                             const Expr &Request) {
  const StringRef Gpu = smallestGpu(Pass.gpus(), &GpuLimits::SharedBytes);
  const int64_t Most = GpuLimits::of(Gpu).SharedBytes;
  if (const auto Bytes = Values.constantOf(&Request); Bytes && *Bytes > Most)
    Pass.report(Request.getBeginLoc(), Grade::Manual, "shared memory",
                llvm::formatv("this asks for {0} bytes of shared memory, and "
                              "{1} has {2}: use smaller tiles or fewer stages",
                              *Bytes, Gpu, Most));
}

/// The `x` of a `dim3`.
static std::optional<int64_t> widthOf(const Expr *Size, ThreadValues &Values) {
  for (unsigned Steps = 0; Size && Steps < MaxNesting; ++Steps) {
    Size = Size->IgnoreImplicit()->IgnoreParenCasts();
    if (!Size->getType()->isRecordType())
      return Values.constantOf(Size);
    const auto *Name = dyn_cast<DeclRefExpr>(Size);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (const auto *Made = dyn_cast<CXXConstructExpr>(Size))
      Size = Made->getNumArgs() ? Made->getArg(0) : nullptr;
    else if (Variable && !isa<ParmVarDecl>(Variable) &&
             Values.isFixed(*Variable))
      Size = Variable->getInit();
    else
      break;
  }
  return std::nullopt;
}

static void checkLaunch(Inspection &Pass, ThreadValues &Values,
                        const CallExpr &Configuration) {
  if (Configuration.getNumArgs() < 3)
    return;
  checkSharedBytes(Pass, Values, *Configuration.getArg(2));
  // CUDA's limits on y and z keep those below HIP's.
  const int64_t Blocks = widthOf(Configuration.getArg(0), Values).value_or(1),
                Threads = widthOf(Configuration.getArg(1), Values).value_or(1);
  if (Threads > 0 && Blocks > MostThreadsAlongAxis / Threads)
    Pass.report(Configuration.getArg(0)->getBeginLoc(), Grade::Manual,
                "grid size",
                llvm::formatv("HIP refuses {0} blocks of {1} threads, since it "
                              "counts the threads along an axis in 32 bits: "
                              "loop in the kernel, or use the grid's y axis",
                              Blocks, Threads));
}

static bool isSharedMemoryAttribute(const Expr &Argument, const Database &Db) {
  const auto *Given = dyn_cast<DeclRefExpr>(Argument.IgnoreParenCasts());
  return Given && isa<EnumConstantDecl>(Given->getDecl()) &&
         llvm::any_of(
             wordsOf(Db, ListId::SharedMemoryAttributes), [&](StringRef Cuda) {
               return Db.find<Name>(Cuda)->Hip == Given->getDecl()->getName();
             });
}

static void checkLaunches(Inspection &Pass) {
  for (const FunctionDecl *Function : Pass.emitted()) {
    ThreadValues Values(Pass.ast(), MostThreads);
    forEachStatement(*Function, [&](const Stmt &Code) {
      if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(&Code))
        checkLaunch(Pass, Values, *Launch->getConfig());
      else if (const auto *Call = dyn_cast<CallExpr>(&Code))
        for (unsigned Index = 1; Index < Call->getNumArgs(); ++Index)
          if (isSharedMemoryAttribute(*Call->getArg(Index - 1), Pass.db()))
            checkSharedBytes(Pass, Values, *Call->getArg(Index));
    });
  }
}

/// Arrays in blocks that follow each other share their room.
static int64_t arrayBytes(const Stmt *Code, const ASTContext &Context) {
  if (!Code || isa<Expr>(Code))
    return 0;
  if (const auto *Branch = dyn_cast<IfStmt>(Code))
    if (const std::optional<bool> Holds = constantCondition(*Branch, Context))
      return arrayBytes(*Holds ? Branch->getThen() : Branch->getElse(),
                        Context);
  int64_t Own = 0, Inner = 0;
  if (const auto *Declaration = dyn_cast<DeclStmt>(Code))
    for (const Decl *Each : Declaration->decls())
      if (const auto *Array = dyn_cast<VarDecl>(Each);
          Array && Array->hasLocalStorage() &&
          Array->getType()->isConstantArrayType())
        Own += Context.getTypeSizeInChars(Array->getType()).getQuantity();
  for (const Stmt *Part : Code->children())
    if (isa_and_present<DeclStmt>(Part))
      Own += arrayBytes(Part, Context);
    else
      Inner = std::max(Inner, arrayBytes(Part, Context));
  return Own + Inner;
}

static bool unrollsLoop(const FunctionDecl &Function) {
  bool Found = false;
  forEachStatement(Function, [&](const Stmt &Code) {
    if (const auto *Marked = dyn_cast<AttributedStmt>(&Code))
      Found |= hasSpecificAttr<LoopHintAttr>(Marked->getAttrs());
  });
  return Found;
}

static void checkLocalArrays(Inspection &Pass) {
  const StringRef Gpu = smallestGpu(Pass.gpus(), &GpuLimits::StackBytes);
  for (const FunctionDecl *Function : Pass.emitted()) {
    const int64_t Bytes = arrayBytes(Function->getBody(), Pass.ast());
    const std::string Name = Function->getNameAsString();
    const SourceLocation At = writtenDefinition(*Function).getLocation();
    if (Bytes > GpuLimits::of(Gpu).StackBytes)
      Pass.report(At, Grade::Manual, Name,
                  llvm::formatv("'{0}' has {1} bytes of local arrays, and a "
                                "thread's stack holds {2} on {3}: move them to "
                                "global memory",
                                Name, Bytes, GpuLimits::of(Gpu).StackBytes,
                                Gpu));
    else if (Bytes > SpillingBytes && Bytes <= MostRegisterBytes &&
             Function->hasAttr<CUDAGlobalAttr>() &&
             !Function->hasAttr<AMDGPUFlatWorkGroupSizeAttr>() &&
             unrollsLoop(*Function))
      Pass.report(At, Grade::Emulated, Name,
                  llvm::formatv("'{0}' has arrays for {1} registers, and "
                                "without launch bounds it gets 128 and spills: "
                                "give __launch_bounds__ its largest block",
                                Name, Bytes / 4));
  }
}

static const RegisterCheck Launches({"launch-limits", checkLaunches,
                                     Check::Host});
static const RegisterCheck Arrays({"local-arrays", checkLocalArrays,
                                   Check::Device});
static const RegisterCheck DeviceLaunches({"device-launch", nullptr,
                                           Check::Device});

} // namespace hipify
