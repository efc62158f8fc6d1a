// Barriers that only some of a block's threads meet at. AMD GPUs have one
// barrier, for all of them, so these count in memory and waiting threads spin.

#ifndef HIPIFY_HALF_DETAIL_BARRIERS_H
#define HIPIFY_HALF_DETAIL_BARRIERS_H

#include "../../warp.h"
#include "atomics.h"

#ifdef __HIP__
namespace hipify_half::detail {

/// The state of an mbarrier or a cuda::barrier. From the low end, it holds the
/// arrivals that this phase still needs, those that each phase needs, and the
/// parity of the phase. A token is the state before an arrival.
template <cuda::thread_scope Scope = cuda::thread_scope_block>
struct phase_counter {
  using bits __attribute__((may_alias)) = unsigned long long;
  static constexpr unsigned most = 0x7fffffff;
  bits state;

  static constexpr unsigned long long starting_with(unsigned long long count) {
    return count << 32 | count;
  }
  static constexpr unsigned pending(unsigned long long token) {
    return token & most;
  }
  static constexpr bool parity(unsigned long long token) { return token >> 63; }

  /// With `drop`, later phases need `count` fewer arrivals. The last thread to
  /// arrive calls `complete` before the phase ends.
  template <class Completion>
  __device__ __forceinline__ unsigned long long
  arrive(unsigned count, bool drop, Completion &&complete) {
    const unsigned long long change = drop ? starting_with(count) : count;
    const unsigned long long token =
        atomics::subtract<Scope>(&state, change, __ATOMIC_ACQ_REL);
    if (pending(token) == count) {
      complete();
      atomics::add<Scope>(&state, 1ULL << 63 | ((token - change) >> 32 & most),
                          __ATOMIC_RELEASE);
    }
    // The branch must end here: no lane may wait before the last has taken it.
    __builtin_amdgcn_wave_barrier();
    return token;
  }

  __device__ __forceinline__ unsigned long long arrive(unsigned count = 1,
                                                       bool drop = false) {
    return arrive(count, drop, [] {});
  }

  /// Whether the latest phase with this parity is complete. Callers spin.
  __device__ __forceinline__ bool has_passed(bool phase) const {
    if (parity(atomics::load<Scope>(&state, __ATOMIC_ACQUIRE)) != phase)
      return true;
    __builtin_amdgcn_s_sleep(1);
    return false;
  }
};

/// The number of this launch in its queue. Clang has no builtin for it.
extern "C" __device__ unsigned long long
hipify_half_dispatch_id() __asm("llvm.amdgcn.dispatch.id");

/// One of PTX's 16 numbered barriers, which count warps.
///
/// Shared memory starts with whatever was left in it, and a kernel has no place
/// at which all its threads are sure to pass. So the state bears a mark of this
/// block of this launch, and without it counts as new.
class named_barrier {
public:
  __device__ explicit named_barrier(unsigned number)
      : state(states()[number]) {}

  /// Returns the round that the caller's warp has arrived for.
  __device__ unsigned arrive(unsigned threads) {
    const unsigned leader = __builtin_ctz(activemask());
    unsigned long long seen = 0, before = 0;
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_wave_barrier();
    for (bool done = lane_id() != leader; !done;) {
      before =
          seen >> mark_shift == own_mark() ? seen : own_mark() << mark_shift;
      const bool is_last = (before % round_unit + 1) * warp_size >= threads;
      const unsigned long long after =
          is_last ? own_mark() << mark_shift |
                        (round_of(before) + 1) % rounds * round_unit
                  : before + 1;
      done = atomics::compare_exchange<scope>(&state, seen, after);
    }
    return read_lane(round_of(before), leader);
  }

  __device__ void wait(unsigned round) const {
    while (round_of(atomics::load<scope>(&state, __ATOMIC_ACQUIRE)) == round)
      __builtin_amdgcn_s_sleep(1);
  }

private:
  // The state is the mark, the round and the warps that have arrived.
  static constexpr unsigned mark_shift = 16, round_unit = 64, rounds = 1024;
  static constexpr atomics::scope scope = cuda::thread_scope_block;

  static __device__ unsigned long long *states() {
    __shared__ unsigned long long all[16];
    return all;
  }

  static constexpr unsigned round_of(unsigned long long bits) {
    return bits / round_unit % rounds;
  }

  /// 48 well-mixed bits, never all zero.
  static __device__ unsigned long long own_mark() {
    const unsigned long long parts[] = {
        reinterpret_cast<unsigned long long>(__builtin_amdgcn_dispatch_ptr()),
        hipify_half_dispatch_id(), __builtin_amdgcn_workgroup_id_x(),
        static_cast<unsigned long long>(__builtin_amdgcn_workgroup_id_y())
                << 32 |
            __builtin_amdgcn_workgroup_id_z()};
    unsigned long long mixed = 0;
#pragma unroll
    for (const unsigned long long part : parts)
      mixed = (mixed ^ mixed >> 32 ^ part) * 0x9e3779b97f4a7c15ULL;
    return mixed >> mark_shift | 1ULL << 47;
  }

  unsigned long long &state;
};

/// Barrier 0 for all threads is also what __syncthreads() arrives at.
__device__ __forceinline__ bool is_block_barrier(unsigned number,
                                                 unsigned threads) {
  return number == 0 && threads >= blockDim.x * blockDim.y * blockDim.z;
}

} // namespace hipify_half::detail

namespace hipify_half {

/// Every thread of the block takes part, so the barrier's number is of no use.
__device__ __forceinline__ void barrier_sync(unsigned) { __syncthreads(); }

__device__ __forceinline__ void barrier_sync(unsigned number,
                                             unsigned threads) {
  if (detail::is_block_barrier(number, threads))
    return __syncthreads();
  detail::named_barrier barrier(number % 16);
  barrier.wait(barrier.arrive(threads));
}

__device__ __forceinline__ void barrier_arrive(unsigned number,
                                               unsigned threads) {
  if (detail::is_block_barrier(number, threads))
    return __syncthreads();
  detail::named_barrier(number % 16).arrive(threads);
}

} // namespace hipify_half
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_BARRIERS_H
