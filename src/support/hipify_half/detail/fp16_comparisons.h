// Comparisons and operators of half and half2.
#ifndef HIPIFY_HALF_DETAIL_FP16_COMPARISONS_H
#define HIPIFY_HALF_DETAIL_FP16_COMPARISONS_H

#include "ordering.h"

HIPIFY_HALF_MASK_COMPARISONS(__half2)

// HIP's returns bool.
HIPIFY_HALF_CORRECTED int __hisinf(__half x) {
  return hipify_half::fp::infinity_sign(__half2float(x));
}

#define HIPIFY_HALF_FP16_COMPARISON(...)                                       \
  HIPIFY_HALF_COMPARISON(HIPIFY_HALF_CORRECTED, __VA_ARGS__)

// HIP's give the opposite answer for NaN.
HIPIFY_HALF_FP16_COMPARISON(bool, __hne, __half, holds, ne)
HIPIFY_HALF_FP16_COMPARISON(__half2, __hne2, __half2, compare_lanes, ne)
HIPIFY_HALF_FP16_COMPARISON(bool, __hbne2, __half2, holds_in_both, ne)
HIPIFY_HALF_FP16_COMPARISON(bool, __hbequ2, __half2, holds_in_both, equ)
HIPIFY_HALF_FP16_COMPARISON(bool, __hbltu2, __half2, holds_in_both, ltu)
HIPIFY_HALF_FP16_COMPARISON(bool, __hbleu2, __half2, holds_in_both, leu)
HIPIFY_HALF_FP16_COMPARISON(bool, __hbgtu2, __half2, holds_in_both, gtu)
HIPIFY_HALF_FP16_COMPARISON(bool, __hbgeu2, __half2, holds_in_both, geu)

// HIP makes these the negation of another operator, which is wrong for NaN and
// for a pair whose lanes disagree.
#if !defined(__HIP_NO_HALF_OPERATORS__) && !defined(__CUDA_NO_HALF_OPERATORS__)
HIPIFY_HALF_FP16_COMPARISON(bool, operator<=, const __half &, holds, le)
HIPIFY_HALF_FP16_COMPARISON(bool, operator>=, const __half &, holds, ge)
#endif
#if !defined(__HIP_NO_HALF_OPERATORS__) && !defined(__CUDA_NO_HALF2_OPERATORS__)
HIPIFY_HALF_FP16_COMPARISON(bool, operator!=, const __half2 &, holds_in_both,
                            neu)
HIPIFY_HALF_FP16_COMPARISON(bool, operator<=, const __half2 &, holds_in_both,
                            le)
HIPIFY_HALF_FP16_COMPARISON(bool, operator>=, const __half2 &, holds_in_both,
                            ge)
#endif
#undef HIPIFY_HALF_FP16_COMPARISON

#endif
