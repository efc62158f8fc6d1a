#include "analysis/Site.h"
#include "analysis/Stubs.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace hipify {

FloatClass classOf(QualType Type) {
  const CXXRecordDecl *Class =
      Type.isNull() ? nullptr
                    : Type.getNonReferenceType()->getAsCXXRecordDecl();
  if (!Class || !Class->getIdentifier() ||
      !Class->getDeclContext()->isTranslationUnit())
    return FloatClass::Other;
  return llvm::StringSwitch<FloatClass>(Class->getName())
      .Case("__half", FloatClass::Half)
      .Case("__nv_bfloat16", FloatClass::Bfloat16)
      .Case("__half2", FloatClass::HalfPair)
      .Case("__nv_bfloat162", FloatClass::Bfloat16Pair)
      .Case("__half_raw", FloatClass::HalfRaw)
      .Case("__nv_bfloat16_raw", FloatClass::Bfloat16Raw)
      .Case("__half2_raw", FloatClass::HalfPairRaw)
      .Case("__nv_bfloat162_raw", FloatClass::Bfloat16PairRaw)
      .Case("hip_bfloat16", FloatClass::LegacyBfloat16)
      .Default(FloatClass::Other);
}

const Stmt *Site::writtenParent() const {
  for (const Stmt *Around : llvm::reverse(llvm::drop_end(Path)))
    if (!isa<ImplicitCastExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr,
             FullExpr>(Around))
      return Around;
  return nullptr;
}

bool Site::isCompiledForBothSides() const {
  return Function && Function->hasAttr<CUDAHostAttr>() &&
         Function->hasAttr<CUDADeviceAttr>();
}

const Overload *Walk::rowOf(const FunctionDecl &Callee) const {
  const auto *Note = Callee.getAttr<AnnotateAttr>();
  size_t Index = 0;
  if (!Note || !isStub(Callee) || Note->getAnnotation().getAsInteger(10, Index))
    return nullptr;
  return &Inputs.Db.rows<Overload>()[Index];
}

bool Walk::isStub(const Decl &Declared) const {
  const SourceManager &Sources = Context.getSourceManager();
  return Sources.getFilename(Sources.getExpansionLoc(Declared.getLocation())) ==
         StubsPath;
}

bool Site::isHostCode() const {
  return RunsOn == Sides::Host || (RunsOn == Sides::HostDevice && !InInstance &&
                                   Owner && !Owner->isTemplated());
}

Observation &Site::note(FactKind Kind, SourceRange Where,
                        StringRef Subject) const {
  return In->Noted.Seen.emplace_back(Observation{.Kind = Kind,
                                                 .Where = Where,
                                                 .Subject = Subject.str(),
                                                 .Within = Owner,
                                                 .InInstance = InInstance});
}

template <typename Attribute> static bool isWritten(const Decl &On) {
  return llvm::any_of(On.specific_attrs<Attribute>(),
                      [](const Attribute *One) { return !One->isImplicit(); });
}

/// The sides that the specifiers give, by nvcc's rules rather than by Clang's.
static Sides writtenSides(const Decl &Declared) {
  if (Declared.isInvalidDecl() || Declared.isImplicit() ||
      Declared.hasAttr<AnnotateAttr>())
    return Sides::Absent;
  if (!isWritten<CUDADeviceAttr>(Declared) &&
      !isWritten<CUDAConstantAttr>(Declared) &&
      !Declared.hasAttr<CUDAGlobalAttr>())
    return Sides::Host;
  return isWritten<CUDAHostAttr>(Declared) ? Sides::HostDevice : Sides::Device;
}

namespace {

/// Tracks the site, and shows each node to those who look for something in it.
class Walker final : public DynamicRecursiveASTVisitor {
public:
  explicit Walker(const Walk &Whole) : At{&Whole} {
    ShouldVisitTemplateInstantiations = true;
    ShouldVisitImplicitCode = true;
    ShouldWalkTypesOfTypeLocs = false;
  }

  bool TraverseDecl(Decl *Declared) override {
    // Of the stubs, only the instances of templates have anything to show.
    if (!Declared || (isa<FunctionDecl>(Declared) && At.In->isStub(*Declared) &&
                      !cast<FunctionDecl>(Declared)->hasBody()))
      return true;
    Site Outer = std::exchange(At, enter(*Declared));
    DynamicRecursiveASTVisitor::TraverseDecl(Declared);
    At = std::move(Outer);
    return true;
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer *Init) override {
    const SaveAndRestore<const CXXCtorInitializer *> Guard(At.MemberInitializer,
                                                           Init);
    return DynamicRecursiveASTVisitor::TraverseConstructorInitializer(Init);
  }

  bool TraverseStmt(Stmt *Node) override {
    if (!Node)
      return true;
    At.Path.push_back(Node);
    observeCertainty(At, *Node);
    DynamicRecursiveASTVisitor::TraverseStmt(Node);
    At.Path.pop_back();
    return true;
  }

  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc Type, bool Qualifier) override {
    const SaveAndRestore Guard(At.InType, true);
    return DynamicRecursiveASTVisitor::TraverseDecltypeTypeLoc(Type, Qualifier);
  }

