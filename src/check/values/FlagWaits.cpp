#include "check/values/FlagWaits.h"
#include "check/EmittedCode.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hipify {
namespace {

/// What one expression does to memory that other threads may see.
struct MemoryUse {
  /// The object or its address; null if it does nothing of the kind.
  const Expr *Place = nullptr;
  bool Writes = false;
};

} // namespace

static MemoryUse atomicUse(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return {};
  const StringRef Name = Callee->getIdentifier() ? Callee->getName() : "";
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call)) {
    const CXXRecordDecl *Class = Method->getRecordDecl();
    if (!Class || !Class->getIdentifier() ||
        !Class->getName().contains("atomic") || isa<CXXDestructorDecl>(Callee))
      return {};
    return {Method->getImplicitObjectArgument(),
            Name != "load" && !isa<CXXConversionDecl>(Callee)};
  }
  if (!Name.starts_with("atomic") || Call.getNumArgs() < 2)
    return {};
  // Adding 0 is the usual way to read past the caches.
  const auto Operand =
      Call.getArg(1)->getIntegerConstantExpr(Callee->getASTContext());
  const bool OnlyReads =
      Operand && Operand->isZero() &&
      (Name.starts_with("atomicAdd") || Name.starts_with("atomicOr"));
  return {Call.getArg(0), !OnlyReads};
}

static MemoryUse useIn(const Stmt &Code, unsigned Depth = 0);

static bool isSynchronising(const Stmt &Code, const MemoryUse &Use) {
  return Use.Place && (isa<CallExpr, AtomicExpr>(Code) ||
                       Use.Place->getType().isVolatileQualified());
}

static bool isInlinePtx(const Stmt &Code) {
  const auto *Call = dyn_cast<CallExpr>(&Code);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && StringRef(Callee->getQualifiedNameAsString())
                       .starts_with("hipify_half::ptx::");
}

/// A function that only wraps volatile or atomic accesses, or inline PTX, is
/// taken to make them through its first pointer.
static MemoryUse wrappedUse(const CallExpr &Call, unsigned Depth) {
  constexpr unsigned Deepest = 3;
  const FunctionDecl *Callee = Call.getDirectCallee();
  const auto Pointer = llvm::find_if(Call.arguments(), [](const Expr *Each) {
    return Each->getType()->isPointerType();
  });
  if (!Callee || !Callee->hasBody() || Pointer == Call.arg_end() ||
      Depth == Deepest)
    return {};
  MemoryUse Whole;
  bool Loops = false;
  forEachStatement(
      Callee->getBody(), Callee->getASTContext(), [&](const Stmt &Code) {
        Loops |= isa<WhileStmt, DoStmt, ForStmt>(Code);
        if (const MemoryUse Use = useIn(Code, Depth + 1);
            isSynchronising(Code, Use))
          Whole = {*Pointer, Whole.Writes || Use.Writes};
        else if (isInlinePtx(Code))
          Whole = {*Pointer, Callee->getReturnType()->isVoidType()};
      });
  return Loops ? MemoryUse() : Whole;
}

static MemoryUse useIn(const Stmt &Code, unsigned Depth) {
  if (const auto *Atomic = dyn_cast<AtomicExpr>(&Code))
    return {Atomic->getPtr(), !Atomic->getOpAsString().contains("load")};
  if (const auto *Read = dyn_cast<ImplicitCastExpr>(&Code);
      Read && Read->getCastKind() == CK_LValueToRValue &&
      Read->getSubExpr()->getType().isVolatileQualified())
    return {Read->getSubExpr(), false};
  if (const auto *Store = dyn_cast<BinaryOperator>(&Code);
      Store && Store->isAssignmentOp())
    return {Store->getLHS(), true};
  if (const auto *Step = dyn_cast<UnaryOperator>(&Code);
      Step && Step->isIncrementDecrementOp())
    return {Step->getSubExpr(), true};
  const auto *Call = dyn_cast<CallExpr>(&Code);
  if (!Call)
    return {};
  const MemoryUse Use = atomicUse(*Call);
  return Use.Place ? Use : wrappedUse(*Call, Depth);
}

bool FlagWaits::mayTouchFlag(const Stmt &Code) {
  return isSynchronising(Code, useIn(Code));
}

