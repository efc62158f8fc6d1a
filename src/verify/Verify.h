#ifndef HIPIFY_VERIFY_VERIFY_H
#define HIPIFY_VERIFY_VERIFY_H

#include "index/BuildFlags.h"
#include "verify/Rocm.h"

namespace hipify {

/// What the ports of a run are compiled for.
struct Verification {
  Rocm Against;
  std::vector<std::string> Architectures;
  /// Compiles only what settles doubts, and reports no errors. That is for a
  /// run without `--verify` that has found ROCm.
  bool DoubtsAlone = false;
};

/// Clang's command for the port at \p Path, but for the GPU and the side.
std::vector<std::string> verifyCommand(llvm::StringRef Path,
                                       const BuildFlags &Flags,
                                       const Rocm &Against);

} // namespace hipify

#endif
