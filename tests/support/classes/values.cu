// Conversions in templates and libraries, fused products and the names in std give an H200's results.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu --hip 7.2 --arch gfx942 %t/out.hip -O2 | FileCheck %s
// RUN: %run-on-cpu --hip 6.4 --arch gfx1100 %t/out.hip -O2 | FileCheck %s
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cuda_bf16.h>
#include <vector>

template <class T> __device__ void put(T *to, float value) { *to = value; }

__global__ void compute(const float *in, long long *out) {
  half zero;
  put(&zero, in[0] * in[1]);
  out[0] = __half_as_ushort(zero);
  const nv_bfloat16 a = in[2], c = in[3];
  out[1] = __bfloat16_as_ushort(a * a + c);
  out[2] = __bfloat16_as_ushort(__hmul_rn(a, a) + c);
  out[3] = std::llround(in[4]);
}

int main(int argc, char **) {
  const std::vector<int> counts = {16842753 * argc};
  const std::vector<nv_bfloat16> narrow(counts.begin(), counts.end());
  const std::vector<half> large = {1e9f * argc};
  int whole = 0;
  float wide = 0;
  std::copy(large.begin(), large.end(), &whole);
  std::transform(narrow.begin(), narrow.end(), &wide, __bfloat162float);
  // CHECK: 2147483647 16908288
  printf("%d %.0f\n", whole, wide);

  float *in;
  long long *out;
  cudaMallocManaged(&in, 5 * sizeof *in), cudaMallocManaged(&out, 4 * sizeof *out);
  in[0] = 0, in[1] = -2, in[2] = 1.0078125f, in[3] = -1.015625f, in[4] = 1e30f;
  compute<<<1, 1>>>(in, out);
  cudaDeviceSynchronize();
  // CHECK-NEXT: 8000 3880 0 7fffffffffffffff
  printf("%llx %llx %llx %llx\n", out[0], out[1], out[2], out[3]);
}