const Decl *FlagWaits::flagOf(const Expr *Place) const {
  // A definition may lead back to its own variable.
  constexpr unsigned MostSteps = 32;
  for (unsigned Steps = 0; Place && Steps < MostSteps; ++Steps) {
    Place = Place->IgnoreParenCasts();
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Place)) {
      Place = Element->getBase();
    } else if (const auto *Sign = dyn_cast<UnaryOperator>(Place)) {
      Place = Sign->getSubExpr();
    } else if (const auto *Sum = dyn_cast<BinaryOperator>(Place)) {
      Place = Sum->getRHS()->getType()->isPointerType() ? Sum->getRHS()
                                                        : Sum->getLHS();
    } else if (const auto *Member = dyn_cast<MemberExpr>(Place)) {
      return Member->getMemberDecl();
    } else if (const auto *Name = dyn_cast<DeclRefExpr>(Place)) {
      const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
      if (!Variable || !Variable->isLocalVarDecl() || !Variable->hasInit() ||
          !Variable->getType()->isPointerOrReferenceType())
        return Passed.lookup_or(Name->getDecl(), Name->getDecl());
      Place = Variable->getInit();
    } else {
      break;
    }
  }
  return nullptr;
}

void FlagWaits::enter(const CallExpr &Call, const FunctionDecl &Callee) {
  for (const auto [Parameter, Argument] :
       llvm::zip(Callee.parameters(), Call.arguments()))
    if (Parameter->getType()->isPointerOrReferenceType()) {
      const Decl *Flag = flagOf(Argument);
      Passed[Parameter] = Flag;
    }
}

/// Whether the lanes compare what they read with different values. What they
/// read is left out, and so are the variables that the loop has \p Written.
static bool expectsVarying(const Stmt *Test, const ASTContext &Context,
                           ThreadValues &Values,
                           const llvm::DenseSet<const Decl *> &Written) {
  bool HasRead = false;
  forEachStatement(Test, Context, [&](const Stmt &Code) {
    const auto *Name = dyn_cast<DeclRefExpr>(&Code);
    HasRead |= FlagWaits::mayTouchFlag(Code) ||
               (Name && Written.contains(Name->getDecl()));
  });
  if (!HasRead)
    return Values.of(dyn_cast_if_present<Expr>(Test)).Varies;
  return llvm::any_of(Test->children(), [&](const Stmt *Part) {
    return expectsVarying(Part, Context, Values, Written);
  });
}

void FlagWaits::noteLoop(const Stmt &Loop, const ASTContext &Context,
                         ThreadValues &Values, const ThreadSet &Active) {
  const auto *For = dyn_cast<ForStmt>(&Loop);
  const auto *While = dyn_cast<WhileStmt>(&Loop);
  const Expr *Test = For     ? For->getCond()
                     : While ? While->getCond()
                             : cast<DoStmt>(Loop).getCond();
  SmallVector<const Expr *> Reads;
  llvm::DenseSet<const Decl *> Written;
  bool Counts = false;
  forEachStatement(&Loop, Context, [&](const Stmt &Code) {
    const MemoryUse Use = useIn(Code);
    if (Use.Writes)
      Written.insert(flagOf(Use.Place));
    else if (Use.Place)
      Reads.push_back(Use.Place);
    Counts |= Use.Writes && isa<UnaryOperator, CompoundAssignOperator>(Code);
  });
  bool TestsFlag = false;
  forEachStatement(Test, Context,
                   [&](const Stmt &Code) { TestsFlag |= mayTouchFlag(Code); });
  // A loop that counts its way to an end waits for nobody, and one that sets
  // the flag itself lets each lane go on in turn.
  if (Counts && !TestsFlag)
    return;
  for (const Expr *Place : Reads) {
    const Decl *Flag = flagOf(Place);
    if (!Flag || Written.contains(Flag))
      continue;
    Waits.push_back({{Flag, Active},
                     &Loop,
                     Values.of(Place).Varies ||
                         expectsVarying(Test, Context, Values, Written)});
    // Of two sides of a branch, either may run first.
    for (const Access &Store : Stores)
      if (Store.Flag == Flag && (Store.Threads & Active).none() &&
          Meet(Active, Store.Threads))
        Stuck.push_back(&Loop);
  }
}

void FlagWaits::noteStore(const Stmt &Code, const ThreadSet &Active) {
  const MemoryUse Use = useIn(Code);
  const Decl *Flag = Use.Writes ? flagOf(Use.Place) : nullptr;
  if (!Flag)
    return;
  Stores.push_back({Flag, Active});
  for (const Wait &Each : Waits)
    if (Each.Flag == Flag &&
        Meet(Each.Threads, Each.Varies ? Active : Active & ~Each.Threads))
      Stuck.push_back(Each.Loop);
}

void FlagWaits::noteBarrier() {
  Waits.clear();
  Stores.clear();
}

} // namespace hipify
