#include "check/Compile.h"
#include "check/PortedDisk.h"
#include "check/Standings.h"
#include "database/GpuLimits.h"
#include "verify/Rocm.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"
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

constexpr llvm::StringLiteral PrecompiledPath = "/<prelude>/prelude.pch";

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

class PrecompilingAction final : public ASTFrontendAction {
public:
  PrecompilingAction(const PortedDisk &Disk, std::string &Result)
      : Disk(Disk), Result(Result) {}

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Compiler.getFrontendOpts().DisableFree = true;
    return std::make_unique<PCHGenerator>(
        Compiler.getPreprocessor(), Compiler.getModuleCache(), PrecompiledPath,
        /*isysroot=*/"", Written, Compiler.getCodeGenOpts(),
        ArrayRef<std::shared_ptr<ModuleFileExtension>>());
  }

  void EndSourceFileAction() override {
    const SourceManager &Sources = getCompilerInstance().getSourceManager();
    if (Written->IsComplete &&
        std::none_of(Sources.fileinfo_begin(), Sources.fileinfo_end(),
                     [&](const auto &File) {
                       return Disk.portOf(File.first.getUniqueID());
                     }))
      Result.assign(Written->Data.begin(), Written->Data.end());
  }

private:
  const PortedDisk &Disk;
  std::string &Result;
  const std::shared_ptr<PCHBuffer> Written = std::make_shared<PCHBuffer>();
};

/// Keeps traversals out of a precompiled header, which they would load whole.
/// What the source instantiates from it comes by here too.
class ScopeLimiter final : public ASTConsumer {
public:
  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    llvm::append_range(Scope, Group);
    return true;
  }
  void HandleInterestingDecl(DeclGroupRef) override {}
  void HandleCXXStaticMemberVarInstantiation(VarDecl *Variable) override {
    Scope.push_back(Variable);
  }
  void HandleTranslationUnit(ASTContext &Context) override {
    Context.setTraversalScope(Scope);
  }

private:
  std::vector<Decl *> Scope;
};

class InspectingAction final : public ASTFrontendAction {
public:
  InspectingAction(llvm::function_ref<void(ASTContext &, Standings &)> Look,
                   bool IsPrecompiled)
      : Look(Look), IsPrecompiled(IsPrecompiled) {}

protected:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    if (IsPrecompiled) {
      PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
      Options.ImplicitPCHInclude = PrecompiledPath;
      // It was made by this run, from the same command.
      Options.DisablePCHOrModuleValidation =
          DisableValidationForModuleKind::PCH;
      Options.Includes.clear();
    }
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Compiler.getFrontendOpts().DisableFree = true;
    Places.watch(Compiler.getPreprocessor());
    return IsPrecompiled ? std::make_unique<ScopeLimiter>()
                         : std::make_unique<ASTConsumer>();
  }

  void EndSourceFileAction() override {
    if (getCompilerInstance().hasASTContext())
      Look(getCompilerInstance().getASTContext(), Places);
  }

private:
  llvm::function_ref<void(ASTContext &, Standings &)> Look;
  bool IsPrecompiled;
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

static void run(const CompileRequest &Request,
                std::unique_ptr<FrontendAction> Action,
                IntrusiveRefCntPtr<PortedDisk> Disk, DiagnosticKeeper &Keeper) {
  const auto Files = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(),
                                                            std::move(Disk));
  tooling::ToolInvocation Invocation(commandFor(Request), std::move(Action),
                                     Files.get());
  Invocation.setDiagnosticConsumer(&Keeper);
  Invocation.run();
}

std::string precompile(const CompileRequest &Request, StringRef Prelude) {
  const std::string Text = Prelude.str();
  const auto Disk = llvm::makeIntrusiveRefCnt<PortedDisk>(
      Request.Ports, EmbeddedFile{PreludePath, Text});
  std::string Result;
  DiagnosticKeeper Keeper;
  run(Request, std::make_unique<PrecompilingAction>(*Disk, Result), Disk,
      Keeper);
  return Result;
}

CompileResult compile(const CompileRequest &Request, const Database &Db) {
  const bool IsPrecompiled = !Request.Precompiled.empty();
  const auto Disk = llvm::makeIntrusiveRefCnt<PortedDisk>(
      Request.Ports,
      EmbeddedFile{PrecompiledPath, IsPrecompiled ? Request.Precompiled : ""});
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
  run(Request, std::make_unique<InspectingAction>(Look, IsPrecompiled), Disk,
      Keeper);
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
