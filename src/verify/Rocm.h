#ifndef HIPIFY_VERIFY_ROCM_H
#define HIPIFY_VERIFY_ROCM_H

#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"

namespace hipify {

/// An installation of AMD's headers.
struct Rocm {
  std::string Root;
  llvm::VersionTuple HipVersion;

  /// The compiler in `HIP_CLANG_PATH`, or else its own; empty if it has none.
  std::string clang() const;
};

/// The ROCm at \p Given or, if that is empty, at `ROCM_PATH` or in the usual
/// places. The error says where it looked.
llvm::Expected<Rocm> findRocm(llvm::StringRef Given);

/// Fails unless \p Architecture is an AMD GPU, as `--offload-arch` names it. Of
/// one that is newer than this program, the Clang of the ROCm that findRocm
/// finds for \p RocmPath is asked.
llvm::Error checkArchitecture(llvm::StringRef Architecture,
                              llvm::StringRef RocmPath = "");

/// \p Architecture or, if the Clang within this program does not know it, the
/// last GPU before it that this does.
std::string nearestKnownGpu(llvm::StringRef Architecture);

} // namespace hipify

#endif
