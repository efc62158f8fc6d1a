// Leaves AMD's instructions to the runtime, and makes lanes wait at the
// reconvergence points.

#include "cpu/retarget/Passes.h"
#include "cpu/retarget/Reconvergence.h"
#include "cpu/retarget/WorkItemLoops.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::cpu {

/// Metadata on a call that has taken over the check of a constant lane mask.
static constexpr StringLiteral ExpectedLanesMark = "on.cpu.expected.lanes";

static bool isShuffleOfWord(const CallBase &Call) {
  return is_contained({Intrinsic::amdgcn_update_dpp, Intrinsic::amdgcn_mov_dpp,
                       Intrinsic::amdgcn_ds_swizzle,
                       Intrinsic::amdgcn_ds_bpermute},
                      Call.getIntrinsicID()) &&
         Call.getType()->getPrimitiveSizeInBits() == 32;
}

namespace {

/// Writes the code that hands one function's instructions to the runtime.
class CallWriter {
public:
  /// With \p Waits, it notes there where lanes wait, and switches no fibers.
  CallWriter(DeviceCode &Code, std::vector<Wait> *Waits)
      : Code(Code), Waits(Waits) {}

  void countDepth(Instruction &Call) {
    Builder B(&Call);
    Value *Field = field(B, offsetof(Lane, Depth));
    Value *Depth = B.CreateLoad(B.getInt64Ty(), Field);
    B.CreateStore(B.CreateSub(Depth, B.getInt64(CallDepthStep)), Field);
    B.SetInsertPoint(Call.getNextNode());
    B.CreateStore(Depth, Field);
  }

  void handOver(CallBase &Call, uint64_t Flags) {
    Builder B(&Call);
    const Layout Words = layOut(Call);
    if (Words.ResultAt + Words.ResultWords > RegisterCount) {
      // The runtime knows no such instruction, and will say so.
      execute(B, addCall(Call, "", instructionName(Call, true), 0, {}));
      replace(Call, Words.ResultWords ? Constant::getNullValue(Call.getType())
                                      : nullptr);
      return;
    }
    const bool UseRows =
        Waits && (isShuffleOfWord(Call) || instructionName(Call) == "expect");
    std::vector<RowAccess> Accesses;
    for (const auto [Operand, At] : zip(Call.args(), Words.OperandAt)) {
      if (isa<UndefValue>(Operand) ||
          (UseRows &&
           Call.paramHasAttr(Operand.getOperandNo(), Attribute::ImmArg)))
        continue;
      Value *Stored = Operand;
      if (Stored->getType()->isIntegerTy() &&
          Stored->getType()->getIntegerBitWidth() < 32)
        Stored = B.CreateZExt(Stored, B.getInt32Ty());
      Instruction *Store =
          B.CreateAlignedStore(B.CreateFreeze(Stored), reg(B, At), Align(4));
      if (UseRows)
        Accesses.push_back({Store, static_cast<uint8_t>(At)});
    }
    Constant *Record =
        addCall(Call, instructionName(Call), instructionName(Call, true),
                Flags | (UseRows ? UsesRows : 0), Words);
    if ((Flags & Reconverges) == 0) {
      execute(B, Record);
    } else if (Waits) {
      Waits->push_back({Call.getParent()->splitBasicBlockBefore(&Call),
                        Code.Calls.size() - 1});
      B.SetInsertPoint(&Call);
    } else {
      waitAt(B, Record);
    }
    Instruction *Result =
        Words.ResultWords
            ? B.CreateAlignedLoad(Call.getType(), reg(B, Words.ResultAt),
                                  Align(4))
            : nullptr;
    if (UseRows) {
      if (Result)
        Accesses.push_back({Result, Words.ResultAt});
      Waits->back().InRows = std::move(Accesses);
    }
    replace(Call, Result);
  }

private:
  struct Layout {
    std::string OperandAt;
    uint64_t ResultAt = 0, ResultWords = 0;
  };

  uint64_t wordsOf(Type *Type) const {
    if (Type->isPointerTy())
      return 2;
    return Type->isSized()
               ? divideCeil(Code.M.getDataLayout().getTypeStoreSize(Type), 4)
               : 0;
  }

