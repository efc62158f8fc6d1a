#include "harvest/Surface.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace hipify::harvest {

static std::string shapeOf(QualType Written) {
  const QualType Plain = Written.getNonReferenceType().getCanonicalType();
  if (Plain->isDependentType())
    return "any";
  if (Plain->isFunctionType())
    return "function";
  if (Plain->isEnumeralType())
    return "enum";
  if (Plain->isRecordType())
    return "struct";
  if (const auto *Array = Plain->getAsArrayTypeUnsafe())
    return shapeOf(Array->getElementType()) + "[]";
  if (!Plain->isPointerType())
    return Plain.getUnqualifiedType().getAsString();
  const QualType Pointee = Plain->getPointeeType();
  return shapeOf(Pointee) + (Pointee.isConstQualified() ? " const *" : " *");
}

static void addFields(const CXXRecordDecl &Class, const std::string &Prefix,
                      Type &Found) {
  for (const CXXBaseSpecifier &Base : Class.bases())
    addFields(*Base.getType()->getAsCXXRecordDecl(), Prefix, Found);
  for (const FieldDecl *Field : Class.fields()) {
    const std::string Name = Prefix + Field->getNameAsString();
    if (Field->getIdentifier())
      Found.Fields[Name] = shapeOf(Field->getType());
    const CXXRecordDecl *Inner = Field->getType()->getAsCXXRecordDecl();
    if (Inner && !Inner->hasNameForLinkage())
      addFields(*Inner, Field->getIdentifier() ? Name + "." : Prefix, Found);
  }
}

static Function describe(const FunctionDecl &Declared) {
  const FunctionDecl &Latest = *Declared.getMostRecentDecl();
  Function Found;
  Found.Result = shapeOf(Latest.getReturnType());
  for (const ParmVarDecl *Parameter : Latest.parameters())
    if (!Parameter->isParameterPack())
      Found.Parameters.push_back(shapeOf(Parameter->getType()));
  Found.Required = Latest.getMinRequiredArguments();
  Found.OnDevice = Latest.hasAttr<CUDADeviceAttr>();
  Found.OnHost = Latest.hasAttr<CUDAHostAttr>() || !Found.OnDevice;
  Found.IsTemplate = Latest.isTemplated();
  const PrintingPolicy Policy = Declared.getASTContext().getPrintingPolicy();
  Found.WrittenResult = Declared.getReturnType().getAsString(Policy);
  for (const ParmVarDecl *Parameter : Declared.parameters()) {
    Found.WrittenTypes.push_back(Parameter->getType().getAsString(Policy));
    Found.ParameterNames.push_back(Parameter->getNameAsString());
  }
  return Found;
}

static Type describe(const TypeDecl &Declared, Sema &Parsed) {
  const ASTContext &Context = Parsed.getASTContext();
  const QualType Whole = Context.getTypeDeclType(&Declared);
  Type Found{.Shape = shapeOf(Whole),
             .IsAlias = isa<TypedefNameDecl>(Declared)};
  if (Whole->isFunctionType() ||
      !Parsed.isCompleteType(Declared.getLocation(), Whole))
    return Found;
  if (const EnumDecl *Enum = Whole->getAsEnumDecl()) {
    Found.Tag = Enum->getName();
    for (const EnumConstantDecl *Each : Enum->enumerators())
      Found.Enumerators.push_back(Each->getNameAsString());
  }
  const CXXRecordDecl *Class = Whole->getAsCXXRecordDecl();
  if (Class && Class->isInvalidDecl())
    return Found;
  Found.Size = Context.getTypeSizeInChars(Whole).getQuantity();
  Found.Alignment = Context.getTypeAlignInChars(Whole).getQuantity();
  if (Class) {
    Found.IsAggregate = Class->isAggregate();
    addFields(*Class, "", Found);
  }
  return Found;
}

static void addScope(const DeclContext &Scope, const std::string &Prefix,
                     Sema &Parsed, Surface &Found) {
  for (const Decl *Each : Scope.decls()) {
    const auto *Named = dyn_cast<NamedDecl>(Each);
    if (const auto *Used = dyn_cast<UsingShadowDecl>(Each))
      Each = Used->getTargetDecl();
    const std::string Name =
        Named && Named->getIdentifier() ? Prefix + Named->getName().str() : "";
    if (isa<LinkageSpecDecl, EnumDecl>(Each) || Name == "hipify_half::types")
      addScope(*cast<DeclContext>(Each), Prefix, Parsed, Found);
    if (Name == "hipify_half")
      addScope(*cast<DeclContext>(Each), Name + "::", Parsed, Found);
    if (Name.empty() || Each->isInvalidDecl() || Each->isImplicit() ||
        isa<ClassTemplateSpecializationDecl>(Each))
      continue;
    if (const FunctionDecl *Callable = Each->getAsFunction())
      Found.Functions[Name].push_back(describe(*Callable));
    else if (const auto *Constant = dyn_cast<EnumConstantDecl>(Each))
      Found.Enumerators[Name] = Constant->getInitVal().getExtValue();
    else if (const auto *Declared = dyn_cast<TypeDecl>(Each))
      Found.Types[Name] = describe(*Declared, Parsed);
  }
}

