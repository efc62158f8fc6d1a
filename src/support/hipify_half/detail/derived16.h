// Functions that follow in the same way from either 16-bit format's others.
#ifndef HIPIFY_HALF_DETAIL_DERIVED16_H
#define HIPIFY_HALF_DETAIL_DERIVED16_H

#include "formats16.h"

#define HIPIFY_HALF_TANH(T, Pair, scalar, pair)                                \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T scalar(T x) {                               \
    return hipify_half::fp::narrow<T>(                                         \
        __ocml_tanh_f32(hipify_half::fp::widen(x)));                           \
  }                                                                            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE Pair pair(Pair x) {                           \
    return Pair(scalar(x.x), scalar(x.y));                                     \
  }

/// Supplies `tanh` and the complex multiply-add, which rounds twice per lane.
#define HIPIFY_HALF_DERIVED_FUNCTIONS(T, Pair)                                 \
  HIPIFY_HALF_TANH(T, Pair, htanh, h2tanh)                                     \
  HIPIFY_HALF_TANH(T, Pair, htanh_approx, h2tanh_approx)                       \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE Pair __hcmadd(Pair a, Pair b, Pair c) {       \
    return __hfma2(Pair(__hneg(a.y), a.y), Pair(b.y, b.x),                     \
                   __hfma2(Pair(a.x, a.x), b, c));                             \
  }

#endif
