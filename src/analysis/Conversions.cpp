// Conversions and braced lists that HIP's classes treat otherwise than CUDA's.

#include "analysis/Site.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/TypeLoc.h"

using namespace clang;

namespace hipify {

/// The support header of the members whose uses are rewritten.
constexpr StringRef ConversionHeader = "convert.h";

static bool isAssignment(const Call &Made) {
  return Made.Callee.getOverloadedOperator() == OO_Equal &&
         isa<CXXOperatorCallExpr>(Made.Whole);
}

/// \p Value without what makes no difference to a wrapper around it.
static const Expr &bare(const Expr &Value) {
  const Expr *Inner = Value.IgnoreImplicit();
  if (const auto *List = dyn_cast<InitListExpr>(Inner);
      List && List->getNumInits() == 1)
    return bare(*List->getInit(0));
  if (const auto *Parens = dyn_cast<ParenExpr>(Inner);
      Parens && Parens->getLParen().isFileID()) {
    const auto *Binary =
        dyn_cast<BinaryOperator>(Parens->getSubExpr()->IgnoreImplicit());
    if (!Binary || !Binary->isCommaOp())
      return bare(*Parens->getSubExpr());
  }
  return *Inner;
}

/// The value that \p Made converts, or null if it is no conversion.
static const Expr *operandOf(const Call &Made) {
  const size_t Count = isAssignment(Made) ? 2 : 1;
  if (Made.Arguments.size() != Count ||
      (!isAssignment(Made) &&
       !isa<CXXConstructorDecl, CXXConversionDecl>(Made.Callee)))
    return nullptr;
  return Made.Arguments.back();
}

static QualType resultOf(const Call &Made) {
  return isAssignment(Made) ? Made.Arguments[0]->getType()
                            : Made.Whole.getType();
}

/// The object of the conversion function that made \p Value, or null.
static const Expr *convertedObject(const Expr &Value) {
  const auto *Converted = dyn_cast<CXXMemberCallExpr>(Value.IgnoreImplicit());
  return Converted && isa_and_nonnull<CXXConversionDecl>(
                          Converted->getDirectCallee())
             ? Converted->getImplicitObjectArgument()
             : nullptr;
}

/// What HIP's `__half` refuses although it has the member, as a template.
static bool misfitsHalfTemplate(const Site &At, const Call &Made,
                                const Expr &Operand) {
  if (classOf(resultOf(Made)) != FloatClass::Half ||
      !Operand.getType()->isArithmeticType())
    return false;
  const Expr &Value = bare(Operand);
  if (!isAssignment(Made))
    return Value.getType()->isEnumeralType() &&
           cast<CXXConstructExpr>(Made.Whole).isListInitialization();
  // Assignment from an integer is for the device alone.
  return convertedObject(Value) ||
         (Operand.getType()->isIntegerType() && At.isCompiledForBothSides() &&
          At.RunsOn != Sides::Device && !At.In->isStub(*At.Function));
}

static void anchor(Observation &Seen, TypeSource To, SourceRange Tokens) {
  Seen.To = To;
  Seen.Anchor = Tokens;
}

/// Finds where the source spells the type that \p Made converts to.
static void findTypeSource(const Site &At, const Call &Made,
                           Observation &Seen) {
  if (isAssignment(Made))
    return anchor(Seen, TypeSource::TypeOfValue,
                  Made.Arguments[0]->getSourceRange());
  const Stmt *Parent = At.writtenParent();
  const TypeSourceInfo *Written = nullptr;
  if (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Parent))
    Written = Cast->getTypeInfoAsWritten();
  else if (const auto *New = dyn_cast_or_null<CXXNewExpr>(Parent))
    Written = New->getAllocatedTypeSourceInfo();
  if (const auto *Temporary = dyn_cast<CXXTemporaryObjectExpr>(&Made.Whole))
    Written = Temporary->getTypeSourceInfo();
  if (Written)
    return anchor(Seen, TypeSource::WrittenType,
                  Written->getTypeLoc().getSourceRange());

  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
      Binary && Binary->isAssignmentOp())
    return anchor(Seen, TypeSource::TypeOfValue,
                  Binary->getLHS()->getSourceRange());
  if (const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Parent);
      Operator && Operator->isAssignmentOp() &&
      classOf(Operator->getArg(0)->getType()) == classOf(resultOf(Made)) &&
      classOf(resultOf(Made)) != FloatClass::Other)
    return anchor(Seen, TypeSource::TypeOfValue,
                  Operator->getArg(0)->getSourceRange());
  if (Parent)
    return;
  if (At.MemberInitializer && At.MemberInitializer->isAnyMemberInitializer())
    anchor(Seen, TypeSource::TypeOfMember,
           At.MemberInitializer->getMemberLocation());
  else if (At.Initialised && !isa<ParmVarDecl>(At.Initialised))
    anchor(Seen, TypeSource::TypeOfValue, At.Initialised->getLocation());
}

