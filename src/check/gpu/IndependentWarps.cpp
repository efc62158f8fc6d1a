// NVIDIA's threads each have a program counter. An AMD wavefront has one, and
// may hold two of CUDA's warps, so one side of a branch cannot wait for
// another.

#include "check/Inspection.h"
#include "check/gpu/ThreadValues.h"
#include "check/values/FlagWaits.h"
#include "database/GpuLimits.h"
#include "database/VendorNames.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hipify {

static StringRef calleeName(const Stmt &Code) {
  const auto *Call = dyn_cast<CallExpr>(&Code);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && Callee->getIdentifier() ? Callee->getName() : "";
}

static const FunctionDecl *definitionCalled(const Stmt &Code) {
  const auto *Call = dyn_cast<CallExpr>(&Code);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee ? Callee->getDefinition() : nullptr;
}

namespace {

/// The ways in which threads wait for others, as bits.
enum Waits : uint8_t { AtBarrier = 1, InWarp = 2, ForLock = 4, OnFlag = 8 };

class Finder {
public:
  explicit Finder(Inspection &Pass)
      : Pass(Pass), Lanes(widestWavefront(Pass.gpus())) {}

  void checkFrom(const FunctionDecl &Function);

private:
  unsigned waitsAt(const Stmt &Code);
  unsigned waitsIn(const Stmt *Code);
  unsigned waitsIn(const FunctionDecl &Function);
  ThreadSet check(const Stmt *Code, ThreadValues &Values, ThreadSet Active);
  ThreadSet checkBranch(const IfStmt &Branch, ThreadValues &Values,
                        ThreadSet Active);
  void checkLoop(const Stmt &Loop, ThreadValues &Values, ThreadSet Active);
  bool isSpinLock(const Stmt &Loop, ThreadValues &Values);
  bool exchangesAcross(const Stmt *Arm, ThreadValues &Values, ThreadSet Others);

  Inspection &Pass;
  const unsigned Lanes;
  int Budget = 0;
  std::unique_ptr<FlagWaits> Flags;
  llvm::DenseMap<const FunctionDecl *, unsigned> WaitsOf;
  llvm::DenseSet<const FunctionDecl *> Entered, Open;
};

} // namespace

/// Whether some group of \p Size threads has one of \p One and another of
/// \p Other.
static bool meetInGroup(const ThreadSet &One, const ThreadSet &Other,
                        unsigned Size) {
  ThreadSet Group = ThreadSet().set() >> (MostThreads - Size);
  for (; Group.any(); Group <<= Size)
    if ((One & Group).any() && (Other & Group).any() &&
        ((One | Other) & Group).count() > 1)
      return true;
  return false;
}

unsigned Finder::waitsAt(const Stmt &Code) {
  const StringRef Name = calleeName(Code);
  if (isListed(Pass.db(), ListId::BlockBarriers, Name) ||
      Name == "__builtin_amdgcn_s_barrier")
    return AtBarrier;
  if (isListed(Pass.db(), ListId::LockOperations, Name))
    return ForLock;
  if (isListed(Pass.db(), ListId::WarpExchanges, Name))
    return InWarp;
  const FunctionDecl *Callee = definitionCalled(Code);
  // This is how a port makes the idle side of a branch wait.
  if (const auto *Method = dyn_cast_if_present<CXXMethodDecl>(Callee);
      Method && Name == "syncthreads" && !Pass.isInPort(Method->getLocation()))
    return 0;
  return Callee ? waitsIn(*Callee) : 0;
}

unsigned Finder::waitsIn(const Stmt *Code) {
  unsigned Found = 0;
  forEachStatement(Code, Pass.ast(), [&](const Stmt &Part) {
    Found |= waitsAt(Part) | (FlagWaits::mayTouchFlag(Part) ? OnFlag : 0U);
  });
  return Found;
}

unsigned Finder::waitsIn(const FunctionDecl &Function) {
  if (const auto [Known, IsNew] = WaitsOf.try_emplace(&Function); !IsNew)
    return Known->second;
  const unsigned Found = waitsIn(Function.getBody());
  return WaitsOf[&Function] = Found;
}

