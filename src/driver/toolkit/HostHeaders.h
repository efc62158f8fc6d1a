#ifndef HIPIFY_DRIVER_TOOLKIT_HOSTHEADERS_H
#define HIPIFY_DRIVER_TOOLKIT_HOSTHEADERS_H

#include "database/Target.h"
#include <map>
#include <string>

namespace hipify {

class Database;

/// As `CUDA_VERSION` counts it: 12090 for 12.9.
unsigned versionNumber(llvm::VersionTuple Cuda);

/// Headers under the names of NVIDIA's, by path, for sources that go to the
/// host compiler unported. Each CUDA name is a macro for the name that a port
/// has, so that both mangle alike. A library that the folder \p HipInclude
/// lacks gets none, so that builds find it missing.
std::map<std::string, std::string>
hostHeaders(const Target &For, const Database &Db, llvm::StringRef HipInclude);

} // namespace hipify

#endif
