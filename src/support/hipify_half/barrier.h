// CUDA's barriers for some of a block's threads: cuda::barrier, the
// __mbarrier functions, and numbered barriers.

#ifndef HIPIFY_HALF_BARRIER_H
#define HIPIFY_HALF_BARRIER_H

#include "detail/threads/barriers.h"
#include "detail/threads/thread_scope.h"

#ifdef __HIP__
namespace hipify_half {
namespace detail {

struct no_completion {
  __device__ void operator()() const {}
};

} // namespace detail

namespace cuda {

template <thread_scope Scope, class Completion = detail::no_completion>
class barrier {
  using counter = detail::phase_counter<Scope>;

public:
  using arrival_token = unsigned long long;

  barrier() = default;
  barrier(const barrier &) = delete;
  constexpr explicit barrier(long expected, Completion completion = {})
      : phases{counter::starting_with(static_cast<unsigned>(expected))},
        completion(completion) {}

  friend __host__ __device__ void init(barrier *self, long expected,
                                       Completion at_end = {}) {
    ::new (static_cast<void *>(self)) barrier(expected, at_end);
  }

  static constexpr long max() { return counter::most; }

  __device__ arrival_token arrive(long update = 1) {
    return phases.arrive(static_cast<unsigned>(update), false, completion);
  }
  __device__ void arrive_and_drop() { phases.arrive(1, true, completion); }
  __device__ void arrive_and_wait() { wait(arrive()); }

  __device__ void wait(arrival_token token) const {
    wait_parity(counter::parity(token));
  }
  __device__ void wait_parity(bool parity) const {
    while (!phases.has_passed(parity)) {
    }
  }

private:
  counter phases;
  [[no_unique_address]] Completion completion;
};

namespace device {

/// The mbarrier that PTX's instructions work on.
__device__ inline unsigned long *
barrier_native_handle(barrier<thread_scope_block> &object) {
  return reinterpret_cast<unsigned long *>(&object);
}

} // namespace device
} // namespace cuda

using mbarrier_t = unsigned long;
using mbarrier_token_t = unsigned long;

namespace detail {

__device__ inline phase_counter<> &counter_of(mbarrier_t *object) {
  return *reinterpret_cast<phase_counter<> *>(object);
}

} // namespace detail

constexpr unsigned mbarrier_maximum_count() { return (1U << 20) - 1; }

__device__ inline void mbarrier_init(mbarrier_t *object, unsigned count) {
  detail::counter_of(object).state =
      detail::phase_counter<>::starting_with(count);
}

/// The memory is free for other uses as it is.
__device__ inline void mbarrier_inval(mbarrier_t *) {}

__device__ inline mbarrier_token_t mbarrier_arrive(mbarrier_t *object) {
  return detail::counter_of(object).arrive();
}

__device__ inline mbarrier_token_t
mbarrier_arrive_and_drop(mbarrier_t *object) {
  return detail::counter_of(object).arrive(1, true);
}

/// The last argument, a limit on the time, is only a hint.
__device__ inline bool mbarrier_test_wait_parity(mbarrier_t *object,
                                                 bool parity, unsigned = 0) {
  return detail::counter_of(object).has_passed(parity);
}

__device__ inline bool
mbarrier_test_wait(mbarrier_t *object, mbarrier_token_t token, unsigned = 0) {
  return mbarrier_test_wait_parity(object,
                                   detail::phase_counter<>::parity(token));
}

__device__ inline unsigned
mbarrier_token_pending_count(mbarrier_token_t token) {
  return detail::phase_counter<>::pending(token);
}

/// The thread's copies are complete already.
__device__ inline void pipeline_arrive_on(mbarrier_t *) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
}

} // namespace hipify_half
#endif // __HIP__
#endif // HIPIFY_HALF_BARRIER_H