  Layout layOut(const CallBase &Call) const {
    Layout Words;
    for (const Value *Operand : Call.args()) {
      Words.OperandAt.push_back(static_cast<char>(Words.ResultAt));
      Words.ResultAt +=
          Operand->getType()->isSized() ? wordsOf(Operand->getType()) : 256;
    }
    Words.ResultWords = wordsOf(Call.getType());
    return Words;
  }

  Constant *immediatesOf(const CallBase &Call) {
    return Code.table(
        map_to_vector(Call.args(), [&](const Value *Operand) -> Constant * {
          const auto *Number = dyn_cast<ConstantInt>(Operand);
          return ConstantInt::get(Type::getInt32Ty(Call.getContext()),
                                  Number ? Number->getZExtValue() : 0);
        }));
  }

  Constant *expectedLanesOf(const CallBase &Call) const {
    const MDNode *Mask = Call.getMetadata(ExpectedLanesMark);
    return Code.number(
        Mask
            ? mdconst::extract<ConstantInt>(Mask->getOperand(0))->getZExtValue()
            : 0);
  }

  Constant *addCall(const CallBase &I, StringRef Name, StringRef TypedName,
                    uint64_t Flags, const Layout &Words) {
    Constant *Address = Code.call(Code.Calls.size());
    Code.Calls.push_back(DeviceCode::record(
        {Code.number(0), Code.number(0), Code.string(Name),
         Code.string(TypedName), Code.string(Code.locationOf(I)),
         Code.number(Flags), Code.number(Words.ResultAt),
         Code.number(Words.ResultWords), Code.string(Words.OperandAt),
         Flags & UsesRows ? immediatesOf(I) : Code.number(0),
         expectedLanesOf(I)}));
    return Address;
  }

  Value *field(Builder &B, size_t Offset) {
    return B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Code.runningLane(B),
                                        Offset);
  }

  Value *reg(Builder &B, size_t Index) {
    return field(B, offsetof(Lane, Registers) + 4 * Index);
  }

  void execute(Builder &B, Constant *Record) {
    B.CreateCall(
        FunctionType::get(B.getVoidTy(), {B.getPtrTy(), B.getPtrTy()}, false),
        B.CreateLoad(B.getPtrTy(), Record), {Record, reg(B, 0)});
  }

  void waitAt(Builder &B, Constant *Record) {
    Value *Depth =
        B.CreateLoad(B.getInt64Ty(), field(B, offsetof(Lane, Depth)));
    B.CreateStore(B.CreateAdd(Depth, B.CreatePtrToInt(Record, B.getInt64Ty())),
                  B.CreateLoad(B.getPtrTy(), field(B, offsetof(Lane, Place))));
    // With every register clobbered, only the live ones are saved.
    std::string Constraints = "={rdi},0,~{memory},~{flags},~{rax},~{rcx},"
                              "~{rdx},~{rsi},~{st}";
    // A call returns its third and fourth float on the x87 stack.
    for (unsigned Number = 1; Number < 8; ++Number)
      Constraints += ",~{st(" + std::to_string(Number) + ")}";
    for (unsigned Number = 0; Number < 16; ++Number) {
      Constraints += ",~{ymm" + std::to_string(Number) + "}";
      if (Number >= 8)
        Constraints += ",~{r" + std::to_string(Number) + "}";
    }
    InlineAsm *Switch = InlineAsm::get(
        FunctionType::get(B.getPtrTy(), B.getPtrTy(), false),
        HIPIFY_CPU_SWITCH_LANES("%"), Constraints, /*hasSideEffects=*/true);
    B.CreateStore(B.CreateCall(Switch, Code.runningLane(B)),
                  Code.contextField(B, offsetof(Context, Running)));
  }

  DeviceCode &Code;
  std::vector<Wait> *Waits;
};

} // namespace

/// Within a block the same lanes run, so one check of a mask is enough.
static void dropRepeatedChecks(Function &F) {
  for (BasicBlock &Block : F) {
    SmallPtrSet<Value *, 2> Checked;
    for (Instruction &I : make_early_inc_range(Block))
      if (auto *Call = dyn_cast<CallBase>(&I))
        if (instructionName(*Call) == "expect" &&
            !Checked.insert(Call->getArgOperand(0)).second)
          I.eraseFromParent();
  }
}

