// A function that is always inlined may return a view of its own local, as FlashAttention's convert_type does.
// RUN: %on-cpu -w %s -o %t && %t | FileCheck %s
// CHECK: 8 12 5
#include <cstdio>

struct View { const int *first; };
struct Wide { const int *first; int padding[40]; };

template <class Result> __device__ __forceinline__ Result scaled(const int *from, int factor) {
  int local[8];
  for (int i = 0; i < 8; ++i) local[i] = from[i] * factor;
  return Result{local};
}

__device__ __forceinline__ const int *incremented(const int *from) {
  int local[8];
  for (int i = 0; i < 8; ++i) local[i] = from[i] + 1;
  return local;
}

__global__ void k(const int *from, int at) {
  const View twice = scaled<View>(from, 2);
  const Wide thrice = scaled<Wide>(from, 3);
  const int *next = incremented(from);
  printf("%d %d %d\n", twice.first[at], thrice.first[at], next[at]);
}

int main() {
  int *from;
  cudaMallocManaged(&from, 8 * sizeof(int));
  for (int i = 0; i < 8; ++i) from[i] = i;
  k<<<1, 1>>>(from, 4);
  return cudaDeviceSynchronize();
}
