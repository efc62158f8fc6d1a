// A product needs registers beside its sums. For sm_80, nvcc 13.0 gives these kernels 71 and 76,
// so that CUDA launches the first with 896 threads, and the second with no more than 768.
//
// RUN: hipify-nvcc -arch=sm_80 -cubin -Xptxas -v %s -o %t.co 2>&1 | FileCheck %s
// CHECK-DAG: multiply<15>{{.*}} blocks of up to 1024 threads
// CHECK-DAG: multiply<16>{{.*}} 0 spilled, {{.*}} blocks of up to 768 threads

template <int Tiles> __global__ void multiply(float *out, int steps) {
  __shared__ uint4 factors[1024];
  float sums[Tiles][4];
#pragma unroll
  for (int i = 0; i < 4 * Tiles; ++i)
    sums[i / 4][i % 4] = out[threadIdx.x * 4 * Tiles + i];
  factors[threadIdx.x] = reinterpret_cast<uint4 *>(out)[threadIdx.x];
  __syncthreads();
#pragma unroll 1
  for (int step = 0; step < steps; ++step) {
    const uint4 a = factors[(step + threadIdx.x) % 1024];
#pragma unroll
    for (float *d : sums)
      asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%4,%5}, {%0,%1,%2,%3};"
                   : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                   : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w));
  }
#pragma unroll
  for (int i = 0; i < Tiles; ++i)
    reinterpret_cast<float4 *>(out)[threadIdx.x * Tiles + i] = {sums[i][0], sums[i][1], sums[i][2], sums[i][3]};
}

template __global__ void multiply<15>(float *, int);
template __global__ void multiply<16>(float *, int);
