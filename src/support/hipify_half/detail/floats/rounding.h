// Rounding between float and the built-in types. Every narrow format is
// converted by way of float.
#ifndef HIPIFY_HALF_DETAIL_ROUNDING_H
#define HIPIFY_HALF_DETAIL_ROUNDING_H

#include "../overloads.h"

namespace hipify_half::fp {

/// CUDA's suffixes: to nearest even, toward zero, down and up.
enum rounding { rn, rz, rd, ru };

#ifdef __HIP_DEVICE_COMPILE__
constexpr bool on_host = false;
#else
constexpr bool on_host = true;
#endif

constexpr unsigned float_sign = 0x80000000U;
constexpr unsigned float_infinity = 0x7F800000U;
constexpr int float_fraction_bits = 23;
constexpr int float_bias = 127;

/// The same bytes as another type. Unlike a bit cast, this takes a class with a
/// copy constructor of its own, and one that is not complete.
template <class To, class From> HIPIFY_HALF_BOTH_SIDES To pun(const From &x) {
  To result;
  __builtin_memcpy(static_cast<void *>(&result), &x, sizeof(To));
  return result;
}

HIPIFY_HALF_BOTH_SIDES unsigned float_bits(float x) {
  return fp::pun<unsigned>(x);
}

HIPIFY_HALF_BOTH_SIDES float float_from_bits(unsigned bits) {
  return fp::pun<float>(bits);
}

/// Rounds to an integer as CUDA does: it saturates, and NaN gives 0, or the
/// top bit alone for a 64-bit type.
template <class Int, rounding Mode = rz>
HIPIFY_HALF_BOTH_SIDES Int to_integer(float x) {
  constexpr bool is_signed = Int(-1) < Int(0);
  constexpr int digits = 8 * sizeof(Int) - is_signed;
  constexpr Int highest = Int(~0ULL >> (64 - digits));
  constexpr Int lowest = Int(~highest);
  constexpr float past_highest = 2.0f * float(1ULL << (digits - 1));
  constexpr Int for_nan = sizeof(Int) == 8 ? Int(1ULL << 63) : Int(0);

  const float whole = Mode == rn   ? __builtin_rintf(x)
                      : Mode == rd ? __builtin_floorf(x)
                      : Mode == ru ? __builtin_ceilf(x)
                                   : x;
  // Every value is computed before it is chosen, which keeps out branches.
  const float raised = whole > float(lowest) ? whole : float(lowest);
  const bool fits = raised < past_highest;
  const Int fitting = Int(fits ? raised : 0.0f);
  const Int saturated = fits ? fitting : highest;
  return for_nan != lowest && x != x ? for_nan : saturated;
}

/// Truncates to float and sets the lowest bit if anything was lost. Rounding
/// that to a narrower format gives what rounding `x` itself would.
template <class Number> HIPIFY_HALF_BOTH_SIDES float to_odd_float(Number x) {
  constexpr bool is_integer = Number(1) / 2 == 0;
  if constexpr (sizeof(Number) <= (is_integer ? 2 : 4)) {
    return float(x);
  } else {
    if constexpr (is_integer && sizeof(Number) == 8) {
      // Past 53 bits a double would round too, so fold the low bits first.
      const Number top = x >> 53;
      if (top != 0 && top != Number(-1) && (x & 0x7FF) != 0)
        x = (x & ~Number(0x7FF)) | 0x800;
    }
    const double exact = double(x);
    const float nearest = float(exact);
    const double error =
        __builtin_fabs(double(nearest)) - __builtin_fabs(exact);
    return float_from_bits((float_bits(nearest) - (error > 0)) |
                           (error > 0 || error < 0));
  }
}

} // namespace hipify_half::fp

#endif
