// Questions to the runtime that HIP answers in other terms than CUDA, or not at
// all.

#ifndef HIPIFY_HALF_QUERIES_H
#define HIPIFY_HALF_QUERIES_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>

#include <atomic>

#include "target.h"

namespace hipify_half {

// Programs compare these with CUDA's numbers, so they give the release that the
// port stands for, as `CUDART_VERSION` does. Static, since that may differ
// between the files of one program.

static inline hipError_t runtime_get_version(int *version) {
  const hipError_t status = hipRuntimeGetVersion(version);
  if (status == hipSuccess)
    *version = HIPIFY_HALF_TARGET_VERSION;
  return status;
}

static inline size_t runtime_version() { return HIPIFY_HALF_TARGET_VERSION; }

static inline hipError_t driver_get_version(int *version) {
  const hipError_t status = hipDriverGetVersion(version);
  if (status == hipSuccess && *version != 0)
    *version = HIPIFY_HALF_TARGET_VERSION;
  return status;
}

/// HIP refuses to size the buffer of `printf`, which has no limit there: the
/// host prints while the kernel runs. So any size is granted, and remembered.
inline std::atomic<size_t> printf_buffer_bytes{size_t{1} << 20};

inline hipError_t set_limit(hipLimit_t limit, size_t value) {
  if (limit != hipLimitPrintfFifoSize)
    return hipDeviceSetLimit(limit, value);
  printf_buffer_bytes = value;
  return hipSuccess;
}

inline hipError_t get_limit(size_t *value, hipLimit_t limit) {
  if (limit != hipLimitPrintfFifoSize || value == nullptr)
    return hipDeviceGetLimit(value, limit);
  *value = printf_buffer_bytes;
  return hipSuccess;
}

} // namespace hipify_half

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_QUERIES_H
