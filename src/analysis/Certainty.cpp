// Notes where the parse knew the types, so that the rules can tell where it did
// not: in a branch that is off, a template without instances, or a statement
// that needs a missing header.

#include "analysis/Site.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hipify {

static bool isStandIn(const Decl *Declared) {
  return Declared && any_of(Declared->specific_attrs<AnnotateAttr>(),
                            [](const AnnotateAttr *Note) {
                              return Note->getAnnotation() == UnknownMark;
                            });
}

static bool isStandIn(QualType Type) {
  if (Type.isNull())
    return true;
  const auto *Alias = Type->getAs<TypedefType>();
  return isStandIn(Type->getAsTagDecl()) ||
         (Alias && isStandIn(Alias->getDecl()));
}

/// Whether the type of \p Value rests on something that nothing declares.
static bool isGuessed(const Expr &Value) {
  const Expr *Inner = Value.IgnoreUnlessSpelledInSource()->IgnoreParens();
  if (Inner->isTypeDependent() || isa<RecoveryExpr>(Inner) ||
      isStandIn(Inner->getType()))
    return true;
  if (const auto *Name = dyn_cast<DeclRefExpr>(Inner))
    return isa<VarDecl>(Name->getDecl()) && isStandIn(Name->getDecl());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Inner))
    return isGuessed(*Choice->getTrueExpr()) ||
           isGuessed(*Choice->getFalseExpr());
  if (const auto *Binary = dyn_cast<BinaryOperator>(Inner))
    return !Binary->isComparisonOp() && !Binary->isLogicalOp() &&
           (isGuessed(*Binary->getLHS()) || isGuessed(*Binary->getRHS()));
  const auto *Unary = dyn_cast<UnaryOperator>(Inner);
  return Unary && isGuessed(*Unary->getSubExpr());
}

/// \p Anchor is the token by which the rules know the conversion.
static void noteConversion(const Site &At, SourceLocation Anchor, QualType To,
                           const Expr *Value) {
  if (!Value || Anchor.isInvalid())
    return;
  // A template's own text says nothing; its instances will.
  const bool IsOpen = To->isDependentType() || Value->isTypeDependent();
  if (IsOpen && !At.InInstance && At.Function && At.Function->isTemplated())
    return;
  // To a type that is no number, nothing is converted wrongly.
  const bool IsHarmless = To->isPointerType() || To->isRealFloatingType();
  (IsHarmless || (!IsOpen && !isGuessed(*Value)) ? At.In->Noted.Typed
                                                 : At.In->Noted.Untyped)
      .push_back(Anchor);
}

void observeCertainty(const Site &At, const VarDecl &Variable) {
  noteConversion(At, Variable.getLocation(), Variable.getType(),
                 Variable.getInit());
}

static const Expr *soleArgument(const Expr *Value) {
  if (const auto *List = dyn_cast<InitListExpr>(Value->IgnoreImplicit());
      List && List->getNumInits() == 1)
    return List->getInit(0);
  const auto *Built = dyn_cast<CXXConstructExpr>(Value->IgnoreImplicit());
  return Built && Built->getNumArgs() == 1 ? Built->getArg(0) : Value;
}

/// See ParameterTypes.
static std::string describe(QualType Type) {
  if (Type->isDependentType())
    return AnyType.str();
  if (Type->isLValueReferenceType() &&
      !Type->getPointeeType().isConstQualified())
    return {};
  Type = Type.getNonReferenceType().getCanonicalType().getUnqualifiedType();
  if (classOf(Type) == FloatClass::Bfloat16)
    return Type->getAsCXXRecordDecl()->getNameAsString();
  return Type->isBuiltinType() && Type->isIntegerType() &&
                 !Type->isBooleanType()
             ? Type.getAsString()
             : "";
}

void observeCertainty(const Site &At, const FunctionDecl &Function) {
  if (At.InInstance || !Function.getIdentifier() ||
      isa<CXXMethodDecl>(Function) || At.In->isStub(Function))
    return;
  ParameterTypes Types;
  for (const ParmVarDecl *Each : Function.parameters())
    Types.push_back(describe(Each->getType()));
  At.In->Noted.Functions[Function.getNameAsString()].insert(std::move(Types));
}

void observeCertainty(const Site &At, const Stmt &Node) {
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&Node)) {
    // A cast is known by its first token, whatever its form.
    noteConversion(At, Cast->getBeginLoc(), Cast->getType(),
                   soleArgument(Cast->getSubExpr()));
  } else if (const auto *Built = dyn_cast<CXXTemporaryObjectExpr>(&Node)) {
    noteConversion(At, Built->getBeginLoc(), Built->getType(),
                   soleArgument(Built));
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(&Node)) {
    if (Binary->isAssignmentOp())
      noteConversion(At, Binary->getOperatorLoc(), Binary->getLHS()->getType(),
                     Binary->getRHS());
  } else if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Node)) {
    if (Operator->isAssignmentOp())
      noteConversion(At, Operator->getOperatorLoc(),
                     Operator->getArg(0)->getType(), Operator->getArg(1));
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&Node)) {
    if (At.Function)
      noteConversion(At, Return->getReturnLoc(), At.Function->getReturnType(),
                     Return->getRetValue());
  } else if (const auto *Made = dyn_cast<CallExpr>(&Node)) {
    if (Made->getDirectCallee() &&
        none_of(Made->arguments(),
                [](const Expr *Each) { return isGuessed(*Each); }))
      At.In->Noted.Typed.push_back(Made->getRParenLoc());
  }
}

} // namespace hipify
