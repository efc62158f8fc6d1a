// The functions on half that HIP lacks or gets wrong. They serve our classes,
// and HIP's where those stay: in kernel strings and in code written for HIP.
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
#if defined(__HIP__) || defined(HIPIFY_HALF_OWNS_FP16)
#include "cache_hints.h"
#include "detail/floats/atomic16.h"

#include "generated/fp16.h"
#endif

#if defined(__HIP__) && !defined(__HIPCC_RTC__)
/// Clang's headers have a pow(float, int) too, which makes this call ambiguous.
/// No class that merely converts to a 16-bit type may come here.
template <class T, typename hipify_half::fp::only_if<
                       hipify_half::fp::is_16_bit<T>>::type = 0>
__device__ inline float(pow)(float base, T exponent) {
  return powf(base, hipify_half::fp::widen(exponent));
}

namespace std {
using ::pow;
} // namespace std
#endif

#endif