/// The check of a constant mask needs no reconvergence point of its own if one
/// follows on the same line.
static void mergeChecks(const DeviceCode &Code, Function &F) {
  for (BasicBlock &Block : F) {
    CallBase *Check = nullptr;
    for (Instruction &I : Block) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || instructionName(*Call).empty() ||
          !calleeOf(*Call)->isConvergent())
        continue;
      const bool IsCheck = instructionName(*Call) == "expect";
      if (Check && !IsCheck && Code.locationOf(*Check) == Code.locationOf(I)) {
        I.setMetadata(ExpectedLanesMark,
                      MDNode::get(F.getContext(),
                                  ValueAsMetadata::get(Check->getOperand(0))));
        Check->eraseFromParent();
      }
      Check = IsCheck && isa<ConstantInt>(Call->getOperand(0)) ? Call : nullptr;
    }
  }
}

/// The functions in which lanes may reconverge. Null stands for unknown ones.
static SmallPtrSet<const Function *, 8> reconvergingFunctions(llvm::Module &M) {
  SmallPtrSet<const Function *, 8> Direct = {nullptr}, All = {nullptr};
  for (Function &F : M)
    if (!F.isDeclaration() &&
        !findReconvergencePoints(F, [](const Instruction &) {
           return false;
         }).empty())
      Direct.insert(&F);
  for (Function &F : M) {
    if (F.isIntrinsic() || F.getName().starts_with(RuntimePrefix))
      continue;
    if (F.isDeclaration() || any_of(reachableFrom(F), [&](Function *G) {
          return Direct.contains(G);
        }))
      All.insert(&F);
  }
  return All;
}

void lowerRuntimeCalls(DeviceCode &Code) {
  llvm::Module &M = Code.M;
  const auto Reconverging = reconvergingFunctions(M);
  const auto CallReconverges = [&](const Instruction &I) {
    const auto *Call = dyn_cast<CallBase>(&I);
    return Call && Reconverging.contains(calleeOf(*Call));
  };
  // A debugger and AddressSanitizer expect a thread's variables on its stack.
  const bool NeedsStacks = Code.Options.KeepDebugInfo ||
                           Code.Options.CheckAddresses ||
                           Code.Options.Level == "0";
  for (auto &[F, Info] : Code.Kernels) {
    if (!Reconverging.contains(F))
      continue;
    const bool NeedsFibers = NeedsStacks || !fitsInFrame(*F) ||
                             any_of(instructions(*F), CallReconverges);
    Info.Form = NeedsFibers ? KernelForm::Thread : KernelForm::Step;
  }

  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    dropRepeatedChecks(F);
    mergeChecks(Code, F);
    auto *const Found = Code.Kernels.find(&F);
    const bool Steps =
        Found != Code.Kernels.end() && Found->second.Form == KernelForm::Step;
    CallWriter Writer(Code, Steps ? &Found->second.Waits : nullptr);
    std::vector<ReconvergencePoint> Points =
        findReconvergencePoints(F, CallReconverges);
    std::vector<Instruction *> Calls;
    for (Instruction &I : instructions(F))
      if (CallReconverges(I))
        Calls.push_back(&I);
    // Backwards, so that a loop's top precedes a point at the same instruction.
    for (ReconvergencePoint &Point : reverse(Points)) {
      if (!Point.OnlyWaits)
        continue;
      Builder B(Point.At);
      Point.At = Code.callRuntime(B, "reconverge");
    }
    for (Instruction *Call : Calls)
      Writer.countDepth(*Call);
    for (const ReconvergencePoint &Point : Points)
      Writer.handOver(*cast<CallBase>(Point.At),
                      Reconverges | (Point.Spins ? Spins : 0));
    for (Instruction *I : instructionsOf(F))
      if (auto *Call = dyn_cast<CallBase>(I);
          Call && !instructionName(*Call).empty())
        Writer.handOver(*Call, 0);
  }
}

} // namespace hipify::cpu
