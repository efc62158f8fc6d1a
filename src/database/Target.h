#ifndef HIPIFY_DATABASE_TARGET_H
#define HIPIFY_DATABASE_TARGET_H

#include "llvm/Support/VersionTuple.h"

namespace hipify {

/// What the source is written for, and what the port must build on.
struct Target {
  /// The last 12.x: it has every 16-bit overload, and code that tests for 13
  /// picks signatures that HIP does not follow.
  llvm::VersionTuple CudaVersion{12, 9};
  /// As `__CUDA_ARCH__` counts it: 800 is sm_80.
  unsigned CudaArch = 800;
  /// The oldest HIP to serve.
  llvm::VersionTuple HipVersion{6, 4};
  /// Whether the port takes the branches for CUDA where the project has its own
  /// for AMD.
  bool IgnoresAmdBranches = false;
  /// Whether the port is compiled with no other macros than it is made with.
  bool KnowsAllMacros = false;
};

} // namespace hipify

#endif
