#include "analysis/Uses.h"
#include "analysis/Restrictions.h"
#include "database/VendorNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::formatv;
using llvm::SaveAndRestore;

namespace hipify {

template <typename Attribute> static bool isWritten(const Decl &On) {
  return llvm::any_of(On.specific_attrs<Attribute>(),
                      [](const Attribute *One) { return !One->isImplicit(); });
}

static Finding hostCall(const Overload &Row, const Target &For) {
  const auto *Opened = llvm::find_if(Row.Cuda, [](const Availability &Entry) {
    return Entry.Callable == Sides::HostDevice;
  });
  const std::string Advice =
      Opened == Row.Cuda.end()
          ? "no release allows it on the host, so compute in float"
          : ("CUDA allows it on the host from " + Opened->Since).str();
  return {.Rule = "host-call-to-device-only",
          .Message = formatv(
              "host code calls '{0}', which is device-only in CUDA {1}; {2}",
              Row.Signature, For.CudaVersion.getAsString(), Advice),
          .Subject = Row.Name.str()};
}

static Finding newerFunction(const Overload &Row, StringRef AddedIn,
                             const Target &For) {
  return {.Rule = "newer-than-cuda-version",
          .Message =
              formatv("'{0}' is not in CUDA {1}; it was added in {2}",
                      Row.Signature, For.CudaVersion.getAsString(), AddedIn),
          .Subject = Row.Name.str()};
}

static Finding newerGpu(const Overload &Row, unsigned Arch, const Target &For) {
  return {.Rule = "newer-than-cuda-arch",
          .Message = formatv("'{0}' needs sm_{1} in CUDA {2}, but the source "
                             "is taken to be for sm_{3}",
                             Row.Signature, Arch / 10,
                             For.CudaVersion.getAsString(), For.CudaArch / 10),
          .Subject = Row.Name.str()};
}

namespace {

/// The code around a node.
struct Surroundings {
  /// The function that decides where it runs: for a lambda without specifiers,
  /// the one around that.
  const FunctionDecl *Function = nullptr;
  /// Absent where the source does not tell.
  Sides RunsOn = Sides::Absent;
  bool IsEvaluated = true;

  /// nvcc judges the instances of a `__host__ __device__` template by their
  /// callers.
  bool dependsOnCallers() const {
    return RunsOn == Sides::HostDevice && Function &&
           (Function->isTemplated() || Function->isTemplateInstantiation());
  }
  bool isHostCode() const {
    return RunsOn == Sides::Host ||
           (RunsOn == Sides::HostDevice && !dependsOnCallers());
  }
};

class UseChecker final : public DynamicRecursiveASTVisitor {
public:
  UseChecker(const SourceManager &Sources, const ParseInputs &Inputs,
             Pass Which, ArrayRef<SourceLocation> UnknownWords,
             llvm::function_ref<void(SourceLocation, Finding)> Report)
      : Sources(Sources), Inputs(Inputs), Which(Which),
        UnknownWords(UnknownWords), Report(Report) {
    ShouldVisitTemplateInstantiations = true;
    ShouldVisitImplicitCode = true;
  }

  /// Reports the calls in those instances that host code comes to.
  void followHostCallers() {
    for (size_t Next = 0; Next < OnHost.size(); ++Next) {
      const Instance &Reached = Instances[OnHost[Next]];
      OnHost.insert_range(Reached.Callees);
      for (const auto &[Where, Row] : Reached.DeviceOnlyCalls)
        Report(Where, hostCall(*Row, Inputs.For));
    }
  }

