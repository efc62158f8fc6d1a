// Each way to copy asynchronously. Threads read what other warps have copied.

#include "record.h"
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;

constexpr unsigned Threads = 128, Batches = 5;
__device__ __align__(16) unsigned Data[Batches][Threads * 4];

__device__ void prepare() {
  for (unsigned I = threadIdx.x; I < Batches * Threads * 4; I += Threads)
    Data[I / (Threads * 4)][I % (Threads * 4)] = scramble(I);
  __syncthreads();
}

__device__ unsigned opposite() { return Threads - 1 - threadIdx.x; }

__device__ void primitives(Digest &Result) {
  __shared__ uint4 Tile[Threads];
  prepare();
  __pipeline_memcpy_async(&Tile[threadIdx.x], &Data[0][4 * threadIdx.x], 16, threadIdx.x % 17);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __syncthreads();
  Result.add(Tile[opposite()]);
}

__device__ void ownPipeline(Digest &Result) {
  __shared__ uint4 Tile[Threads];
  prepare();
  cuda::pipeline<cuda::thread_scope_thread> Pipe = cuda::make_pipeline();
  Pipe.producer_acquire();
  cuda::memcpy_async(&Tile[threadIdx.x], &Data[1][4 * threadIdx.x], cuda::aligned_size_t<16>(16), Pipe);
  Pipe.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(Pipe);
  __syncthreads();
  Result.add(Tile[opposite()]);
  Pipe.consumer_release();
}

__device__ void sharedPipeline(Digest &Result) {
  __shared__ unsigned Tiles[2][Threads];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> State;
  prepare();
  const auto Block = cg::this_thread_block();
  auto Pipe = cuda::make_pipeline(Block, &State);
  for (unsigned Batch = 0, Fetched = 0; Batch < Batches; ++Batch) {
    for (; Fetched < Batches && Fetched < Batch + 2; ++Fetched) {
      Pipe.producer_acquire();
      cuda::memcpy_async(Block, Tiles[Fetched % 2], &Data[Fetched][Fetched], sizeof Tiles[0], Pipe);
      Pipe.producer_commit();
    }
    Pipe.consumer_wait();
    Result.add(Tiles[Batch % 2][opposite()]);
    Pipe.consumer_release();
  }
}

__device__ void barrier(Digest &Result) {
  __shared__ unsigned Tile[Threads];
  __shared__ cuda::barrier<cuda::thread_scope_block> Barrier;
  if (threadIdx.x == 0)
    init(&Barrier, Threads);
  prepare();
  for (const auto &Batch : Data) {
    cuda::memcpy_async(&Tile[threadIdx.x], &Batch[threadIdx.x], sizeof(unsigned), Barrier);
    Barrier.arrive_and_wait();
    Result.add(Tile[opposite()]);
    Barrier.wait(Barrier.arrive());
  }
}

__device__ void groupCopies(Digest &Result) {
  __shared__ char Bytes[Threads];
  __shared__ unsigned Tile[Threads];
  Tile[threadIdx.x] = 0;
  prepare();
  const auto Block = cg::this_thread_block();
  cg::memcpy_async(Block, Bytes, reinterpret_cast<const char *>(Data[2]) + 1, sizeof Bytes);
  cg::memcpy_async(Block, Tile, Block.size(), Data[3], 100);
  cg::wait(Block);
  Result.add(Bytes[opposite()]);
  Result.add(Tile[opposite()]);
}

int main() {
  RECORD(primitives, Threads);
  RECORD(ownPipeline, Threads);
  RECORD(sharedPipeline, Threads);
  RECORD(barrier, Threads);
  RECORD(groupCopies, Threads);
}
