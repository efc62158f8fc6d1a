// Arithmetic on half, bfloat16 and their pairs. The device works on the
// compiler's own types, which get packed and fused instructions. The host works
// in float, which has enough digits that rounding twice does no harm.
#ifndef HIPIFY_HALF_DETAIL_ARITHMETIC16_H
#define HIPIFY_HALF_DETAIL_ARITHMETIC16_H

#include "ordering.h"

namespace hipify_half::fp {

#ifdef __HIP__
/// The compiler's own type for one of the four classes.
template <class T> struct native {
  using type = _Float16;
};
template <> struct native<__half2> {
  using type = _Float16 __attribute__((ext_vector_type(2)));
};
template <> struct native<__hip_bfloat16> {
  using type = __bf16;
};
template <> struct native<__hip_bfloat162> {
  using type = __bf16 __attribute__((ext_vector_type(2)));
};

template <class T>
HIPIFY_HALF_BOTH_SIDES typename native<T>::type unwrap(const T &x) {
  return fp::pun<typename native<T>::type>(x);
}
#endif

template <class T> constexpr bool is_fp16 = is_half<T> || is_same<T, __half2>;

/// Rounds two floats to a pair.
template <class Pair> HIPIFY_HALF_BOTH_SIDES Pair pair_of(float x, float y) {
  using T = decltype(Pair::x);
  return Pair(fp::narrow<T>(x), fp::narrow<T>(y));
}

enum operation { add, subtract, multiply, divide };

/// As nvcc does, the compiler may fuse a `fusable` product with a sum.
enum finish { fusable, unfused, saturated, rectified };

template <finish Finish, class V> HIPIFY_HALF_BOTH_SIDES V clamp(V x) {
  if constexpr (Finish == saturated)
    return fp::saturate(x);
  else if constexpr (Finish == rectified)
    return fp::relu(x);
  else
    return x;
}

#define HIPIFY_HALF_OPERATIONS                                                 \
  if constexpr (Operation == add)                                              \
    return a + b;                                                              \
  else if constexpr (Operation == subtract)                                    \
    return a - b;                                                              \
  else if constexpr (Operation == multiply)                                    \
    return a * b;                                                              \
  else                                                                         \
    return a / b;

template <operation Operation, bool IsFusable, class V>
HIPIFY_HALF_BOTH_SIDES V apply(V a, V b) {
  if constexpr (IsFusable) { // NOLINT(bugprone-branch-clone): by the pragma.
    HIPIFY_HALF_OPERATIONS
  } else {
#ifdef __clang__
#pragma clang fp contract(off)
#endif
    HIPIFY_HALF_OPERATIONS
  }
}
#undef HIPIFY_HALF_OPERATIONS

template <operation Operation, finish Finish = fusable, class T>
HIPIFY_HALF_BOTH_SIDES T compute(const T &a, const T &b) {
#ifdef __HIP_DEVICE_COMPILE__
  // Before release 20, Clang's quotient of halves may be off by one unit.
  if constexpr ((is_fp16<T> || Finish == fusable) &&
                (Operation != divide || __clang_major__ >= 20))
    return fp::pun<T>(fp::clamp<Finish>(
        fp::apply<Operation, Finish != unfused>(fp::unwrap(a), fp::unwrap(b))));
  else
#endif
      if constexpr (is_pair<T>)
    return T(fp::compute<Operation, Finish>(a.x, b.x),
             fp::compute<Operation, Finish>(a.y, b.y));
  else
    return fp::narrow<T>(fp::clamp<Finish>(
        fp::apply<Operation, false>(fp::widen(a), fp::widen(b))));
}

/// `++x` or `--x`.
template <operation Operation, class T> HIPIFY_HALF_BOTH_SIDES T &step(T &x) {
  constexpr unsigned one = is_fp16<T> ? 0x3C00 : 0x3F80;
  return x = fp::compute<Operation>(x, fp::pun<T>(one << 16 | one));
}

/// `x++` or `x--`.
template <operation Operation, class T>
HIPIFY_HALF_BOTH_SIDES T step_after(T &x) {
  const T before = x;
  fp::step<Operation>(x);
  return before;
}

template <class T> HIPIFY_HALF_BOTH_SIDES T negate(const T &x) {
#ifdef __HIP_DEVICE_COMPILE__
  if constexpr (is_fp16<T>)
    return fp::pun<T>(-fp::unwrap(x));
  else
#endif
      if constexpr (is_pair<T>)
    return T(fp::negate(x.x), fp::negate(x.y));
  else
    return from_bits<T>(fp::widen(x) != fp::widen(x) && on_host
                            ? 0x7FFFU
                            : fp::bits_of(x) ^ 0x8000U);
}

template <class T> HIPIFY_HALF_BOTH_SIDES T magnitude(const T &x) {
  if constexpr (is_pair<T>)
    return T(fp::magnitude(x.x), fp::magnitude(x.y));
  else
    return from_bits<T>(fp::widen(x) != fp::widen(x) && on_host
                            ? 0x7FFFU
                            : fp::bits_of(x) & 0x7FFFU);
}

enum choice { maximum, minimum, maximum_or_nan, minimum_or_nan };

template <choice Choice, class V> HIPIFY_HALF_BOTH_SIDES V pick(V a, V b) {
  if constexpr (Choice == maximum)
    return fp::larger(a, b);
  else if constexpr (Choice == minimum)
    return fp::smaller(a, b);
  else if constexpr (Choice == maximum_or_nan)
    return fp::larger_or_nan(a, b);
  else
    return fp::smaller_or_nan(a, b);
}

template <choice Choice, class T>
HIPIFY_HALF_BOTH_SIDES T choose(const T &a, const T &b) {
#ifdef __HIP_DEVICE_COMPILE__
  if constexpr (is_fp16<T>)
    return fp::pun<T>(fp::pick<Choice>(fp::unwrap(a), fp::unwrap(b)));
  else
#endif
      if constexpr (is_pair<T>)
    return T(fp::choose<Choice>(a.x, b.x), fp::choose<Choice>(a.y, b.y));
  else if constexpr (on_host)
    return fp::narrow<T>(fp::pick<Choice>(fp::widen(a), fp::widen(b)));
  else
    return fp::upper_half<T>(fp::pick<Choice>(fp::widen(a), fp::widen(b)));
}

#ifdef __HIP__
template <finish Finish = fusable, class T>
__device__ inline T multiply_add(const T &a, const T &b, const T &c) {
  if constexpr (is_fp16<T>)
    return fp::pun<T>(fp::clamp<Finish>(__builtin_elementwise_fma(
        fp::unwrap(a), fp::unwrap(b), fp::unwrap(c))));
  else if constexpr (is_pair<T>)
    return T(fp::multiply_add<Finish>(a.x, b.x, c.x),
             fp::multiply_add<Finish>(a.y, b.y, c.y));
  else
    return fp::narrow<T>(fp::clamp<Finish>(
        fma_for_bfloat16(fp::widen(a), fp::widen(b), fp::widen(c))));
}

/// As in CUDA, each lane is rounded twice.
template <class Pair>
__device__ inline Pair complex_multiply_add(const Pair &a, const Pair &b,
                                            const Pair &c) {
  return fp::multiply_add(Pair(fp::negate(a.y), a.y), Pair(b.y, b.x),
                          fp::multiply_add(Pair(a.x, a.x), b, c));
}

/// `Function::of` in each lane, on `_Float16` for half and on float for
/// bfloat16.
template <class Function, class T> __device__ inline T evaluate(const T &x) {
  if constexpr (is_pair<T>)
    return T(fp::evaluate<Function>(x.x), fp::evaluate<Function>(x.y));
  else if constexpr (is_half<T>)
    return fp::pun<T>(Function::of(fp::unwrap(x)));
  else
    return fp::narrow<T>(Function::of(fp::extend(x)));
}

struct tanh_function {
  static __device__ float of(float x) { return __ocml_tanh_f32(x); }
  static __device__ _Float16 of(_Float16 x) { return of(float{x}); }
};
#endif

} // namespace hipify_half::fp

#endif