  bool TraverseDecl(Decl *Declared) override {
    if (!Declared || isOurs(*Declared) ||
        Sources.isInSystemHeader(Declared->getLocation()))
      return true;
    const SaveAndRestore Inside(At, enter(*Declared));
    return DynamicRecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool TraverseTypeLoc(TypeLoc, bool) override { return true; }

  bool TraverseStmt(Stmt *Node) override {
    const SaveAndRestore Inside(
        At.IsEvaluated,
        At.IsEvaluated &&
            !isa_and_nonnull<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(Node));
    return DynamicRecursiveASTVisitor::TraverseStmt(Node);
  }

  /// Only the form with its conversions is of use, and walking both takes
  /// exponential time in nested lists.
  bool TraverseInitListExpr(InitListExpr *List) override {
    for (Expr *Element :
         (List->getSemanticForm() ? List->getSemanticForm() : List)->inits())
      TraverseStmt(Element);
    return true;
  }

  bool VisitCallExpr(CallExpr *Call) override {
    if (const FunctionDecl *Callee = Call->getDirectCallee())
      checkCall(*Callee, Call->getExprLoc());
    else if (Call->containsErrors())
      checkUnresolved(*Call->getCallee());
    return true;
  }

  bool VisitRecoveryExpr(RecoveryExpr *Broken) override {
    if (!Broken->subExpressions().empty())
      checkUnresolved(*Broken->subExpressions().front());
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr *Call) override {
    checkCall(*Call->getConstructor(), Call->getExprLoc());
    return true;
  }

private:
  struct Instance {
    std::vector<const FunctionDecl *> Callees;
    std::vector<std::pair<SourceLocation, const Overload *>> DeviceOnlyCalls;
  };

  bool isOurs(const Decl &Declared) const {
    return Sources.getFilename(Sources.getExpansionLoc(
               Declared.getLocation())) == DeclarationsPath;
  }

  const Overload *rowOf(const FunctionDecl &Callee) const {
    const auto *Note = Callee.getAttr<AnnotateAttr>();
    size_t Index = 0;
    if (!Note || !isOurs(Callee) ||
        Note->getAnnotation().getAsInteger(10, Index))
      return nullptr;
    return &Inputs.Db.rows<Overload>()[Index];
  }

  /// Whether the name of \p Declared follows an unknown word of its own.
  bool followsUnknownWord(const Decl &Declared) const {
    const auto [File, Name] =
        Sources.getDecomposedExpansionLoc(Declared.getLocation());
    return llvm::any_of(UnknownWords, [&](SourceLocation Word) {
      const auto [WordFile, Offset] = Sources.getDecomposedExpansionLoc(Word);
      return WordFile == File && Offset <= Name &&
             Sources.getBufferData(File)
                     .slice(Offset, Name)
                     .find_first_of(";{}") == StringRef::npos;
    });
  }

  /// By nvcc's rules rather than by Clang's.
  Sides writtenSides(const Decl &Declared) const {
    const bool IsForDevice = isWritten<CUDADeviceAttr>(Declared) ||
                             isWritten<CUDAConstantAttr>(Declared) ||
                             Declared.hasAttr<CUDAGlobalAttr>();
    if (IsForDevice)
      return isWritten<CUDAHostAttr>(Declared) ? Sides::HostDevice
                                               : Sides::Device;
    return Declared.isImplicit() || followsUnknownWord(Declared) ? Sides::Absent
                                                                 : Sides::Host;
  }

  Surroundings enter(const Decl &Declared) const {
    if (const auto *Function = dyn_cast<FunctionDecl>(&Declared)) {
      if (isLambdaCallOperator(Function) &&
          !isWritten<CUDADeviceAttr>(*Function))
        return At;
      return {Function->getCanonicalDecl(), writtenSides(*Function)};
    }
    if (isa<VarDecl>(Declared) && !isa<ParmVarDecl>(Declared) &&
        Declared.getDeclContext()->isFileContext())
      return {nullptr, writtenSides(Declared)};
    return At;
  }

  void checkCall(const FunctionDecl &Callee, SourceLocation Where) {
    if (const Overload *Row = rowOf(Callee))
      checkUse(*Row, Where);
    else if (At.isHostCode() && At.IsEvaluated)
      OnHost.insert(Callee.getCanonicalDecl());
    else if (At.dependsOnCallers() && At.IsEvaluated)
      Instances[At.Function].Callees.push_back(Callee.getCanonicalDecl());
  }

  /// An argument of an unknown type leaves the overload open. That does not
  /// matter where all that the name may mean are restricted alike.
  void checkUnresolved(const Expr &Callee) {
    const auto *Lookup = dyn_cast<UnresolvedLookupExpr>(&Callee);
    if (!Lookup)
      return;
    std::vector<const Overload *> Rows;
    for (const NamedDecl *Found : Lookup->decls())
      Rows.push_back(Found->getAsFunction() ? rowOf(*Found->getAsFunction())
                                            : nullptr);
    if (Rows.empty() || llvm::is_contained(Rows, nullptr) ||
        !Lookup->getName().isIdentifier())
      return;
    const auto Limits = [&](const Overload *Row) {
      return restrictionsOf(*Row, Inputs.For, Inputs.Db);
    };
    if (llvm::all_equal(llvm::map_range(Rows, Limits)))
      checkUse(*Rows.front(), Lookup->getNameLoc());
  }

  void checkUse(const Overload &Row, SourceLocation Where) {
    const Restrictions Limits = restrictionsOf(Row, Inputs.For, Inputs.Db);
    if (!Limits.AddedIn.empty())
      Report(Where, newerFunction(Row, Limits.AddedIn, Inputs.For));
    if (Limits.NeededArch != 0 && Which == HipDevice)
      Report(Where, newerGpu(Row, Limits.NeededArch, Inputs.For));
    if (!Limits.IsDeviceOnly || Which != HipHost || !At.IsEvaluated)
      return;
    if (At.isHostCode())
      Report(Where, hostCall(Row, Inputs.For));
    else if (At.dependsOnCallers())
      Instances[At.Function].DeviceOnlyCalls.emplace_back(Where, &Row);
  }

  const SourceManager &Sources;
  const ParseInputs &Inputs;
  const Pass Which;
  const ArrayRef<SourceLocation> UnknownWords;
  const llvm::function_ref<void(SourceLocation, Finding)> Report;
  Surroundings At;
  std::map<const FunctionDecl *, Instance> Instances;
  llvm::SetVector<const FunctionDecl *> OnHost;
};

} // namespace

void checkUses(ASTContext &Context, const ParseInputs &Inputs, Pass Which,
               ArrayRef<SourceLocation> UnknownWords,
               llvm::function_ref<void(SourceLocation, Finding)> Report) {
  UseChecker Checker(Context.getSourceManager(), Inputs, Which, UnknownWords,
                     Report);
  Checker.TraverseAST(Context);
  Checker.followHostCallers();
}

} // namespace hipify
