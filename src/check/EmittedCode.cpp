#include "check/EmittedCode.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hipify {

ExecutionSpace ExecutionSpace::of(const Decl &Declared) {
  if (Declared.hasAttr<CUDAGlobalAttr>())
    return {false, true};
  const bool Device = Declared.hasAttr<CUDADeviceAttr>() ||
                      Declared.hasAttr<CUDAConstantAttr>() ||
                      Declared.hasAttr<CUDASharedAttr>() ||
                      Declared.hasAttr<HIPManagedAttr>();
  return {!Device || Declared.hasAttr<CUDAHostAttr>(), Device};
}

std::optional<bool> constantCondition(const IfStmt &Branch,
                                      const ASTContext &Context) {
  const Expr *Test = Branch.getCond();
  Expr::EvalResult Result;
  if (!Test || Test->isValueDependent() || Test->containsErrors() ||
      !Test->EvaluateAsInt(Result, Context, Expr::SE_NoSideEffects,
                           /*InConstantContext=*/Branch.isConstexpr()))
    return std::nullopt;
  return Result.Val.getInt().getBoolValue();
}

/// The parts of \p Code that are compiled with it, in their order.
static SmallVector<const Stmt *, 8> partsOf(const Stmt &Code,
                                            const ASTContext &Context) {
  if (const auto *Branch = dyn_cast<IfStmt>(&Code))
    if (const std::optional<bool> Holds = constantCondition(*Branch, Context))
      return {Branch->getInit(),
              *Holds ? Branch->getThen() : Branch->getElse()};
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&Code))
    return SmallVector<const Stmt *, 8>(Lambda->capture_inits());
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Code))
    return {Default->getExpr()};
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&Code))
    return {Default->getExpr()};
  if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(Code))
    return {};
  SmallVector<const Stmt *, 8> Parts;
  for (const Stmt *Part : Code.children())
    Parts.push_back(Part);
  if (const auto *List = dyn_cast<InitListExpr>(&Code))
    Parts.push_back(List->getArrayFiller());
  if (const auto *Loop = dyn_cast<ArrayInitLoopExpr>(&Code))
    Parts.push_back(Loop->getCommonExpr()->getSourceExpr());
  return Parts;
}

void forEachStatement(const Stmt *Root, const ASTContext &Context,
                      llvm::function_ref<void(const Stmt &)> Visit) {
  SmallVector<const Stmt *, 32> Pending = {Root};
  while (!Pending.empty())
    if (const Stmt *Next = Pending.pop_back_val()) {
      Visit(*Next);
      const auto Parts = partsOf(*Next, Context);
      Pending.append(Parts.rbegin(), Parts.rend());
    }
}

void forEachStatement(const Decl &Definition,
                      llvm::function_ref<void(const Stmt &)> Visit) {
  const ASTContext &Context = Definition.getASTContext();
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    for (const CXXCtorInitializer *Member : Constructor->inits())
      forEachStatement(Member->getInit(), Context, Visit);
  if (const auto *Variable = dyn_cast<VarDecl>(&Definition))
    forEachStatement(Variable->getInit(), Context, Visit);
  else
    forEachStatement(Definition.getBody(), Context, Visit);
}

static const Decl &definitionOf(const Decl &Declared) {
  const Decl *Found = nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Declared))
    Found = Function->getDefinition();
  else if (const auto *Variable = dyn_cast<VarDecl>(&Declared))
    Found = Variable->getInitializingDeclaration();
  return Found ? *Found : *Declared.getCanonicalDecl();
}

const Decl &writtenDefinition(const Decl &Declared) {
  const Decl *Pattern = nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Declared))
    Pattern = Function->getTemplateInstantiationPattern();
  else if (const auto *Variable = dyn_cast<VarDecl>(&Declared))
    Pattern = Variable->getTemplateInstantiationPattern();
  return definitionOf(Pattern ? *Pattern : Declared);
}

namespace {

/// Finds the definitions outside functions, with those of instantiations.
class DefinitionFinder final : public DynamicRecursiveASTVisitor {
public:
  DefinitionFinder() { ShouldVisitTemplateInstantiations = true; }

  bool TraverseStmt(Stmt *) override { return true; }
  bool TraverseTypeLoc(TypeLoc, bool) override { return true; }
  bool VisitFunctionDecl(FunctionDecl *Function) override {
    // An error in a kernel's template leaves its instantiations without a body.
    return add(*Function, Function->doesThisDeclarationHaveABody() ||
                              (Function->hasAttr<CUDAGlobalAttr>() &&
                               Function->isTemplateInstantiation() &&
                               Function->getPointOfInstantiation().isValid()));
  }
  bool VisitVarDecl(VarDecl *Variable) override {
    return add(*Variable, Variable->isFileVarDecl() && Variable->hasInit());
  }
  bool VisitFieldDecl(FieldDecl *Field) override {
    return add(*Field, Field->hasInClassInitializer());
  }

