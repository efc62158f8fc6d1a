// Minimum, maximum and comparisons as CUDA defines them for 16-bit types.
#ifndef HIPIFY_HALF_DETAIL_ORDERING_H
#define HIPIFY_HALF_DETAIL_ORDERING_H

#include "formats16.h"

namespace hipify_half::fp {

// `V` is float, _Float16 or a vector of them. A NaN loses to a number, and -0
// is less than +0, which is what AMD's instructions do.
#if defined(__HIP_DEVICE_COMPILE__) &&                                         \
    __has_builtin(__builtin_elementwise_maximumnum)
template <class V> HIPIFY_HALF_BOTH_SIDES V larger(V a, V b) {
  return __builtin_elementwise_maximumnum(a, b);
}
template <class V> HIPIFY_HALF_BOTH_SIDES V smaller(V a, V b) {
  return __builtin_elementwise_minimumnum(a, b);
}
#elif defined(__HIP_DEVICE_COMPILE__)
template <class V> HIPIFY_HALF_BOTH_SIDES V larger(V a, V b) {
  return __builtin_elementwise_max(a, b);
}
template <class V> HIPIFY_HALF_BOTH_SIDES V smaller(V a, V b) {
  return __builtin_elementwise_min(a, b);
}
#else
template <class V> HIPIFY_HALF_BOTH_SIDES V larger(V a, V b) {
  // The sum of two zeros is -0 only if both are.
  return a == V(0) && b == V(0) ? V(a + b) : a > b || b != b ? a : b;
}
template <class V> HIPIFY_HALF_BOTH_SIDES V smaller(V a, V b) {
  return -fp::larger<V>(-a, -b);
}
#endif

template <class V> HIPIFY_HALF_BOTH_SIDES V larger_or_nan(V a, V b) {
  return a != a || b != b ? V(__builtin_nanf16("")) : fp::larger(a, b);
}

template <class V> HIPIFY_HALF_BOTH_SIDES V smaller_or_nan(V a, V b) {
  return a != a || b != b ? V(__builtin_nanf16("")) : fp::smaller(a, b);
}

/// Clamps to [+0, 1]; NaN gives +0.
template <class V> HIPIFY_HALF_BOTH_SIDES V saturate(V x) {
  return fp::smaller(fp::larger(x, V(0)), V(1));
}

/// Clamps below at +0; NaN stays.
template <class V> HIPIFY_HALF_BOTH_SIDES V relu(V x) {
  return x <= V(0) ? V(0) : x;
}

/// 1 for +infinity, -1 for -infinity, otherwise 0.
HIPIFY_HALF_BOTH_SIDES int infinity_sign(float x) {
  return (x == __builtin_inff()) - (x == -__builtin_inff());
}

/// CUDA's names. Those that end in `u` also hold when an operand is NaN.
enum relation { eq, ne, lt, le, gt, ge, equ, neu, ltu, leu, gtu, geu };

template <relation Relation, class T>
HIPIFY_HALF_BOTH_SIDES bool holds(T left, T right) {
  const float a = fp::widen(left);
  const float b = fp::widen(right);
  switch (Relation) {
  case eq:
    return a == b;
  case ne:
    return __builtin_islessgreater(a, b);
  case lt:
    return a < b;
  case le:
    return a <= b;
  case gt:
    return a > b;
  case ge:
    return a >= b;
  case equ:
    return !__builtin_islessgreater(a, b);
  case neu:
    return a != b;
  case ltu:
    return !(a >= b);
  case leu:
    return !(a > b);
  case gtu:
    return !(a <= b);
  case geu:
    return !(a < b);
  }
}

template <relation Relation, class Pair>
HIPIFY_HALF_BOTH_SIDES bool holds_in_both(const Pair &a, const Pair &b) {
  return fp::holds<Relation>(a.x, b.x) && fp::holds<Relation>(a.y, b.y);
}

/// A pair with 1.0 for true and 0.0 for false.
template <class Pair>
HIPIFY_HALF_BOTH_SIDES Pair truth_pair(bool low, bool high) {
  using T = decltype(Pair::x);
  constexpr unsigned one = is_half<T> ? 0x3C00 : 0x3F80;
  return Pair(from_bits<T>(low ? one : 0), from_bits<T>(high ? one : 0));
}

template <relation Relation, class Pair>
HIPIFY_HALF_BOTH_SIDES Pair compare_lanes(const Pair &a, const Pair &b) {
  return fp::truth_pair<Pair>(fp::holds<Relation>(a.x, b.x),
                              fp::holds<Relation>(a.y, b.y));
}

template <relation Relation, class Pair>
HIPIFY_HALF_BOTH_SIDES unsigned lane_mask(const Pair &a, const Pair &b) {
  return (fp::holds<Relation>(a.x, b.x) ? 0x0000FFFFU : 0) |
         (fp::holds<Relation>(a.y, b.y) ? 0xFFFF0000U : 0);
}

} // namespace hipify_half::fp

/// Defines `name` as the test `form` above of one relation.
#define HIPIFY_HALF_COMPARISON(KIND, Result, name, Operand, form, relation)    \
  KIND Result name(Operand a, Operand b) {                                     \
    return hipify_half::fp::form<hipify_half::fp::relation>(a, b);             \
  }

#define HIPIFY_HALF_MASK_COMPARISON(Pair, relation)                            \
  HIPIFY_HALF_COMPARISON(HIPIFY_HALF_SUPPLIED, unsigned,                       \
                         __h##relation##2_mask, Pair, lane_mask, relation)     \
  HIPIFY_HALF_COMPARISON(HIPIFY_HALF_SUPPLIED, unsigned,                       \
                         __h##relation##u2_mask, Pair, lane_mask, relation##u)

/// Defines the twelve `__h*2_mask` functions.
#define HIPIFY_HALF_MASK_COMPARISONS(Pair)                                     \
  HIPIFY_HALF_MASK_COMPARISON(Pair, eq)                                        \
  HIPIFY_HALF_MASK_COMPARISON(Pair, ne)                                        \
  HIPIFY_HALF_MASK_COMPARISON(Pair, lt)                                        \
  HIPIFY_HALF_MASK_COMPARISON(Pair, le)                                        \
  HIPIFY_HALF_MASK_COMPARISON(Pair, gt)                                        \
  HIPIFY_HALF_MASK_COMPARISON(Pair, ge)

#endif
