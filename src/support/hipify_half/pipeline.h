// CUDA's asynchronous copies as ordinary ones, and the pipelines that order
// them between threads.

#ifndef HIPIFY_HALF_PIPELINE_H
#define HIPIFY_HALF_PIPELINE_H

#include "barrier.h"
#include "detail/threads/annotations.h"
#include "detail/threads/copy.h"

#ifdef __HIP__
namespace hipify_half {

__device__ __forceinline__ void pipeline_memcpy_async(void *target,
                                                      const void *source,
                                                      size_t size,
                                                      size_t zeros = 0) {
  detail::copy_piece(target, source, static_cast<unsigned>(size),
                     static_cast<unsigned>(size - zeros));
  detail::note_async_copy(target, size);
}

// A thread's own copies are complete already, so it has nothing to wait for.
__device__ __forceinline__ void pipeline_commit() {
  detail::note_async_commit();
}
__device__ __forceinline__ void pipeline_wait_prior(size_t prior) {
  detail::compiler_barrier();
  detail::note_async_wait(static_cast<unsigned>(prior));
}

namespace cuda {

template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;

  constexpr explicit aligned_size_t(size_t size) : value(size) {}
  constexpr operator size_t() const { return value; }
};

} // namespace cuda

namespace detail {

template <class Size> inline constexpr size_t promised_alignment = 1;
template <size_t Alignment>
inline constexpr size_t promised_alignment<cuda::aligned_size_t<Alignment>> =
    Alignment;

/// Thread `rank` of `threads` does its share of copying `bytes`, in the widest
/// pieces that the addresses and the size allow. With `Waits`, the thread
/// itself waits for its share later, and does not leave that to a barrier.
template <size_t Alignment, bool Waits, unsigned Width = 16>
__device__ __forceinline__ void copy_share(void *target, const void *source,
                                           size_t bytes, size_t rank,
                                           size_t threads) {
  if constexpr (Width > Alignment) {
    if ((reinterpret_cast<size_t>(target) | reinterpret_cast<size_t>(source) |
         bytes) %
            Width !=
        0)
      return copy_share<Alignment, Waits, Width / 4>(target, source, bytes,
                                                     rank, threads);
  }
  for (size_t i = rank; i < bytes / Width; i += threads) {
    static_cast<piece<Width> *>(target)[i] =
        static_cast<const piece<Width> *>(source)[i];
    if constexpr (Waits)
      note_async_copy(static_cast<piece<Width> *>(target) + i, Width);
  }
}

/// A barrier that only counts. It has no branch at which the last thread to
/// arrive could be held up behind lanes of its wavefront that wait for it.
template <cuda::thread_scope Scope> struct arrivals {
  unsigned long long count, per_phase;

  __device__ void arrive() {
    atomics::add<Scope>(&count, 1ULL, __ATOMIC_RELEASE);
  }

  __device__ void await_phases(unsigned long long phases) const {
    while (atomics::load<Scope>(&count, __ATOMIC_ACQUIRE) < phases * per_phase)
      __builtin_amdgcn_s_sleep(1);
  }
};

/// The progress of one stage of a pipeline that several threads share.
template <cuda::thread_scope Scope> struct pipeline_stage {
  arrivals<Scope> committed, released;
};

} // namespace detail

namespace cuda {

template <thread_scope Scope, unsigned char Stages>
struct pipeline_shared_state {
  detail::pipeline_stage<Scope> stages[Stages];
};

/// Every thread of the group both produces and consumes.
template <thread_scope Scope> class pipeline {
public:
  __device__ pipeline(detail::pipeline_stage<Scope> *stages, unsigned count)
      : stages(stages), count(count) {}

  __device__ void producer_acquire() {
    stages[head % count].released.await_phases(head / count);
  }
  __device__ void producer_commit() {
    detail::note_async_wait_all();
    stages[head++ % count].committed.arrive();
  }
  __device__ void consumer_wait() {
    stages[tail % count].committed.await_phases(tail / count + 1);
  }
  __device__ void consumer_release() {
    stages[tail++ % count].released.arrive();
  }

private:
  detail::pipeline_stage<Scope> *stages;
  unsigned count;
  /// How many batches this thread has committed, and released.
  unsigned head = 0, tail = 0;
};

template <> class pipeline<thread_scope_thread> {
public:
  __device__ void producer_acquire() { detail::compiler_barrier(); }
  __device__ void producer_commit() {
    pipeline_commit();
    ++unreleased;
  }
  __device__ void consumer_wait() {
    pipeline_wait_prior(unreleased > 0 ? static_cast<size_t>(unreleased - 1)
                                       : 0);
  }
  __device__ void consumer_release() {
    detail::compiler_barrier();
    --unreleased;
  }

  /// Waits for all batches but the latest `prior`, and releases them.
  __device__ void wait_prior(unsigned char prior) {
    pipeline_wait_prior(prior);
    unreleased = unreleased < prior ? unreleased : prior;
  }

private:
  int unreleased = 0;
};

__device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope Scope, unsigned char Stages>
__device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state) {
  if (group.thread_rank() == 0)
    for (detail::pipeline_stage<Scope> &stage : state->stages)
      stage = {{0, group.size()}, {0, group.size()}};
  group.sync();
  return {state->stages, Stages};
}

/// Producers and consumers that share a wavefront would wait for each other
/// for ever, so a partitioned pipeline has to be ported by hand.
template <class Group, class State, class Role>
__device__ void make_pipeline(const Group &, State *, Role) = delete;

template <unsigned char Prior>
__device__ void
pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &batches) {
  batches.wait_prior(Prior);
}

/// `Sync` is the pipeline or barrier that tells other threads of the copy.
template <class Size, class Sync>
__device__ __forceinline__ void memcpy_async(void *target, const void *source,
                                             Size bytes, Sync &) {
  detail::copy_share<detail::promised_alignment<Size>,
                     __is_same(Sync, pipeline<thread_scope_thread>)>(
      target, source, static_cast<size_t>(bytes), 0, 1);
}

template <class Group, class Size, class Sync>
__device__ __forceinline__ void memcpy_async(const Group &group, void *target,
                                             const void *source, Size bytes,
                                             Sync &) {
  detail::copy_share<detail::promised_alignment<Size>,
                     __is_same(Sync, pipeline<thread_scope_thread>)>(
      target, source, static_cast<size_t>(bytes), group.thread_rank(),
      group.size());
}

} // namespace cuda

namespace cooperative_groups {

template <class Group, class Size>
__device__ __forceinline__ void memcpy_async(const Group &group, void *target,
                                             const void *source, Size bytes) {
  auto own = cuda::make_pipeline();
  cuda::memcpy_async(group, target, source, bytes, own);
  detail::note_async_commit();
}

/// Copies as many elements as both sides have.
template <class Group, class T, class TargetCount, class SourceCount>
__device__ __forceinline__ void memcpy_async(const Group &group, T *target,
                                             TargetCount room, const T *source,
                                             SourceCount available) {
  const auto fits = static_cast<size_t>(room),
             has = static_cast<size_t>(available);
  cooperative_groups::memcpy_async(group, target, source,
                                   (fits < has ? fits : has) * sizeof(T));
}

template <class Group>
__device__ __forceinline__ void wait(const Group &group) {
  detail::note_async_wait_all();
  group.sync();
}

template <unsigned Prior, class Group>
__device__ __forceinline__ void wait_prior(const Group &group) {
  detail::note_async_wait(Prior);
  group.sync();
}

} // namespace cooperative_groups
} // namespace hipify_half
#endif // __HIP__
#endif // HIPIFY_HALF_PIPELINE_H
