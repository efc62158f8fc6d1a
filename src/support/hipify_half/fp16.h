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
#endif

#endif
