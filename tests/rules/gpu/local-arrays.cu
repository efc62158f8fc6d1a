// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[local-arrays]' < %t/report
// RUN: %hip-compile 7.2 %t/out.hip -DFITS --cuda-device-only -O2 -S -o - | FileCheck %s --check-prefix=CODE

#ifndef FITS
__global__ void permute(float *v, int n) {
  float keep[40000];
  // CHECK: :[[@LINE-1]]:{{.*}} 160000 bytes of local arrays{{.*}}[local-arrays]
  keep[n] = *v, *v = keep[n / 2];
}
__global__ void exported(float *v) {
  // CHECK: :[[@LINE-1]]:{{.*}} 160 registers{{.*}}__launch_bounds__(64){{.*}}[local-arrays]
  float sum[2][80];
#pragma unroll
  for (int i = 0; i < 80; ++i) sum[0][i] = v[i];
}
void runExported(float *v) { exported<<<1, dim3(32, 2)>>>(v); }
__global__ void inShared(float *v) { __shared__ float tile[160]; }
#endif

static __global__ void wide(float *v, int n) {
  float sum[160] = {};
  for (int k = 0; k < n; ++k)
#pragma unroll
    for (int i = 0; i < 160; ++i) sum[i] = fmaf(sum[i], v[k * 128 + threadIdx.x], float(i));
#pragma unroll
  for (int i = 0; i < 160; ++i) v[i * 128 + threadIdx.x] = sum[i];
}
void run(float *v, int n) { wide<<<1, 128>>>(v, n); }
// CODE: .max_flat_workgroup_size: 128
// CODE: .vgpr_spill_count: 0
