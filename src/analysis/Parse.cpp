#include "analysis/Parse.h"
#include "analysis/Observation.h"
#include "analysis/Recovery.h"
#include "analysis/Relevance.h"
#include "analysis/Repeats.h"
#include "analysis/SkipWatcher.h"
#include "analysis/Stubs.h"
#include "database/VendorNames.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;

namespace hipify {
namespace {

struct SkippedBranch {
  SourceLocation Where;
  /// Null outside functions.
  const FunctionDecl *Within;
};

/// What the parts of one parse tell each other.
struct Record {
  const ParseInputs &Inputs;
  Pass Which;
  ParseResult Result;
  Sema *Semantics = nullptr;
  Instantiations Tried;
  Observations Noted;
  std::vector<SkippedBranch> SkippedForPass, SkippedForOptions;
  /// For each switch whose header has been included, whether it was on then.
  llvm::StringMap<bool> SwitchAtInclude;
  std::set<std::string> MissingHeaders, UndeclaredTypes;
};

class DirectiveWatcher final : public PPCallbacks {
public:
  DirectiveWatcher(Preprocessor &Macros, Record &Shared)
      : Macros(Macros), Shared(Shared) {}

  bool FileNotFound(StringRef Path) override {
    const Database &Db = Shared.Inputs.Db;
    if (!isStandardHeader(Db, Path) && !Db.findHeader(Path) &&
        !Db.find<HipHeader>(Path) && supportHeaderIn(Path).empty())
      Shared.MissingHeaders.emplace(Path);
    return true;
  }

  void InclusionDirective(SourceLocation, const clang::Token &, StringRef Path,
                          bool, CharSourceRange, OptionalFileEntryRef,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    const Database &Db = Shared.Inputs.Db;
    if (const Header *Included = Db.findHeader(Path))
      for (const Switch &Known : Db.rows<Switch>())
        if (Known.Library == Included->Library)
          Shared.SwitchAtInclude.try_emplace(Known.Cuda,
                                             Macros.isMacroDefined(Known.Cuda));
  }

private:
  Preprocessor &Macros;
  Record &Shared;
};

/// Errors are to be expected without the real headers. What they leave untyped
/// is found out by its absence from Observations::Typed.
class ErrorWatcher final : public DiagnosticConsumer {
public:
  explicit ErrorWatcher(Record &Shared) : Shared(Shared) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level >= DiagnosticsEngine::Error) {
      Latest = Info.getLocation();
      if (Shared.Inputs.ShowsErrors && Latest.isValid()) {
        SmallString<128> Message;
        Info.FormatDiagnostic(Message);
        const SourceManager &Sources = Info.getSourceManager();
        Shared.Result.Errors.push_back(
            (Sources.getFileLoc(Latest).printToString(Sources) + ": " + Message)
                .str());
      }
      if (Latest.isValid() && Shared.Semantics &&
          Shared.Semantics->inTemplateInstantiation())
        Shared.Tried.Errors.push_back(Latest);
    }
    if (Latest.isValid() && mixesBfloat16(Info))
      Shared.Noted.Seen.push_back(
          {FactKind::MixedBfloat16, Latest, "hip_bfloat16"});
  }

private:
  /// Whether an error, or a note on why a candidate failed, names both types.
  static bool mixesBfloat16(const Diagnostic &Info) {
    llvm::SmallDenseSet<FloatClass> Named;
    for (unsigned Index = 0; Index < Info.getNumArgs(); ++Index) {
      const auto Add = [&](uintptr_t Opaque) {
        const QualType Type =
            QualType::getFromOpaquePtr(std::bit_cast<void *>(Opaque));
        if (!Type.isNull())
          Named.insert(classOf(QualType(
              Type.getNonReferenceType()->getPointeeOrArrayElementType(), 0)));
      };
      if (Info.getArgKind(Index) == DiagnosticsEngine::ak_qualtype)
        Add(Info.getRawArg(Index));
    }
    return Named.contains(FloatClass::Bfloat16) &&
           Named.contains(FloatClass::LegacyBfloat16);
  }

  Record &Shared;
  SourceLocation Latest;
};

class TreeReader final : public SemaConsumer {
public:
  explicit TreeReader(Record &Shared) : Shared(Shared) {}

  void InitializeSema(Sema &Semantics) override {
    Shared.Semantics = &Semantics;
    guessUndeclaredNames(Semantics, Shared.Inputs.Db,
                         Shared.Result.UnknownSpecifiers,
                         Shared.UndeclaredTypes);
  }

