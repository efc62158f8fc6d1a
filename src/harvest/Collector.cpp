#include "harvest/Collector.h"
#include "harvest/Signature.h"
#include "clang/AST/DeclFriend.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaCUDA.h"
#include "clang/Sema/TemplateDeduction.h"

using namespace clang;
using namespace llvm;

namespace hipify::harvest {
namespace {

class Collector {
public:
  Collector(Sema &Parsed, ArrayRef<Branch> Branches, const Sdk &Release,
            const VendorRecipe &How, Declarations &Found)
      : Parsed(Parsed), Files(Parsed.getSourceManager()), Found(Found),
        Folder(Release.includeFolder()), Ignored(How.Ignored),
        Switches(How.Switches), ToCuda(How.ToCuda) {
    for (const Source &Each : How.Sources)
      Claims.push_back({&Each, Patterns(Each.Files), Patterns(Each.Names)});
    for (const Branch &Each : Branches)
      BranchesOf[Each.File].push_back(Each);
  }

  void run() {
    addScope(*Parsed.getASTContext().getTranslationUnitDecl());
    addMacros();
    addSwitches();
  }

private:
  struct Claim {
    const Source *By;
    Patterns Files;
    Patterns Names;
  };

  /// The claims on a file. Clang's own headers count by their bare names.
  ArrayRef<const Claim *> claimsOn(StringRef Path) {
    auto [Entry, New] = ClaimsOn.try_emplace(Path);
    if (New && (Path.consume_front(Folder) ||
                Path.consume_front(HIPIFY_CLANG_RESOURCES "/include/")))
      for (const Claim &Each : Claims)
        if (Each.Files.matches(Path.ltrim('/')))
          Entry->second.push_back(&Each);
    return Entry->second;
  }

  const Source *sourceOf(SourceLocation At, StringRef Name) {
    for (const Claim *Each : claimsOn(Files.getFilename(Files.getFileLoc(At))))
      if (Each->Names.matches(Name))
        return Ignored.matches(Name) ? nullptr : Each->By;
    return nullptr;
  }

  Sides sidesOf(const FunctionDecl &Function) const {
    switch (Parsed.CUDA().IdentifyTarget(&Function)) {
    case CUDAFunctionTarget::Host:
      return Sides::Host;
    case CUDAFunctionTarget::Device:
      return Sides::Device;
    default:
      return Sides::HostDevice;
    }
  }

  void addScope(const DeclContext &Scope) {
    for (const Decl *Each : Scope.decls()) {
      if (const auto *Block = dyn_cast<LinkageSpecDecl>(Each))
        addScope(*Block);
      else if (const auto *Space = dyn_cast<NamespaceDecl>(Each)) {
        if (Space->isAnonymousNamespace() || Space->isInline())
          addScope(*Space);
      } else if (const auto *Named = dyn_cast<NamedDecl>(Each))
        addDeclaration(*Named);
    }
  }

  void addDeclaration(const NamedDecl &Named) {
    if (Named.isImplicit() || Named.isCXXClassMember())
      return;
    // Other headers may declare a type ahead of the one that defines it.
    if (const auto *Tag = dyn_cast<TagDecl>(&Named);
        Tag && Tag->getDefinition() && Tag->getDefinition() != Tag)
      return;
    if (const auto *Enum = dyn_cast<EnumDecl>(&Named);
        Enum && !Enum->isScoped())
      addScope(*Enum);
    const Source *From = sourceOf(Named.getLocation(), Named.getNameAsString());
    if (!From)
      return;
    if (Named.getIdentifier())
      addName(Named.getName(), describe(Named, *From));
    if (!From->Overloads)
      return;
    if (const auto *Class = dyn_cast<CXXRecordDecl>(&Named))
      addMembers(*Class, *From);
    else
      addOverloads(Named, *From);
  }

