// Half and half2 as CUDA has them, in place of HIP's. This must come before
// HIP's hip_fp16.h, and before the headers that include that.
#ifndef HIPIFY_HALF_HALF_H
#define HIPIFY_HALF_HALF_H

// A header may be read by C, and in builds without a GPU.
#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))

#if defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H) && !defined(__HIPCC_RTC__)
#include "detail/floats/came_late.h"
#endif

extern "C++" {
#include "detail/floats/fp16_classes.h"

#include "fp16.h"
}

#endif

#endif
