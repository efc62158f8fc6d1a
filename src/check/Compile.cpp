#include "check/Compile.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/Path.h"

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
    SmallString<128> Path = Sources.getFilename(Where);
    llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    return {std::string(Path), Sources.getSpellingLineNumber(Where)};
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

class CheckAction final : public ASTFrontendAction {
protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    // The process ends with the check.
    Compiler.getFrontendOpts().DisableFree = true;
    return std::make_unique<PtxFinder>(Compiler);
  }
};

} // namespace

std::vector<CompileError>
compile(const std::vector<std::string> &Command,
        IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk) {
  const auto Files = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(),
                                                            std::move(Disk));
  tooling::ToolInvocation Invocation(Command, std::make_unique<CheckAction>(),
                                     Files.get());
  ErrorCollector Collector;
  Invocation.setDiagnosticConsumer(&Collector);
  if (!Invocation.run() && Collector.Errors.empty())
    Collector.Errors.push_back({"the compiler could not be set up"});
  return std::move(Collector.Errors);
}

} // namespace hipify
