// cuRAND's device functions. For XORWOW and Philox they draw cuRAND's numbers;
// other generators go to hipRAND.

#ifndef HIPIFY_HALF_RAND_H
#define HIPIFY_HALF_RAND_H

#include "vectors.h"

#include "detail/libraries/draws.h"
#include "detail/libraries/xorwow.h"

// rocRAND uses printf without including its header.
#include <stdio.h>

HIPIFY_HALF_BOTH_SIDES unsigned
hiprand(hipify_half::rand::xorwow_state *state) {
  return state->next();
}
HIPIFY_HALF_BOTH_SIDES void skipahead(unsigned long long count,
                                      hipify_half::rand::xorwow_state *state) {
  jump(*state, count, false);
}
HIPIFY_HALF_BOTH_SIDES void
skipahead_sequence(unsigned long long count,
                   hipify_half::rand::xorwow_state *state) {
  jump(*state, count, true);
}

// XORWOW, the default generator, needs no library for most of its functions.
#if __has_include(<hiprand/hiprand_kernel.h>)
#include <hiprand/hiprand_kernel.h>

#include "detail/libraries/engines.h"

HIPIFY_HALF_BOTH_SIDES unsigned
hiprand_poisson(hipify_half::rand::xorwow_state *state, double mean) {
  hipify_half::rand::lent_engine engine(*state);
  const unsigned drawn = rocrand_poisson(&engine, mean);
  engine.give_back(*state);
  return drawn;
}
HIPIFY_HALF_BOTH_SIDES unsigned
hiprand_discrete(hipify_half::rand::xorwow_state *state,
                 hiprandDiscreteDistribution_t distribution) {
  hipify_half::rand::lent_engine engine(*state);
  const unsigned drawn = rocrand_discrete(&engine, distribution);
  engine.give_back(*state);
  return drawn;
}

namespace hipify_half::rand {
template <class State>
inline constexpr bool is_philox = __is_base_of(philox, State);
template <class State>
inline constexpr bool is_reproduced =
    __is_base_of(xorwow, State) || is_philox<State>;
template <class State>
struct spare
    : rocrand_device::detail::engine_boxmuller_helper<typename State::base> {};
} // namespace hipify_half::rand
#else
namespace hipify_half::rand {
template <class State> inline constexpr bool is_philox = false;
template <class State> inline constexpr bool is_reproduced = false;
template <class State> struct spare;
} // namespace hipify_half::rand
#endif

#ifdef __HIP__
namespace hipify_half::rand {

template <> inline constexpr bool is_reproduced<xorwow_state> = true;

/// Normal numbers come in pairs, and the state keeps the second.
template <> struct spare<xorwow_state> {
#define HIPIFY_HALF_SPARE(Real, flag, extra)                                   \
  static HIPIFY_HALF_BOTH_SIDES bool has_##Real(xorwow_state *state) {         \
    return state->flag != 0;                                                   \
  }                                                                            \
  static HIPIFY_HALF_BOTH_SIDES Real get_##Real(xorwow_state *state) {         \
    state->flag = 0;                                                           \
    return state->extra;                                                       \
  }                                                                            \
  static HIPIFY_HALF_BOTH_SIDES void save_##Real(xorwow_state *state,          \
                                                 Real value) {                 \
    state->flag = 1;                                                           \
    state->extra = value;                                                      \
  }
  HIPIFY_HALF_SPARE(float, boxmuller_flag, boxmuller_extra)
  HIPIFY_HALF_SPARE(double, boxmuller_flag_double, boxmuller_extra_double)
#undef HIPIFY_HALF_SPARE
};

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

template <class Real, class State>
__host__ __device__ Real draw_normal(State *state) {
  if constexpr (sizeof(Real) == 4) {
    if (spare<State>::has_float(state))
      return spare<State>::get_float(state);
  } else if (spare<State>::has_double(state)) {
    return spare<State>::get_double(state);
  }
  const normal_pair<Real> pair = rand::draw_normals<Real>(*state);
  if constexpr (sizeof(Real) == 4)
    spare<State>::save_float(state, pair.y);
  else
    spare<State>::save_double(state, pair.y);
  return pair.x;
}

