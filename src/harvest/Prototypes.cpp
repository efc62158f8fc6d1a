#include "harvest/Prototypes.h"
#include "database/tables/Prototype.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace hipify::harvest {

static bool isNumber(QualType Type) {
  return Type->isBuiltinType() && Type->isArithmeticType();
}

/// The struct, if \p Type is one such as `float4`.
static const RecordDecl *asVector(QualType Type) {
  const RecordDecl *Struct = Type->getAsRecordDecl();
  if (!Struct || !Struct->getIdentifier() || !Struct->getDefinition() ||
      Struct->getDefinition()->field_empty() ||
      !Type.isPODType(Struct->getASTContext()))
    return nullptr;
  Struct = Struct->getDefinition();
  return all_of(Struct->fields(),
                [](const FieldDecl *Lane) {
                  return isNumber(Lane->getType()) &&
                         Lane->getName().size() == 1 &&
                         StringRef("xyzw").contains(Lane->getName());
                }) &&
                 Struct->getName().find_first_of("1234") != StringRef::npos
             ? Struct
             : nullptr;
}

static std::string spell(QualType Type, const ASTContext &Context) {
  Type = Type.getCanonicalType().getNonReferenceType();
  if (const RecordDecl *Vector = asVector(Type))
    return Vector->getName().str();
  if (isNumber(Type) || Type->isVoidType())
    return Type.getUnqualifiedType().getAsString(Context.getPrintingPolicy());
  if (!Type->isPointerType())
    return OtherType.str();
  const QualType Target = Type->getPointeeType();
  const std::string Name = spell(Target, Context);
  if (Name == OtherType || Target->isPointerType())
    return OtherType.str();
  return (Target.isConstQualified() ? "const " : "") + Name + " *";
}

/// Nothing for an overload that is no part of this table.
static std::optional<std::string> declare(const FunctionDecl &Function,
                                          bool IsOfRuntime) {
  const ASTContext &Context = Function.getASTContext();
  SmallVector<std::string> Parameters;
  for (const ParmVarDecl *Parameter : Function.parameters()) {
    const QualType Type = Parameter->getType();
    // The runtime's templates take pointers to anything.
    std::string Spelling =
        IsOfRuntime && !isNumber(Type) ? OtherType.str() : spell(Type, Context);
    // Such a parameter of a device function is mostly a narrow float.
    if ((Spelling == OtherType && !IsOfRuntime) || Spelling == "long double")
      return std::nullopt;
    Parameters.push_back(Spelling +
                         (Parameter->hasDefaultArg() ? " = {}" : ""));
  }
  if (Function.isVariadic())
    Parameters.emplace_back("...");
  const std::string Result = spell(Function.getReturnType(), Context);
  if (Result == OtherType && !IsOfRuntime)
    return std::nullopt;
  return Result + " " + Function.getNameAsString() + "(" +
         join(Parameters, ", ") + ")";
}

static std::string declare(const RecordDecl &Vector) {
  std::string Text = "struct " + Vector.getNameAsString() + " {";
  for (const FieldDecl *Lane : Vector.fields())
    Text += " " + spell(Lane->getType(), Vector.getASTContext()) + " " +
            Lane->getNameAsString() + ";";
  return Text + " }";
}

/// Adds the functions of the C library that CUDA declares again for the device,
/// which are no names of its own.
static void addLibraryNames(const DeclContext &Scope,
                            const SourceManager &Sources,
                            std::map<std::string, bool> &Names) {
  for (const Decl *Each : Scope.decls()) {
    const auto *Function = dyn_cast<FunctionDecl>(Each);
    const StringRef File =
        Sources.getFilename(Sources.getFileLoc(Each->getLocation()));
    if (const auto *Block = dyn_cast<LinkageSpecDecl>(Each))
      addLibraryNames(*Block, Sources, Names);
    else if (Function && Function->getIdentifier() &&
             !Function->getName().starts_with("_") &&
             (File.contains("/crt/math_functions.") ||
              File.contains("/crt/common_functions.")))
      Names.emplace(Function->getName(), false);
  }
}

void collectPrototypes(ASTContext &Parsed, Declarations &Found) {
  // With whether each is the runtime's.
  std::map<std::string, bool> Names;
  for (const auto &[Name, What] : Found.Names)
    if (is_contained<StringRef>({"runtime", "device"}, What.From->Library))
      Names[Name] = What.From->Library == "runtime";
  addLibraryNames(*Parsed.getTranslationUnitDecl(), Parsed.getSourceManager(),
                  Names);

  for (const auto &[Name, IsOfRuntime] : Names) {
    for (const NamedDecl *Each :
         Parsed.getTranslationUnitDecl()->lookup(&Parsed.Idents.get(Name))) {
      Each = Each->getUnderlyingDecl();
      std::optional<std::string> Text;
      if (const auto *Type = dyn_cast<TypeDecl>(Each)) {
        const RecordDecl *Vector = asVector(Parsed.getTypeDeclType(Type));
        if (Vector && Vector->getName() == Name)
          Text = declare(*Vector);
      } else if (const FunctionDecl *Function = Each->getAsFunction();
                 Function && !Function->isInvalidDecl() &&
                 (IsOfRuntime || !Function->isTemplated())) {
        Text = declare(*Function, IsOfRuntime);
      }
      if (Text)
        Found.Prototypes[Name].insert(std::move(*Text));
    }
  }
}

} // namespace hipify::harvest
