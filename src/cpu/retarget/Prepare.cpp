// The changes that must precede inlining.

#include "cpu/retarget/Passes.h"
#include "llvm/Analysis/ValueTracking.h"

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
    const bool Reconverges = Name == "grid_sync";
    F.setName((RuntimePrefix + Name).str());
    F.deleteBody();
    F.setComdat(nullptr);
    F.setAttributes({});
    F.setDoesNotThrow();
    if (Reconverges)
      F.setConvergent();
  }
}

/// Says that a runtime call is only for the search for deadlocks, at which the
/// lanes reconverge.
static void onlyInforms(Function &Check) {
  Check.setConvergent();
  Check.setDoesNotThrow();
  Check.setWillReturn();
  Check.setOnlyAccessesInaccessibleMemory();
}

/// The functions with `annotate("on.cpu.takes.lane.mask")`, whose first
/// parameter names the lanes that must call them too. The list of annotations
/// goes, since it would keep them from being dropped.
static SmallPtrSet<const Value *, 8> takeMaskedFunctions(llvm::Module &M) {
  SmallPtrSet<const Value *, 8> Found;
  GlobalVariable *List = M.getNamedGlobal("llvm.global.annotations");
  if (!List)
    return Found;
  for (const Use &Entry : List->getInitializer()->operands()) {
    const auto &Fields = *cast<Constant>(Entry);
    if (StringRef Text; getConstantStringInfo(
                            Fields.getOperand(1)->stripPointerCasts(), Text) &&
                        Text == "on.cpu.takes.lane.mask")
      Found.insert(Fields.getOperand(0)->stripPointerCasts());
  }
  List->eraseFromParent();
  return Found;
}

/// A library knows which lanes are present, so only the user's calls count.
static void checkLaneMasks(DeviceCode &Code, Function &F,
                           const SmallPtrSetImpl<const Value *> &Masked) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Call = dyn_cast<CallInst>(I);
    if (!Call || !Masked.contains(calleeOf(*Call)) || Call->arg_empty() ||
        !Call->getArgOperand(0)->getType()->isIntegerTy(32) ||
        (I->getDebugLoc() && Code.isInLibrary(*I->getDebugLoc().get())))
      continue;
    Builder B(I);
    onlyInforms(*Code.callRuntime(B, "expect", Call->getArgOperand(0))
                     ->getCalledFunction());
  }
}

/// Source code may declare the checks' calls itself, with
/// `__asm("on.cpu.NAME")`.
static void prepareAnnotations(DeviceCode &Code) {
  for (Function &F : Code.M) {
    StringRef Name = F.getName();
    if (!Name.consume_front(RuntimePrefix))
      continue;
    if (Name == "rejoin")
      onlyInforms(F);
    if (!Name.starts_with("async."))
      continue;
    F.setNotConvergent();
    if (!Code.Options.CheckRaces)
      for (User *Call : make_early_inc_range(F.users()))
        cast<Instruction>(Call)->eraseFromParent();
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
  prepareAnnotations(Code);
  const auto Masked = takeMaskedFunctions(Code.M);
  for (Function &F : Code.M) {
    if (F.isDeclaration())
      continue;
    F.removeDeadConstantUsers();
    checkLaneMasks(Code, F, Masked);
    // This keeps the optimiser from adding loads, which might race.
    if (Code.Options.CheckRaces)
      F.addFnAttr(Attribute::SanitizeThread);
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