  /// Only the form with its conversions and elided braces is of use, and
  /// walking both takes exponential time in nested lists.
  bool TraverseInitListExpr(InitListExpr *List) override {
    if (InitListExpr *Semantic = List->getSemanticForm())
      List = Semantic;
    observeRawList(At, *List);
    for (Expr *Element : List->inits())
      TraverseStmt(Element);
    return true;
  }

  // These are walked where they are written.
  bool TraverseCXXDefaultArgExpr(CXXDefaultArgExpr *) override { return true; }
  bool TraverseCXXDefaultInitExpr(CXXDefaultInitExpr *) override {
    return true;
  }

  bool VisitCallExpr(CallExpr *Node) override {
    const FunctionDecl *Callee = Node->getDirectCallee();
    if (!Callee)
      return true;
    Call Made{*Node, *Callee, {Node->arg_begin(), Node->arg_end()}};
    if (const auto *Member = dyn_cast<CXXMemberCallExpr>(Node))
      Made.Arguments.insert(Made.Arguments.begin(),
                            Member->getImplicitObjectArgument());
    observeCall(Made);
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr *Node) override {
    Call Made{
        *Node, *Node->getConstructor(), {Node->arg_begin(), Node->arg_end()}};
    observeCall(Made);
    return true;
  }

  bool VisitMemberExpr(MemberExpr *Member) override {
    observeRawMember(At, *Member);
    return true;
  }

  bool VisitDecompositionDecl(DecompositionDecl *Binding) override {
    observeBinding(At, *Binding);
    return true;
  }

  bool VisitVarDecl(VarDecl *Variable) override {
    observeCertainty(At, *Variable);
    observeSwitchedType(At, *Variable, Variable->getType());
    return true;
  }

  bool VisitTypedefNameDecl(TypedefNameDecl *Alias) override {
    observeSwitchedType(At, *Alias, Alias->getUnderlyingType());
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl *Function) override {
    observeCertainty(At, *Function);
    const TemplateArgumentList *Given =
        Function->getTemplateSpecializationArgs();
    if (!Given || At.In->Switches.empty())
      return true;
    for (auto [Parameter, Argument] :
         llvm::zip(*Function->getPrimaryTemplate()->getTemplateParameters(),
                   Given->asArray()))
      if (Argument.getKind() == TemplateArgument::Type)
        observeSwitchedType(At, *Parameter, Argument.getAsType());
    return true;
  }

private:
  /// The site within \p Declared.
  Site enter(const Decl &Declared) const {
    Site Inner{At.In, At.Function, At.Owner, At.RunsOn};
    Inner.InInstance =
        At.InInstance || isa<ClassTemplateSpecializationDecl>(Declared);
    if (const auto *Function = dyn_cast<FunctionDecl>(&Declared)) {
      Inner.Function = Function;
      Inner.InInstance |= Function->isTemplateInstantiation();
      // A lambda without specifiers runs where the code around it does.
      if (!isLambdaCallOperator(Function) ||
          isWritten<CUDADeviceAttr>(*Function)) {
        Inner.Owner = Function->getCanonicalDecl();
        Inner.RunsOn =
            At.In->isStub(*Function) ? Sides::Absent : writtenSides(*Function);
      }
    } else if (isa<VarDecl, FieldDecl>(Declared)) {
      Inner.Initialised = cast<ValueDecl>(&Declared);
      if (Declared.getDeclContext()->isFileContext() &&
          !isa<ParmVarDecl>(Declared))
        Inner.RunsOn = writtenSides(Declared);
    }
    return Inner;
  }

  /// The stubs convert to an integer through float, where CUDA has a function
  /// for each. Gives that one if the current call stands for it, else \p Row.
  const Overload *conversionToInteger(const Overload &Row) const {
    for (const Stmt *Around : llvm::reverse(llvm::drop_end(At.Path))) {
      const auto *Cast = dyn_cast<CastExpr>(Around);
      if (Cast && Cast->getCastKind() == CK_UserDefinedConversion)
        continue;
      if (!Cast || Cast->getCastKind() != CK_FloatingToIntegral)
        break;
      const QualType To = Cast->getType().getCanonicalType();
      if (const auto *Direct = At.In->Inputs.Db.find<Overload>(
              (Row.Name.split("::").first + "::operator " +
               To.getUnqualifiedType().getAsString() + "() const")
                  .str()))
        return Direct;
    }
    return &Row;
  }

  void observeCall(Call &Made) {
    if (llvm::is_contained(Made.Arguments, nullptr))
      return;
    Made.Row = At.In->rowOf(Made.Callee);
    if (Made.Row && isa<CXXConversionDecl>(Made.Callee))
      Made.Row = conversionToInteger(*Made.Row);
    if (Made.Callee.isTemplateInstantiation() && !Made.Row)
      At.In->Noted.CallsOf[Made.Callee.getCanonicalDecl()].push_back(
          {At.Owner, Made.Whole.getExprLoc(),
           At.isHostCode() ? Sides::Host : At.RunsOn});
    observeAvailability(At, Made);
    observeConversion(At, Made);
    observeBraces(At, Made);
    observeRawCall(At, Made);
  }

  Site At;
};

} // namespace

void observe(ASTContext &Context, const ParseInputs &Inputs, Pass Which,
             const llvm::StringSet<> &Switches, Observations &Into) {
  const Walk Whole{Context, Inputs, Which, Switches, Into};
  Walker(Whole).TraverseAST(Context);
}

} // namespace hipify
