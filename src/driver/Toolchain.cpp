#include "driver/Toolchain.h"
#include "base/Files.h"
#include "database/Database.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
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

std::string Toolchain::libraryFolder() const {
  if (OnCpu)
    return "";
  const std::string Runtime =
      firstOf(Against.Root, {"lib/libamdhip64.so", "lib64/libamdhip64.so",
                             "lib/" + multiarchFolder() + "/libamdhip64.so"});
  return sys::path::parent_path(Runtime).str();
}

std::vector<std::string> Toolchain::unnamedLibraries(const Database &Db) const {
  std::vector<std::string> Paths;
  const std::string Folder = libraryFolder();
  for (const StringRef Name : Db.find<WordList>("unnamed-libraries")->Words)
    if (std::string Path = joinPath(Folder, Name);
        !Folder.empty() && fs::exists(Path))
      Paths.push_back(std::move(Path));
  return Paths;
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
    Bitcode = firstOf(Against.Root, {"amdgcn/bitcode"});
  if (!Bitcode.empty())
    Words.push_back("--rocm-device-lib-path=" + Bitcode);
  for (const std::string &Gpu : Gpus)
    Words.push_back("--offload-arch=" + Gpu);
  return Words;
}

static Expected<std::string> findClang(const Rocm &Against) {
  if (const std::string Folder = environment("HIP_CLANG_PATH"); !Folder.empty())
    return joinPath(Folder, "clang++");
  if (std::string Own =
          firstOf(Against.Root, {"lib/llvm/bin/clang++", "llvm/bin/clang++"});
      !Own.empty())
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

/// What the kernel's driver lists. It counts gfx90a as 90010.
static std::vector<std::string> installedGpus() {
  std::vector<std::string> Gpus;
  std::error_code Fault;
  for (fs::directory_iterator Node("/sys/class/kfd/kfd/topology/nodes", Fault);
       !Fault && Node != fs::directory_iterator(); Node.increment(Fault)) {
    const auto File =
        MemoryBuffer::getFileAsStream(Node->path() + "/properties");
    StringRef Rest =
        File ? (*File)->getBuffer().split("gfx_target_version ").second : "";
    unsigned Version = 0;
    if (!Rest.consumeInteger(10, Version) && Version != 0)
      Gpus.push_back(formatv("gfx{0}{1}{2:x-}", Version / 10000,
                             Version / 100 % 100, Version % 100));
  }
  return Gpus;
}

static Expected<std::vector<std::string>> findGpus(const NvccLine &Line,
                                                   const Settings &Chosen) {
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
    if (Error Unknown = checkArchitecture(Gpu))
      return Unknown;
  return Gpus;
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
  if (Error Failure = findGpus(Line, Chosen).moveInto(Tools.Gpus))
    return Failure;
  const std::string OnCpu = environment("HIPIFY_HALF_ON_CPU");
  Tools.OnCpu = Line.has("--on-cpu") || (!OnCpu.empty() && OnCpu != "0");
  if (Tools.OnCpu && Tools.Gpus.empty())
    Tools.Gpus = {"gfx942"};
  return Tools;
}

} // namespace hipify
