// Matrix products of warps that do not run together, and of factors that are
// not all numbers.

#include "record.h"
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;

constexpr unsigned Warps = 4;
__device__ __align__(32) half Factors[Warps][2][256];
__device__ __align__(32) float Results[Warps][256];

__device__ unsigned warp() { return threadIdx.x / 32; }

/// Each warp has a NaN in one row of its A, and an infinity in one column of its B.
template <bool Special> __device__ void prepare() {
  for (unsigned I = threadIdx.x % 32; I < 512; I += 32)
    Factors[warp()][I / 256][I % 256] = __int2half_rn(int(scramble(I + 512 * warp()) % 7) - 3);
  __syncwarp();
  if (Special && threadIdx.x % 32 < 2)
    Factors[warp()][threadIdx.x % 32][37 + 18 * warp()] = __ushort_as_half(threadIdx.x % 32 ? 0x7c00 : 0x7e00);
  __syncwarp();
}

__device__ void addSum(Digest &Result, float Sum) { Result.add(Sum == Sum ? Sum + 0.0f : 0.5f); }

__device__ unsigned word(unsigned Matrix, unsigned Index) {
  return reinterpret_cast<unsigned *>(Factors[warp()][Matrix])[threadIdx.x % 32 + 32 * Index];
}

__device__ void dense(Digest &Result, unsigned Steps) {
  float C[4] = {1, 2, 3, 4};
  for (unsigned Step = 0; Step < Steps; ++Step)
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
                 "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                 : "+f"(C[0]), "+f"(C[1]), "+f"(C[2]), "+f"(C[3])
                 : "r"(word(0, 0)), "r"(word(0, 1)), "r"(word(0, 2)), "r"(word(0, 3)),
                   "r"(word(1, Step % 4)), "r"(word(1, 1)));
  for (const float Sum : C)
    addSum(Result, Sum);
}

__device__ void sparse(Digest &Result, unsigned Steps) {
  float C[4] = {1, 2, 3, 4};
  for (unsigned Step = 0; Step < Steps; ++Step)
    asm volatile("mma.sp.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
                 "{%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%0, %1, %2, %3}, %8, 0;"
                 : "+f"(C[0]), "+f"(C[1]), "+f"(C[2]), "+f"(C[3])
                 : "r"(word(0, 0)), "r"(word(0, 1)), "r"(word(1, 0)), "r"(word(1, 1)),
                   "r"(threadIdx.x & 4 ? 0x4e4e8d9cU : 0xe4e4c9d8U));
  for (const float Sum : C)
    addSum(Result, Sum);
}

using FactorA = wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major>;
using FactorB = wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major>;

__device__ void load(FactorA &A, FactorB &B) {
  wmma::load_matrix_sync(A, Factors[warp()][0], 16);
  wmma::load_matrix_sync(B, Factors[warp()][1], 16);
}

__device__ void indexed(Digest &Result, unsigned Steps) {
  FactorA A;
  FactorB B;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> C;
  load(A, B);
  wmma::fill_fragment(C, 1.0f);
  for (unsigned Step = 0; Step < Steps; ++Step)
    wmma::mma_sync(C, A, B, C);
  for (const float Sum : C.x)
    addSum(Result, Sum);
}

__device__ void opaque(Digest &Result, unsigned Steps) {
  FactorA A;
  FactorB B;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> C;
  load(A, B);
  wmma::fill_fragment(C, 1.0f);
  for (unsigned Step = 0; Step < Steps; ++Step)
    wmma::mma_sync(C, A, B, C);
  wmma::store_matrix_sync(Results[warp()], C, 16, wmma::mem_row_major);
  __syncwarp();
  for (unsigned I = threadIdx.x % 32; I < 256; I += 32)
    addSum(Result, Results[warp()][I]);
}

enum Case { Together, FirstWarp, SecondWarp, TripCounts, NotNumbers };
__device__ Case Chosen;

template <void (*Product)(Digest &, unsigned)> __device__ void run(Digest &Result) {
  Chosen == NotNumbers ? prepare<true>() : prepare<false>();
  if ((Chosen == FirstWarp && warp() % 2 == 1) || (Chosen == SecondWarp && warp() % 2 == 0))
    return;
  Product(Result, Chosen == TripCounts ? 1 + warp() * 5 % 3 : 2);
}

template <void (*Product)(Digest &, unsigned)> void cases(const char *Name) {
  const auto Run = [](Case Which, const char *Title, unsigned Threads) {
    if (cudaMemcpyToSymbol(Chosen, &Which, sizeof Which) == cudaSuccess)
      record<run<Product>>(Title, Threads);
  };
  puts(Name);
  Run(Together, "  together", 128);
  Run(Together, "  three warps", 96);
  Run(FirstWarp, "  even warps", 128);
  Run(SecondWarp, "  odd warps", 128);
  Run(TripCounts, "  trip counts", 128);
  Run(NotNumbers, "  NaN and infinity", 128);
}

int main() {
  cases<dense>("mma");
  cases<sparse>("mma.sp");
  cases<indexed>("WMMA, indexed");
  cases<opaque>("WMMA, opaque");
}
