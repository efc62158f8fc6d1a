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
  return a != a || b != b ? V(__builtin_nanf("")) : fp::larger(a, b);
}

template <class V> HIPIFY_HALF_BOTH_SIDES V smaller_or_nan(V a, V b) {
  return a != a || b != b ? V(__builtin_nanf("")) : fp::smaller(a, b);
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

template <relation Relation>
HIPIFY_HALF_BOTH_SIDES bool holds(float a, float b) {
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
  return false;
}

/// The `Result` tells which form is meant. For pairs, a bool says whether both
/// lanes hold, an unsigned has 16 ones for each lane that does, and a pair has
/// 1.0 there.
template <class Result, relation Relation, class T>
HIPIFY_HALF_BOTH_SIDES Result compare(const T &a, const T &b) {
  if constexpr (!is_pair<T>) {
    return is_half<T> ? fp::holds<Relation>(fp::extend(a), fp::extend(b))
                      : fp::holds<Relation>(fp::widen(a), fp::widen(b));
  } else {
    const bool low = fp::compare<bool, Relation>(a.x, b.x);
    const bool high = fp::compare<bool, Relation>(a.y, b.y);
    constexpr unsigned truth = !is_pair<Result>      ? 0xFFFF
                               : is_same<T, __half2> ? 0x3C00
                                                     : 0x3F80;
    if constexpr (is_same<Result, bool>)
      return low && high;
    else if constexpr (is_pair<Result>)
      return T(from_bits<decltype(T::x)>(low ? truth : 0),
               from_bits<decltype(T::x)>(high ? truth : 0));
    else
      return (low ? truth : 0) | (high ? truth << 16 : 0);
  }
}

template <class Result, class T>
HIPIFY_HALF_BOTH_SIDES Result is_nan(const T &x) {
  return fp::compare<Result, neu>(x, x);
}

} // namespace hipify_half::fp

#endif
