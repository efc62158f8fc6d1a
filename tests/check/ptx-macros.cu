// The text of an asm statement may come from a macro's arguments.
// RUN: %run-on-cpu %s | FileCheck %s
// CHECK: 11 30 5 4294967295 -1
// RUN: sed 's/^ARITHMETIC(min, s32)/ARITHMETIC(vmin4, u32.u32.u32)/' %s > %t.cu
// RUN: %exits 1 hipify-half %t.cu 2>&1 >/dev/null | grep 'vmin4.*inline-ptx'
#include <cstdio>

#define BINARY(name, text)                                                     \
  __device__ int name##_of(int a, int b) {                                     \
    asm(text " %0, %0, %1;" : "+r"(a) : "r"(b));                               \
    return a;                                                                  \
  }
#define ARITHMETIC(name, type) BINARY(name, #name "." #type)
BINARY(add, "add.s32")
BINARY(mul, "mul.lo" ".s32")
ARITHMETIC(min, s32)
#undef BINARY

#define LARGER(type, x, y) asm volatile("max." #type " %0, %0, %1;" : "+r"(x) : "r"(y))

__global__ void k(int a, int b) {
  int wide = -1, narrow = -2;
  LARGER(u32, wide, a);
  LARGER(s32, narrow, -1);
  printf("%d %d %d %u %d\n", add_of(a, b), mul_of(a, b), min_of(a, b), wide, narrow);
}

int main() {
  k<<<1, 1>>>(5, 6);
  return cudaDeviceSynchronize();
}
