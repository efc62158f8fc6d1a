// CUDA's cooperative groups, on warps of 32 lanes. Reductions and scans combine
// values in the order that CUDA does, so they round alike.

#ifndef HIPIFY_HALF_COOPERATIVE_GROUPS_H
#define HIPIFY_HALF_COOPERATIVE_GROUPS_H

#include "detail/threads/tiles.h"

namespace hipify_half::cooperative_groups {

#ifdef __HIP__

template <class Group> __device__ void sync(const Group &group) {
  group.sync();
}
template <class Group> __device__ void synchronize(const Group &group) {
  group.sync();
}
template <class Group> __device__ auto thread_rank(const Group &group) {
  return group.thread_rank();
}
template <class Group> __device__ auto group_size(const Group &group) {
  return group.size();
}

template <class Group, class Label>
__device__ coalesced_group labeled_partition(const Group &parent, Label label) {
  const unsigned peers = match_any_sync(parent.lanes(), label);
  const unsigned first = __builtin_ctz(peers);
  const unsigned leaders = ballot_sync(parent.lanes(), lane_id() == first);
  return coalesced_group(peers,
                         __builtin_popcount(leaders & ((1u << first) - 1)),
                         __builtin_popcount(leaders));
}

template <class Group>
__device__ coalesced_group binary_partition(const Group &parent,
                                            bool predicate) {
  const unsigned yes = ballot_sync(parent.lanes(), predicate);
  const unsigned no = ballot_sync(parent.lanes(), !predicate);
  if (yes == 0 || no == 0)
    return coalesced_group(yes | no);
  return coalesced_group(predicate ? yes : no, predicate, 2);
}

template <class Group, class Function, class... Arguments>
__device__ void invoke_one(const Group &group, Function &&function,
                           Arguments &&...arguments) {
  if (group.thread_rank() == 0)
    function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ auto invoke_one_broadcast(const Group &group, Function &&function,
                                     Arguments &&...arguments) {
  decltype(function(static_cast<Arguments &&>(arguments)...)) result{};
  if (group.thread_rank() == 0)
    result = function(static_cast<Arguments &&>(arguments)...);
  return group.shfl(result, 0);
}

// `less` and `greater` give the lesser and the greater value, not a bool.
#define HIPIFY_HALF_OPERATOR(name, expression)                                 \
  template <class T> struct name {                                             \
    __device__ T operator()(T a, T b) const { return expression; }             \
  };
HIPIFY_HALF_OPERATOR(plus, a + b)
HIPIFY_HALF_OPERATOR(less, b < a ? b : a)
HIPIFY_HALF_OPERATOR(greater, a < b ? b : a)
HIPIFY_HALF_OPERATOR(bit_and, (a & b))
HIPIFY_HALF_OPERATOR(bit_or, a | b)
HIPIFY_HALF_OPERATOR(bit_xor, a ^ b)
#undef HIPIFY_HALF_OPERATOR

template <class Group, class T, class Op = plus<T>>
__device__ T inclusive_scan(const Group &group, T value, Op op = {}) {
  for (unsigned delta = 1; delta < group.size(); delta *= 2) {
    const T below = group.shfl_up(value, delta);
    if (delta <= group.thread_rank())
      value = op(value, below);
  }
  return value;
}

template <class Group, class T, class Op = plus<T>>
__device__ T exclusive_scan(const Group &group, T value, Op op = {}) {
  const T below =
      group.shfl_up(cooperative_groups::inclusive_scan(group, value, op), 1);
  return group.thread_rank() == 0 ? T{} : below;
}

template <unsigned Size, class T, class Op>
__device__ T reduce(const detail::lane_tile<Size> &tile, T value, Op op) {
#pragma unroll
  for (unsigned step = Size / 2; step != 0; step /= 2)
    value = op(value, tile.shfl_xor(value, step));
  return value;
}

template <unsigned Size, class T, class Op>
__device__ T reduce(const detail::warp_tile<Size> &tile, T value, Op op) {
  constexpr unsigned warps = Size / warp_size;
  const auto warp = tiled_partition<warp_size>(this_thread_block());
  const T partial = tile.exchange(cooperative_groups::reduce(warp, value, op),
                                  0, lane_id() % warps);
  return cooperative_groups::reduce(tiled_partition<warps>(warp), partial, op);
}

template <class T, class Op>
__device__ T reduce(const coalesced_group &group, T value, Op op) {
  if (group.size() == warp_size)
    return cooperative_groups::reduce(tiled_partition<warp_size>(group), value,
                                      op);
  return group.shfl(cooperative_groups::inclusive_scan(group, value, op),
                    group.size() - 1);
}

#endif // __HIP__

} // namespace hipify_half::cooperative_groups

#endif // HIPIFY_HALF_COOPERATIVE_GROUPS_H
