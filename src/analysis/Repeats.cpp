#include "analysis/Repeats.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hipify {
namespace {

/// An instance's arguments, taken apart.
struct Arguments {
  llvm::FoldingSetNodeID Shape;
  SmallVector<uint64_t> Numbers;

  void add(ArrayRef<TemplateArgument> Given, const ASTContext &Context) {
    for (const TemplateArgument &One : Given) {
      const bool IsNumber = One.getKind() == TemplateArgument::Integral &&
                            !One.getIntegralType()->isBooleanType() &&
                            !One.getIntegralType()->isEnumeralType();
      if (IsNumber)
        Numbers.push_back(One.getAsIntegral().getLimitedValue());
      else
        One.Profile(Shape, Context);
    }
  }
};

} // namespace

static bool hasClass(ArrayRef<TemplateArgument> Given) {
  return llvm::any_of(Given, [](const TemplateArgument &One) {
    if (One.getKind() == TemplateArgument::Pack)
      return hasClass(One.getPackAsArray());
    if (One.getKind() != TemplateArgument::Type)
      return One.getKind() != TemplateArgument::Integral;
    const Type *Core =
        One.getAsType().getNonReferenceType()->getPointeeOrArrayElementType();
    return !Core->isBuiltinType() && !Core->isEnumeralType();
  });
}

bool hasClassArgument(const FunctionDecl &Instance) {
  if (const auto *Given = Instance.getTemplateSpecializationArgs();
      Given && hasClass(Given->asArray()))
    return true;
  for (const DeclContext *Around = Instance.getParent(); Around;
       Around = Around->getParent()) {
    const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Around);
    if (Around->isFunctionOrMethod() ||
        (Class && hasClass(Class->getTemplateArgs().asArray())))
      return true;
  }
  return false;
}

bool RepeatFilter::isRepeat(const FunctionDecl &Instance) {
  const ASTContext &Context = Instance.getASTContext();
  Arguments All;
  All.Shape.AddPointer(Instance.getTemplateInstantiationPattern());
  if (const auto *Given = Instance.getTemplateSpecializationArgs())
    All.add(Given->asArray(), Context);
  for (const DeclContext *Around = Instance.getParent(); Around;
       Around = Around->getParent()) {
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Around))
      All.add(Class->getTemplateArgs().asArray(), Context);
    else if (Around->isFunctionOrMethod())
      return false;
  }

  bool IsNew = All.Numbers.empty();
  for (const auto [Position, Number] : llvm::enumerate(All.Numbers)) {
    llvm::FoldingSetNodeID Key = All.Shape;
    Key.AddInteger(Position);
    Key.AddInteger(Number);
    IsNew |= Tried.insert(Key).second;
  }
  return !IsNew;
}

} // namespace hipify
