// Which elements each lane's WMMA fragments hold, and products of small integers.

#include "record.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;

// Rows are longer than any matrix, and each of a block's two warps has its own.
constexpr unsigned Stride = 48, Elements = 32 * Stride;

__device__ __align__(32) double Memory[3][2][Elements];

template <class T, class Value> __device__ T *matrix(unsigned Slot, Value At) {
  T *Own = reinterpret_cast<T *>(Memory[Slot][threadIdx.x / 32]);
  for (unsigned I = threadIdx.x % 32; I < Elements; I += 32)
    Own[I] = sizeof(T) == 1 ? T(At(I) * 41) : T(float(At(I)));
  __syncwarp();
  return Own;
}

template <class T> __device__ T *smallIntegers(unsigned Slot) {
  return matrix<T>(Slot, [Slot](unsigned I) {
    return int(scramble((I * 3 + Slot) * 2 + threadIdx.x / 32) % 7) - 3;
  });
}

template <class Fragment> __device__ void addElements(Digest &Result, const Fragment &Held) {
  for (int I = 0; I < Held.num_elements; ++I)
    Result.add(float(Held.x[I]));
}

template <int M, int N, int K, class Factor, class Stored, class Sum, class LayoutA,
          class LayoutB, wmma::layout_t LayoutC>
__device__ void product(Digest &Result) {
  wmma::fragment<wmma::matrix_a, M, N, K, Factor, LayoutA> A;
  wmma::fragment<wmma::matrix_b, M, N, K, Factor, LayoutB> B;
  wmma::fragment<wmma::accumulator, M, N, K, Sum> C, D;
  Sum *Sums = smallIntegers<Sum>(2);
  wmma::load_matrix_sync(A, smallIntegers<Stored>(0), Stride);
  wmma::load_matrix_sync(B, smallIntegers<Stored>(1), Stride);
  wmma::load_matrix_sync(C, Sums, Stride, LayoutC);
  addElements(Result, A);
  addElements(Result, B);
  addElements(Result, C);

  wmma::fill_fragment(D, 1.0f);
  wmma::mma_sync(D, A, B, D);
  addElements(Result, D);
  wmma::mma_sync(D, A, B, C);
  wmma::store_matrix_sync(Sums, D, Stride, LayoutC);
  __syncwarp();
  for (unsigned I = threadIdx.x % 32; I < Elements; I += 32)
    Result.add(float(Sums[I]));
}

/// Nothing looks into these accumulators, so the port may lay them out as it likes.
template <int M, int N, class Factor, class Sum, wmma::layout_t LayoutC>
__device__ void opaque(Digest &Result) {
  wmma::fragment<wmma::matrix_a, M, N, 16, Factor, wmma::row_major> A;
  wmma::fragment<wmma::matrix_b, M, N, 16, Factor, wmma::row_major> B;
  wmma::fragment<wmma::accumulator, M, N, 16, Sum> C, D;
  Sum *Sums = smallIntegers<Sum>(2);
  wmma::load_matrix_sync(A, smallIntegers<Factor>(0), Stride);
  wmma::load_matrix_sync(B, smallIntegers<Factor>(1), Stride);
  wmma::load_matrix_sync(C, Sums, Stride, LayoutC);
  wmma::mma_sync(D, A, B, C);
  wmma::mma_sync(D, A, B, D);
  wmma::store_matrix_sync(Sums, D, Stride, LayoutC);
  __syncwarp();
  for (unsigned I = threadIdx.x % 32; I < Elements; I += 32)
    Result.add(float(Sums[I]));
}

template <int M, int N, int K, class Factor, class Stored, class Sum> void layouts(const char *Name) {
  using wmma::col_major;
  using wmma::row_major;
  printf("%dx%dx%d %s\n", M, N, K, Name);
  record<product<M, N, K, Factor, Stored, Sum, row_major, col_major, wmma::mem_row_major>>("  row col row", 64);
  record<product<M, N, K, Factor, Stored, Sum, col_major, row_major, wmma::mem_col_major>>("  col row col", 64);
}

template <int M, int N> void types() {
  layouts<M, N, 16, half, half, half>("half, half sums");
  layouts<M, N, 16, half, half, float>("half, float sums");
  layouts<M, N, 16, __nv_bfloat16, __nv_bfloat16, float>("bf16, float sums");
  layouts<M, N, 16, signed char, signed char, int>("s8");
}

int main() {
  types<16, 16>();
  types<32, 8>();
  types<8, 32>();
  layouts<16, 16, 8, wmma::precision::tf32, float, float>("tf32, float sums");
  layouts<16, 16, 16, unsigned char, unsigned char, int>("u8");
  layouts<8, 8, 4, double, double, double>("double");
  record<opaque<16, 16, half, half, wmma::mem_row_major>>("opaque half", 64);
  record<opaque<16, 16, __nv_bfloat16, float, wmma::mem_col_major>>("opaque bf16", 64);
  record<opaque<16, 16, unsigned char, int, wmma::mem_row_major>>("opaque u8", 64);
  record<opaque<32, 8, half, float, wmma::mem_row_major>>("opaque 32x8", 64);
}
