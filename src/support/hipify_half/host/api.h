// The start of each header in hipify-nvcc's toolkit. Those serve C and C++
// sources that go to the host compiler unported.

#ifndef HIPIFY_HALF_HOST_API_H
#define HIPIFY_HALF_HOST_API_H

// Macros rename, but would leave a kernel with AMD's warps and AMD's rounding.
#if defined(__HIP__) && !defined(HIPIFY_HALF_ALLOW_UNPORTED)
#error                                                                         \
    "a CUDA header is included by a file that was not ported; name that file's folder with -I, or define HIPIFY_HALF_ALLOW_UNPORTED if it has no device code"
#endif

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) &&                             \
    !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM
#endif

// Before any header of HIP.
#ifdef __cplusplus
extern "C++" {
#include "../detail/vectors/vector_types.h"
}
#endif

#include "../detail/quiet_runtime.h"

#include "../capability.h"
#include "../contexts.h"
#include "../copies.h"
#include "vectors.h"

// For C and older C++: as queries.h and runtime.h have them.

static inline hipError_t hipify_half_runtime_version(int *version) {
  const hipError_t status = hipRuntimeGetVersion(version);
  if (status == hipSuccess)
    *version = HIPIFY_HALF_TARGET_VERSION;
  return status;
}

static inline hipError_t hipify_half_driver_version(int *version) {
  const hipError_t status = hipDriverGetVersion(version);
  if (status == hipSuccess && *version != 0)
    *version = HIPIFY_HALF_TARGET_VERSION;
  return status;
}

static inline hipError_t hipify_half_profiler_mark(void) { return hipSuccess; }

#define HIPIFY_HALF_PRAGMA(words) _Pragma(#words)
/// Stands before each use of a name that has no port.
#define HIPIFY_HALF_MANUAL(message) HIPIFY_HALF_PRAGMA(GCC error message)

#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#ifndef CUDART_CB
#define CUDART_CB
#endif
#ifndef CUDA_CB
#define CUDA_CB
#endif
#ifndef CUDAAPI
#define CUDAAPI
#endif
#ifndef CUDARTAPI
#define CUDARTAPI
#endif

#endif
