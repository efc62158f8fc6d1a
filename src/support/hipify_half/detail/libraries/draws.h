// The numbers that cuRAND makes of an engine's bits, which are not rocRAND's.

#ifndef HIPIFY_HALF_DETAIL_DRAWS_H
#define HIPIFY_HALF_DETAIL_DRAWS_H

#include <math.h>

#include <hip/hip_runtime.h>

namespace hipify_half::rand {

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
