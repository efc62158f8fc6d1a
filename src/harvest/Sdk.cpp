#include "harvest/Sdk.h"
#include "harvest/Collector.h"
#include "harvest/Prototypes.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;
using namespace llvm;

namespace hipify::harvest {
namespace {

/// Records the first branch of each conditional; the others have no condition
/// that a declaration could be said to need.
class BranchRecorder : public PPCallbacks {
public:
  BranchRecorder(const SourceManager &Sources, std::vector<Branch> &Closed)
      : Sources(Sources), Closed(Closed) {}

  void If(SourceLocation At, SourceRange Condition,
          ConditionValueKind /*Value*/) override {
    open(At, Condition.getEnd());
  }
  void Ifdef(SourceLocation At, const Token &Macro,
             const MacroDefinition & /*Definition*/) override {
    open(At, Macro.getLocation());
  }
  void Ifndef(SourceLocation At, const Token &Macro,
              const MacroDefinition & /*Definition*/) override {
    open(At, Macro.getLocation());
  }
  void Elif(SourceLocation At, SourceRange /*Condition*/,
            ConditionValueKind /*Value*/, SourceLocation If) override {
    close(At, If);
  }
  void Else(SourceLocation At, SourceLocation If) override { close(At, If); }
  void Endif(SourceLocation At, SourceLocation If) override { close(At, If); }

  /// Interop headers include other vendors' headers, which may be missing.
  bool FileNotFound(StringRef /*Path*/) override { return true; }

private:
  void open(SourceLocation At, SourceLocation Last) {
    auto [File, Begin] = Sources.getDecomposedLoc(At);
    StringRef Text = Sources.getBufferData(File);
    size_t End =
        Text.find('\n', Sources.getDecomposedExpansionLoc(Last).second);
    Open[At] = {Sources.getFilename(At), Begin, 0, Text.slice(Begin, End)};
  }

  void close(SourceLocation At, SourceLocation If) {
    auto Found = Open.find(If);
    if (Found == Open.end())
      return;
    Closed.push_back(Found->second);
    Closed.back().End = Sources.getFileOffset(At);
    Open.erase(Found);
  }

  const SourceManager &Sources;
  std::map<SourceLocation, Branch> Open;
  std::vector<Branch> &Closed;
};

class HarvestAction : public ASTFrontendAction {
public:
  HarvestAction(const Sdk &Release, const VendorRecipe &How,
                Declarations &Found)
      : Release(Release), How(How), Found(Found) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    // Only nvcc accepts all of NVIDIA's headers, and errors lose no name.
    Compiler.getDiagnostics().setSuppressAllDiagnostics(true);
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    Compiler.getPreprocessor().addPPCallbacks(std::make_unique<BranchRecorder>(
        Compiler.getSourceManager(), Branches));
    return std::make_unique<ASTConsumer>();
  }

  void EndSourceFileAction() override {
    collect(getCompilerInstance().getSema(), Branches, Release, How, Found);
    if (Release.Whose == Vendor::Cuda)
      collectPrototypes(getCompilerInstance().getASTContext(), Found);
  }

private:
  const Sdk &Release;
  const VendorRecipe &How;
  Declarations &Found;
  std::vector<Branch> Branches;
};

} // namespace

std::optional<unsigned> definedNumber(const Twine &Header, StringRef Macro) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Header);
  SmallVector<StringRef> Groups;
  unsigned Number = 0;
  if (!File ||
      !Regex(("define +" + Macro + " +([0-9]+)").str())
           .match((*File)->getBuffer(), &Groups) ||
      Groups[1].getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

std::string Sdk::ccclFolder() const {
  const std::string Own = includeFolder() + "cccl";
  return sys::fs::exists(Own) ? Own : includeFolder();
}

Expected<Sdk> identifySdk(StringRef Root) {
  Sdk Release{Root.rtrim('/').str()};
  std::string HipHeader = Release.includeFolder() + "hip/hip_version.h";
  auto Major = definedNumber(HipHeader, "HIP_VERSION_MAJOR");
  auto Minor = definedNumber(HipHeader, "HIP_VERSION_MINOR");
  if (Major && Minor) {
    Release.Whose = Vendor::Hip;
    Release.Version = VersionTuple(*Major, *Minor);
  } else if (auto Number = definedNumber(Release.includeFolder() + "cuda.h",
                                         "CUDA_VERSION")) {
    Release.Version = VersionTuple(*Number / 1000, *Number % 1000 / 10);
  } else {
    return createStringError(Root + ": not an SDK: it has neither "
                                    "include/cuda.h nor "
                                    "include/hip/hip_version.h");
  }
  return Release;
}

Expected<Declarations> readSdk(const Sdk &Release, const VendorRecipe &How) {
  Declarations Found;
  std::string Includes;
  for (const Source &Each : How.Sources)
    if (sys::fs::exists(Release.includeFolder() + Each.Header))
      Includes += ("#include <" + Each.Header + ">\n").str();
    else if (Each.Separate && !is_contained(Found.Lacks, Each.Header))
      Found.Lacks.push_back(Each.Header);

  std::vector<std::string> Arguments(How.Arguments.begin(),
                                     How.Arguments.end());
  append_values(Arguments, "-resource-dir", HIPIFY_CLANG_RESOURCES, "-isystem",
                Release.includeFolder());
  if (Release.Whose == Vendor::Hip)
    append_values(Arguments, "--rocm-path=" + Release.Root,
                  "--hip-version=" + Release.Version.getAsString() + ".0");
  if (!tooling::runToolOnCodeWithArgs(
          std::make_unique<HarvestAction>(Release, How, Found), Includes,
          Arguments) ||
      Found.Signatures.empty())
    return createStringError(Release.Root + ": cannot parse the headers");
  return Found;
}

} // namespace hipify::harvest
