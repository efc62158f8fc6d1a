#ifndef HIPIFY_VERIFY_VERIFY_H
#define HIPIFY_VERIFY_VERIFY_H

#include "index/SourceIndex.h"
#include "rewrite/Port.h"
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

/// A port that the compiler sees in place of its source.
struct PortedSource {
  /// The source's absolute path, with the file name that the port has.
  std::string PortPath;
  const PortResult *Result = nullptr;
};

/// By the absolute path of the source.
using PortedSources = std::map<std::string, PortedSource>;

/// Compiles the port of \p Path, one of \p Ports, for the host and for each of
/// \p Architectures. Nothing is read from or written to the output folder.
///
/// Returns the compiler's errors as findings of the rule `verify`, by source
/// path and at the source's lines. Threads may call this at once; it fails only
/// if the compiler crashes or hangs.
llvm::Expected<std::map<std::string, std::vector<Finding>>>
verify(const std::string &Path, const PortedSources &Ports,
       const BuildFlags &Flags, const Rocm &Against,
       llvm::ArrayRef<std::string> Architectures);

} // namespace hipify

#endif
