// An #if may divide an asm statement anywhere between its operands.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip --rocm-path=none
// RUN: %run-on-cpu %t/out.hip | grep -x '42 5'
// RUN: %run-on-cpu %t/out.hip -DOTHER | grep -x '38 7'
#include <cstdio>

__global__ void k(int a, int b) {
  int first, second;
  asm volatile(
#ifndef OTHER
      "add.s32 %0, %1, %2;" : "=r"(first) : "r"(a),
#else
      "sub.s32 %0, %1, %3;" : "=r"(first) : "r"(a), "n"(0),
#endif
      "r"(b));
  asm("add.s32 %0, %1, %2;" : "=r"(second) : "r"(b),
#ifdef OTHER
      "n"(5)
#else
      "r"(b + 1)
#endif
  );
  printf("%d %d\n", first, second);
}

int main() {
  k<<<1, 1>>>(40, 2);
  return cudaDeviceSynchronize();
}
