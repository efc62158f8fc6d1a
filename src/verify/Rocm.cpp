#include "verify/Rocm.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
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

Expected<Rocm> findRocm(StringRef Given) {
  const std::string Named = Given.empty()
                                ? sys::Process::GetEnv("ROCM_PATH").value_or("")
                                : Given.str();
  const SmallVector<StringRef> Places =
      Named.empty() ? SmallVector<StringRef>{"/opt/rocm", "/usr"}
                    : SmallVector<StringRef>{Named};
  for (const StringRef Root : Places)
    if (std::optional<Rocm> Found = rocmAt(Root))
      return std::move(*Found);
  return createStringError(
      "no ROCm: include/hip/hip_runtime.h and hip_version.h "
      "are not in '" +
      join(Places, "' or '") +
      "'; name an installation with --rocm-path or ROCM_PATH");
}

/// `gfx90a` of `gfx90a:xnack+`.
static AMDGPU::GPUKind processorOf(StringRef Architecture) {
  return AMDGPU::parseArchAMDGCN(Architecture.split(':').first);
}

Error checkArchitecture(StringRef Architecture) {
  if (processorOf(Architecture) != AMDGPU::GK_NONE)
    return Error::success();
  return createStringError("'" + Architecture +
                           "' is no AMD GPU; name one such as gfx942");
}

} // namespace hipify
