// The PTX by which the threads of a 32-lane warp work together.

#ifndef HIPIFY_HALF_PTX_THREADS_H
#define HIPIFY_HALF_PTX_THREADS_H

#include "../detail/ptx/call.h"
#include "../warp.h"

#ifdef __HIP__
namespace hipify_half::ptx {

__device__ __forceinline__ reg warp_in_block() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) /
         warp_size;
}

/// Nanoseconds since some time before the program. No instruction tells the
/// clock's rate, which is 25 MHz before gfx942 and 100 MHz from there on.
__device__ __forceinline__ reg global_timer() {
#if defined(__GFX9__) && !defined(__gfx942__) && !defined(__gfx950__) &&       \
    !defined(__gfx9_4_generic__)
  return 40 * static_cast<reg>(wall_clock64());
#else
  return 10 * static_cast<reg>(wall_clock64());
#endif
}

/// The forms without `.sync` have no mask, and concern the active lanes.
inline constexpr reg any_lane = detail::all_lanes;

/// `control` packs the last lane of a segment, and from bit 8 the mask that
/// tells segments apart. A second destination gets whether the source was in
/// it.
template <class F, unsigned N>
__device__ __forceinline__ void op_shfl(reg *const (&to)[N], reg a, reg b,
                                        reg control, reg = any_lane) {
  const auto lane = static_cast<int>(lane_id());
  const auto amount = static_cast<int>(b & 31);
  const auto segment_mask = static_cast<int>(control >> 8 & 31);
  const int first = lane & segment_mask;
  const int bound = first | (static_cast<int>(control & 31) & ~segment_mask);
  const int source = F::has("up")     ? lane - amount
                     : F::has("down") ? lane + amount
                     : F::has("bfly") ? lane ^ amount
                                      : first | (amount & ~segment_mask);
  const bool inside = F::has("up") ? source >= bound : source <= bound;
  const auto value = static_cast<unsigned>(a);
  const int width = warp_size - segment_mask;
  // CUDA's functions make this control, and know the cheaper patterns.
  if (__builtin_constant_p(control) &&
      (control & 31) == (F::has("up") ? 0 : 31))
    *to[0] = F::has("up")     ? shfl_up(value, amount, width)
             : F::has("down") ? shfl_down(value, amount, width)
             : F::has("bfly") ? shfl_xor(value, amount, width)
                              : hipify_half::shfl(value, amount, width);
  else
    *to[0] =
        detail::read_lane(value, static_cast<unsigned>(inside ? source : lane));
  if constexpr (N == 2)
    *to[1] = inside;
}

template <class F>
__device__ __forceinline__ reg op_vote(reg predicate, reg mask = any_lane) {
  const auto members = static_cast<unsigned>(mask);
  const bool yes = predicate != 0;
  return F::has("ballot") ? ballot_sync(members, yes)
         : F::has("all")  ? all_sync(members, yes) != 0
         : F::has("any")  ? any_sync(members, yes) != 0
                          : uni_sync(members, yes) != 0;
}

template <class F, unsigned N>
__device__ __forceinline__ void op_match(reg *const (&to)[N], reg a, reg mask) {
  const auto members = static_cast<unsigned>(mask);
  const auto value = static_cast<unsigned_of<type_of<F>::bits>>(a);
  int all_match = 0;
  *to[0] = F::has("any") ? match_any_sync(members, value)
                         : match_all_sync(members, value, &all_match);
  if constexpr (N == 2)
    *to[1] = all_match != 0;
}

template <class F> __device__ __forceinline__ reg op_redux(reg a, reg mask) {
  const auto members = static_cast<unsigned>(mask);
  // Flipping the sign bit gives signed numbers the order of unsigned ones.
  const unsigned flip = F::has("s32") && !F::has("add") ? 1U << 31 : 0;
  const unsigned value = static_cast<unsigned>(a) ^ flip;
  return flip ^ (F::has("add")   ? reduce_add_sync(members, value)
                 : F::has("min") ? reduce_min_sync(members, value)
                 : F::has("max") ? reduce_max_sync(members, value)
                 : F::has("and") ? reduce_and_sync(members, value)
                 : F::has("or")  ? reduce_or_sync(members, value)
                                 : reduce_xor_sync(members, value));
}

template <class F> __device__ __forceinline__ reg op_activemask() {
  return hipify_half::activemask();
}

template <class F> __device__ __forceinline__ void op_bar_warp(reg mask) {
  syncwarp(static_cast<unsigned>(mask));
}

/// PTX allows any time from none to twice the one asked for.
template <class F> __device__ __forceinline__ void op_nanosleep(reg) {
  __builtin_amdgcn_s_sleep(1);
}

template <class F> __device__ __forceinline__ void op_trap() {
  __builtin_trap();
}

/// A kernel starts after the one before it has ended, which PTX allows. So it
/// has nothing to wait for, and the next needs no signal.
template <class F> __device__ __forceinline__ void op_griddepcontrol() {}

HIPIFY_HALF_PTX_INSTRUCTION(griddepcontrol, op_griddepcontrol)
HIPIFY_HALF_PTX_INSTRUCTION(shfl, op_shfl)
HIPIFY_HALF_PTX_INSTRUCTION(vote, op_vote)
HIPIFY_HALF_PTX_INSTRUCTION(match, op_match)
HIPIFY_HALF_PTX_INSTRUCTION(redux, op_redux)
HIPIFY_HALF_PTX_INSTRUCTION(activemask, op_activemask)
HIPIFY_HALF_PTX_INSTRUCTION(bar_warp_sync, op_bar_warp)
HIPIFY_HALF_PTX_INSTRUCTION(nanosleep, op_nanosleep)
HIPIFY_HALF_PTX_INSTRUCTION(trap, op_trap)

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_THREADS_H
