// The tiles of cooperative groups whose size is a constant.

#ifndef HIPIFY_HALF_DETAIL_TILES_H
#define HIPIFY_HALF_DETAIL_TILES_H

#include "groups.h"

#ifdef __HIP__
namespace hipify_half::detail {

// A namespace without functions, for argument-dependent lookup to search.
namespace tiles {

/// A tile within one warp.
template <unsigned Size>
class lane_tile : public cooperative_groups::thread_group {
public:
  static __device__ unsigned lanes() { return lane_range(first_lane(), Size); }
  static __device__ unsigned thread_rank() { return lane_id() % Size; }
  static __device__ void sync() { syncwarp(); }

  template <class T>
  static __device__ T shfl(HIPIFY_HALF_MAYBE_UNSET T value, int rank) {
    return detail::shuffle_at(value, rank, Size);
  }
  template <class T>
  static __device__ T shfl_up(HIPIFY_HALF_MAYBE_UNSET T value, unsigned delta) {
    return detail::shuffle_below(value, delta, Size);
  }
  template <class T>
  static __device__ T shfl_down(HIPIFY_HALF_MAYBE_UNSET T value,
                                unsigned delta) {
    return detail::shuffle_above(value, delta, Size);
  }
  template <class T>
  static __device__ T shfl_xor(HIPIFY_HALF_MAYBE_UNSET T value,
                               unsigned lane_mask) {
    return detail::shuffle_across(value, lane_mask, Size);
  }

  static __device__ int any(int predicate) {
    return any_sync(lanes(), predicate);
  }
  static __device__ int all(int predicate) {
    return all_sync(lanes(), predicate);
  }
  static __device__ unsigned ballot(int predicate) {
    return ballot_sync(lanes(), predicate) >> first_lane();
  }
  template <class T> static __device__ unsigned match_any(T value) {
    return match_any_sync(lanes(), value) >> first_lane();
  }
  template <class T> static __device__ unsigned match_all(T value, int &same) {
    return match_all_sync(lanes(), value, &same) >> first_lane();
  }

protected:
  __device__ lane_tile() : thread_group(scope::lanes, lanes()) {}

private:
  static __device__ unsigned first_lane() { return lane_id() & ~(Size - 1); }
};

/// A tile of several warps, which talk through shared memory.
template <unsigned Size>
class warp_tile : public cooperative_groups::thread_group {
public:
  static constexpr unsigned warps = Size / warp_size;

  static __device__ unsigned thread_rank() { return rank_in_block() % Size; }
  static __device__ void sync() { sync_warps(Size); }

  /// Each warp offers the `value` of its lane `speaker`. Returns the offer of
  /// the tile's warp `wanted`.
  template <class T>
  static __device__ T exchange(HIPIFY_HALF_MAYBE_UNSET T value,
                               unsigned speaker, unsigned wanted) {
    __shared__ int offers[most_warps][words<T>::count];
    const unsigned warp = rank_in_block() / warp_size;
    if (lane_id() == speaker)
      __builtin_memcpy(offers[warp], static_cast<const void *>(&value),
                       sizeof(T));
    sync();
    __builtin_memcpy(static_cast<void *>(&value),
                     offers[warp / warps * warps + wanted], sizeof(T));
    sync();
    return value;
  }

  template <class T>
  static __device__ T shfl(HIPIFY_HALF_MAYBE_UNSET T value, unsigned rank) {
    return exchange(value, rank % warp_size, rank % Size / warp_size);
  }
  static __device__ int any(int predicate) {
    return hipify_half::any(
        exchange(hipify_half::any(predicate), 0, lane_id() % warps));
  }
  static __device__ int all(int predicate) { return !any(!predicate); }

  // CUDA's tiles of several warps lack these. Code for AMD has them on a tile
  // that is one wavefront.
#if defined(__GFX9__) || !defined(__HIP_DEVICE_COMPILE__)
  template <class T> static __device__ T shfl_up(T value, unsigned delta) {
    return from_lane(value, wavefront_lane() - delta);
  }
  template <class T> static __device__ T shfl_down(T value, unsigned delta) {
    return from_lane(value, wavefront_lane() + delta);
  }
  template <class T> static __device__ T shfl_xor(T value, unsigned lane_mask) {
    return from_lane(value, wavefront_lane() ^ lane_mask);
  }
#endif

protected:
  __device__ warp_tile() : thread_group(scope::warps, Size) {}

private:
  /// A lane whose source lies outside the wavefront keeps its own value.
  template <class T> static __device__ T from_lane(T value, unsigned source) {
    static_assert(Size == 64, "this tile is wider than a wavefront");
    const unsigned lane = source < Size ? source : wavefront_lane();
    words<T> bytes(value);
#pragma unroll
    for (int &word : bytes.word)
      word = __builtin_amdgcn_ds_bpermute(static_cast<int>(lane * 4), word);
    __builtin_memcpy(static_cast<void *>(&value), bytes.word, sizeof(T));
    return value;
  }
};

} // namespace tiles
using namespace tiles;

template <unsigned Size, bool OneWarp = Size <= warp_size> struct tile_base {
  using type = lane_tile<Size>;
};
template <unsigned Size> struct tile_base<Size, false> {
  using type = warp_tile<Size>;
};

} // namespace hipify_half::detail

namespace hipify_half::cooperative_groups {

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public detail::tile_base<Size>::type {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size <= 1024,
                "a tile's size is a power of two up to 1024");

public:
  __device__ thread_block_tile(unsigned rank_in_parent, unsigned parent_size)
      : meta_rank(rank_in_parent / Size),
        meta_size((parent_size + Size - 1) / Size) {}

  static constexpr __device__ unsigned num_threads() { return Size; }
  static constexpr __device__ unsigned size() { return Size; }
  __device__ unsigned meta_group_rank() const { return meta_rank; }
  __device__ unsigned meta_group_size() const { return meta_size; }

private:
  unsigned meta_rank, meta_size;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
public:
  using thread_block_tile<Size, void>::thread_block_tile;
};

template <unsigned Size, class Parent>
__device__ thread_block_tile<Size, Parent>
tiled_partition(const Parent &parent) {
  if constexpr (Size > warp_size && __is_same(Parent, thread_block)) {
    parent.sync();
    if (parent.thread_rank() < detail::most_warps)
      detail::tile_arrivals()[parent.thread_rank()] = 0;
    parent.sync();
  }
  return {static_cast<unsigned>(parent.thread_rank()),
          static_cast<unsigned>(parent.size())};
}

__device__ inline thread_block_tile<1> this_thread() { return {0, 1}; }

} // namespace hipify_half::cooperative_groups
#endif // __HIP__

#endif // HIPIFY_HALF_DETAIL_TILES_H
