// AMD's intrinsics and inline assembly that become plain IR.

#include "cpu/retarget/Passes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::cpu {

/// The hardware approximates these functions to 1 ulp, and takes subnormal
/// floats for zero. Here they are as exact as the host's library.
static Value *approximation(Builder &B, IntrinsicInst &Call,
                            function_ref<Value *(Value *)> Compute) {
  Value *X = Call.getArgOperand(0);
  if (X->getType()->isFloatTy())
    return flushed(B, Compute(flushed(B, X)));
  if (X->getType()->isDoubleTy())
    return Compute(X);
  return B.CreateFPTrunc(Compute(B.CreateFPExt(X, B.getFloatTy())),
                         X->getType());
}

static Value *reciprocal(Builder &B, Value *X) {
  return B.CreateFDiv(ConstantFP::get(X->getType(), 1), X);
}

static Value *lowerArithmetic(Builder &B, IntrinsicInst &Call) {
  const auto Unary = [&](Intrinsic::ID Function) {
    return approximation(
        B, Call, [&](Value *X) { return B.CreateUnaryIntrinsic(Function, X); });
  };
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_sqrt:
    return Unary(Intrinsic::sqrt);
  case Intrinsic::amdgcn_exp2:
    return Unary(Intrinsic::exp2);
  case Intrinsic::amdgcn_log:
    return Unary(Intrinsic::log2);
  case Intrinsic::amdgcn_rcp:
    return approximation(B, Call, [&](Value *X) { return reciprocal(B, X); });
  case Intrinsic::amdgcn_rsq:
    return approximation(B, Call, [&](Value *X) {
      Value *Root = B.CreateUnaryIntrinsic(Intrinsic::sqrt,
                                           B.CreateFPExt(X, B.getDoubleTy()));
      return B.CreateFPTrunc(reciprocal(B, Root), X->getType());
    });
  default:
    return nullptr;
  }
}

static Value *lowerQuestion(DeviceCode &Code, Builder &B, IntrinsicInst &Call) {
  const auto Read = [&](size_t Offset) {
    return Code.readContext(B, Call.getType(), Offset);
  };
  const auto Address = [&](size_t Offset) {
    return B.CreateAddrSpaceCast(Code.contextField(B, Offset), Call.getType());
  };
  const auto IsInWindow = [&](uint64_t Start, uint64_t End) {
    Value *Offset = B.CreateSub(
        B.CreatePtrToInt(Call.getArgOperand(0), B.getInt64Ty()),
        Code.readContext(B, B.getInt64Ty(), offsetof(Context, Window)));
    return B.CreateICmpULT(B.CreateSub(Offset, B.getInt64(Start)),
                           B.getInt64(End - Start));
  };
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_workgroup_id_x:
    return Read(offsetof(Context, BlockIndex.X));
  case Intrinsic::amdgcn_workgroup_id_y:
    return Read(offsetof(Context, BlockIndex.Y));
  case Intrinsic::amdgcn_workgroup_id_z:
    return Read(offsetof(Context, BlockIndex.Z));
  case Intrinsic::amdgcn_dispatch_id:
    return Read(offsetof(Context, DispatchId));
  case Intrinsic::amdgcn_groupstaticsize:
    return B.CreateSub(Read(offsetof(Context, Packet.SharedBytes)),
                       Read(offsetof(Context, Hidden.DynamicSharedBytes)));
  case Intrinsic::amdgcn_implicitarg_ptr:
    return Address(offsetof(Context, Hidden));
  case Intrinsic::amdgcn_dispatch_ptr:
    return Address(offsetof(Context, Packet));
  case Intrinsic::amdgcn_wavefrontsize:
    return B.getInt32(Code.WaveSize);
  case Intrinsic::amdgcn_is_shared:
    return IsInWindow(0, StacksStart);
  case Intrinsic::amdgcn_is_private:
    return IsInWindow(StacksStart, WindowBytes);
  default:
    return nullptr;
  }
}

/// Memory is in order here, and nothing is scheduled, so these have no work.
static bool onlyOrders(StringRef Name) {
  return Name.starts_with("llvm.amdgcn.s.wait") ||
         Name.starts_with("llvm.amdgcn.sched.") ||
         Name.starts_with("llvm.amdgcn.s.prefetch") ||
         is_contained({"llvm.amdgcn.iglp.opt", "llvm.amdgcn.s.setprio",
                       "llvm.amdgcn.s.nop"},
                      Name);
}

/// Reads the launch's sizes once, since the host's optimiser cannot know that
/// a kernel's stores leave them alone.
static void hoistLaunchSizes(DeviceCode &Code, Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Load = dyn_cast<LoadInst>(I);
    if (!Load)
      continue;
    int64_t Offset = 0;
    const auto *Base = dyn_cast<IntrinsicInst>(GetPointerBaseWithConstantOffset(
        Load->getPointerOperand(), Offset, F.getDataLayout()));
    Builder B(I);
    if (Base && Base->getIntrinsicID() == Intrinsic::amdgcn_implicitarg_ptr)
      replace(*I, Code.readContext(B, I->getType(),
                                   offsetof(Context, Hidden) + Offset));
  }
}

