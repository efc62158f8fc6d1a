// rocRAND's XORWOW and Philox engines, started as cuRAND starts its own. The
// engines are the same, but the libraries seed XORWOW differently.

#ifndef HIPIFY_HALF_DETAIL_ENGINES_H
#define HIPIFY_HALF_DETAIL_ENGINES_H

#include <hip/hip_runtime.h>
#include <rocrand/rocrand_philox4x32_10.h>
#include <rocrand/rocrand_xorwow.h>

#include "xorwow.h"

namespace hipify_half::rand {

using xorwow = rocrand_state_xorwow;
using philox = rocrand_state_philox4x32_10;

/// One of rocRAND's engines at the place where one of our states is.
struct lent_engine : xorwow {
  __host__ __device__ explicit lent_engine(const rand::xorwow_state &state) {
    m_state.d = state.d;
    __builtin_memcpy(m_state.x, state.v, sizeof state.v);
  }
  __host__ __device__ void give_back(rand::xorwow_state &state) const {
    state.d = m_state.d;
    __builtin_memcpy(state.v, m_state.x, sizeof state.v);
  }
};

__host__ __device__ inline void start(xorwow &state, unsigned long long seed,
                                      unsigned long long sequence,
                                      unsigned long long offset) {
  xorwow_state seeded;
  start(seeded, seed, 0, 0);
  state = lent_engine(seeded);
  state.discard_subsequence(sequence);
  state.discard(offset);
}
__host__ __device__ inline void start(philox &state, unsigned long long seed,
                                      unsigned long long sequence,
                                      unsigned long long offset) {
  state = philox(seed, sequence, offset);
}

} // namespace hipify_half::rand

#endif // HIPIFY_HALF_DETAIL_ENGINES_H
