// Two whole tiled GEMM kernels, ported by the tool, give the right product on
// the CPU at both wavefront sizes.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/gemm.hip
// RUN: %run-on-cpu %t/gemm.hip | FileCheck %s --match-full-lines
// CHECK: mma: 0 of 8192 wrong
// CHECK: wmma: 0 of 8192 wrong

#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <mma.h>
#include <stdio.h>

// C (M x N) = A (M x K) * B (K x N), all row-major. A block of four warps makes a 64 x 32 tile.
constexpr int M = 128, N = 64, K = 96, TileM = 64, TileN = 32, TileK = 16;

#define COPY_16_BYTES(to, from)                                                \
  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], %2;\n"          \
               ::"r"(to), "l"(from), "n"(16))
#define LOAD_A(r, address)                                                     \
  asm volatile("ldmatrix.sync.aligned.x4.m8n8.shared.b16 {%0, %1, %2, %3}, "   \
               "[%4];\n"                                                       \
               : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])                \
               : "r"(address))
#define MMA(d, a, b)                                                           \
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "                     \
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"        \
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])                         \
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))

struct __align__(16) Stage {
  half A[TileM][TileK], B[TileK][TileN];
};

__device__ void fetch(unsigned To, const half *A, const half *B, int Depth) {
  const int Id = threadIdx.x;
  COPY_16_BYTES(To + Id * 16, A + (blockIdx.y * TileM + Id / 2) * K + Depth + Id % 2 * 8);
  if (Id < 64)
    COPY_16_BYTES(To + unsigned(sizeof(Stage::A)) + Id * 16,
                  B + (Depth + Id / 4) * N + blockIdx.x * TileN + Id % 4 * 8);
  asm volatile("cp.async.commit_group;");
}

__global__ void gemmByMma(const half *A, const half *B, float *C) {
  __shared__ Stage Stages[2];
  const unsigned Base = __cvta_generic_to_shared(Stages), StageSize = sizeof(Stage);
  const int Warp = threadIdx.x / warpSize, Lane = threadIdx.x % warpSize;
  float Sums[TileN / 8][4] = {};
  fetch(Base, A, B, 0);
  for (int Step = 0; Step < K / TileK; ++Step) {
    asm volatile("cp.async.wait_group %0;" ::"n"(0));
    __syncthreads();
    if (Step + 1 < K / TileK)
      fetch(Base + (Step + 1) % 2 * StageSize, A, B, (Step + 1) * TileK);
    const unsigned Now = Base + Step % 2 * StageSize;
    unsigned FromA[4], FromB[2];
    LOAD_A(FromA, Now + ((Warp * 16 + Lane % 16) * TileK + Lane / 16 * 8) * 2);
#pragma unroll
    for (int J = 0; J < TileN / 8; ++J) {
      asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.shared.b16 {%0, %1}, [%2 + %3];"
                   : "=r"(FromB[0]), "=r"(FromB[1])
                   : "r"(Now + (Lane % 16 * TileN + J * 8) * 2), "n"(int(sizeof(Stage::A))));
      MMA(Sums[J], FromA, FromB);
    }
  }
  for (int J = 0; J < TileN / 8; ++J)
    for (int I = 0; I < 4; ++I)
      C[(blockIdx.y * TileM + Warp * 16 + Lane / 4 + I / 2 * 8) * N + blockIdx.x * TileN +
        J * 8 + Lane % 4 * 2 + I % 2] = Sums[J][I];
}

__global__ void gemmByWmma(const half *A, const half *B, float *C) {
  using namespace nvcuda::wmma;
  const int Row = blockIdx.y * TileM + threadIdx.x / warpSize * 16;
  for (int Column = blockIdx.x * TileN; Column < int(blockIdx.x + 1) * TileN; Column += 16) {
    fragment<accumulator, 16, 16, 16, float> Sums;
    fill_fragment(Sums, 0);
    for (int Depth = 0; Depth < K; Depth += TileK) {
      fragment<matrix_a, 16, 16, 16, half, row_major> FromA;
      fragment<matrix_b, 16, 16, 16, half, row_major> FromB;
      load_matrix_sync(FromA, A + Row * K + Depth, K);
      load_matrix_sync(FromB, B + Depth * N + Column, N);
      mma_sync(Sums, FromA, FromB, Sums);
    }
    store_matrix_sync(C + Row * N + Column, Sums, N, mem_row_major);
  }
}

template <class T> T *managed(int Count) {
  T *Memory = nullptr;
  return cudaMallocManaged(&Memory, Count * sizeof(T)) == cudaSuccess ? Memory : nullptr;
}

int valueAt(int I) { return int(I * 2654435761U >> 20) % 9 - 4; }

void check(const char *Name, const float *C) {
  int Wrong = cudaDeviceSynchronize() != cudaSuccess;
  for (int I = 0; I < M * N; ++I) {
    int Sum = 0;
    for (int Depth = 0; Depth < K; ++Depth)
      Sum += valueAt(I / N * K + Depth) * valueAt(M * K + Depth * N + I % N);
    Wrong += C[I] != float(Sum);
  }
  printf("%s: %d of %d wrong\n", Name, Wrong, M * N);
}

int main() {
  half *A = managed<half>(M * K + K * N), *B = A + M * K;
  float *ByMma = managed<float>(M * N), *ByWmma = managed<float>(M * N);
  for (int I = 0; I < M * K + K * N; ++I)
    A[I] = __float2half(float(valueAt(I)));
  const dim3 Grid(N / TileN, M / TileM);
  gemmByMma<<<Grid, 128>>>(A, B, ByMma);
  check("mma", ByMma);
  gemmByWmma<<<Grid, 128>>>(A, B, ByWmma);
  check("wmma", ByWmma);
}
