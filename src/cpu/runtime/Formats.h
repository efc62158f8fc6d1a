// Floating-point formats narrower than float, from their definitions. They are
// written in another way than the support headers, so that one checks the
// other.

#ifndef HIPIFY_CPU_RUNTIME_FORMATS_H
#define HIPIFY_CPU_RUNTIME_FORMATS_H

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <immintrin.h>

namespace hipify::cpu {

inline float fromHalf(uint16_t Bits) { return _cvtsh_ss(Bits); }
inline float fromBf16(uint16_t Bits) {
  return std::bit_cast<float>(uint32_t{Bits} << 16);
}

template <int Rounding = _MM_FROUND_TO_NEAREST_INT> uint16_t toHalf(float X) {
  return _mm_extract_epi16(_mm_cvtps_ph(_mm_set_ss(X), Rounding), 0);
}

inline uint16_t toBf16(float X) {
  const auto Bits = std::bit_cast<uint32_t>(X);
  return std::isnan(X) ? Bits >> 16 | 0x40
                       : (Bits + 0x7fff + (Bits >> 16 & 1)) >> 16;
}

/// A format of at most 8 bits.
struct SmallFormat {
  int Bits, Digits;
  /// The least normal number is 2 to this power.
  int MinExponent;
  /// The code of the greatest finite number.
  uint32_t Greatest;
  /// The code of a NaN, or 0. The code of -0 stands for it in FNUZ formats.
  uint32_t NaN;
  bool HasInfinity = false;

  uint32_t signBit() const { return 1U << (Bits - 1); }

  float decode(uint32_t Code) const {
    Code &= 2 * signBit() - 1;
    const auto Size = static_cast<int>(Code & ~signBit());
    const int Steps = 1 << (Digits - 1);
    const int Binade = std::max(Size / Steps - 1, 0);
    float Value = std::ldexp(static_cast<float>(Size - Binade * Steps),
                             MinExponent + Binade - Digits + 1);
    if (static_cast<uint32_t>(Size) > Greatest || (NaN != 0 && Code == NaN))
      Value = HasInfinity && Code % signBit() == Greatest + 1 ? INFINITY : NAN;
    return Code & signBit() ? -Value : Value;
  }

  /// Rounds to nearest. Too great a number becomes an infinity, or else a NaN,
  /// or else the greatest.
  uint32_t encode(float X) const {
    const uint32_t Sign = std::signbit(X) ? signBit() : 0;
    const uint32_t Invalid = Sign | (NaN != 0 ? NaN : Greatest);
    if (std::isnan(X))
      return Invalid;
    const float Size = std::min(std::fabs(X), 0x1p30F);
    const int Exponent = std::max(std::ilogb(Size), MinExponent);
    const uint32_t Code = ((Exponent - MinExponent) << (Digits - 1)) +
                          static_cast<uint32_t>(std::rint(
                              std::ldexp(Size, Digits - 1 - Exponent)));
    if (Code > Greatest)
      return HasInfinity ? Sign | (Greatest + 1) : Invalid;
    return Code == 0 && NaN == signBit() ? 0 : Sign | Code;
  }
};

inline constexpr SmallFormat E4M3{8, 4, -6, 0x7e, 0x7f};
inline constexpr SmallFormat E5M2{8, 3, -14, 0x7b, 0x7e, true};
inline constexpr SmallFormat E4M3Fnuz{8, 4, -7, 0x7f, 0x80};
inline constexpr SmallFormat E5M2Fnuz{8, 3, -15, 0x7f, 0x80};

} // namespace hipify::cpu

#endif
