// CUDA keeps an error until it is read. Before HIP 7 each call overwrites it,
// even with success, so a launch's error has to be put aside.

#ifndef HIPIFY_HALF_LAST_ERROR_H
#define HIPIFY_HALF_LAST_ERROR_H

#include <hip/hip_runtime.h>

#include "detail/overloads.h"

#if defined(__HIP__) && HIP_VERSION_MAJOR < 7

namespace hipify_half {

inline thread_local hipError_t kept_error = hipSuccess;

inline hipError_t keep(hipError_t status) {
  if (status != hipSuccess)
    kept_error = status;
  return kept_error;
}

inline void keep_last_error() { (void)keep(hipPeekAtLastError()); }

// These are declared before the corrections, and so call HIP's own.
inline hipError_t peek_at_last_error() { return keep(hipPeekAtLastError()); }
inline hipError_t take_last_error() {
  const hipError_t status = keep(hipGetLastError());
  kept_error = hipSuccess;
  return status;
}

} // namespace hipify_half

HIPIFY_HALF_OUTRANK inline hipError_t hipPeekAtLastError() {
  return hipify_half::peek_at_last_error();
}
HIPIFY_HALF_OUTRANK inline hipError_t hipGetLastError() {
  return hipify_half::take_last_error();
}

#else

namespace hipify_half {
inline void keep_last_error() {}
} // namespace hipify_half

#endif
#endif // HIPIFY_HALF_LAST_ERROR_H
