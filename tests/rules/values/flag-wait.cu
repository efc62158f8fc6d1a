// A loop that waits for a lane of its own wavefront never ends.
// RUN: rm -rf %t && mkdir %t
// RUN: %exits 1 env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -o %t/out.hip --no-fold 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: hipify-half %s --rocm-path=none -o %t/plain.hip 2>&1 | FileCheck %s --check-prefix=DOUBT
// DOUBT: warning: if this loop waits for a flag

__global__ void betweenWarps(int *out) {
  __shared__ volatile int ready;
  if (threadIdx.x >= 32) {
    while (!ready) {}
// CHECK: :[[@LINE-1]]:5: warning: this loop waits for a flag {{.*}} [independent-warps]
  } else {
    ready = 1;
  }
}

__device__ void await(int *flag) {
  int seen;
  do {
// CHECK: :[[@LINE-1]]:3: warning: this loop waits for a flag
    seen = atomicAdd(flag, 0);
  } while (seen == 0);
}

__global__ void chain(int *done, const int *needs) {
  await(done + needs[threadIdx.x]);
  atomicExch(&done[threadIdx.x], 1);
}

__device__ int acquire(const int *flag) {
  int value;
  asm volatile("ld.acquire.gpu.b32 %0, [%1];" : "=r"(value) : "l"(flag));
  return value;
}
__device__ void release(int *flag, int value) { asm volatile("st.release.gpu.b32 [%0], %1;" ::"l"(flag), "r"(value)); }

__global__ void inTurn(int *turn) {
  while (acquire(turn) != threadIdx.x) {}
// CHECK: :[[@LINE-1]]:3: warning: this loop waits for a flag
  release(turn, threadIdx.x + 1);
}

__global__ void betweenWavefronts() {
  __shared__ volatile int ready;
  if (threadIdx.x < 64)
    ready = 1;
  else
    while (!ready);
}

__global__ void betweenBlocks(volatile int *turn) {
  if (threadIdx.x == 0)
    while (*turn != blockIdx.x) __threadfence();
  __syncthreads();
  if (threadIdx.x == 1)
    *turn = blockIdx.x + 1;
}

__global__ void allWaitForOneBlock(volatile int *turn) {
  while (*turn != blockIdx.x) {}
  *turn = blockIdx.x + 1;
}

__global__ void setsInside(volatile int *done) {
  while (!done[threadIdx.x + 1])
    if (done[threadIdx.x]) done[threadIdx.x + 1] = 1;
}

__global__ void oneLaneHandsOn(unsigned *counts) {
  unsigned *turn = counts + blockIdx.y;
  do {} while (atomicAdd(turn - 1, 0) <= blockIdx.x);
  unsigned seen;
  do { seen = atomicAdd(turn, 0); } while (seen < blockIdx.x);
  if (threadIdx.x == 0)
    atomicAdd(turn, 1);
}
