#ifndef HIPIFY_DRIVER_JOBS_ONCPU_H
#define HIPIFY_DRIVER_JOBS_ONCPU_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// The library that stands in for all of ROCm's under `--on-cpu`.
std::string cpuRuntime();

/// The jobs that build what \p ForGpu builds, but with kernels that run on the
/// CPU. Of several GPUs, the first is modelled.
llvm::Expected<std::vector<BuildJob>> jobsOnCpu(llvm::ArrayRef<BuildJob> ForGpu,
                                                const Invocation &Call);

} // namespace hipify

#endif
