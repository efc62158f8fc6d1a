// libcu++'s atomics wait for another warp's store, and move pointers by elements.
//
// RUN: %run-on-cpu %s | FileCheck %s
// CHECK: 42 128

#include <cstdio>
#include <cuda/atomic>

__device__ double Slots[200];
__device__ double *Next;
__device__ int Ready, Message;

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
    printf("%d %d\n", Message, int(Next - Slots));
  }
}

int main() {
  handOver<<<1, 128>>>();
  return cudaDeviceSynchronize();
}
