// Bfloat16 and its pair as CUDA has them, in place of HIP's. As in CUDA, half
// comes with it. This must come before HIP's hip_bf16.h, and before the headers
// that include that.
#ifndef HIPIFY_HALF_BFLOAT16_H
#define HIPIFY_HALF_BFLOAT16_H

#include "half.h"

#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))

#if defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_) &&                        \
    !defined(HIPIFY_HALF_OWNS_BF16) && !defined(__HIPCC_RTC__)
#include "detail/floats/came_late.h"
#endif

extern "C++" {
#include "detail/floats/bf16_classes.h"

// HIP has no such switch, so its fp8 header, which libraries include, counts on
// the conversions. It is read now, with a class that still has them.
#if defined(__CUDA_NO_BFLOAT16_CONVERSIONS__) && defined(__HIP__) &&           \
    defined(HIPIFY_HALF_OWNS_BF16)
namespace hipify_half::types {

struct convertible_bfloat16 : __hip_bfloat16 {
  convertible_bfloat16() = default;
  HIPIFY_HALF_BOTH_SIDES convertible_bfloat16(const __hip_bfloat16 &x)
      : __hip_bfloat16(x) {}
  HIPIFY_HALF_BOTH_SIDES explicit convertible_bfloat16(__hip_bfloat16_raw x)
      : __hip_bfloat16(x) {}
  HIPIFY_HALF_BOTH_SIDES explicit convertible_bfloat16(float x)
      : __hip_bfloat16(fp::narrow<__hip_bfloat16>(x)) {}
  HIPIFY_HALF_BOTH_SIDES operator float() const {
    return fp::widen<__hip_bfloat16>(*this);
  }
};

} // namespace hipify_half::types

#define __hip_bfloat16 hipify_half::convertible_bfloat16
#include <hip/amd_detail/amd_hip_fp8.h>
#undef __hip_bfloat16
#endif

#include "bf16.h"
}

#endif

#endif
