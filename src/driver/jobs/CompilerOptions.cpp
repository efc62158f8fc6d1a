#include "driver/jobs/CompilerOptions.h"
#include "base/Files.h"
#include "database/Database.h"
#include "database/VendorNames.h"
#include "driver/toolkit/Toolkit.h"
#include "flags/PortFlags.h"
#include "flags/TranslateFlags.h"

using namespace llvm;

namespace hipify {

bool isRelocatable(const NvccLine &Line) {
  return Line.has("--device-c") ||
         Line.last("--relocatable-device-code") == "true";
}

/// Whether \p Folder holds NVIDIA's headers, or a toolkit's of ours.
static bool isToolkitInclude(StringRef Folder) {
  return any_of(std::array{"crt/host_defines.h", "../crt/host_defines.h"},
                [&](StringRef Header) {
                  return sys::fs::exists(joinPath(Folder, Header));
                }) &&
         Folder != "/usr/include";
}

static bool namesToolkitInclude(const NvccArgument &Argument) {
  return (Argument.is("--include-path") || Argument.is("--system-include")) &&
         isToolkitInclude(Argument.Value);
}

/// Whether Clang can do without \p Word, an option for the host compiler.
static bool isForGccAlone(StringRef Word, const Database &Db) {
  return startsAsListed(Db, ListId::OptionsForGccAlone, Word) ||
         (Word.starts_with("-") && !isClangOption(Word));
}

std::vector<std::string> compilerCommand(const Invocation &Call,
                                         InputLanguage Written) {
  const NvccLine &Line = Call.Line;
  TranslatedFlags Result{.Words = Call.Tools.clangCommand()};
  std::vector<std::string> &Words = Result.Words;
  const std::string Include = joinPath(Call.Toolkit, "include");
  // A port finds these in place of some of HIP's headers.
  if (Written == InputLanguage::Cuda)
    Words.insert(Words.end(),
                 {"-isystem", joinPath(Include, "hipify_half/host")});
  Words.insert(Words.end(), {"-std=gnu++17", "-fPIC", "-D__HIP_PLATFORM_AMD__",
                             "-isystem", Include, "-include",
                             Written == InputLanguage::Cuda
                                 ? DriverHeader.str()
                                 : joinPath(Call.Toolkit, HipSourceHeader)});
  append_range(Words, Call.Tools.HostLibrary);
  if (isRelocatable(Line))
    Words.insert(Words.end(), {"-fgpu-rdc", "-D__CUDACC_RDC__"});
  for (const NvccArgument &Each : Line.Arguments) {
    if (!Each.Option || namesToolkitInclude(Each))
      continue;
    const FlagStage Stage = Each.Option->Stage;
    if (Stage == FlagStage::Host && Each.is("--compiler-options") &&
        isForGccAlone(Each.Value, Call.Db))
      continue;
    if (Stage == FlagStage::Compile || Stage == FlagStage::Host)
      translateArgument(Each, Line, Call.Db, Result);
  }
  append_range(Words, portFlags(FlagBuilds::Driver, Call.Db));
  if (Written == InputLanguage::Hip)
    append_range(Words, portFlags(FlagBuilds::Written, Call.Db));
  return std::move(Words);
}

std::vector<std::string> firstGpuAlone(const Toolchain &Tools) {
  std::vector<std::string> Words;
  for (size_t Later = 1; Later < Tools.Gpus.size(); ++Later)
    Words.push_back("--no-offload-arch=" + Tools.Gpus[Later]);
  return Words;
}

std::vector<std::string> hostWords(const NvccArgument &Argument,
                                   const Invocation &Call) {
  TranslatedFlags Result;
  translateArgument(Argument, Call.Line, Call.Db, Result);
  std::vector<std::string> Words;
  for (ArrayRef<std::string> Rest = Result.Words; !Rest.empty();) {
    const std::string &Word = Rest.consume_front();
    if (Word == "-Xarch_device" && !Rest.empty())
      Rest.consume_front();
    else if (Word != "-Xarch_host")
      Words.push_back(Word);
  }
  return Words;
}

std::vector<std::string> hostCommand(const Invocation &Call,
                                     InputLanguage Written) {
  std::vector<std::string> Words = {Call.Tools.HostCompiler, "-isystem",
                                    joinPath(Call.Toolkit, "include")};
  for (const NvccArgument &Each : Call.Line.Arguments) {
    if (!Each.Option || namesToolkitInclude(Each) ||
        (Each.is("--std") && Written == InputLanguage::C))
      continue;
    if (Each.Option->Stage == FlagStage::Host ||
        isListed(Call.Db, ListId::OptionsForHostSources, Each.Option->Nvcc))
      append_range(Words, hostWords(Each, Call));
  }
  if (Call.Line.last("--default-stream") == "per-thread")
    Words.emplace_back("-DHIP_API_PER_THREAD_DEFAULT_STREAM");
  return Words;
}

std::vector<std::string> libraryFolders(const Invocation &Call) {
  // CMake keeps these, so a toolkit that is in use is named before ours.
  const std::string Running = environment(ToolkitVariable);
  return {"-L" + joinPath(Running.empty() ? Call.Toolkit : Running, "lib64")};
}

} // namespace hipify
