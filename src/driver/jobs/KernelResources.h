// What the kernels of an AMD code object use, as its notes say.

#ifndef HIPIFY_DRIVER_JOBS_KERNELRESOURCES_H
#define HIPIFY_DRIVER_JOBS_KERNELRESOURCES_H

#include "flags/NvccLine.h"

namespace hipify {

struct KernelResources {
  std::string Name, Target;
  /// Vector registers of a thread, and how many more lie in memory.
  uint64_t Registers = 0, Spills = 0;
  uint64_t SharedBytes = 0, MostThreads = 0;
};

/// None if the file at \p Path is no such object.
std::vector<KernelResources> kernelResources(llvm::StringRef Path);

/// The lines that `-Xptxas -v` asks for, and a warning for each kernel that
/// spills heavily.
std::string resourceMessages(llvm::ArrayRef<KernelResources> Kernels,
                             const NvccLine &Line);

} // namespace hipify

#endif
