// What changes because the code is now the host's.

#include "cpu/retarget/Passes.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace hipify::cpu {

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

/// The GPU's back end refuses the calls that are left of a function with the
/// attribute `error`.
static void refuseForbiddenCalls(DeviceCode &Code, Function &F) {
  for (Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallBase>(&I);
    if (!Call || !Call->hasFnAttr("dontcall-error"))
      continue;
    Code.Failure = Call->getFnAttr("dontcall-error").getValueAsString();
    if (const DILocation *At = Code.usersLine(I.getDebugLoc()))
      Code.Failure +=
          (", at " + At->getFilename() + ":" + Twine(At->getLine())).str();
  }
}

void takeHostTarget(DeviceCode &Code) {
  llvm::Module &M = Code.M;
  for (const char *Name : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *List = M.getNamedGlobal(Name))
      List->eraseFromParent();
  Code.UnitHash = takeUnitHash(M);
  if (M.getNamedGlobal("llvm.global_ctors")) {
    Code.Failure = "device variables with constructors cannot run on the CPU";
    return;
  }

  M.setTargetTriple(Code.Host.getTargetTriple());
  M.setDataLayout(Code.Host.createDataLayout());
  // addr2line, which finds a fault's line, fails on some of DWARF 5.
  if (!Code.Options.KeepDebugInfo)
    M.setModuleFlag(llvm::Module::Max, "Dwarf Version", 4U);
  Code.CallTable = new GlobalVariable(M, Code.number(0)->getType(), false,
                                      GlobalValue::InternalLinkage,
                                      Code.number(0), "runtime.calls");
  Code.CallTable->setAlignment(Align(alignof(RuntimeCall)));

  collectKernels(Code);
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    removeUnreachableBlocks(F);
    refuseForbiddenCalls(Code, F);
    splitOffEntry(F);
  }
}

/// What was known of a function no longer holds: it may switch fibers, and
/// reads the context.
template <class FunctionOrCall> static void dropPromises(FunctionOrCall &Of) {
  Of.setCallingConv(CallingConv::C);
  Of.setAttributes(Of.getAttributes().removeFnAttributes(Of.getContext()));
  AttributeMask Promises = AttributeFuncs::getUBImplyingAttributes();
  Promises.addAttribute(Attribute::NoAlias).addAttribute(Attribute::InReg);
  for (unsigned Index = 0; Index < Of.arg_size(); ++Index)
    Of.removeParamAttrs(Index, Promises);
}

void adoptHostAbi(DeviceCode &Code, Function &F) {
  moveBf16AsBits(F);
  dropPromises(F);
  for (Instruction &I : instructions(F)) {
    if (isa<ConstrainedFPIntrinsic>(I))
      F.addFnAttr(Attribute::StrictFP);
    if (!callsOut(I))
      continue;
    dropPromises(cast<CallBase>(I));
    if (Function *Callee = calleeOf(cast<CallBase>(I));
        Callee && Callee->isDeclaration())
      dropPromises(*Callee);
  }
  F.setDoesNotThrow();
  F.setUWTableKind(UWTableKind::Default);
  // A large frame would otherwise reach past the page that guards the stack.
  F.addFnAttr("probe-stack", "inline-asm");
  if (Code.Options.CheckAddresses)
    F.addFnAttr(Attribute::SanitizeAddress);
}

void keepOnlyLines(DeviceCode &Code, Function &F) {
  DISubprogram *Own = F.getSubprogram();
  LLVMContext &Context = F.getContext();
  for (Instruction &I : instructions(F)) {
    I.dropDbgRecords();
    const DILocation *At = Code.usersLine(I.getDebugLoc());
    I.setDebugLoc(At && Own
                      ? DILocation::get(Context, At->getLine(), 0,
                                        DILexicalBlockFile::get(
                                            Context, Own, At->getFile(), 0))
                      : nullptr);
  }
}

} // namespace hipify::cpu
