// RUN: rm -rf %t && mkdir %t && hipify-half %s | grep -v '^//' | not grep host_uses
// RUN: hipify-half %s -D__CUDACC_RDC__ | grep -v '^//' | FileCheck %s --implicit-check-not=host_uses
// RUN: hipify-nvcc --rocm-path=%sdk/rocm-7.2 --offload-arch=gfx942 -dlink -rdc=true %s -o %t/linked.o -Xcompiler -Wall,-Werror
// RUN: env ROCM_PATH=%sdk/rocm-7.2 hipify-nvcc --on-cpu -rdc=true %s -o %t/program && %t/program | grep -x 15

#include <cstdio>

// CHECK: table[2] = {1, 2}, one; {{.*}} *host_uses_table() { return &table; } {{.*}} *host_uses_one() {
static __device__ __constant__ int table[2] = {1, 2}, one;
namespace {
// CHECK: total; {{.*}} *host_uses_total() { return &total; }
__device__ int total;
} // namespace
__device__ int visible = 3;
static __device__ int sum() { return table[threadIdx.x + 1] + one + visible; }

__global__ void add() { total = sum(); }

int main() {
  int values[] = {4, 8};
  cudaMemcpyToSymbol(table, values, sizeof table);
  cudaMemcpyToSymbol(one, values, sizeof one);
  add<<<1, 1>>>();
  cudaMemcpyFromSymbol(values, total, sizeof total);
  std::printf("%d\n", values[0]);
}
