// Sites are where the lanes of a wavefront meet. They are numbered along the
// control flow, so running the lanes at the lowest first lets lanes diverge
// and come together again as they do on the GPU.

#include "cpu/retarget/Passes.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::cpu {

/// The name under which the runtime knows a call, or else an empty one.
static StringRef instructionName(const CallBase &Call, bool WithTypes = false) {
  const Function *Callee = calleeOf(Call);
  if (!Callee || asksAboutThread(Call))
    return "";
  StringRef Name = Callee->isIntrinsic() && !WithTypes
                       ? Intrinsic::getBaseName(Callee->getIntrinsicID())
                       : Callee->getName();
  if (Name.consume_front("llvm.amdgcn.") || Name.consume_front(RuntimePrefix))
    return Name;
  const bool IsClock =
      Name == "llvm.readcyclecounter" || Name == "llvm.readsteadycounter";
  return IsClock ? Name : "";
}

static bool isCrossLane(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || instructionName(*Call).empty())
    return false;
  return calleeOf(*Call)->isConvergent() ||
         Call->getIntrinsicID() == Intrinsic::amdgcn_s_sleep;
}

static bool isShuffleOfWord(const CallBase &Call) {
  return is_contained({Intrinsic::amdgcn_update_dpp, Intrinsic::amdgcn_mov_dpp,
                       Intrinsic::amdgcn_ds_swizzle,
                       Intrinsic::amdgcn_ds_bpermute},
                      Call.getIntrinsicID()) &&
         Call.getType()->getPrimitiveSizeInBits() == 32;
}

static bool isVolatileAccess(const Instruction &I) {
  if (!I.isVolatile())
    return false;
  const Value *Address = getLoadStorePointerOperand(&I);
  return !Address || !isa<AllocaInst>(getUnderlyingObject(Address));
}

/// An exchange that is retried with the value that it saw waits for nobody.
static bool isRetriedExchange(const Value *V) {
  const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(V);
  return Exchange && isa<PHINode, CastInst>(Exchange->getCompareOperand());
}

/// Whether \p I reads what another thread may write, and a branch may follow.
static bool polls(const Instruction &I) {
  if ((!I.isAtomic() && !isVolatileAccess(I)) || isRetriedExchange(&I))
    return false;
  SmallPtrSet<const Value *, 16> Seen = {&I};
  SmallVector<const Value *> Work = {&I};
  while (!Work.empty()) {
    for (const User *U : Work.pop_back_val()->users()) {
      const auto *Store = dyn_cast<StoreInst>(U);
      if (isa<BranchInst, SwitchInst, ReturnInst>(U) ||
          (Store &&
           isa<AllocaInst>(getUnderlyingObject(Store->getPointerOperand()))))
        return true;
      if (!isa<AtomicCmpXchgInst, LoadInst>(U) && Seen.insert(U).second)
        Work.push_back(U);
    }
  }
  return false;
}

using Blocks = SmallVector<BasicBlock *>;

/// The strongly connected components of the graph on \p All, in topological
/// order. \p All is in reverse postorder, and so is each component.
static std::vector<Blocks> componentsOf(ArrayRef<BasicBlock *> All) {
  DenseMap<BasicBlock *, size_t> Unassigned;
  for (const auto [Index, Block] : enumerate(All))
    Unassigned[Block] = Index;
  std::vector<Blocks> Components;
  for (BasicBlock *Header : All) {
    const auto Start = Unassigned.find(Header);
    if (Start == Unassigned.end())
      continue;
    SmallVector<size_t> Members = {Start->second};
    Unassigned.erase(Start);
    for (size_t Next = 0; Next < Members.size(); ++Next) {
      for (BasicBlock *Before : predecessors(All[Members[Next]])) {
        if (const auto Found = Unassigned.find(Before);
            Found != Unassigned.end()) {
          Members.push_back(Found->second);
          Unassigned.erase(Found);
        }
      }
    }
    sort(Members);
    Components.push_back(
        map_to_vector(Members, [&](size_t Index) { return All[Index]; }));
  }
  return Components;
}

namespace {

/// Finds the sites of one function, in their order.
class SiteFinder {
public:
  struct Found {
    /// The lanes meet before this instruction.
    Instruction *At;
    /// They only wait for each other, and then each goes on by itself.
    bool OnlyMeets;
    bool Spins = false;
  };