  Declared describe(const NamedDecl &Named, const Source &From) const {
    Declared Facts{&From};
    Facts.Deprecated = Named.getMostRecentDecl()->isDeprecated();
    if (const FunctionDecl *Function = Named.getAsFunction()) {
      Facts.Callable = sidesOf(*Function);
      for (unsigned Count = Function->getMinRequiredArguments();
           Count <= Function->getNumParams(); ++Count)
        Facts.Arities.insert(Count);
    } else if (isa<EnumConstantDecl>(Named)) {
      Facts.Kind = NameKind::Constant;
    } else {
      Facts.Kind = isa<VarDecl>(Named) ? NameKind::Variable : NameKind::Type;
    }
    return Facts;
  }

  /// A name has the sides and the arities of all its overloads together.
  void addName(StringRef Name, const Declared &Facts) {
    auto [Entry, New] = Found.Names.try_emplace(Name.str(), Facts);
    Declared &Known = Entry->second;
    if (New)
      return;
    Known.From = std::min(Known.From, Facts.From);
    if (Known.Kind != Facts.Kind)
      return;
    if (Known.Callable != Facts.Callable)
      Known.Callable = Sides::HostDevice;
    Known.Deprecated &= Facts.Deprecated;
    Known.Arities.insert(Facts.Arities.begin(), Facts.Arities.end());
  }

  void addMembers(const CXXRecordDecl &Class, const Source &From) {
    for (const Decl *Member : Class.decls()) {
      if (const auto *Friend = dyn_cast<FriendDecl>(Member))
        Member = Friend->getFriendDecl();
      else if (Member->getAccess() != AS_public)
        continue;
      if (Member && !Member->isImplicit() && !isa<CXXDestructorDecl>(Member))
        addOverloads(*Member, From);
    }
  }

  void addOverloads(const Decl &Declaration, const Source &From) {
    const FunctionDecl *Function = Declaration.getAsFunction();
    if (!Function || Function->isDeleted())
      return;
    addOverload(*Function, From, /*Instance=*/false);
    FunctionTemplateDecl *Template = Function->getDescribedFunctionTemplate();
    if (!Template)
      return;
    // HIP has templates where CUDA has an overload for each arithmetic type.
    ASTContext &C = Parsed.getASTContext();
    for (QualType Type :
         {C.BoolTy, C.CharTy, C.SignedCharTy, C.UnsignedCharTy, C.ShortTy,
          C.UnsignedShortTy, C.IntTy, C.UnsignedIntTy, C.LongTy,
          C.UnsignedLongTy, C.LongLongTy, C.UnsignedLongLongTy, C.FloatTy,
          C.DoubleTy}) {
      TemplateArgumentListInfo Arguments;
      Arguments.addArgument({Type, C.getTrivialTypeSourceInfo(Type)});
      FunctionDecl *Instance = nullptr;
      sema::TemplateDeductionInfo Info(Function->getLocation());
      if (Parsed.DeduceTemplateArguments(Template, &Arguments, Instance,
                                         Info) ==
          TemplateDeductionResult::Success)
        addOverload(*Instance, From, /*Instance=*/true);
    }
  }

  void addOverload(const FunctionDecl &Function, const Source &From,
                   bool Instance) {
    const FunctionDecl &Latest = *Function.getMostRecentDecl();
    Signature Spelled = signatureOf(Function, ToCuda);
    Declared Facts = describe(Latest, From);
    Facts.Arities.clear();
    Facts.Result = Spelled.Result;
    Facts.Instance = Instance;
    Facts.Explicit = ExplicitSpecifier::getFromDecl(&Function).isExplicit();
    Facts.Inline = Latest.isInlined() || Instance || Latest.isTemplated() ||
                   !Latest.isExternallyVisible() || !Latest.isDefined() ||
                   isa<CXXRecordDecl>(Latest.getLexicalDeclContext());
    for (const FunctionDecl *Each : Function.redecls())
      addConditions(Files.getFileLoc(Each->getLocation()), Facts);

    auto [Entry, New] = Found.Signatures.try_emplace(Spelled.Text, Facts);
    Declared &Known = Entry->second;
    if (New || Instance)
      return;
    if (Known.Instance)
      Known = Facts;
    else if (Known.Callable != Facts.Callable)
      Known.Callable = Sides::HostDevice;
  }

