// libcu++'s atomics wait for another warp's store, and move pointers by elements.
//
// RUN: %run-on-cpu %s | FileCheck %s
// CHECK: 42 128 12

#include <cstdio>
#include <cuda/atomic>

__device__ double Slots[200];
__device__ double *Next;
__device__ int Ready, Message;

__device__ int throughVolatile(volatile cuda::std::atomic<int> &Count) {
  int Expected = 5;
  Count = 4;
  ++Count;
  Count.compare_exchange_weak(Expected, 6);
  return Count.load() + Count;
}

__global__ void handOver() {
  const cuda::atomic_ref<int, cuda::thread_scope_block> Flag(Ready);
  if (threadIdx.x == 0)
    Next = Slots;
  __syncthreads();
  cuda::atomic_ref<double *, cuda::thread_scope_block>(Next).fetch_add(1);
  __syncthreads();
  if (threadIdx.x == 64) {
    Message = 42;
    Flag.store(1);
    Flag.notify_all();
  } else if (threadIdx.x == 0) {
    Flag.wait(0);
    __shared__ cuda::std::atomic<int> Count;
    printf("%d %d %d\n", Message, int(Next - Slots), throughVolatile(Count));
  }
}

int main() {
  handOver<<<1, 128>>>();
  return cudaDeviceSynchronize();
}