static void addMacros(const Preprocessor &Macros, ArrayRef<std::string> Folders,
                      Surface &Found) {
  for (const IdentifierInfo *Name : make_first_range(Macros.macros())) {
    const MacroInfo *Macro = Macros.getMacroInfo(Name);
    if (!Macro || Macro->isUsedForHeaderGuard())
      continue;
    const StringRef File =
        Macros.getSourceManager().getFilename(Macro->getDefinitionLoc());
    if (none_of(Folders, [&](StringRef Top) { return File.starts_with(Top); }))
      continue;
    std::string &Body = Found.Macros[Name->getName().str()];
    ArrayRef<Token> Words = Macro->tokens();
    // CUDA picks a function's variant with `WRAPPER(name)`.
    if (Words.size() == 4 && Words[1].is(tok::l_paren))
      Words = Words.drop_front();
    if (Macro->isFunctionLike())
      Body = "(";
    else
      for (const Token &Word : Words)
        if (!Word.isOneOf(tok::l_paren, tok::r_paren))
          Body += Macros.getSpelling(Word);
  }
}

static void addMembers(Sema &Parsed, StringRef Namespace, Surface &Found) {
  struct Consumer final : VisibleDeclConsumer {
    explicit Consumer(Surface &Found) : Found(Found) {}
    void FoundDecl(NamedDecl *Member, NamedDecl * /*Hiding*/,
                   DeclContext * /*In*/, bool /*InBaseClass*/) override {
      const auto *Inner = dyn_cast<NamespaceDecl>(Member);
      if (!Member->getIdentifier() || !isAlpha(Member->getName()[0]) ||
          (Inner && Inner->isInline()))
        return;
      Found.Members.emplace(Member->getName());
      if (isa<NamespaceDecl, NamespaceAliasDecl>(Member))
        Found.InnerNamespaces.emplace(Member->getName());
    }
    Surface &Found;
  } Collect(Found);
  ASTContext &Context = Parsed.getASTContext();
  DeclContext *Scope = Context.getTranslationUnitDecl();
  for (const StringRef Part : split(Namespace, "::"))
    if (!(Scope = Scope->lookup(&Context.Idents.get(Part))
                      .find_first<NamespaceDecl>()))
      return;
  Parsed.LookupVisibleDecls(Scope, Sema::LookupOrdinaryName, Collect,
                            /*IncludeGlobalScope=*/false);
}

namespace {

class SurfaceAction : public ASTFrontendAction {
public:
  SurfaceAction(ArrayRef<std::string> MacroFolders, StringRef Namespace,
                Surface &Found)
      : MacroFolders(MacroFolders), Namespace(Namespace), Found(Found) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    // Only nvcc accepts all of NVIDIA's headers.
    Compiler.getDiagnostics().setSuppressAllDiagnostics(true);
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    return std::make_unique<ASTConsumer>();
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    Sema &Parsed = getCompilerInstance().getSema();
    addScope(*Parsed.getASTContext().getTranslationUnitDecl(), "", Parsed,
             Found);
    addMacros(Parsed.getPreprocessor(), MacroFolders, Found);
    addMembers(Parsed, Namespace, Found);
  }

private:
  ArrayRef<std::string> MacroFolders;
  StringRef Namespace;
  Surface &Found;
};

} // namespace

std::vector<std::string> argumentsFor(const Sdk &Release) {
  std::vector<std::string> Arguments = {"--cuda-host-only", "-nogpulib",
                                        "-isystem", Release.includeFolder()};
  if (Release.Whose == Vendor::Cuda)
    append_values(Arguments, "-x", "cuda", "--cuda-gpu-arch=sm_90",
                  "-nocudainc");
  else
    append_values(Arguments, "-x", "hip", "--offload-arch=gfx942",
                  "--rocm-path=" + Release.Root,
                  "--hip-version=" + Release.Version.getAsString() + ".0",
                  "-D__HIP_PLATFORM_AMD__", "-D__AMDGCN_WAVEFRONT_SIZE=64");
  return Arguments;
}

Expected<Surface> readSurface(StringRef Source,
                              std::vector<std::string> Arguments,
                              ArrayRef<std::string> MacroFolders,
                              StringRef Namespace) {
  Arguments.insert(Arguments.begin(), "-std=c++17");
  append_values(Arguments, "-w", "-idirafter", "/absent", "-resource-dir",
                HIPIFY_CLANG_RESOURCES);
  Surface Found;
  if (!tooling::runToolOnCodeWithArgs(
          std::make_unique<SurfaceAction>(MacroFolders, Namespace, Found),
          Source, Arguments, "input.cc", "hipify-half-harvest",
          std::make_shared<PCHContainerOperations>(),
          // Clang's own CUDA header includes this one, which a bare toolkit
          // lacks.
          {{"/absent/curand_mtgp32_kernel.h", ""}}) ||
      Found.Functions.empty())
    return createStringError("cannot parse the headers");
  return Found;
}

} // namespace hipify::harvest
