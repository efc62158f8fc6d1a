#ifndef HIPIFY_VERIFY_ROCM_H
#define HIPIFY_VERIFY_ROCM_H

#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"

namespace hipify {

/// An installation of AMD's headers.
struct Rocm {
  std::string Root;
  llvm::VersionTuple HipVersion;
};

/// The ROCm at \p Given or, if that is empty, at `ROCM_PATH` or in the usual
/// places. The error says where it looked.
llvm::Expected<Rocm> findRocm(llvm::StringRef Given);

/// Fails unless \p Architecture is an AMD GPU, as `--offload-arch` names it.
llvm::Error checkArchitecture(llvm::StringRef Architecture);

} // namespace hipify

#endif
