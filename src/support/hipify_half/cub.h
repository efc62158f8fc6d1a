// The parts of CUB that hipCUB computes otherwise, mostly because it takes a
// warp to be a wavefront. These keep 32 lanes.

#ifndef HIPIFY_HALF_CUB_H
#define HIPIFY_HALF_CUB_H

#include "warp.h"

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hipcub/hipcub.hpp>
#endif

namespace hipify_half::cub {

// The unnamed parameters are CUB's obsolete architecture.

template <class T, int Lanes = warp_size, int = 0>
using WarpReduce = hipcub::WarpReduce<T, Lanes>;

template <class T, int Lanes = warp_size, int = 0>
using WarpScan = hipcub::WarpScan<T, Lanes>;

template <class T, int Items,
          hipcub::WarpLoadAlgorithm Algorithm = hipcub::WARP_LOAD_DIRECT,
          int Lanes = warp_size, int = 0>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Lanes>;

template <class T, int Items,
          hipcub::WarpStoreAlgorithm Algorithm = hipcub::WARP_STORE_DIRECT,
          int Lanes = warp_size, int = 0>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Lanes>;

/// What follows the lanes only chooses among ways to the same result.
template <class T, int Items, int Lanes = warp_size, auto...>
using WarpExchange = hipcub::WarpExchange<T, Items, Lanes>;

template <class Key, int Items, int Lanes = warp_size,
          class Value = hipcub::NullType, int = 0>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Lanes, Value>;

inline constexpr int warp_threads = warp_size;

#define HIPIFY_HALF_CUB_PTX_WARP_THREADS 32
#define HIPIFY_HALF_CUB_PTX_SMEM_BANKS 32
#define HIPIFY_HALF_CUB_PTX_LOG_WARP_THREADS 5
#define HIPIFY_HALF_CUB_PTX_LOG_SMEM_BANKS 5
#define HIPIFY_HALF_CUB_WARP_THREADS(architecture) 32
#define HIPIFY_HALF_CUB_SMEM_BANKS(architecture) 32
#define HIPIFY_HALF_CUB_LOG_WARP_THREADS(architecture) 5
#define HIPIFY_HALF_CUB_LOG_SMEM_BANKS(architecture) 5

__device__ inline unsigned LaneId() { return lane_id(); }

__device__ inline unsigned WarpId() {
  return hipcub::RowMajorTid(blockDim.x, blockDim.y, blockDim.z) / warp_size;
}

template <int Lanes> __host__ __device__ unsigned WarpMask(unsigned warp) {
  const unsigned first =
      (Lanes & (Lanes - 1)) == 0 ? warp * Lanes % warp_size : 0;
  return detail::all_lanes >> (warp_size - Lanes) << first;
}

__device__ inline unsigned LaneMaskLt() { return (1u << lane_id()) - 1; }
__device__ inline unsigned LaneMaskLe() { return (2u << lane_id()) - 1; }
__device__ inline unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ inline unsigned LaneMaskGe() { return ~LaneMaskLt(); }

__device__ inline void WARP_SYNC(unsigned mask) { syncwarp(mask); }
__device__ inline int WARP_ANY(int predicate, unsigned mask) {
  return any_sync(mask, predicate);
}
__device__ inline int WARP_ALL(int predicate, unsigned mask) {
  return all_sync(mask, predicate);
}
__device__ inline unsigned WARP_BALLOT(int predicate, unsigned mask) {
  return ballot_sync(mask, predicate);
}

// hipCUB's shuffles ignore `first` and `last`, the lanes of a logical warp
// beyond which a thread keeps its own value.

template <int Lanes, class T>
__device__ T ShuffleUp(T value, int delta, int first, unsigned) {
  const int lane = lane_id();
  return detail::read_lane(
      value, lane % Lanes - delta >= first % Lanes ? lane - delta : lane);
}

template <int Lanes, class T>
__device__ T ShuffleDown(T value, int delta, int last, unsigned) {
  const int lane = lane_id();
  return detail::read_lane(
      value, lane % Lanes + delta <= last % Lanes ? lane + delta : lane);
}

/// Where a thread's `item` lies, when each warp has a stretch of its own.
__device__ inline int warp_striped(int rank, int items, int item) {
  return rank / warp_size * warp_size * items + item * warp_size +
         rank % warp_size;
}

template <class T, int Items, class In>
__device__ void LoadDirectWarpStriped(int rank, In in, T (&items)[Items],
                                      int valid = __INT_MAX__) {
#pragma unroll
  for (int i = 0; i < Items; ++i)
    if (const int at = warp_striped(rank, Items, i); at < valid)
      items[i] = in[at];
}

template <class T, class Default, int Items, class In>
__device__ void LoadDirectWarpStriped(int rank, In in, T (&items)[Items],
                                      int valid, Default beyond) {
  for (T &item : items)
    item = beyond;
  cub::LoadDirectWarpStriped(rank, in, items, valid);
}

template <class T, int Items, class Out>
__device__ void StoreDirectWarpStriped(int rank, Out out, T (&items)[Items],
                                       int valid = __INT_MAX__) {
#pragma unroll
  for (int i = 0; i < Items; ++i)
    if (const int at = warp_striped(rank, Items, i); at < valid)
      out[at] = items[i];
}

/// One item for each thread of a block, in rows that one warp's lanes go along.
template <class T, int Threads, int = 0> struct BlockRakingLayout {
  enum {
    SHARED_ELEMENTS = Threads,
    MAX_RAKING_THREADS = Threads < warp_size ? Threads : warp_size,
    SEGMENT_LENGTH = (Threads - 1) / MAX_RAKING_THREADS + 1,
    RAKING_THREADS = (Threads - 1) / SEGMENT_LENGTH + 1,
    HAS_CONFLICTS = warp_size % SEGMENT_LENGTH == 0,
    CONFLICT_DEGREE =
        HAS_CONFLICTS ? MAX_RAKING_THREADS * SEGMENT_LENGTH / warp_size : 1,
    USE_SEGMENT_PADDING = SEGMENT_LENGTH > 2 && SEGMENT_LENGTH % 2 == 0,
    GRID_ELEMENTS = RAKING_THREADS * (SEGMENT_LENGTH + USE_SEGMENT_PADDING),
    UNGUARDED = Threads % RAKING_THREADS == 0,
  };

  struct alignas(16) alignas(T) _TempStorage {
    T buff[GRID_ELEMENTS];
  };
  struct TempStorage : hipcub::Uninitialized<_TempStorage> {};

  static __device__ T *RakingPtr(TempStorage &storage, unsigned row) {
    return storage.Alias().buff + row * (GRID_ELEMENTS / RAKING_THREADS);
  }
  static __device__ T *PlacementPtr(TempStorage &storage, unsigned rank) {
    return RakingPtr(storage, rank / SEGMENT_LENGTH) + rank % SEGMENT_LENGTH;
  }
};

/// Combines values in the order of CUB's default algorithm, so sums round
/// alike: a tree within each 32 threads, then those from first to last. As in
/// CUB, only the block's first thread gets the result.
template <class T, int DimX,
          hipcub::BlockReduceAlgorithm = hipcub::BLOCK_REDUCE_WARP_REDUCTIONS,
          int DimY = 1, int DimZ = 1, int = 0>
class BlockReduce {
  static constexpr int threads = DimX * DimY * DimZ;
  static constexpr int warps = (threads + warp_size - 1) / warp_size;

public:
  struct TempStorage {
    alignas(T) unsigned char partials[warps][sizeof(T)];
  };

