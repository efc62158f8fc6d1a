// The operators of half2. HIP's switch removes them together with those of
// half; CUDA has a separate switch for them.
#ifndef HIPIFY_HALF_DETAIL_FP16_PAIR_OPERATORS_H
#define HIPIFY_HALF_DETAIL_FP16_PAIR_OPERATORS_H

#include "ordering.h"

#define HIPIFY_HALF_PAIR_ARITHMETIC(op, function)                              \
  HIPIFY_HALF_SUPPLIED __half2 operator op(const __half2 &a,                   \
                                           const __half2 &b) {                 \
    return function(a, b);                                                     \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED __half2 &operator op## =                                \
      (__half2 & a, const __half2 &b) {                                        \
    return a = function(a, b);                                                 \
  }

HIPIFY_HALF_PAIR_ARITHMETIC(+, __hadd2)
HIPIFY_HALF_PAIR_ARITHMETIC(-, __hsub2)
HIPIFY_HALF_PAIR_ARITHMETIC(*, __hmul2)
HIPIFY_HALF_PAIR_ARITHMETIC(/, __h2div)
#undef HIPIFY_HALF_PAIR_ARITHMETIC

#define HIPIFY_HALF_PAIR_STEP(op, function)                                    \
  HIPIFY_HALF_SUPPLIED __half2 &operator op(__half2 &a) {                      \
    return a = function(a, __float2half2_rn(1.0f));                            \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED __half2 operator op(__half2 &a, int) {                  \
    const __half2 before = a;                                                  \
    op a;                                                                      \
    return before;                                                             \
  }

HIPIFY_HALF_PAIR_STEP(++, __hadd2)
HIPIFY_HALF_PAIR_STEP(--, __hsub2)
#undef HIPIFY_HALF_PAIR_STEP

HIPIFY_HALF_SUPPLIED __half2 operator+(const __half2 &a) { return a; }
HIPIFY_HALF_SUPPLIED __half2 operator-(const __half2 &a) { return __hneg2(a); }

#define HIPIFY_HALF_PAIR_COMPARISON(op, relation)                              \
  HIPIFY_HALF_COMPARISON(HIPIFY_HALF_SUPPLIED, bool, operator op,              \
                         const __half2 &, holds_in_both, relation)

HIPIFY_HALF_PAIR_COMPARISON(==, eq)
HIPIFY_HALF_PAIR_COMPARISON(!=, neu)
HIPIFY_HALF_PAIR_COMPARISON(<, lt)
HIPIFY_HALF_PAIR_COMPARISON(<=, le)
HIPIFY_HALF_PAIR_COMPARISON(>, gt)
HIPIFY_HALF_PAIR_COMPARISON(>=, ge)
#undef HIPIFY_HALF_PAIR_COMPARISON

#endif