void lowerIntrinsics(DeviceCode &Code, Function &F) {
  hoistLaunchSizes(Code, F);
  for (Instruction *I : instructionsOf(F)) {
    Builder B(I);
    if (isa<UnreachableInst>(I))
      Code.callRuntime(B, "fail",
                       Code.string("execution reached an unreachable point"));
    auto *Call = dyn_cast<IntrinsicInst>(I);
    if (!Call)
      continue;
    if (Value *Result = lowerArithmetic(B, *Call)) {
      replace(*I, Result);
    } else if (Value *Answer = lowerQuestion(Code, B, *Call)) {
      replace(*I, Answer);
    } else if (onlyOrders(Call->getCalledFunction()->getName()) ||
               isa<AssumeInst>(Call) ||
               Call->getIntrinsicID() == Intrinsic::prefetch) {
      I->eraseFromParent();
    } else if (Call->getIntrinsicID() == Intrinsic::trap) {
      Code.callRuntime(B, "fail", Code.string("the kernel trapped"));
      I->eraseFromParent();
    }
  }
}

/// The mnemonics of a statement's instructions, but for those that only wait.
static SmallVector<StringRef> mnemonicsOf(StringRef Text) {
  SmallVector<StringRef> Found;
  for (const StringRef Line : split(Text, '\n')) {
    const StringRef Name = getToken(Line.split(';').first).first;
    if (!Name.empty() && !Name.starts_with("s_wait") && Name != "s_nop")
      Found.push_back(Name);
  }
  return Found;
}

/// A statement without instructions gives each output the input tied to it.
static Value *passOperands(Builder &B, CallInst &Call) {
  const auto Constraints =
      cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints();
  Value *Result = Constant::getNullValue(Call.getType());
  unsigned Argument = 0;
  for (const InlineAsm::ConstraintInfo &Constraint : Constraints) {
    if (!Constraint.hasArg())
      continue;
    Value *Input = Call.getArgOperand(Argument++);
    unsigned Output = 0;
    if (StringRef(Constraint.Codes.front()).getAsInteger(10, Output))
      continue;
    Result = Call.getType()->isStructTy()
                 ? B.CreateInsertValue(Result, Input, Output)
                 : Input;
  }
  return Result;
}

/// rocPRIM writes whole-register loads and stores in assembly, for their cache
/// bits.
static bool isAccess(StringRef Name, StringRef Kind) {
  return (Name.consume_front("flat_") || Name.consume_front("global_") ||
          Name.consume_front("ds_")) &&
         Name.consume_front(Kind) &&
         (Name.starts_with("_dword") ||
          is_contained({"_b32", "_b64", "_b128"}, Name));
}

/// Returns whether \p Call, a statement of assembly, was replaced.
static bool lowerStatement(CallInst &Call, ArrayRef<StringRef> Mnemonics) {
  Builder B(&Call);
  const bool HasResult = !Call.getType()->isVoidTy();
  if (Mnemonics.empty()) {
    B.CreateFence(AtomicOrdering::AcquireRelease, SyncScope::SingleThread);
    replace(Call, HasResult ? passOperands(B, Call) : nullptr);
    return true;
  }
  if (Mnemonics.size() != 1 || Call.arg_size() != (HasResult ? 1 : 2) ||
      !Call.getArgOperand(0)->getType()->isPointerTy())
    return false;
  Value *Address = Call.getArgOperand(0);
  // Aligned accesses of 16 bytes are atomic on processors with AVX.
  const auto Whole = [&](Type *Type) -> llvm::Type * {
    return Type->isIntegerTy(128) ? FixedVectorType::get(B.getInt64Ty(), 2)
                                  : Type;
  };
  if (HasResult &&
      (isAccess(Mnemonics[0], "load") || isAccess(Mnemonics[0], "read"))) {
    Value *Loaded = B.CreateLoad(Whole(Call.getType()), Address, true);
    replace(Call, B.CreateBitCast(Loaded, Call.getType()));
    return true;
  }
  if (!HasResult &&
      (isAccess(Mnemonics[0], "store") || isAccess(Mnemonics[0], "write"))) {
    Value *Stored = Call.getArgOperand(1);
    B.CreateStore(B.CreateBitCast(Stored, Whole(Stored->getType())), Address,
                  /*isVolatile=*/true);
    Call.eraseFromParent();
    return true;
  }
  return false;
}

void lowerAssembly(DeviceCode &Code, Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    auto *Call = dyn_cast<CallInst>(I);
    if (!Call || !Call->isInlineAsm())
      continue;
    const SmallVector<StringRef> Mnemonics =
        mnemonicsOf(cast<InlineAsm>(Call->getCalledOperand())->getAsmString());
    if (lowerStatement(*Call, Mnemonics))
      continue;
    Builder B(Call);
    Code.callRuntime(B, "fail",
                     Code.string("the assembly '" + join(Mnemonics, "; ") +
                                 "' cannot run on the CPU"));
    replace(*Call, Call->getType()->isVoidTy()
                       ? nullptr
                       : Constant::getNullValue(Call->getType()));
  }
}

} // namespace hipify::cpu
