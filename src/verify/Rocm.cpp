#include "verify/Rocm.h"
#include "base/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace hipify {

static std::optional<Rocm> rocmAt(StringRef Root) {
  const auto Header =
      MemoryBuffer::getFile(Root + "/include/hip/hip_version.h");
  if (!Header || !sys::fs::exists(Root + "/include/hip/hip_runtime.h"))
    return std::nullopt;
  const auto Number = [&](StringRef Macro) {
    StringRef Rest = (*Header)->getBuffer().split(Macro).second.ltrim();
    unsigned Value = 0;
    Rest.consumeInteger(10, Value);
    return Value;
  };
  SmallString<128> Absolute(Root);
  if (sys::fs::make_absolute(Absolute))
    return std::nullopt;
  return Rocm{std::string(Absolute),
              VersionTuple(Number("define HIP_VERSION_MAJOR"),
                           Number("define HIP_VERSION_MINOR"))};
}

/// Where an installation may be that nothing names.
static std::vector<std::string> usualPlaces() {
  std::vector<std::string> Places = {"/opt/rocm", "/opt/rocm/core"};
  // TheRock is unpacked anywhere, or installed as packages of Python's.
  if (const ErrorOr<std::string> Program = sys::findProgramByName("hipcc")) {
    const std::string Prefix =
        canonicalPath(canonicalPath(*Program) + "/../..");
    Places.push_back(Prefix);
    std::error_code Fault;
    for (sys::fs::directory_iterator Entry(Prefix + "/lib", Fault), End;
         !Fault && Entry != End; Entry.increment(Fault))
      if (const std::string &Folder = Entry->path();
          sys::path::filename(Folder).starts_with("python"))
        for (const char *Package : {"_rocm_sdk_devel", "_rocm_sdk_core"})
          Places.push_back(Folder + "/site-packages/" + Package);
  }
  Places.emplace_back("/usr");
  return Places;
}

Expected<Rocm> findRocm(StringRef Given) {
  std::string Named = Given.str();
  if (Named.empty())
    Named = sys::Process::GetEnv("ROCM_PATH").value_or("");
  const std::vector<std::string> Places =
      Named.empty() ? usualPlaces() : std::vector{Named};
  for (const StringRef Root : Places)
    if (std::optional<Rocm> Found = rocmAt(Root))
      return std::move(*Found);
  return createStringError(
      "no ROCm: include/hip/hip_runtime.h and hip_version.h "
      "are not in '" +
      join(Places, "' or '") +
      "'; name an installation with --rocm-path or ROCM_PATH");
}

std::string Rocm::clang() const {
  if (const std::string Folder =
          sys::Process::GetEnv("HIP_CLANG_PATH").value_or("");
      !Folder.empty())
    return joinPath(Folder, "clang++");
  for (const StringRef Name : {"lib/llvm/bin/clang++", "llvm/bin/clang++"})
    if (std::string Path = joinPath(Root, Name); sys::fs::exists(Path))
      return Path;
  return "";
}

/// `gfx90a` of `gfx90a:xnack+`.
static StringRef processorOf(StringRef Architecture) {
  return Architecture.split(':').first;
}

static bool isKnownHere(StringRef Architecture) {
  return AMDGPU::parseArchAMDGCN(processorOf(Architecture)) != AMDGPU::GK_NONE;
}

static bool isKnownToRocm(StringRef Architecture, StringRef RocmPath) {
  const std::optional<Rocm> Found = expectedToOptional(findRocm(RocmPath));
  const std::string Clang = Found ? Found->clang() : "";
  const std::string Option = "-mcpu=" + processorOf(Architecture).str();
  return Architecture.starts_with("gfx") && !Clang.empty() &&
         sys::ExecuteAndWait(Clang,
                             {Clang, "--target=amdgcn-amd-amdhsa", Option,
                              "-nogpulib", "-E", "-x", "c", "/dev/null"},
                             std::nullopt,
                             {StringRef(), StringRef(), StringRef()}) == 0;
}

Error checkArchitecture(StringRef Architecture, StringRef RocmPath) {
  if (isKnownHere(Architecture) || isKnownToRocm(Architecture, RocmPath))
    return Error::success();
  return createStringError("'" + Architecture +
                           "' is no AMD GPU; name one such as gfx942");
}

std::string nearestKnownGpu(StringRef Architecture) {
  if (isKnownHere(Architecture))
    return Architecture.str();
  // Names of one length sort by generation, and then by family.
  const auto Rank = [](StringRef Name) { return std::pair(Name.size(), Name); };
  SmallVector<StringRef> Known;
  AMDGPU::fillValidArchListAMDGCN(Known);
  StringRef Nearest = "gfx900";
  for (const StringRef Name : Known)
    if (Name.starts_with("gfx") && Rank(Nearest) < Rank(Name) &&
        !Name.contains('-') && Rank(Name) < Rank(processorOf(Architecture)))
      Nearest = Name;
  return Nearest.str();
}

} // namespace hipify
