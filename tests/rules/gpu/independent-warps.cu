// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[independent-warps]' < %t/report

__device__ void meet() { asm volatile("bar.sync 0;" ::: "memory"); }

__global__ void roles(int *p, int n) {
  const int warp = threadIdx.x / 32;
  if (warp == 0) {
    // CHECK: :[[@LINE-1]]:{{.*}}barrier from both sides{{.*}}[independent-warps]
    for (int i = 0; i < n; ++i) meet();
  } else
    for (int i = 0; i < n; ++i) __syncthreads();
  if (warp == 0) { __syncthreads(); __syncthreads(); } else { __syncthreads(); }
  if (warp == 0) { for (int i = 0; i < n; ++i) __syncthreads(); } else { __syncthreads(); }
  // CHECK: repeated 2 times, at [[@LINE-2]]:3, [[@LINE-1]]:3
  if (n > 0) __syncthreads(); else meet();
  if (warp == 0) *p = 0; else p[1] = 0;
  __syncthreads();
}

__global__ void locks(int *lock, int *sum) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  // CHECK: :[[@LINE-1]]:{{.*}}takes this lock{{.*}}[independent-warps]
  atomicExch(lock, 0);
  if (threadIdx.x == 0) {
    while (atomicCAS(lock, 0, 1) != 0);
    atomicExch(lock, 0);
  }
  int old = *sum;
  while (atomicCAS(sum, old, old * 2) != old) old = *sum;
}
