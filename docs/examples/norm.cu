// RMS normalisation of the rows of a bf16 matrix, one warp for each row.
#include <cuda_bf16.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

__device__ float warpSum(float x) {
  for (int step = 16; step > 0; step /= 2)
    x += __shfl_xor_sync(0xffffffff, x, step);
  return x;
}

__global__ void rmsNorm(nv_bfloat162 *out, const nv_bfloat162 *in,
                        const nv_bfloat162 *weights, int pairs) {
  in += blockIdx.x * pairs;
  out += blockIdx.x * pairs;
  float squares = 0;
  for (int i = threadIdx.x; i < pairs; i += warpSize) {
    const float2 x = __bfloat1622float2(__ldg(in + i));
    squares += x.x * x.x + x.y * x.y;
  }
  const float scale = rsqrtf(warpSum(squares) / (2 * pairs) + 1e-6f);
  for (int i = threadIdx.x; i < pairs; i += warpSize) {
#if __CUDA_ARCH__ >= 800
    out[i] = __hmul2(__hmul2(in[i], __float2bfloat162_rn(scale)), weights[i]);
#endif
  }
}

void check(cudaError_t status) {
  if (status == cudaSuccess)
    return;
  fprintf(stderr, "%s\n", cudaGetErrorString(status));
  exit(1);
}

int main() {
  constexpr int Rows = 2, Pairs = 64, Count = Rows * Pairs;
  std::vector<nv_bfloat162> values(Count, __floats2bfloat162_rn(3, 4));
  values.resize(Count + Pairs, __floats2bfloat162_rn(1, 2));

  nv_bfloat162 *in, *out;
  check(cudaMalloc(&in, values.size() * sizeof *in));
  check(cudaMalloc(&out, Count * sizeof *out));
  check(cudaMemcpy(in, values.data(), values.size() * sizeof *in, cudaMemcpyHostToDevice));
  rmsNorm<<<Rows, 32>>>(out, in, in + Count, Pairs);
  check(cudaMemcpy(values.data(), out, Count * sizeof *out, cudaMemcpyDeviceToHost));
  printf("%g %g\n", __low2float(values[0]), __high2float(values[Count - 1]));
  check(cudaFree(in));
  check(cudaFree(out));
}
