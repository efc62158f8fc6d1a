#include "check/Compile.h"
#include "check/PortedDisk.h"
#include "check/Standings.h"
#include "database/GpuLimits.h"
#include "verify/Rocm.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace hipify {

static Diagnosed keep(DiagnosticsEngine::Level Level, const Diagnostic &Info) {
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  Diagnosed Kept{Info.getID(), Level >= DiagnosticsEngine::Error,
                 Info.getLocation(), std::string(Message), Info.getRanges()};
  for (unsigned Index = 0; Index < Info.getNumArgs(); ++Index)
    if (Info.getArgKind(Index) == DiagnosticsEngine::ak_nameddecl)
      Kept.Named.push_back(
          std::bit_cast<const NamedDecl *>(Info.getRawArg(Index)));
  return Kept;
}

/// An error in a vendor's header goes to the line of ours that leads there.
static CompileError placed(const Diagnosed &Error, const Inspection &Pass) {
  CompileError Found{Error.Message};
  if (Error.At.isInvalid())
    return Found;
  const SourceManager &Sources = Pass.sources();
  const SourceLocation Own = Sources.getFileLoc(Error.At);
  if (!Pass.isInPort(Own)) {
    SmallString<128> Path = Sources.getFilename(Own);
    llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    Found.Origin =
        (Path + ":" + Twine(Sources.getSpellingLineNumber(Own))).str();
  }
  // Notes name the calls that lead to an error, which say more than includes.
  std::vector<SourceLocation> Trail = {Own};
  for (const Diagnosed &Note : Error.Notes)
    Trail.push_back(Note.At);
  for (SourceLocation Where = Own; Where.isValid(); Trail.push_back(Where))
    Where = Sources.getFileLoc(Sources.getIncludeLoc(Sources.getFileID(Where)));
  for (const SourceLocation Step : Trail)
    if (const auto Place = Pass.placeOf(Step); Place && Found.At.empty())
      Found.At = {*Place};
  return Found;
}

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

/// Only the assembler would refuse it.
static void findLeftoverPtx(const Inspection &Pass,
                            std::vector<CompileError> &Errors) {
  for (const Decl *Definition : Pass.code().emitted())
    forEachStatement(*Definition, [&](const Stmt &Code) {
      const auto *Assembly = dyn_cast<GCCAsmStmt>(&Code);
      const std::string Text = Assembly ? Assembly->getAsmString() : "";
      if (const StringRef Mnemonic = foreignMnemonic(Text); !Mnemonic.empty())
        Errors.push_back(placed(
            {.At = Code.getBeginLoc(),
             .Message = ("inline PTX ('" + Mnemonic + "') is left in live code")
                            .str()},
            Pass));
    });
}

namespace {

class DiagnosticKeeper final : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Note)
      Kept.push_back(keep(Level, Info));
    else if (!Kept.empty())
      Kept.back().Notes.push_back(keep(Level, Info));
  }

  std::vector<Diagnosed> Kept;
};

class InspectingAction final : public ASTFrontendAction {
public:
  explicit InspectingAction(
      llvm::function_ref<void(ASTContext &, Standings &)> Look)
      : Look(Look) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Compiler.getFrontendOpts().DisableFree = true;
    Places.watch(Compiler.getPreprocessor());
    return std::make_unique<ASTConsumer>();
  }

  void EndSourceFileAction() override {
    if (getCompilerInstance().hasASTContext())
      Look(getCompilerInstance().getASTContext(), Places);
  }

private:
  llvm::function_ref<void(ASTContext &, Standings &)> Look;
  Standings Places;
};

} // namespace

static std::vector<std::string> commandFor(const CompileRequest &Request) {
  const std::string Gpu = nearestKnownGpu(
      Request.Gpu.empty() ? Request.AllGpus.front() : Request.Gpu);
  std::vector<std::string> Command = Request.Command;
  // A warning that the build turns into an error is none of ours.
  llvm::erase_if(Command,
                 [](StringRef Word) { return Word.starts_with("-Werror"); });
  llvm::append_values(Command, "-fsyntax-only", "-ferror-limit=0",
                      "-fno-caret-diagnostics", "-fno-spell-checking",
                      "-nogpulib", ("-resource-dir=" + ResourceFolder).str(),
                      "--no-offload-arch=all", "--offload-arch=" + Gpu,
                      Request.Gpu.empty() ? "--cuda-host-only"
                                          : "--cuda-device-only");
  // Headers before 7.0 read a macro that this Clang no longer defines.
  if (llvm::any_of(Command, [](StringRef Word) {
        return Word.starts_with("--hip-version=5") ||
               Word.starts_with("--hip-version=6");
      }))
    Command.push_back("-D__AMDGCN_WAVEFRONT_SIZE=" +
                      std::to_string(GpuLimits::of(Gpu).Lanes));
  return Command;
}

CompileResult compile(const CompileRequest &Request, const Database &Db) {
  const auto Disk = llvm::makeIntrusiveRefCnt<PortedDisk>(Request.Ports);
  const auto Files =
      llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), Disk);
  DiagnosticKeeper Keeper;
  CompileResult Result;
  bool IsParsed = false;
  const auto Look = [&](ASTContext &Context, Standings &Places) {
    IsParsed = true;
    Inspection Pass(Context, Request, Db, *Disk, Keeper.Kept, Result);
    for (const Diagnosed &Each : Keeper.Kept)
      if (Each.IsError)
        Result.Errors.push_back(placed(Each, Pass));
    if (Pass.isDevice() && !Request.IsForOneBuild)
      findLeftoverPtx(Pass, Result.Errors);
    Result.Standings = Places.find(Pass);
    Pass.run();
  };
  tooling::ToolInvocation Invocation(commandFor(Request),
                                     std::make_unique<InspectingAction>(Look),
                                     Files.get());
  Invocation.setDiagnosticConsumer(&Keeper);
  Invocation.run();
  if (IsParsed)
    return Result;
  const auto Cause = llvm::find_if(
      Keeper.Kept, [](const Diagnosed &Each) { return Each.IsError; });
  Result.Errors = {{Cause == Keeper.Kept.end()
                        ? "the compiler could not be set up"
                        : Cause->Message}};
  Result.Standings.assign(Request.Asked.size(), Standing::Declared);
  return Result;
}

} // namespace hipify
