#include "verify/Compile.h"
#include "analysis/Observation.h"
#include "verify/WrongOverloads.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;

namespace hipify {
namespace {

class ErrorCollector final : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level >= DiagnosticsEngine::Error) {
      SmallString<128> Message;
      Info.FormatDiagnostic(Message);
      Errors.push_back({std::string(Message)});
      Includes = 0;
    } else if (Level != DiagnosticsEngine::Note || Errors.empty()) {
      return;
    }
    if (Info.getLocation().isInvalid())
      return;
    // Notes name the calls that lead to an error, which say more than includes.
    const SourceManager &Sources = Info.getSourceManager();
    std::vector<CompilePlace> &Trail = Errors.back().Trail;
    SourceLocation Where = Sources.getFileLoc(Info.getLocation());
    Trail.insert(Trail.end() - Includes, placeOf(Where, Sources));
    while (
        Level != DiagnosticsEngine::Note &&
        (Where = Sources.getIncludeLoc(Sources.getFileID(Where))).isValid()) {
      Where = Sources.getFileLoc(Where);
      Trail.push_back(placeOf(Where, Sources));
      ++Includes;
    }
  }

  std::vector<CompileError> Errors;

private:
  static CompilePlace placeOf(SourceLocation Where,
                              const SourceManager &Sources) {
    return {pathOf(Where, Sources), Sources.getSpellingLineNumber(Where)};
  }

  /// How many steps at the end of the latest trail are includes.
  ptrdiff_t Includes = 0;
};

} // namespace

/// The first mnemonic in \p Assembly that is not AMD's, or nothing. All of
/// AMD's but `exp` and `export` have an underscore, and no opcode of PTX has
/// one.
static StringRef foreignMnemonic(StringRef Assembly) {
  for (StringRef Line : llvm::split(Assembly, '\n')) {
    Line = Line.split("//").first.ltrim(" \t{}");
    const StringRef Word = Line.take_until(llvm::isSpace).split(';').first;
    const StringRef Opcode = Word.split('.').first;
    if (Word == ".reg" || Word.starts_with("@") ||
        (!Opcode.empty() && llvm::all_of(Opcode, llvm::isAlnum) &&
         !llvm::is_contained<StringRef>({"exp", "export"}, Opcode)))
      return Word;
  }
  return {};
}

namespace {

class PtxFinder final : public DynamicRecursiveASTVisitor, public ASTConsumer {
public:
  explicit PtxFinder(CompilerInstance &Compiler) : Compiler(Compiler) {
    ShouldVisitTemplateInstantiations = true;
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Context.getLangOpts().CUDAIsDevice)
      TraverseAST(Context);
  }

  bool TraverseDecl(Decl *Declared) override {
    const auto *Function = dyn_cast_or_null<FunctionDecl>(Declared);
    if (!Function)
      return DynamicRecursiveASTVisitor::TraverseDecl(Declared);
    const bool WasEmitted = std::exchange(IsEmitted, isEmitted(*Function));
    DynamicRecursiveASTVisitor::TraverseDecl(Declared);
    IsEmitted = WasEmitted;
    return true;
  }

  bool VisitGCCAsmStmt(GCCAsmStmt *Assembly) override {
    const std::string Text = Assembly->getAsmString();
    DiagnosticsEngine &Errors = Compiler.getDiagnostics();
    if (const StringRef Mnemonic = foreignMnemonic(Text);
        IsEmitted && !Mnemonic.empty())
      Errors.Report(
          Assembly->getAsmLoc(),
          Errors.getCustomDiagID(DiagnosticsEngine::Error,
                                 "inline PTX ('%0') is left in live code"))
          << Mnemonic;
    return true;
  }

private:
  bool isEmitted(const FunctionDecl &Function) const {
    if (Function.isDependentContext() ||
        !Function.doesThisDeclarationHaveABody())
      return false;
    return Function.hasAttr<CUDAGlobalAttr>() ||
           (Function.hasAttr<CUDADeviceAttr>() &&
            (Function.isUsed() ||
             !isDiscardableGVALinkage(
                 Compiler.getASTContext().GetGVALinkageForFunction(
                     &Function))));
  }

  CompilerInstance &Compiler;
  bool IsEmitted = false;
};

/// A library's templates are read, as they may convert the program's types.
class LibrarySkipper final : public ASTConsumer {
public:
  bool shouldSkipFunctionBody(Decl *Function) override {
    const SourceManager &Sources = Function->getASTContext().getSourceManager();
    return !Function->isTemplated() &&
           (Sources.isInSystemHeader(Function->getLocation()) ||
            mayUseHipsOverloads(Function->getLocation(), Sources));
  }
};

/// Leaves a template's body unparsed until it is instantiated. Its calls may
/// then find overloads that are declared later, so this is only for the
/// standard library and for code whose calls are not checked.
class TemplateDelayer final : public PPCallbacks {
public:
  explicit TemplateDelayer(CompilerInstance &Compiler) : Compiler(Compiler) {}

  void FileChanged(SourceLocation Where, FileChangeReason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    const SourceManager &Sources = Compiler.getSourceManager();
    Compiler.getLangOpts().DelayedTemplateParsing =
        (SrcMgr::isSystem(Kind) &&
         Sources.getFilename(Where).contains("/c++/")) ||
        mayUseHipsOverloads(Where, Sources);
  }

private:
  CompilerInstance &Compiler;
};

class CheckAction final : public ASTFrontendAction {
public:
  CheckAction(const Database &Db, bool OverloadsAlone,
              std::vector<CompileError> &Uses)
      : Db(Db), OverloadsAlone(OverloadsAlone), Uses(Uses) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = OverloadsAlone;
    // The process ends with the check.
    Compiler.getFrontendOpts().DisableFree = true;
    if (!OverloadsAlone)
      return std::make_unique<PtxFinder>(Compiler);
    Compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<TemplateDelayer>(Compiler));
    return std::make_unique<LibrarySkipper>();
  }

  void EndSourceFileAction() override {
    if (getCompilerInstance().hasASTContext())
      Uses = findWrongOverloads(getCompilerInstance().getASTContext(), Db);
  }

private:
  const Database &Db;
  const bool OverloadsAlone;
  std::vector<CompileError> &Uses;
};

} // namespace

std::vector<CompileError>
compile(const std::vector<std::string> &Command,
        IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk, const Database &Db,
        bool OverloadsAlone) {
  std::vector<CompileError> Uses;
  const auto Files = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(),
                                                            std::move(Disk));
  tooling::ToolInvocation Invocation(
      Command, std::make_unique<CheckAction>(Db, OverloadsAlone, Uses),
      Files.get());
  ErrorCollector Collector;
  Invocation.setDiagnosticConsumer(&Collector);
  if (!Invocation.run() && Collector.Errors.empty())
    Collector.Errors.push_back({"the compiler could not be set up"});
  llvm::append_range(Collector.Errors, Uses);
  return std::move(Collector.Errors);
}

} // namespace hipify
