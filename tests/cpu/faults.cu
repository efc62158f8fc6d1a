// What would hang or go unseen on a GPU is reported with its line.
// RUN: %on-cpu -g -fsanitize=address,undefined %s -o %t
// RUN: not --crash %t barrier 2>&1 | FileCheck %s --check-prefix=BARRIER
// RUN: not --crash %t shuffle 2>&1 | FileCheck %s --check-prefix=SHUFFLE
// RUN: env HIPIFY_HALF_SPIN_SECONDS=1 not --crash %t lock 2>&1 | FileCheck %s --check-prefix=LOCK
// RUN: not --crash %t assert 2>&1 | FileCheck %s --check-prefix=ASSERT
// RUN: not --crash %t shift 2>&1 | FileCheck %s --check-prefix=SHIFT
// RUN: not %t global 2>&1 | FileCheck %s --check-prefix=GLOBAL
// RUN: not %t shared 2>&1 | FileCheck %s --check-prefix=SHARED
// RUN: not --crash %t missing 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: %t leave | FileCheck %s --check-prefix=LEAVE
// RUN: gdb -nx -batch -ex 'break stray' -ex run --args %t global | FileCheck %s --check-prefix=GDB

// Without -g the lanes are no fibers, and the reports are the same.
// RUN: %on-cpu %s -o %t
// RUN: not --crash %t barrier 2>&1 | FileCheck %s --check-prefix=BARRIER
// RUN: not --crash %t shuffle 2>&1 | FileCheck %s --check-prefix=SHUFFLE
// RUN: env HIPIFY_HALF_SPIN_SECONDS=1 not --crash %t lock 2>&1 | FileCheck %s --check-prefix=LOCK
// RUN: not --crash %t assert 2>&1 | FileCheck %s --check-prefix=ASSERT
// RUN: %t leave | FileCheck %s --check-prefix=LEAVE

#include <cassert>
#include <cstdio>
#include <cstring>

__global__ void barrier(int *Out) {
  if (threadIdx.x < 8)
    // BARRIER: faults.cu:[[@LINE+1]]: this call can never complete in threads 0 to 7, for threads 8 to 31 went to the barrier at {{.*}}faults.cu:[[@LINE+4]]
    __syncthreads();
  // BARRIER-NEXT: in block (0, 0, 0) of barrier(int*)
  Out[threadIdx.x] = 1;
  __syncthreads();
}

__global__ void shuffle(int *Out) {
  if (threadIdx.x < 16)
    // SHUFFLE: faults.cu:[[@LINE+1]]: this call can never complete in threads 0 to 15, for threads 16 to 31 went to the barrier
    Out[threadIdx.x] = __shfl_sync(~0u, threadIdx.x, 3);
  __syncthreads();
}

/// Nobody waits for threads that have ended, or that are not named.
__global__ void leave(int *Out) {
  if (threadIdx.x >= 24)
    return;
  if (threadIdx.x < 16)
    Out[0] = __shfl_sync(0xff00ffff, threadIdx.x, 3);
  __syncthreads();
  // LEAVE: 3
}

__global__ void lock(int *Out) {
  // LOCK: faults.cu:[[@LINE+2]]: a loop that waits for memory to change has not ended in 1 s, in threads 1 to 31
  // LOCK-NEXT: so thread 0 cannot go on
  while (atomicCAS(Out, 0, 1) != 0) {} // hipify-half: silence independent-warps
  atomicExch(Out, 0);
}

__global__ void check(int *Out) {
  __syncthreads();
  // ASSERT: faults.cu:[[@LINE+2]]: {{.*}}threadIdx.x != 5
  // ASSERT: in thread (5, 0, 0)
  assert(threadIdx.x != 5);
}

__global__ void shift(int *Out) {
  // SHIFT: faults.cu:[[@LINE+2]]: runtime error: shift exponent
  // SHIFT-NEXT: in thread (31, 0, 0)
  Out[threadIdx.x] = 1u << (threadIdx.x + 1);
}

__global__ void stray(int *Out) {
  // GDB: Breakpoint 1{{.*}}, stray
  // GLOBAL: AddressSanitizer
  // GLOBAL: #0 {{.*}} in stray{{.*}}faults.cu:[[@LINE+1]]
  Out[threadIdx.x + 1] = 1;
  // GLOBAL: is to byte 128 of an allocation of 128 bytes of managed memory
  // GLOBAL-NEXT: in thread (31, 0, 0) of block (0, 0, 0) of stray(int*)
}

__global__ void overrun(int *Out) {
  extern __shared__ int Staged[];
  // SHARED: AddressSanitizer
  // SHARED: #0 {{.*}} in overrun{{.*}}faults.cu:[[@LINE+1]]
  Staged[threadIdx.x] = 1;
}

int main(int, char **Arguments) {
  const struct {
    const char *Name;
    void (*Kernel)(int *);
  } Cases[] = {{"barrier", barrier}, {"shuffle", shuffle}, {"leave", leave}, {"lock", lock},
               {"assert", check},    {"shift", shift},     {"global", stray}, {"shared", overrun}};
  int *Out;
  cudaMallocManaged(&Out, 32 * sizeof(int));
  Out[0] = 0;
  for (const auto &Case : Cases)
    if (strcmp(Case.Name, Arguments[1]) == 0)
      Case.Kernel<<<1, 32, 31 * sizeof(int)>>>(Out);
  cudaDeviceSynchronize();
  cudaIpcMemHandle_t Handle;
  // MISSING: hipIpcGetMemHandle is not available on the CPU
  if (strcmp("missing", Arguments[1]) == 0)
    cudaIpcGetMemHandle(&Handle, Out);
  printf("%d\n", Out[0]);
}
