// Shuffles whose pattern the optimiser knows. Most need no trip through the LDS
// crossbar: DPP moves values within rows of 16 lanes, as part of the
// instruction that uses them.

#ifndef HIPIFY_HALF_DETAIL_LANE_PATTERNS_H
#define HIPIFY_HALF_DETAIL_LANE_PATTERNS_H

#include "lanes.h"

#ifdef __HIP__
namespace hipify_half::detail {

/// DPP's controls. The last four take a distance.
enum dpp_control {
  quad_xor_1 = 0xb1,
  quad_xor_2 = 0x4e,
  /// Times the lane of each quad that the others read.
  quad_broadcast = 0x55,
  row_from_above = 0x100,
  row_from_below = 0x110,
  row_rotate = 0x120,
  row_xor = 0x160,
};

/// Quads of a row that are not in `Quads` get `otherwise`. An inactive source
/// gives 0, as in read_lane.
template <int Control, int Quads = 15>
__device__ __forceinline__ int dpp(int word, int otherwise = 0) {
  return __builtin_amdgcn_update_dpp(otherwise, word, Control, 15, Quads, true);
}

template <class T, class Move>
__device__ __forceinline__ T move_words(HIPIFY_HALF_MAYBE_UNSET T value,
                                        Move move) {
  words<T> bytes(value);
#pragma unroll
  for (int &word : bytes.word) {
    [[clang::always_inline]] word = move(word);
  }
  __builtin_memcpy(static_cast<void *>(&value), bytes.word, sizeof(T));
  return value;
}

/// Whether `distance` is a power of two up to `most`, and known to be.
__device__ __forceinline__ bool is_known_step(unsigned distance,
                                              unsigned most) {
  return __builtin_constant_p(distance) && distance - 1 < most &&
         (distance & (distance - 1)) == 0;
}

/// The `value` of the lane whose number differs in `bit`: 1, 2, 4, 8 or 16.
template <class T>
__device__ __forceinline__ T read_lane_across(HIPIFY_HALF_MAYBE_UNSET T value,
                                              unsigned bit) {
  return detail::move_words(value, [bit](int word) {
    switch (bit) {
    case 1:
      return dpp<quad_xor_1>(word);
    case 2:
      return dpp<quad_xor_2>(word);
    case 8:
      return dpp<row_rotate + 8>(word);
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
    case 4:
      return dpp<row_xor + 4>(word);
    default:
      return static_cast<int>(__builtin_amdgcn_permlanex16(
          word, word, 0x76543210, 0xfedcba98, false, true));
#else
    case 4:
      return dpp<row_from_below + 4, 0b1010>(word,
                                             dpp<row_from_above + 4>(word));
    default:
      return __builtin_amdgcn_ds_swizzle(word, 16 << 10 | 31);
#endif
    }
  });
}

/// The `value` of the lane 1, 2, 4 or 8 away in a row, in the `Direction` of
/// row_from_above or row_from_below.
template <dpp_control Direction, class T>
__device__ __forceinline__ T read_lane_along(HIPIFY_HALF_MAYBE_UNSET T value,
                                             unsigned distance) {
  return detail::move_words(value, [distance](int word) {
    return distance == 1   ? dpp<Direction + 1>(word)
           : distance == 2 ? dpp<Direction + 2>(word)
           : distance == 4 ? dpp<Direction + 4>(word)
                           : dpp<Direction + 8>(word);
  });
}

/// The `value` of lane `index` of the caller's quad; `index` is a constant.
template <class T>
__device__ __forceinline__ T read_lane_of_quad(HIPIFY_HALF_MAYBE_UNSET T value,
                                               unsigned index) {
  return detail::move_words(value, [index](int word) {
    return index == 0   ? dpp<0>(word)
           : index == 1 ? dpp<quad_broadcast>(word)
           : index == 2 ? dpp<2 * quad_broadcast>(word)
                        : dpp<3 * quad_broadcast>(word);
  });
}

/// The `value` of lane `index` of the caller's warp; `index` is a constant.
template <class T>
__device__ __forceinline__ T read_lane_of_warp(HIPIFY_HALF_MAYBE_UNSET T value,
                                               unsigned index) {
  return detail::move_words(value, [index](int word) {
    const int first = __builtin_amdgcn_readlane(word, static_cast<int>(index));
    if (__builtin_amdgcn_wavefrontsize() == 32)
      return first;
    const int second =
        __builtin_amdgcn_readlane(word, static_cast<int>(32 + index));
    return warp_start() == 0 ? first : second;
  });
}

/// Combines `value` over `members`, which are all active, and gives each of
/// them the result. `combine` is commutative and associative.
template <class T, class Combine>
__device__ __forceinline__ T reduce_lanes(unsigned members, T value,
                                          Combine combine) {
  if (members == all_lanes) {
#pragma unroll
    for (unsigned step = 16; step != 0; step /= 2)
      value = combine(value, detail::read_lane_across(value, step));
    return value;
  }
  T total = detail::read_lane(value, __builtin_ctz(members));
  while ((members &= members - 1) != 0)
    total = combine(total, detail::read_lane(value, __builtin_ctz(members)));
  return total;
}

} // namespace hipify_half::detail

#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_LANE_PATTERNS_H
