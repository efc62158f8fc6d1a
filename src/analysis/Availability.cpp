// Uses that the CUDA release, the GPU or a switch does not allow.

#include "analysis/Site.h"
#include "database/tables/Release.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hipify {

static bool isUnevaluated(const Site &At) {
  return llvm::any_of(
             At.Path,
             llvm::IsaPred<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>) ||
         At.InType;
}

/// Whether the source has an operator template that would be chosen if the
/// stubs did not declare \p Callee in spite of the switch.
static bool hasOwnOperatorTemplate(const Site &At, const FunctionDecl &Callee) {
  return llvm::any_of(
      At.In->Context.getTranslationUnitDecl()->lookup(Callee.getDeclName()),
      [&](const NamedDecl *Found) {
        return isa<FunctionTemplateDecl>(Found) && !At.In->isStub(*Found);
      });
}

/// The class that a value of \p Type is, points to or holds.
static const CXXRecordDecl *floatClassWithin(QualType Type) {
  const clang::Type *Core =
      Type.getNonReferenceType()->getPointeeOrArrayElementType();
  const CXXRecordDecl *Class = Core->getAsCXXRecordDecl();
  if (classOf(QualType(Core, 0)) != FloatClass::Other)
    return Class;
  if (const auto *Instance =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class))
    for (const TemplateArgument &Argument :
         Instance->getTemplateArgs().asArray())
      if (Argument.getKind() == TemplateArgument::Type)
        return floatClassWithin(Argument.getAsType());
  return nullptr;
}

/// What the oldest harvested headers have may be older still, unless documents
/// date it.
static llvm::VersionTuple bestKnownRelease(const ParseInputs &Inputs,
                                           const Overload &Row) {
  if (Row.Cuda.front().FromDocs)
    return Inputs.For.CudaVersion;
  return std::max(Inputs.For.CudaVersion,
                  versionsOf(Vendor::Cuda, Inputs.Db.rows<Release>()).front());
}

static bool concerns(const Overload &Row, StringRef Class) {
  return Row.Name.split("::").first == Class ||
         llvm::is_contained(Row.Parameters, Class);
}

void observeAvailability(const Site &At, const Call &Made) {
  if (!Made.Row)
    return;
  const Overload &Row = *Made.Row;
  const SourceLocation Where = Made.Whole.getExprLoc();
  for (const StringRef Switch : Row.RemovedBy)
    if (At.In->Switches.contains(Switch) &&
        !hasOwnOperatorTemplate(At, Made.Callee))
      At.note(FactKind::SwitchedOff, Where, Switch).Detail = Row.Signature;

  if (Row.Provided == Provision::Corrected && Row.Name.starts_with("operator"))
    At.note(FactKind::InexactOperator, Where, Row.Signature);

  const Target &For = At.In->Inputs.For;
  const Era Now = eraAt(Row.Cuda, bestKnownRelease(At.In->Inputs, Row));
  if (Now.Callable == Sides::Absent) {
    At.note(FactKind::NewerFunction, Where, Row.Signature);
    return;
  }
  if (At.In->Which == HipDevice && Now.LeastArch > For.CudaArch)
    At.note(FactKind::NewerArchitecture, Where, Row.Signature);
  if (Now.Callable == Sides::Device && !isUnevaluated(At) &&
      (At.RunsOn == Sides::Host || At.RunsOn == Sides::HostDevice))
    At.note(FactKind::HostCall, Where, Row.Signature).NeedsHostCaller =
        !At.isHostCode();
}

void observeSwitchedType(const Site &At, const NamedDecl &Declared,
                         QualType Type) {
  if (At.In->Switches.empty() || !Declared.getIdentifier() || Type.isNull() ||
      At.In->isStub(Declared))
    return;
  const CXXRecordDecl *Class = floatClassWithin(Type);
  if (!Class)
    return;
  for (const Switch &Known : At.In->Inputs.Db.rows<Switch>())
    if (At.In->Switches.contains(Known.Cuda) &&
        llvm::any_of(At.In->Inputs.Db.rows<Overload>(),
                     [&](const Overload &Row) {
                       return llvm::is_contained(Row.RemovedBy, Known.Cuda) &&
                              concerns(Row, Class->getName());
                     }))
      At.note(FactKind::SwitchedType, Declared.getLocation(), Known.Cuda)
          .Detail = Declared.getName();
}

} // namespace hipify