/// Whether \p Arm has a shuffle or a vote whose mask names one of \p Others.
bool Finder::exchangesAcross(const Stmt *Arm, ThreadValues &Values,
                             ThreadSet Others) {
  constexpr unsigned WarpSize = 32;
  bool Found = false;
  forEachStatement(Arm, Pass.ast(), [&](const Stmt &Code) {
    if (!isListed(Pass.db(), ListId::WarpExchanges, calleeName(Code)) ||
        cast<CallExpr>(Code).getNumArgs() == 0)
      return;
    const ThreadValue Mask = Values.of(cast<CallExpr>(Code).getArg(0));
    for (unsigned Thread = 0; Thread < MostThreads; ++Thread)
      Found |= Mask.isKnown() && Mask.Numbers.size() == 1 && Others[Thread] &&
               (static_cast<uint64_t>(Mask.in(0)) >> (Thread % WarpSize) & 1U);
  });
  return Found;
}

ThreadSet Finder::checkBranch(const IfStmt &Branch, ThreadValues &Values,
                              ThreadSet Active) {
  const Stmt *Then = Branch.getThen(), *Else = Branch.getElse();
  check(Branch.getCond(), Values, Active);
  const ThreadValue Test = Values.of(Branch.getCond());
  const ThreadSet Taking = Active & Test.MayHold,
                  Passing = Active & Test.MayFail;
  const unsigned InBoth = Test.Varies ? waitsIn(Then) & waitsIn(Else) : 0;
  if ((InBoth & AtBarrier) && meetInGroup(Taking, Passing, Lanes))
    Pass.report(Branch.getIfLoc(), Grade::Manual, "barrier in two branches",
                "threads meet at a barrier from both sides of this branch, "
                "and a wavefront of " +
                    Twine(Lanes) +
                    " lanes that holds both runs one side after the other: "
                    "move the barrier out of the branch, or split the threads "
                    "at a multiple of " +
                    Twine(Lanes));
  // Unless the split is known, the sides are most likely whole warps.
  if ((InBoth & InWarp) && (Taking & Passing).none() &&
      meetInGroup(Taking, Passing, 32) &&
      exchangesAcross(Then, Values, Passing) &&
      exchangesAcross(Else, Values, Taking))
    Pass.report(Branch.getIfLoc(), Grade::Manual, "exchange in two branches",
                "lanes of one warp exchange values from both sides of this "
                "branch, and a wavefront runs one side after the other: choose "
                "the operands in the branch, and make one call behind it");
  return check(Then, Values, Taking) | check(Else, Values, Passing);
}

/// Whether \p Loop tries for a lock until it has it, and keeps it.
bool Finder::isSpinLock(const Stmt &Loop, ThreadValues &Values) {
  if (const auto *For = dyn_cast<ForStmt>(&Loop); For && For->getInc())
    return false;
  const auto IsSteady = [&](const Expr *Operand) {
    bool Steady = true;
    forEachStatement(Operand, Pass.ast(), [&](const Stmt &Code) {
      const auto *Name = dyn_cast<DeclRefExpr>(&Code);
      const auto *Variable =
          Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
      Steady &= !Variable || !Variable->hasLocalStorage() ||
                Variable->getType()->isReferenceType() ||
                Values.isFixed(*Variable);
    });
    return Steady;
  };
  // A loop that retries with a new value, or at a new address, waits for
  // nobody.
  unsigned Operations = 0, Attempts = 0;
  bool Counts = false;
  forEachStatement(&Loop, Pass.ast(), [&](const Stmt &Code) {
    if (const auto *Step = dyn_cast<UnaryOperator>(&Code))
      Counts |= Step->isIncrementDecrementOp();
    if (!isListed(Pass.db(), ListId::LockOperations, calleeName(Code)))
      return;
    const auto &Call = cast<CallExpr>(Code);
    ++Operations;
    Attempts += Call.getNumArgs() > 1 && IsSteady(Call.getArg(0)) &&
                Values.constantOf(Call.getArg(1));
  });
  const auto *While = dyn_cast<WhileStmt>(&Loop);
  const bool IsInTest = While && (waitsIn(While->getCond()) & ForLock);
  // A second operation is the release.
  return Operations == 1 && Attempts == 1 && (IsInTest || !Counts);
}

