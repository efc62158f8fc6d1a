// Comparisons of bfloat16 and its pair.
#ifndef HIPIFY_HALF_DETAIL_BF16_COMPARISONS_H
#define HIPIFY_HALF_DETAIL_BF16_COMPARISONS_H

#include "ordering.h"

HIPIFY_HALF_MASK_COMPARISONS(__hip_bfloat162)

#define HIPIFY_HALF_BF16_LANES(KIND, relation)                                 \
  HIPIFY_HALF_COMPARISON(KIND, __hip_bfloat162, __h##relation##2,              \
                         __hip_bfloat162, compare_lanes, relation)
#define HIPIFY_HALF_BF16_BOTH(name, Operand, relation)                         \
  HIPIFY_HALF_COMPARISON(HIPIFY_HALF_CORRECTED, bool, name, Operand,           \
                         holds_in_both, relation)

HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_SUPPLIED, equ)
HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_SUPPLIED, neu)
HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_SUPPLIED, ltu)
HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_SUPPLIED, leu)
HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_SUPPLIED, gtu)
HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_SUPPLIED, geu)

// HIP's hold for NaN.
HIPIFY_HALF_COMPARISON(HIPIFY_HALF_CORRECTED, bool, __hne, __hip_bfloat16,
                       holds, ne)
HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_CORRECTED, ne)
HIPIFY_HALF_BF16_BOTH(__hbne2, __hip_bfloat162, ne)

// HIP's is content with one lane.
HIPIFY_HALF_BF16_BOTH(__hbneu2, __hip_bfloat162, neu)

// HIP's always set the high lane.
HIPIFY_HALF_BF16_LANES(HIPIFY_HALF_CORRECTED, gt)
HIPIFY_HALF_CORRECTED __hip_bfloat162 __hisnan2(__hip_bfloat162 a) {
  return hipify_half::fp::truth_pair<__hip_bfloat162>(__hisnan(a.x),
                                                      __hisnan(a.y));
}

// HIP's drops the sign.
HIPIFY_HALF_CORRECTED int __hisinf(__hip_bfloat16 x) {
  return hipify_half::fp::infinity_sign(__bfloat162float(x));
}

// HIP's != is content with one lane, and the others cross the lanes.
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
HIPIFY_HALF_BF16_BOTH(operator!=, const __hip_bfloat162 &, neu)
HIPIFY_HALF_BF16_BOTH(operator<, const __hip_bfloat162 &, lt)
HIPIFY_HALF_BF16_BOTH(operator<=, const __hip_bfloat162 &, le)
HIPIFY_HALF_BF16_BOTH(operator>, const __hip_bfloat162 &, gt)
HIPIFY_HALF_BF16_BOTH(operator>=, const __hip_bfloat162 &, ge)
#endif

#undef HIPIFY_HALF_BF16_LANES
#undef HIPIFY_HALF_BF16_BOTH

#endif
