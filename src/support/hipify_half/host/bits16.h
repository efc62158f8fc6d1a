// Half and bfloat16 as bits, in C++11 and for any compiler.

#ifndef HIPIFY_HALF_HOST_BITS16_H
#define HIPIFY_HALF_HOST_BITS16_H

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace hipify_half {
namespace host {

/// CUDA's suffixes: to nearest even, toward zero, down and up.
enum rounding { rn, rz, rd, ru };

/// The format of 16 bits with this many in its fraction.
template <int FractionBits> struct format {
  static constexpr int bias = (1 << (14 - FractionBits)) - 1;
  static constexpr unsigned sign = 0x8000, nan = 0x7FFF;
  static constexpr unsigned infinity = nan >> FractionBits << FractionBits;

  /// Rounds `digits` times two to the power of `scale`.
  static unsigned pack(bool negative, uint64_t digits, int scale,
                       rounding mode) {
    const unsigned sign_bit = negative ? sign : 0U;
    if (digits == 0)
      return sign_bit;
    const int top = 63 - __builtin_clzll(digits) + scale;
    const int exponent = top < 1 - bias ? 1 - bias : top;
    const int dropped = exponent - FractionBits - scale;
    const uint64_t kept = dropped <= 0   ? digits << -dropped
                          : dropped < 64 ? digits >> dropped
                                         : 0;
    // What is lost, as a fraction of the last place; 1 for a mere trace.
    const uint64_t lost = dropped <= 0    ? 0
                          : dropped <= 64 ? digits << (64 - dropped)
                                          : 1;
    const bool outward = mode == (negative ? rd : ru);
    const bool up = mode == rn ? (lost | (kept & 1)) > uint64_t{1} << 63
                               : outward && lost != 0;
    const uint64_t size =
        (static_cast<uint64_t>(exponent + bias - 1) << FractionBits) + kept +
        up;
    if (size >= infinity)
      return sign_bit | (mode == rn || outward ? infinity : infinity - 1);
    return sign_bit | static_cast<unsigned>(size);
  }

  static unsigned narrow(double x, rounding mode = rn) {
    uint64_t bits = 0;
    std::memcpy(&bits, &x, sizeof x);
    const bool negative = bits >> 63 != 0;
    const int field = static_cast<int>(bits >> 52 & 0x7FF);
    const uint64_t one = uint64_t{1} << 52, fraction = bits & (one - 1);
    if (field == 0x7FF)
      return fraction != 0 ? nan : infinity | (negative ? sign : 0U);
    return pack(negative, field != 0 ? one | fraction : fraction,
                (field != 0 ? field : 1) - 1075, mode);
  }

  template <class Int,
            class = typename std::enable_if<std::is_integral<Int>::value>::type>
  static unsigned narrow(Int x, rounding mode = rn) {
    const bool negative = !(x > 0) && x != 0;
    const uint64_t bits = static_cast<uint64_t>(x);
    return pack(negative, negative ? 0 - bits : bits, 0, mode);
  }

  static float widen(unsigned bits) {
    const unsigned size = bits & nan;
    uint32_t wide = bits << 16;
    if (FractionBits != 7) {
      if (size > infinity) {
        wide = 0x7FFFFFFF;
      } else if (size >> FractionBits == 0) {
        const float small =
            std::ldexp(static_cast<float>(size), 1 - bias - FractionBits);
        return bits & sign ? -small : small;
      } else {
        const unsigned shift = size == infinity ? 254 - 2 * bias : 127 - bias;
        wide = (bits & sign) << 16 |
               ((size << (23 - FractionBits)) + (shift << 23));
      }
    }
    float x = 0;
    std::memcpy(&x, &wide, sizeof x);
    return x;
  }
};

/// Toward zero. It saturates, and NaN gives 0, or the top bit alone for a
/// 64-bit type.
template <class Int> Int truncate(float x) {
  using limits = std::numeric_limits<Int>;
  if (std::isnan(x))
    return static_cast<Int>(sizeof(Int) == 8 ? uint64_t{1} << 63 : 0);
  if (x >= static_cast<float>((limits::max)()))
    return (limits::max)();
  return x <= static_cast<float>((limits::min)()) ? (limits::min)()
                                                  : static_cast<Int>(x);
}

} // namespace host
} // namespace hipify_half

#endif