  std::vector<const Decl *> Found;

private:
  bool add(const Decl &Declared, bool IsDefinition) {
    if (IsDefinition)
      Found.push_back(&Declared);
    return true;
  }
};

} // namespace

EmittedCode::EmittedCode(ASTContext &Context, bool ExportsDeviceCode)
    : Context(Context), ExportsDeviceCode(ExportsDeviceCode) {
  DefinitionFinder Finder;
  Finder.TraverseAST(Context);
  for (const Decl *Definition : Finder.Found) {
    Definitions.insert(&writtenDefinition(*Definition));
    if (isRoot(*Definition))
      add(Definition);
  }
  for (size_t Done = 0; Done < Emitted.size();)
    forEachStatement(*Emitted[Done++],
                     [&](const Stmt &Code) { addUsesOf(Code); });
}

bool EmittedCode::isRoot(const Decl &Definition) const {
  if (Definition.isTemplated() || isa<FieldDecl>(Definition))
    return false;
  if (Definition.isInvalidDecl() || Definition.hasAttr<UsedAttr>())
    return true;
  if (!Context.getLangOpts().CUDAIsDevice)
    return Context.DeclMustBeEmitted(&Definition);
  if (isa<VarDecl>(Definition))
    return ExecutionSpace::of(Definition).Device &&
           !cast<VarDecl>(Definition).isConstexpr();
  return Definition.hasAttr<CUDAGlobalAttr>() ||
         (ExportsDeviceCode && Context.DeclMustBeEmitted(&Definition));
}

void EmittedCode::add(const Decl *Used) {
  if (!Used)
    return;
  if (const auto *Function = dyn_cast<FunctionDecl>(Used)) {
    const ExecutionSpace Space = ExecutionSpace::of(*Function);
    if (!Function->isImplicit() &&
        !(Context.getLangOpts().CUDAIsDevice ? Space.Device : Space.Host))
      return;
  } else if (const auto *Variable = dyn_cast<VarDecl>(Used)) {
    if (!Variable->isFileVarDecl())
      return;
  } else if (!isa<FieldDecl>(Used)) {
    return;
  }
  if (Emitted.insert(&definitionOf(*Used)))
    EmittedText.insert(&writtenDefinition(*Used));
}

/// What an object needs without naming it.
void EmittedCode::addImplicitMembers(QualType Type) {
  const CXXRecordDecl *Class =
      Type.isNull() ? nullptr
                    : Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !(Class = Class->getDefinition()) ||
      Class->isDependentContext() || !Constructed.insert(Class).second)
    return;
  if (!Class->hasTrivialDestructor()) {
    add(Class->getDestructor());
    for (const FieldDecl *Field : Class->fields())
      addImplicitMembers(Field->getType());
  }
  for (const CXXBaseSpecifier &Base : Class->bases())
    addImplicitMembers(Base.getType());
  if (Class->isPolymorphic())
    for (const CXXMethodDecl *Method : Class->methods())
      if (Method->isVirtual())
        add(Method);
}

void EmittedCode::addUsesOf(const Stmt &Code) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&Code)) {
    add(Name->getDecl());
  } else if (const auto *Member = dyn_cast<MemberExpr>(&Code)) {
    if (!isa<FieldDecl>(Member->getMemberDecl()))
      add(Member->getMemberDecl());
  } else if (const auto *Made = dyn_cast<CXXConstructExpr>(&Code)) {
    add(Made->getConstructor());
  } else if (const auto *Base = dyn_cast<CXXInheritedCtorInitExpr>(&Code)) {
    add(Base->getConstructor());
  } else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&Code)) {
    add(Default->getField());
  } else if (const auto *New = dyn_cast<CXXNewExpr>(&Code)) {
    add(New->getOperatorNew());
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Code)) {
    add(Delete->getOperatorDelete());
    addImplicitMembers(Delete->getDestroyedType());
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(&Code)) {
    // It may be called through a pointer to a function.
    if (const FunctionTemplateDecl *Generic =
            Lambda->getDependentCallOperator())
      for (const FunctionDecl *Instance : Generic->specializations())
        add(Instance);
    else
      add(Lambda->getCallOperator());
  }
  if (const auto *Value = dyn_cast<Expr>(&Code); Value && Value->isPRValue())
    addImplicitMembers(Value->getType());
}

} // namespace hipify