  /// Adds what the conditionals around \p At ask for.
  void addConditions(SourceLocation At, Declared &Facts) {
    unsigned Offset = Files.getFileOffset(At);
    for (const Branch &Each : BranchesOf[Files.getFilename(At)]) {
      if (Offset < Each.Begin || Offset > Each.End)
        continue;
      StringRef Bound = Each.Condition.split("__CUDA_ARCH__ >= ").second;
      if (unsigned Arch = 0; !Bound.consumeInteger(10, Arch))
        Facts.LeastArch = std::max(Facts.LeastArch, Arch);
      for (StringRef Switch : switchesIn(Each.Condition))
        Facts.RemovedBy.insert(Switch.str());
    }
  }

  SmallVector<StringRef> switchesIn(StringRef Condition) const {
    SmallVector<StringRef> Words;
    SplitString(Condition, Words, " \t\r\n\\()!&|");
    erase_if(Words, [&](StringRef Word) { return !Switches.matches(Word); });
    return Words;
  }

  /// Headers test switches without ever defining them.
  void addSwitches() {
    for (const auto &[File, InFile] : BranchesOf)
      for (const Claim *Owner : claimsOn(File))
        if (Owner->By->Overloads)
          for (const Branch &Each : InFile)
            for (StringRef Switch : switchesIn(Each.Condition))
              addName(Switch, {Owner->By, NameKind::Macro});
  }

  /// What a macro such as `cublasSgemm` stands for: `name` or `WRAPPER(name)`.
  const Declared *aliasedBy(const MacroInfo &Macro) const {
    ArrayRef<Token> Body = Macro.tokens();
    if (Body.size() == 4 && Body[1].is(tok::l_paren))
      Body = Body.slice(2, 1);
    if (Macro.isFunctionLike() || Body.size() != 1 ||
        Body[0].isNot(tok::identifier))
      return nullptr;
    auto Target =
        Found.Names.find(Body[0].getIdentifierInfo()->getName().str());
    return Target == Found.Names.end() ? nullptr : &Target->second;
  }

  void addMacros() {
    Preprocessor &Macros = Parsed.getPreprocessor();
    // Added afterwards, so that no result depends on the order of the macros.
    std::vector<std::pair<StringRef, Declared>> Defined;
    for (const IdentifierInfo *Name : make_first_range(Macros.macros())) {
      const MacroInfo *Macro = Macros.getMacroInfo(Name);
      const Source *From =
          Macro ? sourceOf(Macro->getDefinitionLoc(), Name->getName())
                : nullptr;
      if (!From || Macro->isUsedForHeaderGuard())
        continue;
      const Declared *Target = aliasedBy(*Macro);
      Declared Facts = Target ? *Target : Declared{From, NameKind::Macro};
      Facts.From = From;
      Defined.emplace_back(Name->getName(), Facts);
    }
    for (const auto &[Name, Facts] : Defined)
      addName(Name, Facts);
  }

  Sema &Parsed;
  const SourceManager &Files;
  Declarations &Found;
  std::string Folder;
  Patterns Ignored;
  Patterns Switches;
  Patterns ToCuda;
  std::vector<Claim> Claims;
  StringMap<std::vector<const Claim *>> ClaimsOn;
  std::map<StringRef, std::vector<Branch>> BranchesOf;
};

} // namespace

void collect(Sema &Parsed, ArrayRef<Branch> Branches, const Sdk &Release,
             const VendorRecipe &How, Declarations &Found) {
  Collector(Parsed, Branches, Release, How, Found).run();
}

} // namespace hipify::harvest
