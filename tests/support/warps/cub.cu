// CUB's warp primitives and block reduction give an H100's results, rounding included.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu %t/out.hip -Wall -Wextra -Werror | diff %S/Inputs/cub.h100 -

#include "record.h"
#include <cub/block/block_load.cuh>
#include <cub/block/block_raking_layout.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cuda/functional>

__device__ unsigned mine(unsigned Round = 0) { return scramble(threadRank() + 1024 * Round); }
__device__ float number(unsigned Round = 0) { return int(mine(Round)) / 1024.0f; }

template <class T> __device__ void addIf(Digest &D, bool Defined, T Value) {
  if (Defined)
    D.add(Value);
}

__device__ void warp_reduce(Digest &D) {
  using Reduce = cub::WarpReduce<float>;
  __shared__ Reduce::TempStorage Storage[4];
  const bool First = threadRank() % 32 == 0;
  addIf(D, First, Reduce(Storage[threadRank() / 32]).Sum(number()));
  addIf(D, First, Reduce(Storage[threadRank() / 32]).Sum(number(1), 21));
  addIf(D, First, Reduce(Storage[threadRank() / 32]).Reduce(number(2), cuda::maximum<>()));
}

__device__ void warp_scan(Digest &D) {
  using Scan = cub::WarpScan<unsigned>;
  __shared__ Scan::TempStorage Storage[4];
  unsigned Before, Total;
  Scan(Storage[threadRank() / 32]).ExclusiveSum(mine(), Before, Total);
  D.add(Before);
  D.add(Total);
}

__device__ void warp_exchange(Digest &D) {
  using Exchange = cub::WarpExchange<unsigned, 2>;
  __shared__ Exchange::TempStorage Storage[4];
  unsigned Items[2] = {mine(), mine(1)};
  Exchange(Storage[threadRank() / 32]).BlockedToStriped(Items, Items);
  D.add(Items);
}

template <int Threads> __device__ void block_reduce(Digest &D) {
  using Reduce = cub::BlockReduce<float, Threads>;
  __shared__ typename Reduce::TempStorage Storage;
  addIf(D, threadRank() == 0, Reduce(Storage).Sum(number()));
  __syncthreads();
  addIf(D, threadRank() == 0, Reduce(Storage).Sum(number(1), Threads - 9));
  __syncthreads();
  float Items[2] = {number(2), number(3)};
  addIf(D, threadRank() == 0, Reduce(Storage).Sum(Items));
  addIf(D, threadRank() == 0, Reduce().Reduce(number(4), cuda::minimum<>()));
}

// A block of one warp is half a wavefront.
__device__ void block_load(Digest &D) {
  using Load = cub::BlockLoad<unsigned, 32, 2, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  __shared__ Load::TempStorage Storage;
  __shared__ unsigned Source[64];
  Source[threadRank()] = mine();
  Source[threadRank() + 32] = mine(1);
  __syncthreads();
  unsigned Items[2];
  Load(Storage).Load(Source, Items);
  D.add(Items);
}

template <int Threads> __device__ void raking(Digest &D) {
  using Layout = cub::BlockRakingLayout<unsigned, Threads>;
  __shared__ typename Layout::TempStorage Grid;
  *Layout::PlacementPtr(Grid, threadRank()) = mine();
  __syncthreads();
  const int Shape[] = {Layout::RAKING_THREADS, Layout::SEGMENT_LENGTH, Layout::GRID_ELEMENTS, Layout::UNGUARDED, sizeof Grid};
  D.add(Shape);
  if (threadRank() < Threads / Layout::SEGMENT_LENGTH)
    for (int I = 0; I < Layout::SEGMENT_LENGTH; ++I)
      D.add(Layout::RakingPtr(Grid, threadRank())[I]);
}

__device__ void bounded_shuffles(Digest &D) {
  D.add(cub::ShuffleUp<32>(mine(), 3, 5, ~0u));
  D.add(cub::ShuffleDown<32>(number(), 4, 20, ~0u));
  D.add(cub::ShuffleUp<8>(mine(1), 2, 1, ~0u));
  D.add(cub::ShuffleDown<16>(mine(2), 1, 15, ~0u));
  D.add(cub::ShuffleIndex<32>(mine(3), 7, ~0u));
}

__device__ void warp_striped(Digest &D) {
  __shared__ unsigned Tile[256];
  unsigned Items[2] = {mine(), mine(1)};
  cub::StoreDirectWarpStriped(threadRank(), Tile, Items);
  __syncthreads();
  D.add(Tile[threadRank()]);
  cub::LoadDirectWarpStriped(threadRank(), Tile + 1, Items, 170, 9u);
  D.add(Items);
}

#if CUB_PTX_WARP_THREADS != 32 || CUB_LOG_WARP_THREADS(0) != 5
#error "CUB's warps have 32 lanes"
#endif

int main() {
  RECORD(warp_reduce, 128);
  RECORD(warp_scan, 128);
  RECORD(warp_exchange, 128);
  RECORD(block_reduce<32>, 32);
  RECORD(block_reduce<80>, 80);
  RECORD(block_reduce<1024>, 1024);
  RECORD(block_load, 32);
  RECORD(raking<128>, 128);
  RECORD(raking<80>, 80);
  RECORD(raking<20>, 20);
  RECORD(bounded_shuffles, 128);
  RECORD(warp_striped, 128);
}
