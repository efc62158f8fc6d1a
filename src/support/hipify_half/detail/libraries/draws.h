// cuRAND's numbers from rocRAND's XORWOW and Philox engines. The engines are
// the same; the libraries seed XORWOW differently, and turn bits into other
// numbers.

#ifndef HIPIFY_HALF_DETAIL_DRAWS_H
#define HIPIFY_HALF_DETAIL_DRAWS_H

#include <math.h>

#include <hip/hip_runtime.h>
#include <rocrand/rocrand_philox4x32_10.h>
#include <rocrand/rocrand_xorwow.h>

namespace hipify_half::rand {

using xorwow = rocrand_state_xorwow;
using philox = rocrand_state_philox4x32_10;

/// The number whose product with `odd` is 1. Each step doubles the right bits.
constexpr unsigned inverse_of(unsigned odd) {
  unsigned inverse = odd;
  for (int step = 0; step < 4; ++step)
    inverse *= 2 - odd * inverse;
  return inverse;
}

/// The seed from which rocRAND makes the state that cuRAND makes from `seed`.
/// Both turn each half into `(half ^ flip) * factor`, with constants of their
/// own.
constexpr unsigned long long xorwow_seed(unsigned long long seed) {
  const unsigned low = (static_cast<unsigned>(seed) ^ 0xaad26b49) * 1099087573;
  const unsigned high =
      (static_cast<unsigned>(seed >> 32) ^ 0xf7dcefdd) * 2591861531U;
  constexpr unsigned low_inverse = inverse_of(1228688033),
                     high_inverse = inverse_of(2073658381);
  return (high * high_inverse ^ 0xa03697cbULL) << 32 |
         (low * low_inverse ^ 0x2c7f967f);
}

__host__ __device__ inline void start(xorwow &state, unsigned long long seed,
                                      unsigned long long sequence,
                                      unsigned long long offset) {
  state = xorwow(xorwow_seed(seed), sequence, offset);
}
__host__ __device__ inline void start(philox &state, unsigned long long seed,
                                      unsigned long long sequence,
                                      unsigned long long offset) {
  state = philox(seed, sequence, offset);
}

/// In (0, 1].
__host__ __device__ inline float unit_float(unsigned bits) {
  return static_cast<float>(bits) * 0x1p-32f + 0x1p-33f;
}

/// In (0, 1], from two draws.
template <class Engine> __host__ __device__ double unit_double(Engine &state) {
  const unsigned long long low = state.next(), high = state.next();
  return static_cast<double>(low ^ high << 21) * 0x1p-53 + 0x1p-54;
}

template <class Real> struct normal_pair {
  Real x, y;
};

/// Two normal numbers, by Box and Muller's method.
template <class Real, class Engine>
__host__ __device__ normal_pair<Real> draw_normals(Engine &state) {
  if constexpr (sizeof(Real) == 4) {
    constexpr float step = 0x1p-32f * 6.2831855f;
    const float radius = sqrtf(-2 * logf(unit_float(state.next())));
    const float angle = fmaf(static_cast<float>(state.next()), step, step / 2);
    return {radius * sinf(angle), radius * cosf(angle)};
  } else {
    const double radius = sqrt(-2 * log(rand::unit_double(state)));
    const double angle = rand::unit_double(state) * 6.283185307179586;
    return {radius * sin(angle), radius * cos(angle)};
  }
}

__host__ __device__ inline float log_normal_of(float normal, float mean,
                                               float deviation) {
  return expf(fmaf(deviation, normal, mean));
}
__host__ __device__ inline double log_normal_of(double normal, double mean,
                                                double deviation) {
  return exp(fma(deviation, normal, mean));
}

} // namespace hipify_half::rand

#endif // HIPIFY_HALF_DETAIL_DRAWS_H
