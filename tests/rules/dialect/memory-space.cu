// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip
// RUN: FileCheck %s --check-prefix=CODE < %t/out.s

struct Staging { float row[64]; };
__constant__ float table[4] = {1, 2, 4, 8};
// CHECK: __constant__ float table[4]

__device__ float lookup(__constant__ const float *from, int i) { return from[i]; }
// CHECK: lookup( const float *from, int i)

__global__ void reverse(float *data) {
  __shared__ float scale;
  extern __shared__ Staging staging;
  // CHECK: extern __shared__ __attribute__((aligned(16))) Staging staging_storage[]; constexpr auto &staging = *staging_storage;
  extern __shared__ __align__(32) float sized[16];
  // CHECK: extern __shared__ __align__(32) float sized[];
  if (threadIdx.x == 0) scale = *data;
  staging.row[threadIdx.x] = lookup(table, threadIdx.x % 4);
  __syncthreads();
  data[threadIdx.x] = staging.row[63 - threadIdx.x] * scale;
}
// CODE: .amdhsa_group_segment_fixed_size 16
