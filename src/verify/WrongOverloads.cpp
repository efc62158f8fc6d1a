#include "verify/WrongOverloads.h"
#include "analysis/Observation.h"
#include "database/VendorNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hipify {

static bool isHipsOwn(SourceLocation Where, const SourceManager &Sources) {
  return Sources.getFilename(Sources.getFileLoc(Where))
      .contains("/hip/amd_detail/");
}

bool mayUseHipsOverloads(SourceLocation Where, const SourceManager &Sources) {
  return isHipsOwn(Where, Sources) ||
         !supportHeaderIn(pathOf(Where, Sources)).empty();
}

namespace {

class UseFinder final : public DynamicRecursiveASTVisitor {
public:
  UseFinder(const ASTContext &Context, const Database &Db)
      : Context(Context), Sources(Context.getSourceManager()), Db(Db) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *Declared) override {
    const auto *Function = dyn_cast_or_null<FunctionDecl>(Declared);
    if (!Function)
      return DynamicRecursiveASTVisitor::TraverseDecl(Declared);
    if (mayUseHipsOverloads(Function->getLocation(), Sources))
      return true;
    const llvm::SaveAndRestore Inner(Within, Function);
    return DynamicRecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool VisitCallExpr(CallExpr *Made) override {
    if (const FunctionDecl *Callee = Made->getDirectCallee())
      check(*Callee, *Made,
            Made->getNumArgs() ? Made->getArg(Made->getNumArgs() - 1)
                               : nullptr);
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr *Made) override {
    check(*Made->getConstructor(), *Made,
          Made->getNumArgs() ? Made->getArg(0) : nullptr);
    return true;
  }

  std::vector<CompileError> Found;

private:
  /// In CUDA's spelling, as the database has it.
  std::string spell(QualType Type) const {
    Type = Type.getNonReferenceType().getCanonicalType().getUnqualifiedType();
    const TagDecl *Class = Type->getAsTagDecl();
    if (!Class || !Class->getIdentifier())
      return Type.getAsString(Context.getPrintingPolicy());
    StringRef Name = Class->getName();
    return Name.consume_front("__hip_") ? ("__nv_" + Name).str() : Name.str();
  }

  std::string signatureOf(const FunctionDecl &Callee) const {
    SmallVector<std::string> Parameters;
    for (const ParmVarDecl *Each : Callee.parameters())
      Parameters.push_back(spell(Each->getType()));
    const std::string List = "(" + llvm::join(Parameters, ", ") + ")";
    const auto *Member = dyn_cast<CXXMethodDecl>(&Callee);
    if (!Member)
      return Callee.getNameAsString() + List;
    const std::string Class =
        spell(Context.getCanonicalTagType(Member->getParent()));
    if (isa<CXXConversionDecl>(Member))
      return Class + "::operator " + spell(Member->getReturnType()) +
             "() const";
    return Class + "::" +
           (isa<CXXConstructorDecl>(Member) ? Class
                                            : Member->getNameAsString()) +
           List;
  }

  CompilePlace placeOf(SourceLocation Where) const {
    Where = Sources.getFileLoc(Where);
    return {pathOf(Where, Sources), Sources.getSpellingLineNumber(Where)};
  }

  void check(const FunctionDecl &Callee, const Expr &Made,
             const Expr *Operand) {
    if (Made.getExprLoc().isInvalid() ||
        !isHipsOwn(Callee.getLocation(), Sources))
      return;
    const auto *Row = Db.find<Overload>(signatureOf(Callee));
    if (!Row || Row->Provided != Provision::Corrected ||
        (isa<CXXMethodDecl>(Callee) && Operand &&
         convertsAlike(*Operand->IgnoreImplicit(), Made.getType(), Context,
                       Db)))
      return;
    CompileError &Use = Found.emplace_back(CompileError{
        ("the port still uses HIP's '" + Row->Signature +
         "', which may give another value than on CUDA: " + Row->Difference)
            .str(),
        {placeOf(Made.getExprLoc())},
        Row->Signature.str()});
    if (Within && Within->getPointOfInstantiation().isValid())
      Use.Trail.push_back(placeOf(Within->getPointOfInstantiation()));
  }

  const ASTContext &Context;
  const SourceManager &Sources;
  const Database &Db;
  const FunctionDecl *Within = nullptr;
};

} // namespace

std::vector<CompileError> findWrongOverloads(ASTContext &Context,
                                             const Database &Db) {
  UseFinder Finder(Context, Db);
  Finder.TraverseAST(Context);
  return std::move(Finder.Found);
}

} // namespace hipify