  bool shouldSkipFunctionBody(Decl *Function) override {
    if (Shared.Inputs.MayRetry && !Shared.Result.UnknownSpecifiers.empty())
      return true;
    if (Shared.Inputs.SkipsDeviceCode && isForDeviceAlone(Function))
      return true;
    if (!Function->isTemplated() &&
        coverageAt(Function->getLocation()) != Coverage::Everything)
      return true;
    return !ask(&Relevance::mayMatter, *Function);
  }

  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Instance) override {
    auto &Pending = Shared.Semantics->PendingInstantiations;
    if (!Pending.empty() && Pending.back().first == Instance &&
        (!mayMeetNarrowFloat(*Instance) || Repeats.isRepeat(*Instance)))
      Pending.pop_back();
    else
      Shared.Tried.Functions.push_back(Instance);
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    const llvm::StringSet<> Switches = switchesInForce();
    const auto Observe = [&] {
      observe(Context, Shared.Inputs, Shared.Which, Switches, Shared.Noted);
    };
    Observe();
    if (salvageInstances(*Shared.Semantics, Shared.Tried))
      Observe();
    Shared.Result.HostPassDiffers =
        Shared.Which == HipDevice && hostPassMayDiffer();
    Shared.Result.HostPassNeedsDeviceCode =
        llvm::any_of(Shared.SkippedForPass, [&](SkippedBranch Branch) {
          return Branch.Within && Branch.Within->isTemplated() &&
                 !isForDeviceAlone(Branch.Within);
        });
    Shared.Result.OptionsHideCode =
        llvm::any_of(Shared.SkippedForOptions, [&](SkippedBranch Branch) {
          return !Branch.Within || isRead(Branch);
        });
    if (Shared.Result.HostPassDiffers)
      std::erase_if(Shared.Noted.Seen, isHostCall);
    Shared.Result.Facts =
        place(Shared.Noted, Shared.Inputs, Context.getSourceManager(),
              Context.getLangOpts());
    for (const auto &[Path, Covered] : Shared.Inputs.Files) {
      if (Covered != Coverage::Everything)
        continue;
      TypeFacts &Found = Shared.Result.Facts[Path.str()];
      Found.WasRead = true;
      for (const auto &Function : Shared.Noted.Functions)
        if (llvm::binary_search(Shared.Inputs.Words.lookup(Path),
                                wordId(Function.first)))
          Found.Functions.insert(Function);
      Found.MissingHeaders = Shared.MissingHeaders;
      if (!Shared.MissingHeaders.empty())
        Found.UndeclaredTypes = Shared.UndeclaredTypes;
    }
  }

private:
  static bool isHostCall(const Observation &Seen) {
    return Seen.Kind == FactKind::HostCall;
  }

  bool ask(bool (Relevance::*Question)(StringRef, uint32_t) const,
           const Decl &Function) const {
    const SourceManager &Sources = Shared.Semantics->SourceMgr;
    const SourceLocation Where = Function.getLocation();
    return Where.isMacroID() ||
           (Shared.Inputs.Bodies->*Question)(pathOf(Where, Sources),
                                             Sources.getFileOffset(Where));
  }

  bool mayMeetNarrowFloat(const FunctionDecl &Instance) const {
    const FunctionDecl *Pattern = Instance.getTemplateInstantiationPattern();
    return !Pattern || hasClassArgument(Instance) ||
           ask(&Relevance::meetsNarrowFloat, *Pattern);
  }

  Coverage coverageAt(SourceLocation Where) const {
    return Shared.Inputs.Files.lookup(
        pathOf(Where, Shared.Semantics->SourceMgr));
  }

  llvm::StringSet<> switchesInForce() const {
    llvm::StringSet<> InForce;
    for (const Switch &Known : Shared.Inputs.Db.rows<Switch>())
      if (Shared.SwitchAtInclude
              .try_emplace(Known.Cuda,
                           Shared.Semantics->PP.isMacroDefined(Known.Cuda))
              .first->second)
        InForce.insert(Known.Cuda);
    return InForce;
  }

  bool testsThePass() const {
    Preprocessor &Macros = Shared.Semantics->PP;
    const auto IsUsed = [&](StringRef Name) {
      const MacroInfo *Macro =
          Macros.getMacroInfo(Macros.getIdentifierInfo(Name));
      return Macro && Macro->isUsed();
    };
    return llvm::any_of(Shared.Inputs.Db.rows<Guard>(), [&](const Guard &Row) {
      return Row.DevicePassOnly && IsUsed(Row.Macro);
    });
  }

  /// A port compiles the same device code in both passes.
  static bool isForDeviceAlone(const Decl *Function) {
    return Function && !Function->hasAttr<CUDAHostAttr>() &&
           (Function->hasAttr<CUDADeviceAttr>() ||
            Function->hasAttr<CUDAGlobalAttr>());
  }

  /// Whether \p Branch is covered by this analysis, or in a template that it
  /// uses.
  bool isRead(SkippedBranch Branch) const {
    return coverageAt(Branch.Where) == Coverage::Everything ||
           (Branch.Within &&
            llvm::any_of(Shared.Tried.Functions, [&](const auto *Instance) {
              return Instance->getTemplateInstantiationPattern() ==
                     Branch.Within;
            }));
  }

  /// A call that seems to be made on the host may be for the device pass alone.
  bool hostPassMayDiffer() const {
    return (testsThePass() && llvm::any_of(Shared.Noted.Seen, isHostCall)) ||
           llvm::any_of(Shared.SkippedForPass, [&](SkippedBranch Branch) {
             return !isForDeviceAlone(Branch.Within) && isRead(Branch);
           });
  }

  Record &Shared;
  RepeatFilter Repeats;
};