/// A vector of what `draw` gives, in the order of its members.
template <class Vector, class Draw> __host__ __device__ Vector each(Draw draw) {
  if constexpr (sizeof(Vector) == 2 * sizeof(draw()))
    return {draw(), draw()};
  else
    return {draw(), draw(), draw(), draw()};
}

/// `Result` is `Real`, or a vector of two or four.
template <class Result, class Real, class State>
__host__ __device__ Result draw_normal_as(State *state) {
  if constexpr (sizeof(Result) == sizeof(Real)) {
    return rand::draw_normal<Real>(state);
  } else {
    const normal_pair<Real> first = rand::draw_normals<Real>(*state);
    if constexpr (sizeof(Result) == sizeof first) {
      return {first.x, first.y};
    } else {
      const normal_pair<Real> second = rand::draw_normals<Real>(*state);
      return {first.x, first.y, second.x, second.y};
    }
  }
}

template <class Result, class Real>
__host__ __device__ Result log_normals_of(Result drawn, Real mean,
                                          Real deviation) {
  const auto of = [&](Real normal) {
    return log_normal_of(normal, mean, deviation);
  };
  if constexpr (sizeof(Result) == sizeof(Real))
    return of(drawn);
  else if constexpr (sizeof(Result) == 2 * sizeof(Real))
    return {of(drawn.x), of(drawn.y)};
  else
    return {of(drawn.x), of(drawn.y), of(drawn.z), of(drawn.w)};
}

// The last argument is the result where the generator is reproduced.
#define HIPIFY_HALF_DRAW(Result, name, ...)                                    \
  template <class State> __host__ __device__ Result name(State *state) {       \
    if constexpr (is_reproduced<State>)                                        \
      return __VA_ARGS__;                                                      \
    else                                                                       \
      return hiprand_##name(state);                                            \
  }
#define HIPIFY_HALF_NORMALS(Result, Real, suffix)                              \
  HIPIFY_HALF_DRAW(Result, normal##suffix,                                     \
                   rand::draw_normal_as<Result, Real>(state))                  \
  template <class State>                                                       \
  __host__ __device__ Result log_normal##suffix(State *state, Real mean,       \
                                                Real deviation) {              \
    if constexpr (is_reproduced<State>)                                        \
      return rand::log_normals_of(rand::normal##suffix(state), mean,           \
                                  deviation);                                  \
    else                                                                       \
      return hiprand_log_normal##suffix(state, mean, deviation);               \
  }

HIPIFY_HALF_DRAW(float, uniform, unit_float(state->next()))
HIPIFY_HALF_DRAW(float4, uniform4, rand::each<float4>([state] {
                   return unit_float(state->next());
                 }))
// One double of Philox has 32 random bits; the others have 53.
HIPIFY_HALF_DRAW(double, uniform_double,
                 is_philox<State> ? (state->next() + 1.0) * 0x1p-32
                                  : rand::unit_double(*state))
HIPIFY_HALF_DRAW(double2, uniform2_double, rand::each<double2>([state] {
                   return rand::unit_double(*state);
                 }))
HIPIFY_HALF_DRAW(double4_16, uniform4_double, rand::each<double4_16>([state] {
                   return rand::unit_double(*state);
                 }))

HIPIFY_HALF_NORMALS(float, float, )
HIPIFY_HALF_NORMALS(float2, float, 2)
HIPIFY_HALF_NORMALS(float4, float, 4)
HIPIFY_HALF_NORMALS(double, double, _double)
HIPIFY_HALF_NORMALS(double2, double, 2_double)
HIPIFY_HALF_NORMALS(double4_16, double, 4_double)

#undef HIPIFY_HALF_DRAW
#undef HIPIFY_HALF_NORMALS

} // namespace hipify_half::rand
#endif // __HIP__
#endif // HIPIFY_HALF_RAND_H
