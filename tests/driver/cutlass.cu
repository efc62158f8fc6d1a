// CUTLASS's own headers build untouched, and its GEMMs for Ampere and Volta are exact on small integers.
// REQUIRES: cutlass
// RUN: rm -rf %t && mkdir %t
// RUN: %on-cpu -arch=sm_80 -std=c++17 --expt-relaxed-constexpr -isystem %sdk/cutlass-4.3/include %s -o %t/gemm
// RUN: %t/gemm | FileCheck %s
// CHECK: Ampere: status 0, 0 wrong
// CHECK: Volta: status 0, 0 wrong
#include <cstdio>
#include <cutlass/gemm/device/gemm.h>

using cutlass::gemm::GemmShape;

template <class T, class Arch, class Instruction, int Stages> void multiply(const char *name) {
  using Gemm = cutlass::gemm::device::Gemm<
      T, cutlass::layout::RowMajor, T, cutlass::layout::ColumnMajor, float, cutlass::layout::RowMajor, float,
      cutlass::arch::OpClassTensorOp, Arch, GemmShape<64, 64, 32>, GemmShape<32, 32, 32>, Instruction,
      cutlass::epilogue::thread::LinearCombination<float, 4, float, float>,
      cutlass::gemm::threadblock::GemmIdentityThreadblockSwizzle<>, Stages>;
  // No size is a whole number of tiles.
  const int m = 70, n = 40, k = 104;
  T *a, *b;
  float *c;
  cudaMallocManaged(&a, m * k * sizeof(T)), cudaMallocManaged(&b, n * k * sizeof(T)), cudaMallocManaged(&c, m * n * sizeof(float));
  for (int i = 0; i < m * k; ++i) a[i] = T(float(i * i % 7 - 3));
  for (int i = 0; i < n * k; ++i) b[i] = T(float(i * 3 % 17 - 8));
  for (int i = 0; i < m * n; ++i) c[i] = float(i);
  const cutlass::Status status = Gemm()({{m, n, k}, {a, k}, {b, k}, {c, n}, {c, n}, {2.f, -1.f}});
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int i = 0; i < m * n; ++i) {
    float sum = 0;
    for (int j = 0; j < k; ++j) sum += float(a[i / n * k + j]) * float(b[i % n * k + j]);
    wrong += c[i] != 2 * sum - float(i);
  }
  printf("%s: status %d, %d wrong\n", name, int(status), wrong);
}

int main() {
  multiply<cutlass::bfloat16_t, cutlass::arch::Sm80, GemmShape<16, 8, 16>, 3>("Ampere");
  multiply<cutlass::half_t, cutlass::arch::Sm70, GemmShape<8, 8, 4>, 2>("Volta");
}
