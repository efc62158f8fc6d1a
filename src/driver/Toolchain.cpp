#include "driver/Toolchain.h"
#include "base/Files.h"
#include "driver/toolkit/ToolkitFolder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace std::string_literals;
namespace fs = llvm::sys::fs;

namespace hipify {

std::string environment(StringRef Name) {
  return sys::Process::GetEnv(Name).value_or("");
}

/// The first of \p Names in \p Folder that exists; or empty.
static std::string firstOf(StringRef Folder, ArrayRef<std::string> Names) {
  for (const std::string &Name : Names)
    if (std::string Path = joinPath(Folder, Name); fs::exists(Path))
      return Path;
  return "";
}

/// Such as `x86_64-linux-gnu`.
static std::string multiarchFolder() {
  return StringRef(sys::getProcessTriple()).split('-').first.str() +
         "-linux-gnu";
}

/// The library \p Name in \p Folder, or else the shortest name that adds a
/// version to it. ROCm's wheels hold no links.
static std::string libraryIn(StringRef Folder, StringRef Name) {
  std::string Plain = joinPath(Folder, Name);
  if (fs::exists(Plain))
    return Plain;
  std::string Found;
  for (const std::string &Path : entriesOf(Folder))
    if (Path.starts_with(Plain + ".") && (Found.empty() || Path < Found))
      Found = Path;
  return Found;
}

std::string Toolchain::libraryFolder() const {
  if (OnCpu)
    return "";
  for (const std::string &Name : {"lib"s, "lib64"s, "lib/" + multiarchFolder()})
    if (std::string Folder = joinPath(Against.Root, Name);
        !libraryIn(Folder, "libamdhip64.so").empty())
      return Folder;
  return "";
}

std::string Toolchain::findLibrary(StringRef Name) const {
  const std::string Folder = libraryFolder();
  return Folder.empty() ? "" : libraryIn(Folder, Name);
}

std::string Toolchain::openMpLibrary() const {
  const std::string Program = canonicalPath(Clang);
  return firstOf(sys::path::parent_path(sys::path::parent_path(Program)),
                 {"lib/libomp.so"});
}

std::vector<std::string> Toolchain::clangCommand() const {
  std::vector<std::string> Words = {
      Clang, "--rocm-path=" + Against.Root,
      "--hip-version=" + Against.HipVersion.getAsString() + ".0",
      "--no-offload-new-driver", "-Qunused-arguments"};
  std::string Bitcode = environment("HIP_DEVICE_LIB_PATH");
  if (Bitcode.empty())
    Bitcode =
        firstOf(Against.Root, {"amdgcn/bitcode", "lib/llvm/amdgcn/bitcode"});
  if (!Bitcode.empty())
    Words.push_back("--rocm-device-lib-path=" + Bitcode);
  for (const std::string &Gpu : Gpus)
    Words.push_back("--offload-arch=" + Gpu);
  return Words;
}

static Expected<std::string> findClang(const Rocm &Against) {
  if (std::string Own = Against.clang(); !Own.empty())
    return Own;
  if (ErrorOr<std::string> Found = sys::findProgramByName("clang++-22"))
    return std::move(*Found);
  return createStringError(
      "no Clang: " + Against.Root +
      " has none and clang++-22 is not on the PATH; name the folder of "
      "clang++ in HIP_CLANG_PATH");
}

static std::string findHostCompiler(const NvccLine &Line) {
  std::string Named = Line.last("--compiler-bindir")
                          .value_or(environment("NVCC_CCBIN"))
                          .trim('"')
                          .str();
  if (Named.empty())
    return "g++";
  return fs::is_directory(Named) ? joinPath(Named, "g++") : Named;
}

static std::string gpuName(unsigned Major, unsigned Minor, unsigned Step) {
  return formatv("gfx{0}{1:x-}{2:x-}", Major, Minor, Step);
}

/// The GPU that the environment's \p Variable names, as in 10.3.0; or empty.
static std::string overridingGpu(const Twine &Variable) {
  VersionTuple Version;
  if (Version.tryParse(environment(Variable.str())) || !Version.getSubminor())
    return "";
  return gpuName(Version.getMajor(), Version.getMinor().value_or(0),
                 Version.getSubminor().value_or(0));
}

/// Those that the kernel's driver lists, as ROCm's runtime will see them. Users
/// of a GPU that ROCm does not support have it pass for a related one.
static std::vector<std::string> installedGpus() {
  constexpr StringLiteral Override = "HSA_OVERRIDE_GFX_VERSION";
  const std::string ForAll = overridingGpu(Override);
  std::vector<std::string> Gpus;
  for (const std::string &Node :
       entriesOf("/sys/class/kfd/kfd/topology/nodes")) {
    const auto File = MemoryBuffer::getFileAsStream(Node + "/properties");
    StringRef Rest =
        File ? (*File)->getBuffer().split("gfx_target_version ").second : "";
    // The driver counts gfx90a as 90010.
    unsigned Version = 0;
    if (Rest.consumeInteger(10, Version) || Version == 0)
      continue;
    std::string Gpu = overridingGpu(Override + "_" + sys::path::filename(Node));
    if (Gpu.empty())
      Gpu = ForAll;
    Gpus.push_back(Gpu.empty() ? gpuName(Version / 10000, Version / 100 % 100,
                                         Version % 100)
                               : Gpu);
  }
  if (Gpus.empty() && !ForAll.empty())
    return {ForAll};
  return Gpus;
}

static Expected<std::vector<std::string>>
findGpus(const NvccLine &Line, const Settings &Chosen, const Rocm &Against) {
  std::vector<std::string> Gpus = Line.all("--offload-arch");
  if (Gpus.empty()) {
    const std::string Named = environment("HIPIFY_HALF_OFFLOAD_ARCH");
    SmallVector<StringRef> Names;
    SplitString(Named, Names, ",; ");
    Gpus.assign(Names.begin(), Names.end());
  }
  if (Gpus.empty())
    Gpus = Chosen.OffloadArchs;
  if (Gpus.empty() || is_contained(Gpus, "native"))
    append_range(Gpus, installedGpus());
  erase(Gpus, "native");
  sort(Gpus);
  Gpus.erase(llvm::unique(Gpus), Gpus.end());
  for (const std::string &Gpu : Gpus)
    if (Error Unknown = checkArchitecture(Gpu, Against.Root))
      return Unknown;
  return Gpus;
}

std::vector<std::string> hostLibraryOptions(const Toolchain &Tools,
                                            const NvccLine &Line,
                                            StringRef Scratch) {
  const auto ChoosesLibrary = [](StringRef Word) {
    return Word.starts_with("-stdlib") || Word.starts_with("--sysroot") ||
           Word.starts_with("--gcc-") || Word.starts_with("-nostdinc");
  };
  const ErrorOr<std::string> Program =
      sys::findProgramByName(Tools.HostCompiler);
  if (!Program || any_of(Line.all("--compiler-options"), ChoosesLibrary))
    return {};
  const std::string Log = joinPath(Scratch, "host-compiler.txt");
  std::ignore = fs::remove(Log);
  sys::ExecuteAndWait(*Program,
                      {*Program, "-E", "-v", "-x", "c++", "/dev/null"},
                      std::nullopt, {StringRef(), StringRef(), StringRef(Log)});
  const std::string Text = expectedToOptional(readSource(Log)).value_or("");
  std::vector<std::string> Words;
  // The folders that it searches stand each on a line, after a space.
  for (StringRef Listed : split(Text, '\n')) {
    if (!Listed.consume_front(" ") || !fs::is_directory(Listed))
      continue;
    const std::string Path = canonicalPath(Listed);
    if (StringRef Folder = Path; is_contained(split(Folder, '/'), "c++")) {
      Words.push_back("-stdlib++-isystem" + Path);
    } else if (Folder.consume_back("/usr/include") && !Folder.empty() &&
               fs::exists(Path + "/stdio.h")) {
      // It brings its own C library too, as conda's compilers do.
      Words.push_back("--sysroot=" + Folder.str());
      if (Tools.isSystemWide())
        Words.emplace_back("-idirafter/usr/include");
    }
  }
  return Words;
}

Expected<Toolchain> findToolchain(const NvccLine &Line,
                                  const Settings &Chosen) {
  Toolchain Tools{.HostCompiler = findHostCompiler(Line)};
  const StringRef Root = Line.last("--rocm-path")
                             .value_or(environment("ROCM_PATH").empty()
                                           ? StringRef(Chosen.RocmPath)
                                           : StringRef());
  if (Error Failure = findRocm(Root).moveInto(Tools.Against))
    return Failure;
  if (Error Failure = findClang(Tools.Against).moveInto(Tools.Clang))
    return Failure;
  if (Error Failure =
          findGpus(Line, Chosen, Tools.Against).moveInto(Tools.Gpus))
    return Failure;
  const std::string OnCpu = environment("HIPIFY_HALF_ON_CPU");
  Tools.OnCpu = Line.has("--on-cpu") || (!OnCpu.empty() && OnCpu != "0");
  if (Tools.OnCpu && Tools.Gpus.empty())
    Tools.Gpus = {"gfx942"};
  return Tools;
}

} // namespace hipify
