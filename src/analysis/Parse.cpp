#include "analysis/Parse.h"
#include "analysis/Restrictions.h"
#include "analysis/Uses.h"
#include "check/PortedDisk.h"
#include "database/tables/Preprocessor.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace hipify {

/// Whether an error, or a note on why a candidate failed, names both types.
static bool mixesBfloat16(const Diagnostic &Info) {
  llvm::StringSet<> Classes;
  for (unsigned Index = 0; Index < Info.getNumArgs(); ++Index) {
    if (Info.getArgKind(Index) != DiagnosticsEngine::ak_qualtype)
      continue;
    const QualType Type = QualType::getFromOpaquePtr(
        std::bit_cast<void *>(static_cast<uintptr_t>(Info.getRawArg(Index))));
    if (const CXXRecordDecl *Class = Type.isNull()
                                         ? nullptr
                                         : Type.getNonReferenceType()
                                               ->getPointeeOrArrayElementType()
                                               ->getAsCXXRecordDecl())
      Classes.insert(Class->getNameAsString());
  }
  return Classes.contains("__nv_bfloat16") && Classes.contains(LegacyBfloat16);
}

namespace {

class MissingHeaderSkipper final : public PPCallbacks {
public:
  bool FileNotFound(StringRef) override { return true; }
};

/// One pass over a source.
class Reader final : public ASTFrontendAction, public DiagnosticConsumer {
public:
  Reader(const ParseInputs &Inputs, Pass Which, ParseResult &Result)
      : Inputs(Inputs), Which(Which), Result(Result) {}

  void run() {
    Compiler.setVirtualFileSystem(Inputs.Disk);
    Compiler.createDiagnostics(this, /*ShouldOwnClient=*/false);
    // Both passes are parsed alike but for their macros. Clang's driver finds
    // the C++ library, and its own wrappers for that would need the toolkit.
    const std::string Standard =
        "-std=gnu++" + llvm::utostr(Inputs.Flags.Standard
                                        ? std::max(Inputs.Flags.Standard, 17U)
                                        : 20);
    const std::string BuiltIn = (ResourceFolder + "/include").str();
    CreateInvocationOptions Options;
    Options.Diags = Compiler.getDiagnosticsPtr();
    Options.VFS = Inputs.Disk;
    const std::unique_ptr<CompilerInvocation> Invocation = createInvocation(
        {"clang++", "-xcuda", Inputs.MainPath.c_str(), Standard.c_str(),
         "--cuda-host-only", "--cuda-path=/<cuda>", "-nocudainc", "-nocudalib",
         "-nobuiltininc", "-idirafter", BuiltIn.c_str(), "-fno-spell-checking",
         "-fno-access-control", "-fno-caret-diagnostics", "-ferror-limit=0",
         "-w", "-Wno-c++11-narrowing", "-Wno-register"},
        Options);
    if (!Invocation)
      llvm::reportFatalInternalError("Clang refuses the parser's options");
    Compiler.getInvocation() = *Invocation;
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    Compiler.getFrontendOpts().DisableFree = true;
    Compiler.createDiagnostics(this, /*ShouldOwnClient=*/false);
    PreprocessorOptions &Macros = Compiler.getPreprocessorOpts();
    for (const Guard &Macro : Inputs.Db.rows<Guard>())
      Macros.addMacroUndef(Macro.Macro);
    for (const std::string &Definition : predefinedMacros(Inputs, Which))
      Macros.addMacroDef(Definition);
    Macros.Includes.emplace_back(DeclarationsPath);
    llvm::append_range(Macros.Includes, Inputs.Flags.ForcedIncludes);
    HeaderSearchOptions &Search = Compiler.getHeaderSearchOpts();
    for (const std::string &Folder : Inputs.Flags.QuoteDirs)
      Search.AddPath(Folder, frontend::Quoted, false, true);
    for (const std::string &Folder : Inputs.Flags.IncludeDirs)
      Search.AddPath(Folder, frontend::Angled, false, true);
    Search.AddPath(EmptyHeadersFolder, frontend::Angled, false, true);
    Compiler.ExecuteAction(*this);
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level >= DiagnosticsEngine::Error) {
      LatestError = Info.getLocation();
      noteError(Info);
    }
    if (LatestError.isValid() && mixesBfloat16(Info))
      report(LatestError,
             {.Rule = "mixed-bf16-types",
              .Message = "'hip_bfloat16' meets '__hip_bfloat16' here, and they "
                         "are different types; use '__hip_bfloat16', which is "
                         "CUDA's, throughout, or convert through float",
              .Subject = LegacyBfloat16.str()});
  }

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    Compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<MissingHeaderSkipper>());
    return std::make_unique<Consumer>(*this);
  }

private:
  class Consumer final : public ASTConsumer {
  public:
    explicit Consumer(Reader &Owner) : Owner(Owner) {}

    bool shouldSkipFunctionBody(Decl *Declared) override {
      const FunctionDecl *Function = Declared->getAsFunction();
      if (Owner.Compiler.getSourceManager().isInSystemHeader(
              Declared->getLocation()))
        return true;
      return Owner.Which == HipHost && Function &&
             !Function->hasAttr<CUDAHostAttr>() &&
             (Function->hasAttr<CUDADeviceAttr>() ||
              Function->hasAttr<CUDAGlobalAttr>());
    }

    void HandleTranslationUnit(ASTContext &Context) override {
      checkUses(Context, Owner.Inputs, Owner.Which, Owner.UnknownWords,
                [&](SourceLocation Where, Finding Found) {
                  Owner.report(Where, std::move(Found));
                });
    }

  private:
    Reader &Owner;
  };

  void noteError(const Diagnostic &Info) {
    if (LatestError.isInvalid())
      return;
    // A qualified name that is missing is no macro.
    if (!llvm::is_contained<unsigned>(
            {diag::err_no_member_template, diag::err_typename_nested_not_found},
            Info.getID()))
      UnknownWords.push_back(LatestError);
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    const SourceManager &Sources = Compiler.getSourceManager();
    Result.Errors.push_back(
        (Sources.getFileLoc(LatestError).printToString(Sources) + ": " +
         Message)
            .str());
  }

  void report(SourceLocation Where, Finding Found) {
    const SourceManager &Sources = Compiler.getSourceManager();
    const auto [File, Offset] =
        Sources.getDecomposedLoc(Sources.getFileLoc(Where));
    const OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(File);
    if (!Entry)
      return;
    SmallString<128> Path = Entry->getName();
    llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    Found.Line = Sources.getLineNumber(File, Offset);
    Found.Column = Sources.getColumnNumber(File, Offset);
    Result.Findings.push_back({std::string(Path), Offset, std::move(Found)});
  }

  const ParseInputs &Inputs;
  const Pass Which;
  ParseResult &Result;
  CompilerInstance Compiler;
  SourceLocation LatestError;
  std::vector<SourceLocation> UnknownWords;
};

} // namespace

ParseResult parse(const ParseInputs &Inputs, bool WithDeviceCode) {
  ParseResult Result;
  Reader(Inputs, HipHost, Result).run();
  if (WithDeviceCode)
    Reader(Inputs, HipDevice, Result).run();
  return Result;
}

} // namespace hipify
