// Cooperative groups give an H100's results, rounding included.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu %t/out.hip -Wall -Wextra -Werror | diff %S/Inputs/groups.h100 -

#include "record.h"
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

__device__ unsigned mine(unsigned Round = 0) { return scramble(threadRank() + 1024 * Round); }
__device__ float number() { return int(mine(7)) / 1024.0f; }

__device__ void describe(Digest &D, cg::thread_group Group) {
  Group.sync();
  D.add(unsigned(Group.size()));
  D.add(unsigned(Group.thread_rank()));
}

template <class Group> __device__ void reductions(Digest &D, const Group &G) {
  D.add(cg::reduce(G, number(), cg::plus<float>()));
  D.add(cg::reduce(G, number(), cg::greater<float>()));
  D.add(cg::reduce(G, int(mine()), cg::less<int>()));
  D.add(cg::reduce(G, mine(), cg::bit_xor<unsigned>()));
  D.add(cg::reduce(G, mine(), [](unsigned A, unsigned B) { return A * B | 1; }) | 1);
  D.add(G.shfl(make_float2(number(), mine(1)), G.size() - 1));
  D.add(G.any(mine() % 32 == 0));
  D.add(G.all(mine() % 32 != 0));
}

template <class Group> __device__ void collectives(Digest &D, const Group &G) {
  describe(D, G);
  reductions(D, G);
  D.add(G.shfl_up(mine(), 1));
  D.add(G.shfl_down(mine(), 1));
  D.add(G.ballot(mine() & 1));
  D.add(G.match_any(mine() % 3));
  int Same;
  D.add(G.match_all(mine() % 64 == 0, Same));
  D.add(Same);
  D.add(cg::inclusive_scan(G, number()));
  D.add(cg::exclusive_scan(G, number()));
  D.add(cg::exclusive_scan(G, mine(), cg::bit_or<unsigned>()));
}

template <class Group> __device__ void placement(Digest &D, const Group &G) {
  D.add(unsigned(G.meta_group_rank()));
  D.add(unsigned(G.meta_group_size()));
}

__device__ void blocks(Digest &D) {
  const cg::thread_block Block = cg::this_thread_block();
  describe(D, Block);
  cg::sync(Block);
  D.add(Block.group_index());
  D.add(Block.thread_index());
  D.add(Block.dim_threads());
  const cg::grid_group Grid = cg::this_grid();
  D.add(Grid.thread_rank());
  D.add(Grid.size());
  D.add(Grid.block_rank());
  describe(D, cg::tiled_partition(Block, 8));
}

__device__ void tiles(Digest &D) {
  const cg::thread_block_tile<32> Warp = cg::tiled_partition<32>(cg::this_thread_block());
  const auto Quarter = cg::tiled_partition<8>(Warp);
  collectives(D, Warp);
  placement(D, Warp);
  placement(D, Quarter);
  if (Quarter.meta_group_rank() != 1)
    collectives(D, Quarter);
  D.add(Quarter.shfl_xor(mine(), 5));
  D.add(cg::invoke_one_broadcast(Warp, [] { return 5u; }));
}

__device__ void wide_tiles(Digest &D) {
  __shared__ cg::block_tile_memory<256> Scratch;
  const auto Half = cg::tiled_partition<128>(cg::this_thread_block(Scratch));
  const auto Quarter = cg::tiled_partition<64>(Half);
  placement(D, Half);
  placement(D, Quarter);
  reductions(D, Half);
  if (Half.meta_group_rank() == 1)
    reductions(D, Quarter);
}

__device__ void coalesced(Digest &D) {
  if (mine(3) % 3 != 0)
    collectives(D, cg::coalesced_threads());
}

__device__ void binary_partitions(Digest &D) {
  const auto Part = cg::binary_partition(cg::tiled_partition<32>(cg::this_thread_block()), mine(4) & 1);
  collectives(D, Part);
  placement(D, Part);
}

__device__ void labeled_partitions(Digest &D) {
  const auto Part = cg::labeled_partition(cg::tiled_partition<32>(cg::this_thread_block()), int(mine(4) % 3));
  collectives(D, Part);
  describe(D, cg::tiled_partition(Part, 4));
}

__device__ void label_ranks(Digest &D) {
  placement(D, cg::labeled_partition(cg::tiled_partition<32>(cg::this_thread_block()), int(mine(4) % 3)));
}

int main() {
  RECORD(blocks, dim3(8, 4, 3), 2);
  RECORD(tiles, 128);
  RECORD(wide_tiles, 256);
  RECORD(coalesced, 128);
  RECORD(binary_partitions, 128);
  RECORD(labeled_partitions, 128);
  RECORD(label_ranks, 128);
}
