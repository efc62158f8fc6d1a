// The order in which cuRAND's host API draws: a fixed number of sequences take
// turns, and each turn gives a few neighbouring results.

#ifndef HIPIFY_HALF_DETAIL_SEQUENCES_H
#define HIPIFY_HALF_DETAIL_SEQUENCES_H

#include "draws.h"
#include "engines.h"

#include <vector>

namespace hipify_half::rand {

enum class distribution { bits, uniform, normal, log_normal };

/// One call of a curandGenerate function.
template <class T> struct request {
  distribution kind;
  T *results;
  size_t count;
  T mean = 0, deviation = 1;

  constexpr bool is_paired() const { return kind >= distribution::normal; }

  /// Draws two results if they are paired, and otherwise one.
  template <class Engine>
  __host__ __device__ void draw(Engine &state, T *into) const {
    if constexpr (__is_same(T, unsigned)) {
      *into = state.next();
    } else if (is_paired()) {
      const normal_pair<T> pair = rand::draw_normals<T>(state);
      into[0] = scaled(pair.x);
      into[1] = scaled(pair.y);
    } else {
      *into = sizeof(T) == 4 ? unit_float(state.next())
                             : static_cast<T>(rand::unit_double(state));
    }
  }

  __host__ __device__ T scaled(T normal) const {
    return kind == distribution::log_normal
               ? log_normal_of(normal, mean, deviation)
               : deviation * normal + mean;
  }
};

/// Where a generator stands. XORWOW counts turns, and Philox quarters of one.
struct progress {
  unsigned long long seed = 0, position = 0;
  /// Whether the sequences' states have been made.
  bool has_started = false;
};

template <class Engine> struct sequences {
  static constexpr bool is_philox = __is_same(Engine, philox);
  static constexpr unsigned count = is_philox ? 65536 : 4096;
  static constexpr unsigned steps_per_turn = is_philox ? 4 : 1;

  template <class T> static constexpr size_t steps(const request<T> &wanted) {
    return !is_philox && wanted.is_paired() ? wanted.count / 2 : wanted.count;
  }

  /// The part of sequence `own`. A turn whose results are not all wanted leaves
  /// the state as it was, for the next request.
  template <class T>
  static __host__ __device__ void serve(unsigned own, Engine &state,
                                        const progress &from,
                                        const request<T> &wanted) {
    const unsigned long long first = from.position / steps_per_turn;
    unsigned long long turn = first + (own - first) % count;
    if (!from.has_started)
      rand::start(state, from.seed, own, turn / count * steps_per_turn);
    const unsigned per_draw = wanted.is_paired() ? 2 : 1;
    const unsigned per_turn = is_philox ? 4 : per_draw;
    const unsigned skipped = from.position % steps_per_turn;
    for (; (turn - first) * per_turn < wanted.count + skipped; turn += count) {
      Engine next = state;
      T drawn[4];
      for (unsigned i = 0; i < per_turn; i += per_draw)
        wanted.draw(next, drawn + i);
      const size_t at = (turn - first) * per_turn;
      for (unsigned i = 0; i < per_turn; ++i)
        if (at + i - skipped < wanted.count)
          wanted.results[at + i - skipped] = drawn[i];
      if (at + per_turn <= wanted.count + skipped)
        state = next;
    }
  }

  template <class T>
  static void serve_on_host(Engine *states, const progress &from,
                            const request<T> &wanted) {
    for (unsigned own = 0; own < count; ++own)
      serve(own, states[own], from, wanted);
  }
};

// A program may mix sources that can launch a kernel with ones that cannot.
#ifdef __HIP__
inline namespace with_kernels {

template <class Engine, class T>
__global__ void serve_all(Engine *states, progress from, request<T> wanted) {
  const unsigned own = blockIdx.x * blockDim.x + threadIdx.x;
  Engine state = states[own];
  sequences<Engine>::serve(own, state, from, wanted);
  states[own] = state;
}

template <class Engine, class T>
hipError_t serve_on_device(Engine *states, progress from, request<T> wanted,
                           hipStream_t stream) {
  constexpr unsigned threads = 64;
  void *arguments[] = {static_cast<void *>(&states), &from, &wanted};
  return hipLaunchKernel(reinterpret_cast<const void *>(serve_all<Engine, T>),
                         sequences<Engine>::count / threads, threads, arguments,
                         0, stream);
}

} // namespace with_kernels
#else
inline namespace without_kernels {

template <class Engine, class T>
hipError_t serve_on_device(Engine *states, progress from, request<T> wanted,
                           hipStream_t stream) {
  hipError_t status = hipSuccess;
  const auto copy = [&](auto *to, const auto *source, size_t count) {
    if (status == hipSuccess)
      status = hipMemcpyAsync(to, source, count * sizeof *to, hipMemcpyDefault,
                              stream);
    if (status == hipSuccess)
      status = hipStreamSynchronize(stream);
  };
  std::vector<Engine> host_states(sequences<Engine>::count);
  std::vector<T> host_results(wanted.count);
  T *const results = wanted.results;
  wanted.results = host_results.data();
  copy(host_states.data(), states, host_states.size());
  sequences<Engine>::serve_on_host(host_states.data(), from, wanted);
  copy(states, host_states.data(), host_states.size());
  copy(results, host_results.data(), host_results.size());
  return status;
}

} // namespace without_kernels
#endif

} // namespace hipify_half::rand

#endif // HIPIFY_HALF_DETAIL_SEQUENCES_H