static bool hasDoubleSibling(const FunctionDecl &Callee, unsigned Position) {
  const DeclContext *Scope = Callee.getDeclContext()->getRedeclContext();
  return llvm::any_of(
      Scope->lookup(Callee.getDeclName()), [&](const NamedDecl *Found) {
        const FunctionDecl *Sibling = Found->getAsFunction();
        return Sibling && Sibling->getNumParams() == Callee.getNumParams() &&
               Sibling->getParamDecl(Position)
                   ->getType()
                   .getNonReferenceType()
                   ->isSpecificBuiltinType(BuiltinType::Double);
      });
}

/// HIP's half converts to double as readily as to float.
static void observeFloatArguments(const Site &At, const Call &Made) {
  const unsigned Count = Made.Callee.getNumParams();
  if (Made.Row || Made.Callee.isVariadic() || Made.Arguments.size() < Count)
    return;
  for (auto [Position, Argument] :
       llvm::enumerate(ArrayRef(Made.Arguments).take_back(Count))) {
    const Expr *Object = convertedObject(*Argument);
    if (Object && classOf(Object->getType()) == FloatClass::Half &&
        Argument->getType()->isSpecificBuiltinType(BuiltinType::Float) &&
        hasDoubleSibling(Made.Callee, Position))
      At.note(FactKind::HalfAsFloatArgument, bare(*Object).getSourceRange(),
              "__half");
  }
}

static void observeMixing(const Site &At, const Call &Made,
                          const Expr &Operand) {
  const Expr *Object = convertedObject(Operand);
  if (Object &&
      std::minmax({classOf(Object->getType()), classOf(resultOf(Made))}) ==
          std::pair(FloatClass::Bfloat16, FloatClass::LegacyBfloat16))
    At.note(FactKind::MixedBfloat16, Object->getExprLoc(), "hip_bfloat16");
}

static bool isBracedList(const Expr &Value) {
  const Expr *Inner = Value.IgnoreImplicit();
  const auto *Built = dyn_cast<CXXConstructExpr>(Inner);
  return isa<InitListExpr>(Inner) || (Built && Built->isListInitialization() &&
                                      !isa<CXXTemporaryObjectExpr>(Built));
}

static bool isPair(FloatClass Class) {
  return Class == FloatClass::HalfPair || Class == FloatClass::Bfloat16Pair;
}

void observeConversion(const Site &At, const Call &Made) {
  observeFloatArguments(At, Made);
  const Expr *Operand = operandOf(Made);
  if (!Operand)
    return;
  observeMixing(At, Made, *Operand);
  // `h.operator int()` cannot be wrapped.
  if (!Made.Row || (isa<CXXConversionDecl>(Made.Callee) &&
                    Made.Whole.getEndLoc() != Operand->getEndLoc()))
    return;

  const bool IsListed = Made.Row->Support == ConversionHeader;
  const bool IsRejected =
      (IsListed && Made.Row->Provided == Provision::Supplied) ||
      misfitsHalfTemplate(At, Made, *Operand);
  const Expr &Value = bare(*Operand);
  if (!IsRejected &&
      (!IsListed ||
       convertsAlike(Value, resultOf(Made), At.In->Context, At.In->Inputs.Db)))
    return;
  findTypeSource(At, Made,
                 At.note(IsRejected ? FactKind::RejectedConversion
                                    : FactKind::InexactConversion,
                         Value.getSourceRange(), Made.Row->Signature));
}

void observeBraces(const Site &At, const Call &Made) {
  const Expr *Operand = operandOf(Made);
  if (!Operand || !isBracedList(*Operand))
    return;
  const QualType Type = resultOf(Made);
  const FloatClass Class = classOf(Type);
  const bool IsAmbiguous =
      isAssignment(Made)
          ? isPair(Class) ||
                (Class == FloatClass::Half && !Type.isVolatileQualified())
          : isPair(Class) &&
                !cast<CXXConstructExpr>(Made.Whole).isListInitialization();
  if (!IsAmbiguous)
    return;

  Observation &Seen = At.note(FactKind::BracedValue, Operand->getSourceRange(),
                              Type->getAsCXXRecordDecl()->getName());
  const auto *Alias = Type->getAs<TypedefType>();
  if (isPair(Class) && !At.InInstance && Seen.Where.getBegin().isFileID() &&
      (!Alias || At.In->isStub(*Alias->getDecl())))
    Seen.To = TypeSource::Subject;
  else
    findTypeSource(At, Made, Seen);
}

void observeBinding(const Site &At, const DecompositionDecl &Binding) {
  if (Binding.getInit() && isPair(classOf(Binding.getType())) &&
      !Binding.isCXXForRangeDecl())
    At.note(FactKind::UnpackedPair,
            Binding.getInit()->IgnoreUnlessSpelledInSource()->getSourceRange(),
            Binding.getType()
                .getNonReferenceType()
                ->getAsCXXRecordDecl()
                ->getName());
}

} // namespace hipify
