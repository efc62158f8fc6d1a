// -fsanitize=thread finds races in shared memory, and is quiet once they are
// fixed. Each kernel has its fix under `Fixed`.
// RUN: %on-cpu -arch=sm_80 -w -fsanitize=thread %s -o %t
// RUN: %t fixed
// RUN: not --crash %t early 2>&1 | FileCheck %s --check-prefix=EARLY
// RUN: not --crash %t refill 2>&1 | FileCheck %s --check-prefix=REFILL
// RUN: not --crash %t counter 2>&1 | FileCheck %s --check-prefix=COUNTER
// RUN: not --crash %t flag 2>&1 | FileCheck %s --check-prefix=FLAG
// RUN: not --crash %t unawaited 2>&1 | FileCheck %s --check-prefix=UNAWAITED
// RUN: not --crash %t late 2>&1 | FileCheck %s --check-prefix=LATE
// RUN: not --crash %t stages 2>&1 | FileCheck %s --check-prefix=STAGES
// RUN: %on-cpu --offload-arch=gfx1100 -arch=sm_80 -w -g -fsanitize=thread %s -o %t
// RUN: %t fixed
// RUN: not --crash %t late 2>&1 | FileCheck %s --check-prefix=LATE

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cstring>
#include <cuda/pipeline>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;

/// Two warps race although they share a wavefront.
__global__ void early(int *Data, bool Fixed) {
  __shared__ int Tile[64];
  Tile[threadIdx.x] = Data[threadIdx.x];
  if (Fixed)
    __syncthreads();
  // EARLY: races.cu:[[@LINE-3]]: race in shared memory: thread (32, 0, 0) writes what thread (0, 0, 0) read at {{.*}}races.cu:[[@LINE+2]]
  // EARLY-NEXT: in block (0, 0, 0) of early(int*, bool)
  Data[threadIdx.x] = Tile[threadIdx.x ^ 32];
}

__device__ __noinline__ void put(int *To, int Value) { *To = Value; }

__global__ void refill(int *Data, bool Fixed) {
  extern __shared__ int Staged[];
  for (int Round = 0; Round < 2; ++Round) {
    // REFILL: races.cu:[[@LINE+3]]: race in shared memory: thread (32, 0, 0) reads what thread (31, 0, 0) wrote at {{.*}}races.cu:[[@LINE-5]]
    put(Staged + threadIdx.x, Round);
    __syncthreads();
    Data[threadIdx.x] += Staged[63 - threadIdx.x];
    if (Fixed)
      __syncthreads();
  }
}

__global__ void counter(int *Data, bool Fixed) {
  __shared__ int Count;
  if (threadIdx.x == 0)
    Count = 0;
  if (Fixed)
    __syncthreads();
  // COUNTER: races.cu:[[@LINE+1]]: race in shared memory: thread (32, 0, 0) writes what thread (0, 0, 0) wrote at {{.*}}races.cu:[[@LINE-3]]
  Data[atomicAdd(&Count, 1) % 64] = 1;
}

__global__ void flag(int *Data, bool Fixed) {
  __shared__ int Value;
  __shared__ volatile int IsReady;
  IsReady = 0;
  __syncthreads();
  if (threadIdx.x == 0) {
    Value = *Data;
    __threadfence_block();
    IsReady = 1;
  }
  __threadfence_block();
  if (threadIdx.x != 32)
    return;
  while (Fixed && !IsReady) {} // hipify-half: silence independent-warps
  // FLAG: races.cu:[[@LINE+1]]: race in shared memory: thread (32, 0, 0) reads what thread (0, 0, 0) wrote at {{.*}}races.cu:[[@LINE-8]]
  Data[1] = Value;
}

__device__ void copy(int *To, const int *From) {
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(unsigned(__cvta_generic_to_shared(To))), "l"(From));
}

