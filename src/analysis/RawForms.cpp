// CUDA's raw halves hold integers. HIP's are unions whose first member is a
// float, and its raw pair holds two of those.

#include "analysis/Site.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace hipify {

static bool isRaw(FloatClass Class) {
  return Class >= FloatClass::HalfRaw && Class <= FloatClass::Bfloat16PairRaw;
}

/// nvcc only warns of narrowing in braces.
static bool isNarrowed(const Expr &Element, const ASTContext &Context) {
  const Expr *Value = Element.IgnoreImplicit();
  if (Context.hasSameUnqualifiedType(Value->getType(), Context.UnsignedShortTy))
    return false;
  const std::optional<llvm::APSInt> Known =
      Value->isValueDependent() ? std::nullopt
                                : Value->getIntegerConstantExpr(Context);
  return !Known || Known->isNegative() || Known->getActiveBits() > 16;
}

static bool needsConstant(const Site &At) {
  if (const auto *Variable = dyn_cast_or_null<VarDecl>(At.Initialised))
    if (Variable->isConstexpr() || Variable->hasAttr<CUDAConstantAttr>() ||
        Variable->hasAttr<CUDADeviceAttr>())
      return true;
  return At.Owner && At.Owner->isConstexprSpecified();
}

/// HIP has host-only overloads of `__half::operator=` for raw values that are
/// volatile or temporary.
static bool picksHostOperator(const Site &At, const Expr &Raw) {
  if (At.RunsOn == Sides::Host)
    return false;
  const Expr *Value = Raw.IgnoreImplicit();
  return !isa<InitListExpr>(Value) &&
         (Value->getType().isVolatileQualified() ||
          (At.isCompiledForBothSides() && !Value->isLValue() &&
           !Value->getType().isConstQualified()));
}

void observeRawCall(const Site &At, const Call &Made) {
  if (!At.In->isStub(Made.Callee) || Made.Arguments.empty())
    return;
  const Expr &Value = *Made.Arguments.back();
  const FloatClass From = classOf(Value.getType());
  if (Made.Callee.getOverloadedOperator() == OO_Equal) {
    if (classOf(Made.Arguments[0]->getType()) == FloatClass::Half &&
        From == FloatClass::HalfRaw && picksHostOperator(At, Value))
      At.note(FactKind::RawAssignment, Value.getSourceRange(), "__half");
    return;
  }

  const auto *Built = dyn_cast<CXXConstructExpr>(&Made.Whole);
  if (!Built)
    return;
  const FloatClass To = classOf(Built->getType());
  if (isRaw(From) && (To == FloatClass::Half || To == FloatClass::Bfloat16) &&
      needsConstant(At))
    At.note(FactKind::RawConstant, Value.getSourceRange(),
            Built->getConstructor()->getParent()->getName());

  // To nvcc, the inner braces of `__half2{{a, b}}` are a raw pair.
  const auto *Inner = dyn_cast<InitListExpr>(Value.IgnoreImplicit());
  if (Inner && To == FloatClass::HalfPair && Built->isListInitialization() &&
      Inner->getType()->isArrayType())
    for (const Expr *Element : Inner->inits())
      At.note(FactKind::RawElement, Element->getSourceRange(), "__half2_raw");
}

void observeRawList(const Site &At, const InitListExpr &List) {
  const FloatClass Class = classOf(List.getType());
  if (!isRaw(Class) || List.isTransparent())
    return;
  const StringRef Name = List.getType()->getAsCXXRecordDecl()->getName();
  const InitListExpr *Written = List.getSyntacticForm();
  for (const Expr *Element : List.inits()) {
    if (!Element || isa<ImplicitValueInitExpr>(Element) ||
        Element->containsErrors())
      continue;
    const SourceRange Where = Element->getSourceRange();
    if (Class == FloatClass::HalfPairRaw ||
        (Class == FloatClass::HalfRaw && !Written)) {
      At.note(FactKind::RawElement, Where, Name);
      continue;
    }
    if (isNarrowed(*Element, At.In->Context))
      At.note(FactKind::NarrowedBits, Where, Name);
    if (Class == FloatClass::HalfRaw && !Written->hasDesignatedInit())
      At.note(FactKind::RawBits, Where, Name);
  }
}

void observeRawMember(const Site &At, const MemberExpr &Member) {
  const auto *Field = dyn_cast<FieldDecl>(Member.getMemberDecl());
  if (Field && Member.getMemberLoc().isValid() &&
      classOf(At.In->Context.getCanonicalTagType(Field->getParent())) ==
          FloatClass::HalfPairRaw &&
      !(At.Function && At.Function->isImplicit()))
    At.note(FactKind::RawLane, Member.getSourceRange(), "__half2_raw");
}

} // namespace hipify
