// Quantizes rows of 32 bf16 values to int8, one warp for each row.
#include <cuda_bf16.h>
#include <cuda_runtime.h>

#include <cmath>
#include <cstdio>

constexpr int Rows = 4, Columns = 32, Count = Rows * Columns;

__global__ void quantize(signed char *out, const nv_bfloat16 *in) {
  const int row = threadIdx.x / warpSize, lane = threadIdx.x % warpSize;
  const float x = in[row * Columns + lane];
  float largest = fabsf(x);
  for (int step = warpSize / 2; step > 0; step /= 2)
    largest = fmaxf(largest, __shfl_xor_sync(0xffffffff, largest, step));
  out[row * Columns + lane] = __bfloat162int_rn(__float2bfloat16(x / largest * 100));
}

int main() {
  nv_bfloat16 *in;
  signed char *out;
  if (cudaMallocManaged(&in, Count * sizeof *in) || cudaMallocManaged(&out, Count))
    return 2;
  // Each row counts from 1 to 32, at a scale of its own.
  for (int i = 0; i < Count; ++i)
    in[i] = __float2bfloat16(ldexpf(i % Columns + 1, i / Columns));

  quantize<<<1, Count>>>(out, in);
  if (cudaGetLastError() || cudaDeviceSynchronize())
    return 2;

  int wrong = 0;
  for (int i = 0; i < Count; ++i)
    wrong += out[i] != rintf(__float2bfloat16((i % Columns + 1) * 100.0f / Columns));
  printf("%d of %d values are wrong\n", wrong, Count);
  return wrong != 0;
}
