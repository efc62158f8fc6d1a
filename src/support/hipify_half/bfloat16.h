// Bfloat16 and its pair as CUDA has them, in place of HIP's. As in CUDA, half
// comes with it. This must come before HIP's hip_bf16.h, and before the headers
// that include that.
#ifndef HIPIFY_HALF_BFLOAT16_H
#define HIPIFY_HALF_BFLOAT16_H

#include "half.h"

#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))

#if defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_) &&                        \
    !defined(HIPIFY_HALF_OWNS_BF16) && !defined(__HIPCC_RTC__)
#include "detail/came_late.h"
#endif

extern "C++" {
#include "detail/bf16_classes.h"

#include "bf16.h"
}

#endif

#endif