  SiteFinder(Function &F, function_ref<bool(const Instruction &)> CallMeets)
      : Tree(F), CallMeets(CallMeets),
        IsKernel(F.getCallingConv() == CallingConv::AMDGPU_KERNEL) {
    const ReversePostOrderTraversal<Function *> Order(&F);
    visit(Blocks(Order.begin(), Order.end()), /*InLoop=*/false);
  }

  std::vector<Found> Sites;

private:
  void visit(ArrayRef<BasicBlock *> All, bool InLoop) {
    for (const Blocks &Component : componentsOf(All)) {
      BasicBlock *Header = Component.front();
      if (SpinExits.contains(Header))
        Sites.push_back({&*Header->getFirstInsertionPt(), true});
      if (Component.size() > 1 || is_contained(successors(Header), Header))
        visitLoop(Component);
      else
        visitBlock(*Header, InLoop);
    }
  }

  void visitBlock(BasicBlock &Block, bool InLoop) {
    for (Instruction &I : Block) {
      if (isCrossLane(I))
        Sites.push_back({&I, false});
      else if (isVolatileAccess(I) || CallMeets(I) ||
               ((InLoop || !IsKernel) && polls(I)))
        Sites.push_back({&I, true});
    }
  }

  /// The top of a loop comes after its body, which holds back a lane that would
  /// start the next round before the others have finished this one.
  void visitLoop(ArrayRef<BasicBlock *> Loop) {
    BasicBlock *Header = Loop.front();
    const size_t First = Sites.size();
    visitBlock(*Header, /*InLoop=*/true);
    visit(Loop.drop_front(), /*InLoop=*/true);
    if (Sites.size() == First)
      return;
    const bool LastHoldsBack =
        Sites.size() > EndOfLastLoop &&
        all_of(predecessors(Header), [&](BasicBlock *Before) {
          return !is_contained(Loop, Before) ||
                 Tree.dominates(Sites.back().At->getParent(), Before);
        });
    if (!LastHoldsBack)
      Sites.push_back({&*Header->getFirstInsertionPt(), true});
    EndOfLastLoop = Sites.size();
    if (!spins(Loop))
      return;
    for (Found &Site : MutableArrayRef(Sites).drop_front(First))
      Site.Spins = true;
    // A lane that has got a lock stands still while its neighbours spin.
    for (BasicBlock *Block : Loop)
      for (BasicBlock *After : successors(Block))
        if (!is_contained(Loop, After))
          SpinExits.insert(After);
  }

  static bool spins(ArrayRef<BasicBlock *> Loop) {
    bool Polls = false;
    for (BasicBlock *Block : Loop) {
      for (const Instruction &I : *Block) {
        if (isa<StoreInst>(I))
          return false;
        Polls = Polls || polls(I);
      }
    }
    return Polls;
  }

  DominatorTree Tree;
  function_ref<bool(const Instruction &)> CallMeets;
  bool IsKernel;
  size_t EndOfLastLoop = 0;
  SmallPtrSet<BasicBlock *, 4> SpinExits;
};

/// Writes the code that hands one function's instructions to the runtime.
class SiteWriter {
public:
  /// With \p Waits, it notes there where lanes wait, and switches no fibers.
  SiteWriter(DeviceCode &Code, std::vector<Wait> *Waits)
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
      execute(B, addSite(Call, "", instructionName(Call, true), 0, {}));
      replace(Call, Words.ResultWords ? Constant::getNullValue(Call.getType())
                                      : nullptr);
      return;
    }
    const bool UseRows = Waits && isShuffleOfWord(Call);
    std::vector<RowAccess> Accesses;
    for (const auto [Operand, At] : zip(Call.args(), Words.OperandAt)) {
      Value *Stored = Operand;
      if (Stored->getType()->isIntegerTy() &&
          Stored->getType()->getIntegerBitWidth() < 32)
        Stored = B.CreateZExt(Stored, B.getInt32Ty());
      Instruction *Store =
          B.CreateAlignedStore(B.CreateFreeze(Stored), reg(B, At), Align(4));
      if (UseRows)
        Accesses.push_back({Store, static_cast<uint8_t>(At)});
    }
    Constant *Site =
        addSite(Call, instructionName(Call), instructionName(Call, true),
                Flags | (UseRows ? UsesRows : 0), Words);
    if ((Flags & Meets) == 0) {
      execute(B, Site);
    } else if (Waits) {
      Waits->push_back({Call.getParent()->splitBasicBlockBefore(&Call),
                        Code.Sites.size() - 1});
      B.SetInsertPoint(&Call);
    } else {
      waitAt(B, Site);
    }
    Instruction *Result =
        Words.ResultWords
            ? B.CreateAlignedLoad(Call.getType(), reg(B, Words.ResultAt),
                                  Align(4))
            : nullptr;
    if (UseRows) {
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

  Constant *addSite(const Instruction &I, StringRef Name, StringRef TypedName,
                    uint64_t Flags, const Layout &Words) {
    Constant *Address = Code.site(Code.Sites.size());
    Code.Sites.push_back(DeviceCode::record(
        {Code.number(0), Code.number(0), Code.string(Name),
         Code.string(TypedName), Code.string(locationOf(I)), Code.number(Flags),
         Code.number(Words.ResultAt), Code.number(Words.ResultWords),
         Code.string(Words.OperandAt)}));
    return Address;
  }

  Value *field(Builder &B, size_t Offset) {
    return B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Code.runningLane(B),
                                        Offset);
  }

