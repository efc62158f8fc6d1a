// CUDA's warp functions, for warps of 32 lanes on every AMD GPU. Masks are
// 32-bit values, and each half of a 64-lane wavefront is a warp of its own.

#ifndef HIPIFY_HALF_WARP_H
#define HIPIFY_HALF_WARP_H

#include "detail/overloads.h"
#include "detail/threads/annotations.h"
#include "detail/threads/lane_patterns.h"

namespace hipify_half {

inline constexpr int warp_size = 32;

#ifdef __HIP__

/// The caller's place in its warp, 0 to 31.
__device__ __forceinline__ unsigned lane_id() {
  return detail::wavefront_lane() & 31;
}

__device__ __forceinline__ unsigned activemask() {
  return detail::lanes_where(true);
}

/// The lanes of a wavefront run in step, so only memory needs ordering.
HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ void
syncwarp(unsigned = detail::all_lanes) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// Shuffles. A warp splits into segments of `width` lanes; a lane whose source
// lies beyond its segment keeps its own value. Only the low five bits of a
// lane number or distance count.

namespace detail {

/// The bits of a lane number that count within its segment.
constexpr unsigned within_segment(int width) {
  return ~static_cast<unsigned>(warp_size - width) & 31;
}

/// Whether the optimiser knows `width`, and it is at most `most`.
__device__ __forceinline__ bool is_known_width(int width, unsigned most) {
  return __builtin_constant_p(width) && within_segment(width) < most;
}

__device__ __forceinline__ bool is_in_segment(unsigned source, int width) {
  return source <= (lane_id() | within_segment(width));
}

template <class T>
__device__ __forceinline__ T shuffle_at(HIPIFY_HALF_MAYBE_UNSET T value,
                                        unsigned index, int width) {
  if (__builtin_constant_p(index) && __builtin_constant_p(width)) {
    if (width == warp_size)
      return detail::read_lane_of_warp(value, index % warp_size);
    if (width == 4)
      return detail::read_lane_of_quad(value, index % 4);
  }
  return detail::read_lane(value, (lane_id() & ~within_segment(width)) |
                                      (index & within_segment(width)));
}

template <class T>
__device__ __forceinline__ T shuffle_below(HIPIFY_HALF_MAYBE_UNSET T value,
                                           unsigned delta, int width) {
  delta &= 31;
  const bool inside = (lane_id() & within_segment(width)) >= delta;
  if (!is_known_width(width, 16) || !is_known_step(delta, 8))
    return detail::read_lane(value, inside ? lane_id() - delta : lane_id());
  const T moved = detail::read_lane_along<row_from_below>(value, delta);
  return inside ? moved : value;
}

template <class T>
__device__ __forceinline__ T shuffle_above(HIPIFY_HALF_MAYBE_UNSET T value,
                                           unsigned delta, int width) {
  delta &= 31;
  const bool inside = is_in_segment(lane_id() + delta, width);
  if (!is_known_width(width, 16) || !is_known_step(delta, 8))
    return detail::read_lane(value, inside ? lane_id() + delta : lane_id());
  const T moved = detail::read_lane_along<row_from_above>(value, delta);
  return inside ? moved : value;
}

template <class T>
__device__ __forceinline__ T shuffle_across(HIPIFY_HALF_MAYBE_UNSET T value,
                                            unsigned lane_mask, int width) {
  lane_mask &= 31;
  if (__builtin_constant_p(width) && is_known_step(lane_mask, 16) &&
      (lane_mask & within_segment(width)) != 0)
    return detail::read_lane_across(value, lane_mask);
  const unsigned source = lane_id() ^ lane_mask;
  return detail::read_lane(value,
                           is_in_segment(source, width) ? source : lane_id());
}

} // namespace detail

// A shuffle's mask only says whom to wait for, and those lanes are here.
#define HIPIFY_HALF_SHUFFLE(name, Offset, shuffle)                             \
  template <class T>                                                           \
  __device__ __forceinline__ detail::operand<T> name(                          \
      HIPIFY_HALF_MAYBE_UNSET T value, Offset offset, int width = warp_size) { \
    return detail::shuffle<detail::operand<T>>(                                \
        value, static_cast<unsigned>(offset), width);                          \
  }                                                                            \
  template <class T>                                                           \
  HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ detail::operand<T>    \
  name##_sync(unsigned, HIPIFY_HALF_MAYBE_UNSET T value, Offset offset,        \
              int width = warp_size) {                                         \
    return hipify_half::name(value, offset, width);                            \
  }
HIPIFY_HALF_SHUFFLE(shfl, int, shuffle_at)
HIPIFY_HALF_SHUFFLE(shfl_up, unsigned, shuffle_below)
HIPIFY_HALF_SHUFFLE(shfl_down, unsigned, shuffle_above)
HIPIFY_HALF_SHUFFLE(shfl_xor, int, shuffle_across)
#undef HIPIFY_HALF_SHUFFLE

// Votes. Lanes with different masks may vote in one call, and a mask may name
// lanes that have exited.

HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ unsigned
ballot_sync(unsigned mask, int predicate) {
  return detail::lanes_where(predicate != 0) & mask;
}

HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ int
any_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, predicate) != 0;
}

HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ int
all_sync(unsigned mask, int predicate) {
  return !any_sync(mask, !predicate);
}

HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ int
uni_sync(unsigned mask, int predicate) {
  const unsigned yes = ballot_sync(mask, predicate);
  const unsigned no = ballot_sync(mask, !predicate);
  return yes == 0 || no == 0;
}

__device__ __forceinline__ unsigned ballot(int predicate) {
  return ballot_sync(detail::all_lanes, predicate);
}

__device__ __forceinline__ int any(int predicate) {
  return any_sync(detail::all_lanes, predicate);
}

__device__ __forceinline__ int all(int predicate) {
  return all_sync(detail::all_lanes, predicate);
}

// Matches.

namespace detail {

/// Those of `lanes` that hold the same value as the first of them.
template <class T>
__device__ __forceinline__ unsigned like_first(unsigned lanes, T value) {
  const T first = detail::read_lane(value, __builtin_ctz(lanes));
  return ballot_sync(lanes, detail::same_bits(value, first));
}

} // namespace detail

template <class T>
HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ unsigned
match_any_sync(unsigned mask, T value) {
  unsigned peers = 0;
  for (unsigned pending = mask & activemask(); pending != 0;) {
    const unsigned group =
        detail::like_first<detail::operand<T>>(pending, value);
    if (group >> lane_id() & 1)
      peers = group;
    pending &= ~group;
  }
  return peers;
}

template <class T>
HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ unsigned
match_all_sync(unsigned mask, T value, int *all_match) {
  const unsigned members = mask & activemask();
  *all_match =
      detail::like_first<detail::operand<T>>(members, value) == members;
  return *all_match ? members : 0;
}

// Reductions.

#define HIPIFY_HALF_WARP_REDUCTION(name, type, expression)                     \
  HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ type name(            \
      unsigned mask, type value) {                                             \
    return detail::reduce_lanes(mask & activemask(), value,                    \
                                [](type a, type b) { return expression; });    \
  }
HIPIFY_HALF_WARP_REDUCTION(reduce_add_sync, unsigned, a + b)
HIPIFY_HALF_WARP_REDUCTION(reduce_min_sync, unsigned, a < b ? a : b)
HIPIFY_HALF_WARP_REDUCTION(reduce_max_sync, unsigned, a < b ? b : a)
HIPIFY_HALF_WARP_REDUCTION(reduce_min_sync, int, a < b ? a : b)
HIPIFY_HALF_WARP_REDUCTION(reduce_max_sync, int, a < b ? b : a)
HIPIFY_HALF_WARP_REDUCTION(reduce_and_sync, unsigned, (a & b))
HIPIFY_HALF_WARP_REDUCTION(reduce_or_sync, unsigned, a | b)
HIPIFY_HALF_WARP_REDUCTION(reduce_xor_sync, unsigned, a ^ b)
#undef HIPIFY_HALF_WARP_REDUCTION

/// Adds as unsigned, since the sum wraps.
HIPIFY_HALF_TAKES_LANE_MASK __device__ __forceinline__ int
reduce_add_sync(unsigned mask, int value) {
  return static_cast<int>(reduce_add_sync(mask, static_cast<unsigned>(value)));
}

namespace detail {

/// A barrier that counts the threads in which `predicate` holds. Any thread may
/// have returned, so none has a part of its own.
__device__ __forceinline__ int count_at_barrier(bool predicate) {
  // Its size keeps dynamic shared memory, which follows, aligned as in CUDA.
  __shared__ __attribute__((aligned(16))) int total[4];
  total[0] = 0;
  __syncthreads();
  const unsigned votes = lanes_where(predicate);
  if (predicate && lane_id() == static_cast<unsigned>(__builtin_ctz(votes)))
    __hip_atomic_fetch_add(total, __builtin_popcount(votes), __ATOMIC_RELAXED,
                           __HIP_MEMORY_SCOPE_WORKGROUP);
  __syncthreads();
  const int count = total[0];
  __syncthreads();
  return count;
}

} // namespace detail

#endif // __HIP__

} // namespace hipify_half

#ifdef __HIP__
// HIP's own read certain lanes of each wavefront, which may have returned.
#define HIPIFY_HALF_COUNTING_BARRIER(name, holds, result)                      \
  HIPIFY_HALF_OUTRANK __device__ __forceinline__ int(name)(int predicate) {    \
    const int count = hipify_half::detail::count_at_barrier(holds);            \
    return result;                                                             \
  }
HIPIFY_HALF_COUNTING_BARRIER(__syncthreads_count, predicate != 0, count)
HIPIFY_HALF_COUNTING_BARRIER(__syncthreads_or, predicate != 0, count != 0)
HIPIFY_HALF_COUNTING_BARRIER(__syncthreads_and, predicate == 0, count == 0)
#undef HIPIFY_HALF_COUNTING_BARRIER
#endif

#endif // HIPIFY_HALF_WARP_H
