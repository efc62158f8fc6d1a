// A plain run has Clang settle its doubts where it finds ROCm.
// RUN: %exits 1 hipify-half %s --rocm-path=%sdk/hip-7.2 --no-fold 2>&1 >/dev/null \
// RUN:   | FileCheck %s --implicit-check-not='[independent-warps]' --implicit-check-not='[launch-limits]'
// A wavefront of 32 lanes holds one warp.
// RUN: %exits 1 hipify-half %s --rocm-path=%sdk/hip-6.4 --offload-arch=gfx1100 2>&1 >/dev/null | not grep 'barrier from'

__device__ void lockOne(int *lock) { while (atomicCAS(lock, 0, 1) != 0) {} }
__device__ void lockMany(int *lock) { do {} while (atomicExch(lock, 1)); }
// CHECK: :[[@LINE-1]]:{{.*}}takes this lock{{.*}}[independent-warps]

__global__ void locks(int *lock, const int *key) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  const bool leads = 0 == index;
  if (leads && *key) lockOne(lock), atomicExch(lock, 0);
  if (key[index] == 0) lockMany(lock), atomicExch(lock, 0);
  for (bool done = false; !done;)
    if (atomicCAS(lock, 0, 1) == 0) done = true, atomicExch(lock, 0);
  if (threadIdx.x % 32 == 0)
    while (true) { if (atomicCAS(lock, 0, 1) == 0) break; }
  // CHECK: :[[@LINE-1]]:{{.*}}takes this lock{{.*}}[independent-warps]
  const int flat = threadIdx.y * 16 + threadIdx.x;
  if (flat == 0)
    while (atomicCAS(lock, 0, 1) != 0);
  if (threadIdx.x) return;
  while (atomicCAS(lock, 0, 1) != 0) {}
}

__device__ void work(int steps) { for (int i = 0; i < steps; ++i) __syncthreads(); }

template <int Producers> __global__ void roles(int steps) {
  const int warp = threadIdx.x / 32;
  if (warp < 2) work(steps); else { work(steps); }
  if (warp < Producers) work(steps); else { work(steps); }
  // CHECK: :[[@LINE-1]]:{{.*}}barrier from both sides{{.*}}[independent-warps]
}
template __global__ void roles<3>(int);

__global__ void exchanges(int *x) {
  if (threadIdx.x & 1) *x = __shfl_xor_sync(~0u, 1, 1); else *x = __shfl_xor_sync(~0u, 2, 1);
  // CHECK: :[[@LINE-1]]:{{.*}}exchange values from both sides{{.*}}[independent-warps]
  if (threadIdx.x < 32) *x = __shfl_xor_sync(~0u, 1, 1); else *x = __shfl_xor_sync(~0u, 2, 1);
  if (threadIdx.x % 32 < 16) *x = __any_sync(0xffff, *x); else *x = __all_sync(0xffff0000, *x);
}

template <int Rows> struct Stage { float cells[Rows][256]; };
void lower(int &bytes);
void launch(int *x) {
  int bytes = sizeof(Stage<96>), other = sizeof(Stage<96>);
  lower(other);
  cudaFuncSetAttribute(exchanges, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  // CHECK: :[[@LINE-1]]:{{.*}}98304 bytes{{.*}}[launch-limits]
  cudaFuncSetAttribute(exchanges, cudaFuncAttributeMaxDynamicSharedMemorySize, other);
  cudaFuncSetAttribute(exchanges, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Stage<1>));
}