  Value *reg(Builder &B, size_t Index) {
    return field(B, offsetof(Lane, Registers) + 4 * Index);
  }

  void execute(Builder &B, Constant *Site) {
    B.CreateCall(
        FunctionType::get(B.getVoidTy(), {B.getPtrTy(), B.getPtrTy()}, false),
        B.CreateLoad(B.getPtrTy(), Site), {Site, reg(B, 0)});
  }

  void waitAt(Builder &B, Constant *Site) {
    Value *Depth =
        B.CreateLoad(B.getInt64Ty(), field(B, offsetof(Lane, Depth)));
    B.CreateStore(B.CreateAdd(Depth, B.CreatePtrToInt(Site, B.getInt64Ty())),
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

/// The functions in which lanes may meet. Null stands for unknown ones.
static SmallPtrSet<const Function *, 8> meetingFunctions(llvm::Module &M) {
  SmallPtrSet<const Function *, 8> Direct = {nullptr}, All = {nullptr};
  for (Function &F : M)
    if (!F.isDeclaration() &&
        !SiteFinder(F, [](const Instruction &) { return false; }).Sites.empty())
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

void lowerSites(DeviceCode &Code) {
  llvm::Module &M = Code.M;
  const auto Meeting = meetingFunctions(M);
  const auto CallMeets = [&](const Instruction &I) {
    const auto *Call = dyn_cast<CallBase>(&I);
    return Call && Meeting.contains(calleeOf(*Call));
  };
  // A debugger and AddressSanitizer expect a thread's variables on its stack.
  const bool NeedsStacks = Code.Options.KeepDebugInfo ||
                           Code.Options.CheckAddresses ||
                           Code.Options.Level == "0";
  for (auto &[F, Info] : Code.Kernels) {
    if (!Meeting.contains(F))
      continue;
    const bool NeedsFibers =
        NeedsStacks || !fitsInFrame(*F) || any_of(instructions(*F), CallMeets);
    Info.Form = NeedsFibers ? KernelForm::Thread : KernelForm::Step;
  }

  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    dropRepeatedChecks(F);
    auto *const Found = Code.Kernels.find(&F);
    const bool Steps =
        Found != Code.Kernels.end() && Found->second.Form == KernelForm::Step;
    SiteWriter Writer(Code, Steps ? &Found->second.Waits : nullptr);
    std::vector<SiteFinder::Found> Sites = SiteFinder(F, CallMeets).Sites;
    std::vector<Instruction *> Calls;
    for (Instruction &I : instructions(F))
      if (CallMeets(I))
        Calls.push_back(&I);
    // Backwards, so that a loop's top precedes a site at the same instruction.
    for (SiteFinder::Found &Site : reverse(Sites)) {
      if (!Site.OnlyMeets)
        continue;
      Builder B(Site.At);
      Site.At = Code.callRuntime(B, "meet");
    }
    for (Instruction *Call : Calls)
      Writer.countDepth(*Call);
    for (const SiteFinder::Found &Site : Sites)
      Writer.handOver(*cast<CallBase>(Site.At),
                      Meets | (Site.Spins ? Spins : 0));
    for (Instruction *I : instructionsOf(F))
      if (auto *Call = dyn_cast<CallBase>(I);
          Call && !instructionName(*Call).empty())
        Writer.handOver(*Call, 0);
  }
}

} // namespace hipify::cpu
