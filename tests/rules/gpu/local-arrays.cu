// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[local-arrays]' < %t/report
// RUN: grep -v // %t/out.hip | not grep launch_bounds
//
// Clang finds the same, and knows the GPU.
// RUN: %exits 1 hipify-half %s --rocm-path=%sdk/hip-7.2 2>&1 >/dev/null | FileCheck %s --check-prefix=CLANG
// RUN: hipify-half %s --rocm-path=%sdk/hip-7.2 --offload-arch=gfx1100 2>&1 >/dev/null | not grep permute
// CLANG: 'permute' has 160000 bytes of local arrays, and a thread's stack holds 131056 on gfx942
// CLANG: 'exported' has arrays for 160 registers

__global__ void permute(float *v, int n) {
  float keep[40000];
  // CHECK: :[[@LINE-1]]:{{.*}} 160000 bytes of local arrays{{.*}}[local-arrays]
  keep[n] = *v, *v = keep[n / 2];
}
__global__ void exported(float *v) {
  // CHECK: :[[@LINE-1]]:{{.*}} 160 registers{{.*}}__launch_bounds__{{.*}}[local-arrays]
  float sum[2][80];
#pragma unroll
  for (int i = 0; i < 80; ++i) sum[0][i] = v[i];
}
void runExported(float *v) { exported<<<1, dim3(32, 2)>>>(v); }
__global__ void inShared(float *v) { __shared__ float tile[160]; }
