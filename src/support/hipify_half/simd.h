// CUDA's integer functions on the bytes and halfwords of a 32-bit word, its dot
// products, and its three-way minima and maxima.

#ifndef HIPIFY_HALF_SIMD_H
#define HIPIFY_HALF_SIMD_H

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#include "detail/overloads.h"

namespace hipify_half::simd {

using s8 = signed char;
using u8 = unsigned char;
using s16 = short;
using u16 = unsigned short;

template <class Part> inline constexpr unsigned bits = 8 * sizeof(Part);

template <class Part> constexpr int part(unsigned word, unsigned index) {
  return static_cast<Part>(word >> index * bits<Part>);
}

/// Packs the low bits of `op`'s result for each triple of parts.
template <class Part, class Op>
constexpr unsigned each(unsigned a, unsigned b, unsigned c, Op op) {
  unsigned packed = 0;
  for (unsigned i = 0; i < 4 / sizeof(Part); ++i) {
    const int result = op(part<Part>(a, i), part<Part>(b, i), part<Part>(c, i));
    packed |= (static_cast<unsigned>(result) & ((1u << bits<Part>)-1))
              << i * bits<Part>;
  }
  return packed;
}

template <class Part> constexpr unsigned sum_of_parts(unsigned word) {
  unsigned sum = 0;
  for (unsigned i = 0; i < 4 / sizeof(Part); ++i)
    sum += static_cast<unsigned>(part<Part>(word, i));
  return sum;
}

/// Adds to `sum` the products of `a`'s parts with `b`'s first parts.
template <class PartA, class PartB>
constexpr unsigned dot(unsigned a, unsigned b, unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(PartA); ++i)
    sum += static_cast<unsigned>(part<PartA>(a, i) * part<PartB>(b, i));
  return sum;
}

template <class Vector> __device__ inline unsigned packed(const Vector &parts) {
  unsigned word;
  __builtin_memcpy(&word, &parts, sizeof word);
  return word;
}

template <class T> constexpr T least(T a, T b) { return a < b ? a : b; }
template <class T> constexpr T most(T a, T b) { return a < b ? b : a; }
constexpr int magnitude(int x) { return most(x, -x); }

template <class Part> constexpr int saturated(int x) {
  constexpr int lowest = Part(-1) < 0 ? -(1 << (bits<Part> - 1)) : 0;
  return least(most(x, lowest), lowest + (1 << bits<Part>)-1);
}

template <class T> constexpr T wrapped_sum(T a, T b) {
  return static_cast<T>(static_cast<unsigned>(a) + static_cast<unsigned>(b));
}

} // namespace hipify_half::simd

// Each function is defined in our namespace, where no name of the program's can
// interfere, and then declared globally. An expression sees the parts of the
// arguments as `a`, `b` and `c`.
#define HIPIFY_HALF_SIMD(result, name, parameters, ...)                        \
  namespace hipify_half::simd {                                                \
  HIPIFY_HALF_SUPPLIED result(name) parameters { __VA_ARGS__; }                \
  }                                                                            \
  using hipify_half::simd::name;

#define HIPIFY_HALF_UNARY(name, Part, expression)                              \
  HIPIFY_HALF_SIMD(                                                            \
      unsigned, name, (unsigned x),                                            \
      return each<Part>(x, 0, 0, [](int a, int, int) { return expression; }))
#define HIPIFY_HALF_BINARY(name, Part, expression)                             \
  HIPIFY_HALF_SIMD(unsigned, name, (unsigned x, unsigned y),                   \
                   return each<Part>(                                          \
                       x, y, 0, [](int a, int b, int) { return expression; }))
#define HIPIFY_HALF_TERNARY(name, Part, expression)                            \
  HIPIFY_HALF_SIMD(unsigned, name, (unsigned x, unsigned y, unsigned z),       \
                   return each<Part>(x, y, z, [](int a, int b, int c) {        \
                     return expression;                                        \
                   }))