class ReadAction final : public ASTFrontendAction {
public:
  explicit ReadAction(Record &Shared) : Shared(Shared) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &Macros = Compiler.getPreprocessor();
    Macros.addPPCallbacks(std::make_unique<DirectiveWatcher>(Macros, Shared));
    llvm::StringSet<> PassMacros, Options;
    for (const Guard &Row : Shared.Inputs.Db.rows<Guard>())
      if (Row.DevicePassOnly)
        PassMacros.insert(Row.Macro);
    Options.insert_range(Shared.Inputs.Options);
    watchSkips(Macros, std::move(PassMacros), Shared.SkippedForPass);
    watchSkips(Macros, std::move(Options), Shared.SkippedForOptions);
    return std::make_unique<TreeReader>(Shared);
  }

private:
  void watchSkips(Preprocessor &Macros, llvm::StringSet<> Names,
                  std::vector<SkippedBranch> &Into) {
    Macros.addPPCallbacks(std::make_unique<SkipWatcher>(
        std::move(Names), [this, &Into](SourceLocation Where) {
          Into.push_back({Where, Shared.Semantics->getCurFunctionDecl()});
        }));
  }

  Record &Shared;
};

} // namespace

ParseResult parse(const ParseInputs &Inputs, Pass Which) {
  Record Shared{Inputs, Which};
  ErrorWatcher Errors(Shared);
  CompilerInstance Compiler;
  Compiler.setVirtualFileSystem(Inputs.Disk);
  Compiler.createDiagnostics(&Errors, /*ShouldOwnClient=*/false);

  // Both passes are parsed alike but for their macros: the stubs have no
  // overloads by side. The target is there for the constraints of inline PTX.
  // Older standards lack only what the stubs use, but for their free words.
  const char *Standard = Inputs.Standard > 20 ? "-std=gnu++23" : "-std=gnu++20";
  CompilerInvocation::CreateFromArgs(
      Compiler.getInvocation(),
      {"-triple=nvptx64-nvidia-cuda", "-xcuda", Standard, "-fgnuc-version=12",
       "-fcxx-exceptions", "-fexceptions", "-fcuda-allow-variadic-functions",
       "-fno-spell-checking", "-fno-access-control", "-fno-caret-diagnostics",
       "-w", "-Wno-c++11-narrowing", "-Wno-register", "-disable-free",
       "-skip-function-bodies", "-nostdsysteminc", "-nobuiltininc",
       Inputs.MainPath.c_str()},
      Compiler.getDiagnostics());
  Compiler.createDiagnostics(&Errors, /*ShouldOwnClient=*/false);

  PreprocessorOptions &Macros = Compiler.getPreprocessorOpts();
  for (const Guard &Macro : Inputs.Db.rows<Guard>())
    Macros.addMacroUndef(Macro.Macro);
  for (const std::string &Definition :
       predefinedMacros(Inputs.Db, Inputs.For, Which))
    Macros.addMacroDef(Definition);
  for (const std::string &Definition :
       llvm::concat<const std::string>(Inputs.Defines, Inputs.Options))
    Macros.addMacroDef(Definition);
  if (Inputs.Standard && Inputs.Standard < 20) {
    Macros.addMacroUndef("__cplusplus");
    Macros.addMacroDef("__cplusplus=201703L");
    for (const StringRef Keyword : {"concept", "requires", "consteval"})
      Macros.addMacroDef((Keyword + "=" + Keyword + "_as_name").str());
  }
  Macros.Includes.emplace_back(StubsPath);
  llvm::append_range(Macros.Includes, Inputs.ForcedIncludes);
  HeaderSearchOptions &Search = Compiler.getHeaderSearchOpts();
  for (const std::string &Folder : Inputs.QuoteDirs)
    Search.AddPath(Folder, frontend::Quoted, false, true);
  for (const std::string &Folder : Inputs.IncludeDirs)
    Search.AddPath(Folder, frontend::Angled, false, true);
  Search.AddPath(StubIncludeDir, frontend::System, false, true);

  ReadAction Action(Shared);
  Compiler.ExecuteAction(Action);
  return std::move(Shared.Result);
}

} // namespace hipify
