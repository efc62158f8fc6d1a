// PTX's barriers: for a block, for some of its warps, and in shared memory.

#ifndef HIPIFY_HALF_PTX_BARRIERS_H
#define HIPIFY_HALF_PTX_BARRIERS_H

#include "../address_space.h"
#include "../detail/ptx/call.h"
#include "../detail/threads/annotations.h"
#include "../detail/threads/barriers.h"

#ifdef __HIP__
namespace hipify_half::ptx {

template <class F> __device__ __forceinline__ void op_bar(reg number) {
  barrier_sync(static_cast<unsigned>(number));
}

template <class F>
__device__ __forceinline__ void op_bar_count(reg number, reg threads) {
  if constexpr (F::has("arrive"))
    barrier_arrive(static_cast<unsigned>(number),
                   static_cast<unsigned>(threads));
  else
    barrier_sync(static_cast<unsigned>(number), static_cast<unsigned>(threads));
}

template <class F>
__device__ __forceinline__ reg op_bar_red(reg, reg predicate) {
  const bool yes = predicate != 0;
  return F::has("popc")  ? static_cast<reg>(__syncthreads_count(yes))
         : F::has("and") ? __syncthreads_and(yes) != 0
                         : __syncthreads_or(yes) != 0;
}

using mbarrier = detail::phase_counter<>;

/// A generic address of shared memory has the shared one in its low half.
__device__ __forceinline__ mbarrier &mbarrier_at(reg address) {
  return *static_cast<mbarrier *>(cvta_shared_to_generic(address));
}

template <class F>
__device__ __forceinline__ void op_mbarrier_init(reg address, reg count) {
  mbarrier_at(address).state =
      mbarrier::starting_with(static_cast<unsigned>(count));
}

/// The memory is free for other uses as it is.
template <class F> __device__ __forceinline__ void op_mbarrier_inval(reg) {}

template <class F>
__device__ __forceinline__ reg op_mbarrier_arrive(reg address, reg count = 1) {
  return mbarrier_at(address).arrive(static_cast<unsigned>(count),
                                     F::has("arrive_drop"));
}

/// `phase` is a token or a parity. A limit on the time is only a hint.
template <class F>
__device__ __forceinline__ reg op_mbarrier_test(reg address, reg phase,
                                                reg = 0) {
  return mbarrier_at(address).has_passed(
      F::has("parity") ? (phase & 1) != 0 : mbarrier::parity(phase));
}

template <class F>
__device__ __forceinline__ reg op_mbarrier_pending_count(reg token) {
  return mbarrier::pending(token);
}

/// The thread's copies are complete already. Without `.noinc` their arrival
/// only makes up for raising the count.
template <class F>
__device__ __forceinline__ void op_cp_async_mbarrier(reg address) {
  detail::note_async_wait_all();
  if constexpr (F::has("noinc"))
    mbarrier_at(address).arrive();
  else
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
}

template <class F, class... Regs>
__device__ __forceinline__ auto any_bar(Regs... sources) {
  if constexpr (F::has("red"))
    return op_bar_red<F>(sources...);
  else if constexpr (sizeof...(Regs) == 2)
    op_bar_count<F>(sources...);
  else
    op_bar<F>(sources...);
}

HIPIFY_HALF_PTX_INSTRUCTION(bar, any_bar)
HIPIFY_HALF_PTX_INSTRUCTION(mbarrier_init, op_mbarrier_init)
HIPIFY_HALF_PTX_INSTRUCTION(mbarrier_inval, op_mbarrier_inval)
HIPIFY_HALF_PTX_INSTRUCTION(mbarrier_arrive, op_mbarrier_arrive)
HIPIFY_HALF_PTX_INSTRUCTION(mbarrier_test, op_mbarrier_test)
HIPIFY_HALF_PTX_INSTRUCTION(mbarrier_pending_count, op_mbarrier_pending_count)
HIPIFY_HALF_PTX_INSTRUCTION(cp_async_mbarrier, op_cp_async_mbarrier)

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_BARRIERS_H
