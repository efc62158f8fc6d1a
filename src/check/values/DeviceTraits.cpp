// A function that is only declared, for a test such as `decltype(f(x))` in its
// signature, is a host function to Clang, which hides a __device__ call
// operator from it.

#include "check/Inspection.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

using namespace clang;

namespace hipify {
namespace {

class CallFinder final : public DynamicRecursiveASTVisitor {
public:
  /// A call of what another call gives, as in `declval<F>()(x)`, ends the walk.
  bool VisitCallExpr(CallExpr *Call) override {
    return !isa<CallExpr>(Call->getCallee()->IgnoreParens());
  }
};

class TestFinder final : public DynamicRecursiveASTVisitor {
public:
  explicit TestFinder(Inspection &Pass) : Pass(Pass) {}

  bool TraverseDecl(Decl *Declared) override {
    return !Declared ||
           (!isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(
                Declared) &&
            !Pass.isInPort(Declared->getLocation())) ||
           DynamicRecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool VisitFunctionTemplateDecl(FunctionTemplateDecl *Template) override {
    const FunctionDecl &Test = *Template->getTemplatedDecl();
    if (!Test.isDefined() && ExecutionSpace::of(Test) == ExecutionSpace() &&
        !isa<CXXDeductionGuideDecl>(Test) &&
        !CallFinder().TraverseDecl(Template))
      Pass.fix({insertBefore(Test.getInnerLocStart(), "__host__ __device__ ")});
    return true;
  }

private:
  Inspection &Pass;
};

} // namespace

static void openTestsToDevice(Inspection &Pass) {
  TestFinder(Pass).TraverseAST(Pass.ast());
}

static const RegisterCheck Registered({"device-traits", openTestsToDevice});

} // namespace hipify
