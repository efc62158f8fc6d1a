// cuRAND's device functions. For XORWOW and Philox they draw cuRAND's numbers;
// other generators go to hipRAND.

#ifndef HIPIFY_HALF_RAND_H
#define HIPIFY_HALF_RAND_H

#include "detail/draws.h"
#include "vectors.h"

// rocRAND uses printf without including its header.
#include <stdio.h>

#include <hiprand/hiprand_kernel.h>

#ifdef __HIP__
namespace hipify_half::rand {

template <class State>
inline constexpr bool is_reproduced =
    __is_base_of(xorwow, State) || __is_base_of(philox, State);

template <class State>
__host__ __device__ void init(unsigned long long seed,
                              unsigned long long sequence,
                              unsigned long long offset, State *state) {
  if constexpr (is_reproduced<State>)
    rand::start(*state, seed, sequence, offset);
  else
    hiprand_init(seed, sequence, offset, state);
}

/// The forms of Sobol's generators.
template <class Vector, class... Rest>
__host__ __device__ void init(Vector *directions, Rest... rest) {
  hiprand_init(directions, rest...);
}

/// Normal numbers come in pairs, and the state keeps the second.
template <class Real, class State>
__host__ __device__ Real draw_normal(State *state) {
  using spare =
      rocrand_device::detail::engine_boxmuller_helper<typename State::base>;
  if constexpr (sizeof(Real) == 4) {
    if (spare::has_float(state))
      return spare::get_float(state);
  } else if (spare::has_double(state)) {
    return spare::get_double(state);
  }
  const normal_pair<Real> pair = rand::draw_normals<Real>(*state);
  if constexpr (sizeof(Real) == 4)
    spare::save_float(state, pair.y);
  else
    spare::save_double(state, pair.y);
  return pair.x;
}

/// A vector of what `draw` gives, in the order of its members.
template <class Vector, class Draw> __host__ __device__ Vector each(Draw draw) {
  if constexpr (sizeof(Vector) == 2 * sizeof(draw()))
    return {draw(), draw()};
  else
    return {draw(), draw(), draw(), draw()};
}

template <class Vector, class Real, class State>
__host__ __device__ Vector draw_normal_vector(State *state) {
  const normal_pair<Real> first = rand::draw_normals<Real>(*state);
  if constexpr (sizeof(Vector) == sizeof first) {
    return {first.x, first.y};
  } else {
    const normal_pair<Real> second = rand::draw_normals<Real>(*state);
    return {first.x, first.y, second.x, second.y};
  }
}

template <class Vector, class Real, class State>
__host__ __device__ Vector draw_log_normal_vector(State *state, Real mean,
                                                  Real deviation) {
  Vector drawn = rand::draw_normal_vector<Vector, Real>(state);
  drawn.x = log_normal_of(drawn.x, mean, deviation);
  drawn.y = log_normal_of(drawn.y, mean, deviation);
  if constexpr (sizeof(Vector) == 4 * sizeof(Real)) {
    drawn.z = log_normal_of(drawn.z, mean, deviation);
    drawn.w = log_normal_of(drawn.w, mean, deviation);
  }
  return drawn;
}

// The last argument is the result where the generator is reproduced.
#define HIPIFY_HALF_DRAW(Result, name, ...)                                    \
  template <class State> __host__ __device__ Result name(State *state) {       \
    if constexpr (is_reproduced<State>)                                        \
      return __VA_ARGS__;                                                      \
    else                                                                       \
      return hiprand_##name(state);                                            \
  }
#define HIPIFY_HALF_LOG_DRAW(Result, Real, name, ...)                          \
  template <class State>                                                       \
  __host__ __device__ Result name(State *state, Real mean, Real deviation) {   \
    if constexpr (is_reproduced<State>)                                        \
      return __VA_ARGS__;                                                      \
    else                                                                       \
      return hiprand_##name(state, mean, deviation);                           \
  }

HIPIFY_HALF_DRAW(float, uniform, unit_float(state->next()))
HIPIFY_HALF_DRAW(float4, uniform4, rand::each<float4>([state] {
                   return unit_float(state->next());
                 }))
// One double of Philox has 32 random bits; the others have 53.
HIPIFY_HALF_DRAW(double, uniform_double,
                 __is_base_of(philox, State) ? (state->next() + 1.0) * 0x1p-32
                                             : rand::unit_double(*state))
HIPIFY_HALF_DRAW(double2, uniform2_double, rand::each<double2>([state] {
                   return rand::unit_double(*state);
                 }))
HIPIFY_HALF_DRAW(double4_16, uniform4_double, rand::each<double4_16>([state] {
                   return rand::unit_double(*state);
                 }))

HIPIFY_HALF_DRAW(float, normal, rand::draw_normal<float>(state))
HIPIFY_HALF_DRAW(float2, normal2,
                 rand::draw_normal_vector<float2, float>(state))
HIPIFY_HALF_DRAW(float4, normal4,
                 rand::draw_normal_vector<float4, float>(state))
HIPIFY_HALF_LOG_DRAW(float, float, log_normal,
                     log_normal_of(rand::draw_normal<float>(state), mean,
                                   deviation))
HIPIFY_HALF_LOG_DRAW(float2, float, log_normal2,
                     rand::draw_log_normal_vector<float2>(state, mean,
                                                          deviation))
HIPIFY_HALF_LOG_DRAW(float4, float, log_normal4,
                     rand::draw_log_normal_vector<float4>(state, mean,
                                                          deviation))

HIPIFY_HALF_DRAW(double, normal_double, rand::draw_normal<double>(state))
HIPIFY_HALF_DRAW(double2, normal2_double,
                 rand::draw_normal_vector<double2, double>(state))
HIPIFY_HALF_DRAW(double4_16, normal4_double,
                 rand::draw_normal_vector<double4_16, double>(state))
HIPIFY_HALF_LOG_DRAW(double, double, log_normal_double,
                     log_normal_of(rand::draw_normal<double>(state), mean,
                                   deviation))
HIPIFY_HALF_LOG_DRAW(double2, double, log_normal2_double,
                     rand::draw_log_normal_vector<double2>(state, mean,
                                                           deviation))
HIPIFY_HALF_LOG_DRAW(double4_16, double, log_normal4_double,
                     rand::draw_log_normal_vector<double4_16>(state, mean,
                                                              deviation))

#undef HIPIFY_HALF_DRAW
#undef HIPIFY_HALF_LOG_DRAW

} // namespace hipify_half::rand
#endif // __HIP__
#endif // HIPIFY_HALF_RAND_H
