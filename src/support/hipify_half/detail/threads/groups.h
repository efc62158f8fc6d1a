// The groups of cooperative groups. HIP's own have 64-bit masks, and a
// coalesced group there spans two of CUDA's warps.

#ifndef HIPIFY_HALF_DETAIL_GROUPS_H
#define HIPIFY_HALF_DETAIL_GROUPS_H

#include "../../warp.h"
#include "atomics.h"

#ifdef __HIP__
namespace hipify_half::detail {

__device__ inline unsigned block_size() {
  return blockDim.x * blockDim.y * blockDim.z;
}

__device__ inline unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

/// The `count` lanes from `first` on.
constexpr unsigned lane_range(unsigned first, unsigned count) {
  return all_lanes >> (32 - count) << first;
}

/// The lane of `members` that has `rank` members below it; 32 if there is none.
__device__ inline unsigned lane_of_rank(unsigned members, unsigned rank) {
  for (; rank != 0 && members != 0; --rank)
    members &= members - 1;
  return members == 0 ? 32 : __builtin_ctz(members);
}

inline constexpr unsigned most_warps = 1024 / warp_size;

/// How many warps have come to the barrier of each tile of 64 to 1024 threads.
/// Tile i of n threads is node 1024 / n + i of a binary tree.
__device__ inline unsigned *tile_arrivals() {
  __shared__ unsigned arrivals[most_warps];
  return arrivals;
}

/// A barrier for the caller's tile of several warps. AMD GPUs have none in
/// hardware for part of a block.
__device__ inline void sync_warps(unsigned tile_size) {
  unsigned *arrivals = tile_arrivals() + (1024 + rank_in_block()) / tile_size;
  const unsigned warps = tile_size / warp_size;
  unsigned ticket = 0;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  if (lane_id() == 0)
    ticket = atomics::add<cuda::thread_scope_block>(arrivals, 1U);
  const unsigned round = read_lane(ticket, 0) / warps;
  while (atomics::load<cuda::thread_scope_block>(arrivals, __ATOMIC_ACQUIRE) /
             warps ==
         round)
    __builtin_amdgcn_s_sleep(1);
}

} // namespace hipify_half::detail

namespace hipify_half::cooperative_groups {

/// Any group, where its kind is not known until the kernel runs.
class thread_group {
public:
  __device__ unsigned long long num_threads() const;
  __device__ unsigned long long thread_rank() const;
  __device__ unsigned long long size() const { return num_threads(); }
  __device__ void sync() const;

protected:
  enum class scope : unsigned char { lanes, warps, block, grid };

  __device__ thread_group(scope kind, unsigned members = 0)
      : kind(kind), members(members) {}

  scope kind;
  /// The mask of a group of lanes, or the size of a tile of several warps.
  unsigned members;

  friend __device__ thread_group tiled_partition(const thread_group &parent,
                                                 unsigned size);
};

class thread_block : public thread_group {
public:
  static __device__ unsigned num_threads() { return detail::block_size(); }
  static __device__ unsigned size() { return num_threads(); }
  static __device__ unsigned thread_rank() { return detail::rank_in_block(); }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 thread_index() { return threadIdx; }
  static __device__ dim3 dim_threads() { return blockDim; }
  static __device__ dim3 group_dim() { return blockDim; }
  static __device__ void sync() { __syncthreads(); }

private:
  __device__ thread_block() : thread_group(scope::block) {}
  friend __device__ thread_block this_thread_block();
};

__device__ inline thread_block this_thread_block() { return {}; }

/// Tiles of several warps keep their state elsewhere.
template <unsigned MostThreads = 1024> struct block_tile_memory {};

template <unsigned MostThreads>
__device__ thread_block this_thread_block(block_tile_memory<MostThreads> &) {
  return this_thread_block();
}

class grid_group : public thread_group {
public:
  static __device__ unsigned long long num_blocks() {
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
  }
  static __device__ unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x +
           blockIdx.x;
  }
  static __device__ unsigned long long num_threads() {
    return num_blocks() * detail::block_size();
  }
  static __device__ unsigned long long size() { return num_threads(); }
  static __device__ unsigned long long thread_rank() {
    return block_rank() * detail::block_size() + detail::rank_in_block();
  }
  static __device__ dim3 block_index() { return blockIdx; }
  static __device__ dim3 dim_blocks() { return gridDim; }
  static __device__ dim3 group_dim() { return gridDim; }
  static __device__ dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y,
            gridDim.z * blockDim.z};
  }
  static __device__ dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x,
            blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
  static __device__ bool is_valid() { return __ockl_grid_is_valid() != 0; }
  static __device__ void sync() { __ockl_grid_sync(); }