__global__ void unawaited(int *Data, bool Fixed) {
  __shared__ int Tile[2][64];
  for (auto &Stage : Tile) {
    copy(Stage + threadIdx.x, Data + threadIdx.x);
    asm volatile("cp.async.commit_group;");
  }
  asm volatile("cp.async.wait_group 1;");
  __syncthreads();
  // UNAWAITED: races.cu:[[@LINE+1]]: race in shared memory: thread (0, 0, 0) reads what thread (1, 0, 0) copies asynchronously at {{.*}}races.cu:[[@LINE-11]], and that thread has not waited
  Data[64 + threadIdx.x] = Tile[Fixed ? 0 : 1][threadIdx.x ^ 1];
}

/// A barrier before the wait does not tell other warps that the copy is there.
__global__ void late(int *Data, bool Fixed) {
  __shared__ int Tile[64];
  __pipeline_memcpy_async(Tile + threadIdx.x, Data + threadIdx.x, 4);
  __pipeline_commit();
  __syncthreads();
  __pipeline_wait_prior(0);
  if (Fixed)
    __syncthreads();
  // LATE: races.cu:[[@LINE+2]]: race in shared memory: thread (32, 0, 0) reads what thread (0, 0, 0) wrote at {{.*}}races.cu:[[@LINE-6]]
  if (threadIdx.x >= 32)
    Data[64 + threadIdx.x] = Tile[threadIdx.x - 32];
}

__global__ void stages(int *Data, bool Fixed) {
  __shared__ int Tile[64];
  auto Pipe = cuda::make_pipeline();
  for (int Round = 0; Round < 2; ++Round) {
    Pipe.producer_acquire();
    // STAGES: races.cu:[[@LINE+1]]: race in shared memory: thread (0, 0, 0) writes what thread (0, 0, 0) copies asynchronously
    cuda::memcpy_async(Tile + threadIdx.x, Data + threadIdx.x, 4, Pipe);
    Pipe.producer_commit();
    if (Fixed) {
      Pipe.consumer_wait();
      Data[64 + threadIdx.x] = Tile[threadIdx.x];
      Pipe.consumer_release();
    }
  }
}

/// These share memory without a barrier, and are right.
__global__ void idioms(int *Data) {
  __shared__ int Any, Greatest, Tile[64];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 1> State;
  Any = Greatest = 0;
  __syncthreads();
  Any = 1;
  for (int Seen = Greatest, Old; (Old = atomicCAS(&Greatest, Seen, max(Seen, int(threadIdx.x)))) != Seen;)
    Seen = Old;
  const auto Block = cg::this_thread_block();
  cg::memcpy_async(Block, Tile, Data, sizeof Tile);
  cg::wait(Block);
  int Sum = Any + Greatest + Tile[63 - threadIdx.x];
  auto Pipe = cuda::make_pipeline(Block, &State);
  for (int Round = 0; Round < 2; ++Round) {
    Pipe.producer_acquire();
    cuda::memcpy_async(Block, Tile, Data, sizeof Tile, Pipe);
    Pipe.producer_commit();
    Pipe.consumer_wait();
    Sum += Tile[63 - threadIdx.x];
    Pipe.consumer_release();
  }
  Data[64 + threadIdx.x] = __syncthreads_count(Sum);
}

int main(int, char **Arguments) {
  const struct {
    const char *Name;
    void (*Kernel)(int *, bool);
  } Cases[] = {{"early", early},         {"refill", refill}, {"counter", counter}, {"flag", flag},
               {"unawaited", unawaited}, {"late", late},     {"stages", stages}};
  const bool Fixed = strcmp(Arguments[1], "fixed") == 0;
  int *Data;
  cudaMalloc(&Data, 128 * sizeof(int));
  for (const auto &Case : Cases)
    if (Fixed || strcmp(Case.Name, Arguments[1]) == 0)
      Case.Kernel<<<Fixed ? 3 : 1, 64, 64 * sizeof(int)>>>(Data, Fixed);
  idioms<<<3, 64>>>(Data);
  return cudaDeviceSynchronize();
}
