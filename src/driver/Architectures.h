// NVIDIA's architectures, as `__CUDA_ARCH__` counts them.

#ifndef HIPIFY_DRIVER_ARCHITECTURES_H
#define HIPIFY_DRIVER_ARCHITECTURES_H

#include "flags/NvccLine.h"
#include "project/settings/Settings.h"

namespace hipify {

/// Oldest first.
std::vector<unsigned> knownArchitectures(const Database &Db);

/// Those that the source is written for, newest first; never none. Settings
/// that name one override the line.
llvm::Expected<std::vector<unsigned>> architecturesOf(const NvccLine &Line,
                                                      const Settings &Chosen,
                                                      const Database &Db);

} // namespace hipify

#endif