void Finder::checkLoop(const Stmt &Loop, ThreadValues &Values,
                       ThreadSet Active) {
  if (meetInGroup(Active, Active, Lanes) && isSpinLock(Loop, Values))
    Pass.report(
        Loop.getBeginLoc(), Grade::Manual, "spin lock",
        "a lane that takes this lock waits for the others of its wavefront, "
        "which wait for the lock: do the work and the release inside the loop, "
        "or let one thread of a block take it");
}

/// Returns those of the threads \p Active that may come to the end of \p Code.
ThreadSet Finder::check(const Stmt *Code, ThreadValues &Values,
                        ThreadSet Active) {
  if (!Code || Active.none())
    return Active;
  if (const auto *Branch = dyn_cast<IfStmt>(Code))
    return checkBranch(*Branch, Values, Active);
  if (isa<CompoundStmt>(Code)) {
    for (const Stmt *Part : Code->children())
      Active = check(Part, Values, Active);
    return Active;
  }
  if (isa<WhileStmt, DoStmt, ForStmt>(Code))
    checkLoop(*Code, Values, Active);
  if (isa<Expr, DeclStmt>(Code)) {
    forEachStatement(Code, Pass.ast(), [&](const Stmt &Part) {
      Flags->noteStore(Part, Active);
      if (isListed(Pass.db(), ListId::BlockBarriers, calleeName(Part)))
        Flags->noteBarrier();
      const FunctionDecl *Callee = definitionCalled(Part);
      if (!Callee || !Pass.isInPort(Callee->getLocation()) ||
          !waitsIn(*Callee) || --Budget < 0 || !Open.insert(Callee).second)
        return;
      Entered.insert(Callee);
      Flags->enter(cast<CallExpr>(Part), *Callee);
      ThreadValues Inner = Values.within(cast<CallExpr>(Part));
      check(Callee->getBody(), Inner, Active);
      Open.erase(Callee);
    });
    return Active;
  }
  // Threads that have left one case of a switch come to the next.
  const auto *Switch = dyn_cast<SwitchStmt>(Code);
  for (const Stmt *Part : (Switch ? Switch->getBody() : Code)->children())
    check(Part, Values, Active);
  if (isa<WhileStmt, DoStmt, ForStmt>(Code))
    Flags->noteLoop(*Code, Pass.ast(), Values, Active);
  return isa<ReturnStmt, ContinueStmt, BreakStmt>(Code) ? ThreadSet() : Active;
}

void Finder::checkFrom(const FunctionDecl &Function) {
  if (!waitsIn(Function) || !Entered.insert(&Function).second)
    return;
  ThreadValues Values(Pass.ast(), Lanes);
  Budget = 20000;
  Flags = std::make_unique<FlagWaits>(
      [&](const ThreadSet &One, const ThreadSet &Other) {
        return meetInGroup(One, Other, Lanes);
      });
  check(Function.getBody(), Values, ThreadSet().set());
  for (const Stmt *Loop : Flags->stuckLoops())
    Pass.report(Loop->getBeginLoc(), Grade::Manual, "wait on a flag",
                "this loop waits for a flag that another lane of its wavefront "
                "sets, and holds that lane up: wait at a barrier, or set the "
                "flag inside the loop");
}

static void reportWaitingLanes(Inspection &Pass) {
  Finder Patterns(Pass);
  // Kernels come first, as their calls tell which threads run a function.
  for (const bool Kernels : {true, false})
    for (const FunctionDecl *Function : Pass.emitted())
      if (Function->hasAttr<CUDAGlobalAttr>() == Kernels)
        Patterns.checkFrom(*Function);
}

static const RegisterCheck Registered({"independent-warps", reportWaitingLanes,
                                       Check::Device});

} // namespace hipify
