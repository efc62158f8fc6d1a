// The changes that must precede inlining.

#include "cpu/retarget/Passes.h"

using namespace llvm;

namespace hipify::cpu {

/// These functions of ockl, the device library, talk to the driver.
static bool isService(StringRef Name) {
  return Name.starts_with("printf_") || Name.starts_with("fprintf_") ||
         Name.starts_with("multi_grid_") ||
         is_contained({"dm_alloc", "dm_dealloc", "grid_sync", "grid_is_valid",
                       "hostcall_preview"},
                      Name);
}

static void handOverServices(llvm::Module &M) {
  for (Function &F : M) {
    StringRef Name = F.getName();
    if (!Name.consume_front("__ockl_") || !isService(Name))
      continue;
    const bool Meets = Name == "grid_sync";
    F.setName((RuntimePrefix + Name).str());
    F.deleteBody();
    F.setComdat(nullptr);
    F.setAttributes({});
    F.setDoesNotThrow();
    if (Meets)
      F.setConvergent();
  }
}

/// Whether \p F is a warp function whose first parameter names the lanes that
/// must call it too. Only diagnostics depend on this.
static bool takesLaneMask(const Function &F) {
  StringRef Name = F.getName();
  size_t Length = 0;
  if (!Name.consume_front("_ZN11hipify_half") ||
      Name.consumeInteger(10, Length))
    return false;
  Name = Name.take_front(Length);
  return (Name.ends_with("_sync") || Name == "syncwarp") && !F.arg_empty() &&
         F.getArg(0)->getType()->isIntegerTy(32);
}

/// Tells the runtime's search for deadlocks what the lanes at \p At intend.
static void announce(DeviceCode &Code, Instruction &At, StringRef What,
                     ArrayRef<Value *> Operands = {}) {
  Builder B(&At);
  Function *Check = Code.callRuntime(B, What, Operands)->getCalledFunction();
  Check->setConvergent();
  Check->setDoesNotThrow();
  Check->setWillReturn();
  Check->setOnlyAccessesInaccessibleMemory();
}

static void checkLaneMasks(DeviceCode &Code, Function &F) {
  // The destructor of hipify_half::split, where lanes that sat out a barrier on
  // purpose come back.
  if (F.getName() == "_ZN11hipify_half5splitD2Ev")
    announce(Code, *F.getEntryBlock().getTerminator(), "rejoin");
  if (F.getName().contains("11hipify_half"))
    return;
  for (Instruction *I : instructionsOf(F)) {
    auto *Call = dyn_cast<CallInst>(I);
    if (Call && Call->getCalledFunction() &&
        takesLaneMask(*Call->getCalledFunction()))
      announce(Code, *Call, "expect", Call->getArgOperand(0));
  }
}

/// What Clang's check of this number found.
static StringRef undefinedBehaviour(uint64_t Check) {
  switch (Check) {
  case 1:
    return "execution reached an unreachable point";
  case 3:
    return "division by zero";
  case 11:
    return "a function with a result ended without one";
  case 18:
    return "index out of bounds";
  case 20:
    return "shift exponent is negative, or too large for the type";
  default:
    return "undefined behaviour";
  }
}

/// The optimiser would merge traps, and lose their lines.
static void nameUndefinedBehaviour(DeviceCode &Code, Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Trap = dyn_cast<IntrinsicInst>(I);
    if (!Trap || Trap->getIntrinsicID() != Intrinsic::ubsantrap)
      continue;
    Builder B(Trap);
    const StringRef What = undefinedBehaviour(
        cast<ConstantInt>(Trap->getArgOperand(0))->getZExtValue());
    Code.callRuntime(B, "fail", Code.string(("runtime error: " + What).str()))
        ->addFnAttr(Attribute::NoMerge);
    Trap->eraseFromParent();
  }
}

void prepare(DeviceCode &Code) {
  handOverServices(Code.M);
  for (Function &F : Code.M) {
    if (F.isDeclaration())
      continue;
    checkLaneMasks(Code, F);
    nameUndefinedBehaviour(Code, F);
    // As Clang has the back end do for a whole program.
    if (!Code.Options.Relocatable &&
        F.getCallingConv() != CallingConv::AMDGPU_KERNEL) {
      F.setLinkage(GlobalValue::InternalLinkage);
      F.setComdat(nullptr);
    }
  }
  // The optimiser may drop the strings.
  Code.Strings.clear();
}

} // namespace hipify::cpu