  __device__ BlockReduce() : storage(own_storage()) {}
  __device__ BlockReduce(TempStorage &storage) : storage(storage) {}

  template <class Op> __device__ T Reduce(T value, Op op, int valid = threads) {
    valid = valid < threads ? valid : threads;
    const int rank = hipcub::RowMajorTid(DimX, DimY, DimZ);
    const int lane = rank % warp_size;
#pragma unroll
    for (int delta = 1; delta < warp_size; delta *= 2) {
      const T above = detail::read_lane(value, (lane + delta) % warp_size);
      if (lane + delta < warp_size && rank + delta < valid)
        value = op(value, above);
    }
    if (lane == 0)
      __builtin_memcpy(storage.partials[rank / warp_size],
                       static_cast<const void *>(&value), sizeof(T));
    __syncthreads();
    if (rank == 0) {
#pragma unroll
      for (int warp = 1; warp < warps; ++warp)
        if (warp * warp_size < valid)
          value =
              op(value, reinterpret_cast<const T &>(storage.partials[warp]));
    }
    return value;
  }

  template <int Items, class Op>
  __device__ T Reduce(T (&values)[Items], Op op) {
    T value = values[0];
#pragma unroll
    for (int i = 1; i < Items; ++i)
      value = op(value, values[i]);
    return Reduce(value, op);
  }

  __device__ T Sum(T value, int valid = threads) {
    return Reduce(value, hipcub::Sum(), valid);
  }
  template <int Items> __device__ T Sum(T (&values)[Items]) {
    return Reduce(values, hipcub::Sum());
  }

private:
  static __device__ TempStorage &own_storage() {
    __shared__ TempStorage own;
    return own;
  }

  TempStorage &storage;
};

/// hipCUB's Min and Max start from std::numeric_limits, which gives 0 for the
/// 16-bit types.
struct DeviceSegmentedReduce : hipcub::DeviceSegmentedReduce {
#define HIPIFY_HALF_EXTREME(Name, start)                                       \
  template <class In, class Out, class Offsets>                                \
  static hipError_t Name(void *storage, size_t &bytes, In in, Out out,         \
                         int segments, Offsets begins, Offsets ends,           \
                         hipStream_t stream = nullptr) {                       \
    using T = typename std::iterator_traits<In>::value_type;                   \
    return Reduce(storage, bytes, in, out, segments, begins, ends,             \
                  hipcub::Name(), hipcub::detail::start<T>(), stream);         \
  }
  HIPIFY_HALF_EXTREME(Min, get_max_value)
  HIPIFY_HALF_EXTREME(Max, get_lowest_value)
#undef HIPIFY_HALF_EXTREME
};

} // namespace hipify_half::cub

// Ports use this name, since PyTorch's hipify rewrites the other.
namespace hipify_half {
namespace cub32 = cub;
} // namespace hipify_half
#endif // __HIP__

#endif // HIPIFY_HALF_CUB_H
