// Compares kernels under --on-cpu with the same work in plain C++, in processor
// time on one thread:
//   hipify-nvcc --on-cpu -O3 -Xcompiler -march=x86-64-v3 bench/on-cpu-speed.cu
//   HIPIFY_HALF_CPU_THREADS=1 ./a.out

#include "on-cpu-timing.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

__global__ void saxpy(float *Y, const float *X, float A, int N) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    Y[I] += A * X[I];
}

__global__ void treeSum(float *Sums, const float *X) {
  __shared__ float Staged[Threads];
  Staged[threadIdx.x] = X[blockIdx.x * blockDim.x + threadIdx.x];
  __syncthreads();
  for (unsigned Half = blockDim.x / 2; Half != 0; Half /= 2) {
    if (threadIdx.x < Half)
      Staged[threadIdx.x] += Staged[threadIdx.x + Half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    Sums[blockIdx.x] = Staged[0];
}

__device__ float warpSum(float Value) {
  for (int Distance = 16; Distance != 0; Distance /= 2)
    Value += __shfl_xor_sync(~0u, Value, Distance);
  return Value;
}

__global__ void shuffleSum(float *Sums, const float *X) {
  __shared__ float Staged[Threads / 32];
  float Sum = warpSum(X[blockIdx.x * blockDim.x + threadIdx.x]);
  if (threadIdx.x % 32 == 0)
    Staged[threadIdx.x / 32] = Sum;
  __syncthreads();
  if (threadIdx.x >= 32)
    return;
  Sum = warpSum(threadIdx.x < Threads / 32 ? Staged[threadIdx.x] : 0);
  if (threadIdx.x == 0)
    Sums[blockIdx.x] = Sum;
}

template <class Pair> __global__ void pairs(Pair *Y, const Pair *X, Pair A, int N) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    Y[I] = __hfma2(A, X[I], Y[I]);
}

/// Each warp multiplies 16 pairs of tiles, and adds the products.
__global__ void tiles(float *Sums, const __half *X) {
  using namespace nvcuda::wmma;
  const int Warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  fragment<matrix_a, 16, 16, 16, __half, row_major> A;
  fragment<matrix_b, 16, 16, 16, __half, col_major> B;
  fragment<accumulator, 16, 16, 16, float> Sum;
  fill_fragment(Sum, 0);
  for (int Tile = 0; Tile < 16; ++Tile) {
    load_matrix_sync(A, X + (Warp * 16 + Tile) * 256, 16);
    load_matrix_sync(B, X + Tile * 256, 16);
    mma_sync(Sum, A, B, Sum);
  }
  store_matrix_sync(Sums + Warp * 256, Sum, 16, mem_row_major);
}

template <class Function> void report(const char *Name, Function Launch, double Loop) {
  const double Kernel = cost([&] { Launch(), cudaDeviceSynchronize(); });
  printf("%-12s %6.2f ns, loop %5.2f ns: %5.1f times\n", Name, Kernel, Loop, Kernel / Loop);
}

int main() {
  float *X, *Y;
  cudaMallocManaged(&X, Count * sizeof(float));
  cudaMallocManaged(&Y, Count * sizeof(float));
  std::fill_n(X, Count, 1.F);
  std::fill_n(Y, Count, 1.F);
  const int Blocks = Count / Threads;
  const double Axpy = cost([=] {
    for (int I = 0; I < Count; ++I)
      Y[I] += 2 * X[I];
  });
  report("saxpy", [&] { saxpy<<<Blocks, Threads>>>(Y, X, 2, Count); }, Axpy);
  const auto ReportPairs = [&](const char *Name, auto Two) {
    using Pair = decltype(Two);
    report(Name, [&] { pairs<<<Blocks / 2, Threads>>>((Pair *)Y, (Pair *)X, Two, Count / 2); }, Axpy);
  };
  ReportPairs("half2 axpy", __float2half2_rn(2));
  ReportPairs("bf162 axpy", __float2bfloat162_rn(2));
  // An element of A takes part in 16 multiply-adds.
  report("wmma", [&] { tiles<<<Count / 4096 / 8, Threads>>>(Y, (__half *)X); }, 16 * Axpy);
  const double Loop = cost([=] {
    for (int Block = 0; Block < Blocks; ++Block) {
      float Sum = 0;
      for (int I = 0; I < Threads; ++I)
        Sum += X[Block * Threads + I];
      Y[Block] = Sum;
    }
  });
  report("tree sum", [&] { treeSum<<<Blocks, Threads>>>(Y, X); }, Loop);
  report("shuffle sum", [&] { shuffleSum<<<Blocks, Threads>>>(Y, X); }, Loop);
}
