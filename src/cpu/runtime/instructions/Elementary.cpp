// Exponentials and logarithms of floats, for one lane and for vectors of them.
// Both forms give the same bits, which the C library's and libmvec's do not.
// They compute in double, so the error is hardly more than half an ulp.

#include "cpu/runtime/Runtime.h"
#include <bit>
#include <cmath>
#include <immintrin.h>
#include <numbers>

namespace hipify::cpu {

using Doubles = __m256d;
using Integers = int64_t __attribute__((vector_size(32)));

static Doubles all(double X) { return _mm256_set1_pd(X); }

/// The polynomial in \p X with the coefficients from the highest power down.
template <class... Rest>
static Doubles polynomial(Doubles X, double Highest, Rest... Others) {
  Doubles Sum = all(Highest);
  ((Sum = _mm256_fmadd_pd(Sum, X, all(Others))), ...);
  return Sum;
}

/// Adding it leaves a small number's integer part in the lowest bits.
static constexpr double Shifter = 0x1.8p52;

static Doubles powerOfTwo(Doubles X) {
  // In this order a NaN passes both.
  X = _mm256_min_pd(all(200), _mm256_max_pd(all(-200), X));
  const Doubles Shifted = X + Shifter;
  const Doubles Rest = (X - (Shifted - Shifter)) * std::numbers::ln2;
  const auto Scale =
      std::bit_cast<Doubles>((std::bit_cast<Integers>(Shifted) + 1023) << 52);
  // The even and the odd terms do not wait for each other.
  const Doubles Square = Rest * Rest;
  return Scale *
         _mm256_fmadd_pd(
             Rest, polynomial(Square, 1. / 5040, 1. / 120, 1. / 6, 1.),
             polynomial(Square, 1. / 40320, 1. / 720, 1. / 24, 1. / 2, 1.));
}

/// With m near 1, ln m is 2 atanh((m - 1) / (m + 1)).
static Doubles binaryLogarithm(Doubles X) {
  const auto Bits = std::bit_cast<Integers>(X);
  const auto Biased = std::bit_cast<Integers>(_mm256_srli_epi64(
      std::bit_cast<__m256i>(Bits +
                             (std::bit_cast<int64_t>(1.) -
                              std::bit_cast<int64_t>(std::numbers::sqrt2 / 2))),
      52));
  const auto Near = std::bit_cast<Doubles>(Bits - ((Biased - 1023) << 52));
  const Doubles Exponent =
      std::bit_cast<Doubles>(Biased + std::bit_cast<int64_t>(Shifter)) -
      (Shifter + 1023);
  const Doubles Ratio = (Near - 1) / (Near + 1);
  const Doubles Result =
      Exponent + 2 * std::numbers::log2e * Ratio *
                     polynomial(Ratio * Ratio, 1. / 13, 1. / 11, 1. / 9, 1. / 7,
                                1. / 5, 1. / 3, 1.);
  const Doubles Special = X == 0 ? all(-INFINITY) : X < 0 ? all(NAN) : X;
  return ((X > 0) & (X < INFINITY)) ? Result : Special;
}

// See lowerMath for the names.
#define ELEMENTARY(Name, Expression)                                           \
  static __m128 ofFour##Name(__m128 Floats) {                                  \
    const Doubles X = _mm256_cvtps_pd(Floats);                                 \
    return _mm256_cvtpd_ps(Expression);                                        \
  }                                                                            \
  HIPIFY_EXPORT __attribute__((flatten)) float hipifyCpu##Name(float X) {      \
    return ofFour##Name(_mm_set1_ps(X))[0];                                    \
  }                                                                            \
  HIPIFY_EXPORT __attribute__((flatten)) __m128 hipifyCpu##Name##x4(           \
      __m128 X) {                                                              \
    return ofFour##Name(X);                                                    \
  }                                                                            \
  HIPIFY_EXPORT __attribute__((flatten)) __m256 hipifyCpu##Name##x8(           \
      __m256 X) {                                                              \
    return _mm256_set_m128(ofFour##Name(_mm256_extractf128_ps(X, 1)),          \
                           ofFour##Name(_mm256_castps256_ps128(X)));           \
  }

ELEMENTARY(Exp2, powerOfTwo(X))
ELEMENTARY(Exp, powerOfTwo(std::numbers::log2e *X))
ELEMENTARY(Log2, binaryLogarithm(X))
ELEMENTARY(Log, std::numbers::ln2 *binaryLogarithm(X))

} // namespace hipify::cpu
