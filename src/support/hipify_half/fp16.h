// HIP's half and half2, with every function that CUDA has and CUDA's results.
#ifndef HIPIFY_HALF_FP16_H
#define HIPIFY_HALF_FP16_H

#ifndef __HIPCC_RTC__
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <hip/hip_vector_types.h>

#include <hip/hip_fp16.h>
#endif

#include "detail/overloads.h"

// Other compilers get a much smaller half from HIP, and keep just that.
#ifdef __HIP__
#include "cache_hints.h"
#include "detail/atomic16.h"
#include "detail/derived16.h"
#include "detail/fp16_arithmetic.h"
#include "detail/fp16_comparisons.h"
#include "detail/fp16_conversions.h"

#if defined(__HIP_NO_HALF_OPERATORS__) &&                                      \
    defined(__CUDA_NO_HALF_OPERATORS__) &&                                     \
    !defined(__CUDA_NO_HALF2_OPERATORS__)
#include "detail/fp16_pair_operators.h"
#endif

HIPIFY_HALF_DERIVED_FUNCTIONS(__half, __half2)
HIPIFY_HALF_ATOMIC_ADD(__half)
HIPIFY_HALF_ATOMIC_ADD(__half2)

// HIP's own are plain loads, which may find a stale line.
#define HIPIFY_HALF_HINTED_LOAD(name, hint, T)                                 \
  HIPIFY_HALF_CORRECTED_ON_DEVICE T(name)(const T *address) {                  \
    namespace own = hipify_half::detail;                                       \
    return own::hinted_access<own::caching::hint, T>::load(address);           \
  }
HIPIFY_HALF_HINTED_LOAD(__ldcg, device_wide, __half)
HIPIFY_HALF_HINTED_LOAD(__ldcg, device_wide, __half2)
#undef HIPIFY_HALF_HINTED_LOAD
#endif

#endif
