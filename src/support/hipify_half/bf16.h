// HIP's bfloat16 and its pair, with every function that CUDA has and CUDA's
// results. As in CUDA, half comes with it.
#ifndef HIPIFY_HALF_BF16_H
#define HIPIFY_HALF_BF16_H

#include "fp16.h"

// HIP's bfloat16 header is beyond most other compilers.
#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_bf16.h>
#endif

#include "detail/bf16_arithmetic.h"
#include "detail/bf16_comparisons.h"
#include "detail/bf16_conversions.h"
#include "detail/host_rounding.h"

HIPIFY_HALF_DERIVED_FUNCTIONS(__hip_bfloat16, __hip_bfloat162)
HIPIFY_HALF_ATOMIC_ADD(__hip_bfloat16)
HIPIFY_HALF_ATOMIC_ADD(__hip_bfloat162)
#endif

#endif
