// A program's own min and max are called as under nvcc, though Clang has templates of those names.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip --rocm-path=none && FileCheck --match-full-lines %s < %t/out.hip
// RUN: %hip-check %t/out.hip && hipify-half %t/out.hip | diff - %t/out.hip
// RUN: %run-on-cpu --arch gfx942 %t/out.hip | FileCheck %s --check-prefix=OUT
// RUN: hipify-half %s -o %t/portable.hip --style=portable --rocm-path=none && %hip-check %t/portable.hip
#include <cstdio>
#include <cuda_fp16.h>

// CHECK: HIPIFY_HALF_BEGIN_OWN; template <class T> __device__ const T &HIPIFY_HALF_OWN_FUNCTION max(const T &a, const T &b); HIPIFY_HALF_END_OWN;
template <class T> __device__ const T &max(const T &a, const T &b);
// CHECK: HIPIFY_HALF_BEGIN_OWN; template <> __device__ const half &HIPIFY_HALF_OWN_FUNCTION max(const half &, const half &b) { return b; } HIPIFY_HALF_END_OWN;
template <> __device__ const half &max(const half &, const half &b) { return b; }
template <>
__device__ const char &max<char>(const char &a, const char &) {
  return a;
}

template <class T, class = void> __host__ __device__ T min(T a, T b) { return a + b; }

// Their bodies see CUDA's overloads and the program's other ones.
struct Pair { int first; };
__device__ int min(const Pair *pair) { return pair->first; }
template <class T> __device__ T max(T a, T b, T c) {
  const Pair pair{100};
  return max(min(a, b), c) + min(&pair);
}

namespace ops {
// CHECK: template <class T> __device__ T min(T a, T b) { return a * b; }
template <class T> __device__ T min(T a, T b) { return a * b; }
} // namespace ops

__global__ void kernel() {
  const char one = 1, two = 2;
  printf("%g %d %g ", __half2float(max(half(5), half(3))), max(one, two), max(1.0f, 2.0f));
  printf("%d %d %d %d\n", ::min(one, two), min(4, 5), ops::min(4, 5), max(7, 8, 1));
}

// OUT: 3 1 2 3 4 20 107
int main() {
  kernel<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