#define HIPIFY_HALF_SET_AND_CMP(name, Part, op)                                \
  HIPIFY_HALF_BINARY(__vset##name, Part, a op b ? 1 : 0)                       \
  HIPIFY_HALF_BINARY(__vcmp##name, Part, a op b ? -1 : 0)

// `kind` is s or u, and `n` the number of parts.
#define HIPIFY_HALF_EITHER_SIGN(kind, n, Part, Unsigned)                       \
  HIPIFY_HALF_BINARY(__vadd##kind##s##n, Part, saturated<Part>(a + b))         \
  HIPIFY_HALF_BINARY(__vsub##kind##s##n, Part, saturated<Part>(a - b))         \
  HIPIFY_HALF_BINARY(__vavg##kind##n, Part, (a + b + (a + b >= 0)) >> 1)       \
  HIPIFY_HALF_BINARY(__vmax##kind##n, Part, most(a, b))                        \
  HIPIFY_HALF_BINARY(__vmin##kind##n, Part, least(a, b))                       \
  HIPIFY_HALF_BINARY(__vabsdiff##kind##n, Part, magnitude(a - b))              \
  HIPIFY_HALF_SIMD(unsigned, __vsad##kind##n, (unsigned x, unsigned y),        \
                   return sum_of_parts<Unsigned>(__vabsdiff##kind##n(x, y)))   \
  HIPIFY_HALF_SET_AND_CMP(ge##kind##n, Part, >=)                               \
  HIPIFY_HALF_SET_AND_CMP(gt##kind##n, Part, >)                                \
  HIPIFY_HALF_SET_AND_CMP(le##kind##n, Part, <=)                               \
  HIPIFY_HALF_SET_AND_CMP(lt##kind##n, Part, <)

#define HIPIFY_HALF_WIDTH(n, Signed, Unsigned)                                 \
  HIPIFY_HALF_UNARY(__vabs##n, Signed, magnitude(a))                           \
  HIPIFY_HALF_UNARY(__vabsss##n, Signed, saturated<Signed>(magnitude(a)))      \
  HIPIFY_HALF_UNARY(__vneg##n, Signed, -a)                                     \
  HIPIFY_HALF_UNARY(__vnegss##n, Signed, saturated<Signed>(-a))                \
  HIPIFY_HALF_BINARY(__vadd##n, Unsigned, a + b)                               \
  HIPIFY_HALF_BINARY(__vsub##n, Unsigned, a - b)                               \
  HIPIFY_HALF_BINARY(__vhaddu##n, Unsigned, (a + b) >> 1)                      \
  HIPIFY_HALF_SET_AND_CMP(eq##n, Unsigned, ==)                                 \
  HIPIFY_HALF_SET_AND_CMP(ne##n, Unsigned, !=)                                 \
  HIPIFY_HALF_EITHER_SIGN(s, n, Signed, Unsigned)                              \
  HIPIFY_HALF_EITHER_SIGN(u, n, Unsigned, Unsigned)

HIPIFY_HALF_WIDTH(4, s8, u8)
HIPIFY_HALF_WIDTH(2, s16, u16)

// `which` is max or min. `pick` selects it, and `wins` says whether that is
// `a`.
#define HIPIFY_HALF_THREE_WAY_SIGN(which, pick, wins, kind, T, Part)           \
  HIPIFY_HALF_SIMD(T, __vi##which##3_##kind##32, (T a, T b, T c),              \
                   return pick(pick(a, b), c))                                 \
  HIPIFY_HALF_SIMD(T, __viadd##which##_##kind##32, (T a, T b, T c),            \
                   return pick(wrapped_sum(a, b), c))                          \
  HIPIFY_HALF_SIMD(T, __vib##which##_##kind##32, (T a, T b, bool *won),        \
                   *won = a wins b;                                            \
                   return pick(a, b))                                          \
  HIPIFY_HALF_TERNARY(__vi##which##3_##kind##16x2, Part, pick(pick(a, b), c))  \
  HIPIFY_HALF_TERNARY(__viadd##which##_##kind##16x2, Part,                     \
                      pick<int>(static_cast<Part>(a + b), c))                  \
  HIPIFY_HALF_SIMD(unsigned, __vib##which##_##kind##16x2,                      \
                   (unsigned x, unsigned y, bool *high, bool *low),            \
                   *high = part<Part>(x, 1) wins part<Part>(y, 1);             \
                   *low = part<Part>(x, 0) wins part<Part>(y, 0);              \
                   return __v##which##kind##2(x, y))

#define HIPIFY_HALF_THREE_WAY(which, pick, wins)                               \
  HIPIFY_HALF_THREE_WAY_SIGN(which, pick, wins, s, int, s16)                   \
  HIPIFY_HALF_THREE_WAY_SIGN(which, pick, wins, u, unsigned, u16)              \
  HIPIFY_HALF_SIMD(int, __vi##which##_s32_relu, (int a, int b),                \
                   return most(pick(a, b), 0))                                 \
  HIPIFY_HALF_SIMD(int, __vi##which##3_s32_relu, (int a, int b, int c),        \
                   return most(pick(pick(a, b), c), 0))                        \
  HIPIFY_HALF_SIMD(int, __viadd##which##_s32_relu, (int a, int b, int c),      \
                   return most(pick(wrapped_sum(a, b), c), 0))                 \
  HIPIFY_HALF_BINARY(__vi##which##_s16x2_relu, s16, most(pick(a, b), 0))       \
  HIPIFY_HALF_TERNARY(__vi##which##3_s16x2_relu, s16,                          \
                      most(pick(pick(a, b), c), 0))                            \
  HIPIFY_HALF_TERNARY(__viadd##which##_s16x2_relu, s16,                        \
                      most(pick<int>(static_cast<s16>(a + b), c), 0))

HIPIFY_HALF_THREE_WAY(max, most, >=)
HIPIFY_HALF_THREE_WAY(min, least, <=)

#undef HIPIFY_HALF_THREE_WAY
#undef HIPIFY_HALF_THREE_WAY_SIGN
#undef HIPIFY_HALF_WIDTH
#undef HIPIFY_HALF_EITHER_SIGN
#undef HIPIFY_HALF_SET_AND_CMP
#undef HIPIFY_HALF_TERNARY
#undef HIPIFY_HALF_BINARY
#undef HIPIFY_HALF_UNARY
#undef HIPIFY_HALF_SIMD

// Dot products.

HIPIFY_HALF_SUPPLIED_ON_DEVICE int(__dp4a)(int a, int b, int sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sdot4)
  return __builtin_amdgcn_sdot4(a, b, sum, false);
#elif defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sudot4)
  return __builtin_amdgcn_sudot4(true, a, true, b, sum, false);
#else
  return hipify_half::simd::dot<signed char, signed char>(a, b, sum);
#endif
}

HIPIFY_HALF_SUPPLIED_ON_DEVICE unsigned(__dp4a)(unsigned a, unsigned b,
                                                unsigned sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_udot4)
  return __builtin_amdgcn_udot4(a, b, sum, false);
#else
  return hipify_half::simd::dot<unsigned char, unsigned char>(a, b, sum);
#endif
}

#define HIPIFY_HALF_DOT_OF_VECTORS(name, T, VectorA, VectorB)                  \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T(name)(VectorA a, VectorB b, T sum) {        \
    return (name)(static_cast<T>(hipify_half::simd::packed(a)),                \
                  static_cast<T>(hipify_half::simd::packed(b)), sum);          \
  }
#define HIPIFY_HALF_DP2A(name, shift, T, Half, Byte, Halves, Bytes)            \
  HIPIFY_HALF_SUPPLIED_ON_DEVICE T(name)(T a, T b, T sum) {                    \
    return hipify_half::simd::dot<Half, Byte>(a, b >> shift, sum);             \
  }                                                                            \
  HIPIFY_HALF_DOT_OF_VECTORS(name, T, Halves, Bytes)
HIPIFY_HALF_DOT_OF_VECTORS(__dp4a, int, char4, char4)
HIPIFY_HALF_DOT_OF_VECTORS(__dp4a, unsigned, uchar4, uchar4)
HIPIFY_HALF_DP2A(__dp2a_lo, 0, int, short, signed char, short2, char4)
HIPIFY_HALF_DP2A(__dp2a_hi, 16, int, short, signed char, short2, char4)
HIPIFY_HALF_DP2A(__dp2a_lo, 0, unsigned, unsigned short, unsigned char, ushort2,
                 uchar4)
HIPIFY_HALF_DP2A(__dp2a_hi, 16, unsigned, unsigned short, unsigned char,
                 ushort2, uchar4)
#undef HIPIFY_HALF_DP2A
#undef HIPIFY_HALF_DOT_OF_VECTORS

#endif // __HIP__
#endif // HIPIFY_HALF_SIMD_H
