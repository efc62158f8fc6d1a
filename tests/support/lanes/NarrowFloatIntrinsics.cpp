//===- NarrowFloatIntrinsics.cpp - Conversions of 16-bit and 8-bit floats -===//
//
// Written from the formats' definitions, in another way than the support
// headers, so that one checks the other. The 8-bit formats are gfx950's.
//
//===----------------------------------------------------------------------===//

#include <algorithm>
#include <cmath>
#include <cstdint>

using HalfPair = _Float16 __attribute__((ext_vector_type(2)));

/// The distance between neighbours near \p X, in a format of \p Digits bits
/// whose least normal number is 2 to the \p MinExponent.
static double spacing(double X, int Digits, int MinExponent) {
  return std::ldexp(1, std::max(std::ilogb(X), MinExponent) - Digits + 1);
}

static _Float16 halfTowardZero(float X) {
  if (!std::isfinite(X))
    return static_cast<_Float16>(X);
  const double Step = spacing(X, 11, -14);
  return static_cast<_Float16>(
      std::clamp(std::trunc(X / Step) * Step, -65504.0, 65504.0));
}

namespace {

struct ByteFormat {
  int Digits, MinExponent;

  float decode(uint32_t Code) const {
    const int Steps = 1 << (Digits - 1);
    const int Size = static_cast<int>(Code & 0x7f);
    const int Binade = std::max(Size / Steps - 1, 0);
    float Value = std::ldexp(static_cast<float>(Size - Binade * Steps),
                             MinExponent + Binade - Digits + 1);
    if (Digits == 3 ? Size >= 0x7c : Size == 0x7f)
      Value = Size == 0x7c ? INFINITY : NAN;
    return Code & 0x80 ? -Value : Value;
  }

  /// For values within the format's range.
  uint32_t encode(float X) const {
    const double Step = spacing(X, Digits, MinExponent);
    const int Binade = std::max(std::ilogb(X), MinExponent) - MinExponent;
    const auto Steps = static_cast<uint32_t>(std::rint(std::fabs(X) / Step));
    return ((Binade << (Digits - 1)) + Steps) | (std::signbit(X) ? 0x80 : 0);
  }

  uint32_t pack(float A, float B, uint32_t Old, bool High) const {
    const uint32_t Pair = encode(A) | encode(B) << 8;
    return High ? Pair << 16 | (Old & 0xffff) : (Old & 0xffff0000) | Pair;
  }
};

} // namespace

constexpr ByteFormat E4M3{4, -6}, E5M2{3, -14};

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {

HalfPair amdgcn_cvt_pkrtz(float A, float B) {
  return {halfTowardZero(A), halfTowardZero(B)};
}

float amdgcn_fmed3_f32(float A, float B, float C) {
  return std::clamp(A, std::min(B, C), std::max(B, C));
}

_Float16 amdgcn_fmed3_f16(_Float16 A, _Float16 B, _Float16 C) {
  return static_cast<_Float16>(amdgcn_fmed3_f32(A, B, C));
}

float amdgcn_cvt_f32_fp8(uint32_t Codes, uint32_t Byte) {
  return E4M3.decode(Codes >> 8 * Byte);
}

float amdgcn_cvt_f32_bf8(uint32_t Codes, uint32_t Byte) {
  return E5M2.decode(Codes >> 8 * Byte);
}

uint32_t amdgcn_cvt_pk_fp8_f32(float A, float B, uint32_t Old, bool High) {
  return E4M3.pack(A, B, Old, High);
}

uint32_t amdgcn_cvt_pk_bf8_f32(float A, float B, uint32_t Old, bool High) {
  return E5M2.pack(A, B, Old, High);
}

/// The compiler's own helper, which libgcc has only from version 13.
__bf16 __truncdfbf2(double X) {
  const double Step = std::isfinite(X) ? spacing(X, 8, -126) : 1;
  const auto Rounded = static_cast<float>(std::rint(X / Step) * Step);
  const uint16_t High = __builtin_bit_cast(uint32_t, Rounded) >> 16;
  return __builtin_bit_cast(__bf16, High);
}
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