private:
  __device__ grid_group() : thread_group(scope::grid) {}
  friend __device__ grid_group this_grid();
};

__device__ inline grid_group this_grid() { return {}; }

/// Some lanes of one warp. Bit i of a vote stands for the thread of rank i.
class coalesced_group : public thread_group {
public:
  __device__ explicit coalesced_group(unsigned lanes, unsigned meta_rank = 0,
                                      unsigned meta_size = 1)
      : thread_group(scope::lanes, lanes), meta_rank(meta_rank),
        meta_size(meta_size) {}

  __device__ unsigned lanes() const { return members; }
  __device__ unsigned num_threads() const {
    return __builtin_popcount(members);
  }
  __device__ unsigned size() const { return num_threads(); }
  __device__ unsigned thread_rank() const {
    return __builtin_popcount(members & ((1u << lane_id()) - 1));
  }
  __device__ unsigned meta_group_rank() const { return meta_rank; }
  __device__ unsigned meta_group_size() const { return meta_size; }
  __device__ void sync() const { syncwarp(); }

  template <class T>
  __device__ T shfl(HIPIFY_HALF_MAYBE_UNSET T value, unsigned rank) const {
    const unsigned source = detail::lane_of_rank(members, rank);
    return detail::read_lane(value, source < 32 ? source : lane_id());
  }
  template <class T>
  __device__ T shfl_up(HIPIFY_HALF_MAYBE_UNSET T value, unsigned delta) const {
    return shfl(value, thread_rank() - delta);
  }
  template <class T>
  __device__ T shfl_down(HIPIFY_HALF_MAYBE_UNSET T value,
                         unsigned delta) const {
    return shfl(value, thread_rank() + delta);
  }

  __device__ int any(int predicate) const {
    return any_sync(members, predicate);
  }
  __device__ int all(int predicate) const {
    return all_sync(members, predicate);
  }
  __device__ unsigned ballot(int predicate) const {
    return by_rank(ballot_sync(members, predicate));
  }
  template <class T> __device__ unsigned match_any(T value) const {
    return by_rank(match_any_sync(members, value));
  }
  template <class T> __device__ unsigned match_all(T value, int &same) const {
    return by_rank(match_all_sync(members, value, &same));
  }

private:
  __device__ unsigned by_rank(unsigned votes) const {
    const unsigned first = __builtin_ctz(members);
    if (members == detail::lane_range(first, size()))
      return votes >> first;
    unsigned packed = 0;
    for (unsigned left = members, bit = 1; left != 0;
         left &= left - 1, bit *= 2)
      packed |= (votes & left & -left) != 0 ? bit : 0;
    return packed;
  }

  unsigned meta_rank, meta_size;
};

__device__ inline coalesced_group coalesced_threads() {
  return coalesced_group(activemask());
}

__device__ inline unsigned long long thread_group::num_threads() const {
  switch (kind) {
  case scope::lanes:
    return coalesced_group(members).size();
  case scope::warps:
    return members;
  case scope::block:
    return thread_block::size();
  default:
    return grid_group::size();
  }
}

__device__ inline unsigned long long thread_group::thread_rank() const {
  switch (kind) {
  case scope::lanes:
    return coalesced_group(members).thread_rank();
  case scope::grid:
    return grid_group::thread_rank();
  default:
    return thread_block::thread_rank() % num_threads();
  }
}

__device__ inline void thread_group::sync() const {
  switch (kind) {
  case scope::lanes:
    return syncwarp();
  case scope::warps:
    return detail::sync_warps(members);
  case scope::block:
    return thread_block::sync();
  default:
    return grid_group::sync();
  }
}

/// Tiles of up to 32 threads, of a size that is not a constant.
__device__ inline coalesced_group tiled_partition(const coalesced_group &parent,
                                                  unsigned size) {
  const unsigned tile = parent.thread_rank() / size;
  return coalesced_group(match_any_sync(parent.lanes(), tile), tile,
                         (parent.size() + size - 1) / size);
}

__device__ inline thread_group tiled_partition(const thread_group &parent,
                                               unsigned size) {
  if (parent.kind == thread_group::scope::lanes)
    return tiled_partition(coalesced_group(parent.members), size);
  return coalesced_group(detail::lane_range(lane_id() & ~(size - 1), size));
}

} // namespace hipify_half::cooperative_groups
#endif // __HIP__

#endif // HIPIFY_HALF_DETAIL_GROUPS_H
