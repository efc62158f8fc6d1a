// RUN: %exits 1 hipify-half %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
// RUN: sed 's/Size = 64/Size = 32/' %s > %t.cu && hipify-half %t.cu
#ifdef __HIP_PLATFORM_AMD__
constexpr int WarpSize = 64;
#else
constexpr int WarpSize = 32;
#endif

__device__ float sum(float x) {
  // CHECK: :[[@LINE+1]]:19: warning: a branch for AMD may make 'WarpSize' span a wavefront, {{.*}} [warp-size]
  for (int step = WarpSize / 2; step; step /= 2)
    x += __shfl_xor_sync(0xffffffff, x, step, WarpSize);
  return x;
}
