// Instructions within one lane.

#include "cpu/runtime/instructions/Instructions.h"
#include <array>
#include <cfenv>
#include <numbers>

namespace hipify::cpu {

static uint32_t permuteBytes(uint32_t High, uint32_t Low, uint32_t Selectors) {
  const uint64_t Bytes = uint64_t{High} << 32 | Low;
  uint32_t Result = 0;
  for (unsigned Shift = 0; Shift < 32; Shift += 8) {
    const unsigned Selector = Selectors >> Shift & 0xff;
    uint32_t Byte = Selector == 12 ? 0 : 0xff;
    if (Selector < 8)
      Byte = Bytes >> Selector * 8 & 0xff;
    else if (Selector < 12) // The sign of a halfword.
      Byte = (Bytes >> ((Selector - 8) * 16 + 15) & 1) * 0xff;
    Result |= Byte << Shift;
  }
  return Result;
}

static uint32_t alignByte(uint32_t High, uint32_t Low, uint32_t Bytes) {
  return (uint64_t{High} << 32 | Low) >> Bytes % 4 * 8;
}

static int64_t field(int64_t Word, unsigned Start, unsigned Width,
                     bool IsSigned) {
  const int64_t Bits = Word >> Start & ((int64_t{1} << Width) - 1);
  const int64_t Sign = IsSigned && Width != 0 ? int64_t{1} << (Width - 1) : 0;
  return (Bits ^ Sign) - Sign;
}

template <class T>
static T extractField(T Word, uint32_t Start, uint32_t Width) {
  return static_cast<T>(
      field(Word, Start % 32, Width % 32, std::is_signed_v<T>));
}

template <unsigned Width, class Sum>
static Sum mixedDot(bool SignedA, uint32_t A, bool SignedB, uint32_t B, Sum C,
                    bool Clamps) {
  int64_t Total = C;
  for (unsigned Start = 0; Start < 32; Start += Width)
    Total += field(A, Start, Width, SignedA) * field(B, Start, Width, SignedB);
  if (Clamps)
    Total = std::clamp<int64_t>(Total, std::numeric_limits<Sum>::min(),
                                std::numeric_limits<Sum>::max());
  return static_cast<Sum>(Total);
}

template <unsigned Width, class Sum>
static Sum dot(uint32_t A, uint32_t B, Sum C, bool Clamps) {
  constexpr bool IsSigned = std::is_signed_v<Sum>;
  return mixedDot<Width>(IsSigned, A, IsSigned, B, C, Clamps);
}

static float halfDot(uint32_t A, uint32_t B, float C, bool Clamps) {
  const auto Sum =
      static_cast<float>(double{fromHalf(A)} * fromHalf(B) +
                         double{fromHalf(A >> 16)} * fromHalf(B >> 16) + C);
  return Clamps ? std::fmin(std::fmax(Sum, 0.F), 1.F) : Sum;
}

template <unsigned Width>
static uint32_t sumOfDifferences(uint32_t A, uint32_t B, uint32_t Sum) {
  for (unsigned Start = 0; Start < 32; Start += Width)
    Sum +=
        std::abs(field(A, Start, Width, false) - field(B, Start, Width, false));
  return Sum;
}

static uint32_t averageBytes(uint32_t A, uint32_t B, uint32_t RoundsUp) {
  uint32_t Result = 0;
  for (unsigned Start = 0; Start < 32; Start += 8)
    Result |= (field(A, Start, 8, false) + field(B, Start, 8, false) +
               (RoundsUp >> Start & 1)) /
                  2
              << Start;
  return Result;
}

template <bool IsSigned, unsigned Shift>
static uint32_t multiply24(uint32_t A, uint32_t B) {
  return field(A, 0, 24, IsSigned) * field(B, 0, 24, IsSigned) >> Shift;
}

static float median(float A, float B, float C) {
  if (std::isnan(A) || std::isnan(B) || std::isnan(C))
    return std::fmin(std::fmin(A, B), C);
  return std::clamp(A, std::min(B, C), std::max(B, C));
}

static uint16_t halfMedian(uint16_t A, uint16_t B, uint16_t C) {
  return toHalf(median(fromHalf(A), fromHalf(B), fromHalf(C)));
}

template <class T> static T fraction(T X) {
  return std::min(X - std::floor(X), std::nextafter(T{1}, T{0}));
}

template <class T> static T mantissa(T X) {
  int Exponent = 0;
  return std::frexp(X, &Exponent);
}

template <class T> static int exponent(T X) {
  return std::isfinite(X) && X != 0 ? std::ilogb(X) + 1 : 0;
}

template <class T> static uint32_t isOfClass(T X, uint32_t Classes) {
  if (std::isnan(X))
    return (Classes & 3) != 0;
  const int Kind = std::fpclassify(X);
  const int FromZero = Kind == FP_ZERO        ? 0
                       : Kind == FP_SUBNORMAL ? 1
                       : Kind == FP_NORMAL    ? 2
                                              : 3;
  return Classes >> (std::signbit(X) ? 5 - FromZero : 6 + FromZero) & 1;
}

static float sineOfTurns(float Turns) {
  return static_cast<float>(
      std::sin(2 * std::numbers::pi * std::remainder(Turns, 1)));
}

static float cosineOfTurns(float Turns) {
  return static_cast<float>(
      std::cos(2 * std::numbers::pi * std::remainder(Turns, 1)));
}

/// 53 bits of 2/pi, from where they matter for the sine of \p X.
static double trigPreop(double X, uint32_t Segment) {
  static constexpr uint64_t TwoOverPi[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
      0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c,
      0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
      0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
      0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08,
      0x56033046fc7b6bab};
  const auto Exponent =
      static_cast<int>(std::bit_cast<uint64_t>(X) >> 52 & 0x7ff);
  const int Shift =
      static_cast<int>(Segment % 32) * 53 + std::max(Exponent - 1077, 0);
  uint64_t Bits = 0;
  for (int Bit = Shift; Bit < Shift + 53; ++Bit)
    Bits = Bits << 1 |
           (Bit < 1200 ? TwoOverPi[Bit / 64] >> (63 - Bit % 64) & 1 : 0);
  return std::ldexp(static_cast<double>(Bits),
                    -53 - Shift + (Exponent >= 1968 ? 128 : 0));
}

static uint32_t packHalvesTowardZero(float Low, float High) {
  return toHalf<_MM_FROUND_TO_ZERO>(Low) |
         uint32_t{toHalf<_MM_FROUND_TO_ZERO>(High)} << 16;
}

using Format = const SmallFormat &(*)();

template <Format Of> static float unpackByte(uint32_t Codes, uint32_t Byte) {
  return Of().decode(Codes >> 8 * Byte);
}

template <Format Of>
static std::array<float, 2> unpackBytes(uint32_t Codes, bool High) {
  return {unpackByte<Of>(Codes, High ? 2 : 0),
          unpackByte<Of>(Codes, High ? 3 : 1)};
}

template <Format Of>
static uint32_t packBytes(float A, float B, uint32_t Old, bool High) {
  const uint32_t Pair = Of().encode(A) | Of().encode(B) << 8;
  return High ? Pair << 16 | (Old & 0xffff) : (Old & 0xffff0000) | Pair;
}

/// The device library writes the MODE register to round in a direction.
static void setRegister(uint32_t Field, uint32_t Value) {
  constexpr uint32_t Mode = 1;
  const uint32_t Start = Field >> 6 & 31, Width = (Field >> 11 & 31) + 1;
  if ((Field & 63) != Mode || Start % 2 != 0 || Start + Width > 4)
    stopAtMissing("s_setreg of anything but the rounding mode");
  constexpr int Directions[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD,
                                FE_TOWARDZERO};
  std::fesetround(Directions[Value & 3]);
}

/// The GPU's counters run at \p Megahertz.
template <unsigned Megahertz> static uint64_t ticks() {
  const std::chrono::nanoseconds Now =
      std::chrono::steady_clock::now().time_since_epoch();
  return Now.count() / (1000 / Megahertz);
}

std::span<const Instruction> scalarInstructions() {
  static constexpr Instruction All[] = {
      inLane<permuteBytes>("perm"),
      inLane<alignByte>("alignbyte"),
      inLane<extractField<int32_t>>("sbfe.i32"),
      inLane<extractField<uint32_t>>("ubfe.i32"),
      inLane<dot<16, int32_t>>("sdot2"),
      inLane<dot<16, uint32_t>>("udot2"),
      inLane<dot<8, int32_t>>("sdot4"),
      inLane<dot<8, uint32_t>>("udot4"),
      inLane<dot<4, int32_t>>("sdot8"),
      inLane<dot<4, uint32_t>>("udot8"),
      inLane<mixedDot<8, int32_t>>("sudot4"),
      inLane<mixedDot<4, int32_t>>("sudot8"),
      inLane<halfDot>("fdot2"),
      inLane<sumOfDifferences<8>>("sad.u8"),
      inLane<sumOfDifferences<16>>("sad.u16"),
      inLane<averageBytes>("lerp"),
      inLane<multiply24<true, 0>>("mul.i24.i32"),
      inLane<multiply24<false, 0>>("mul.u24.i32"),
      inLane<multiply24<true, 32>>("mulhi.i24"),
      inLane<multiply24<false, 32>>("mulhi.u24"),
      inLane<median>("fmed3.f32"),
      inLane<halfMedian>("fmed3.f16"),
      inLane<fraction<float>>("fract.f32"),
      inLane<fraction<double>>("fract.f64"),
      inLane<mantissa<float>>("frexp.mant.f32"),
      inLane<mantissa<double>>("frexp.mant.f64"),
      inLane<exponent<float>>("frexp.exp.i32.f32"),
      inLane<exponent<double>>("frexp.exp.i32.f64"),
      inLane<isOfClass<float>>("class.f32"),
      inLane<isOfClass<double>>("class.f64"),
      inLane<sineOfTurns>("sin.f32"),
      inLane<cosineOfTurns>("cos.f32"),
      inLane<trigPreop>("trig.preop.f64"),
      inLane<packHalvesTowardZero>("cvt.pkrtz"),
      inLane<unpackByte<fp8>>("cvt.f32.fp8"),
      inLane<unpackByte<bf8>>("cvt.f32.bf8"),
      inLane<unpackBytes<fp8>>("cvt.pk.f32.fp8"),
      inLane<unpackBytes<bf8>>("cvt.pk.f32.bf8"),
      inLane<packBytes<fp8>>("cvt.pk.fp8.f32"),
      inLane<packBytes<bf8>>("cvt.pk.bf8.f32"),
      inLane<setRegister>("s.setreg"),
      inLane<ticks<1000>>("s.memtime"),
      inLane<ticks<1000>>("llvm.readcyclecounter"),
      inLane<ticks<100>>("s.memrealtime"),
      inLane<ticks<100>>("llvm.readsteadycounter"),
  };
  return All;
}

// The compiler's own helpers, which libgcc has only from version 13. A bf16
// comes back in the low bits of a float's register.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
HIPIFY_EXPORT float __truncsfbf2(float X) {
  return std::bit_cast<float>(uint32_t{toBf16(X)});
}

HIPIFY_EXPORT float __truncdfbf2(double X) {
  if (!std::isfinite(X) || X == 0)
    return __truncsfbf2(static_cast<float>(X));
  const double Step = std::ldexp(1, std::max(std::ilogb(X), -126) - 7);
  return __truncsfbf2(static_cast<float>(std::rint(X / Step) * Step));
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

} // namespace hipify::cpu
