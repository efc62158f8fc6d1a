// Operands are evaluated once, are read before any output is written, and keep
// their meaning beside the names that the port declares.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu --arch gfx942 %t/out.hip | FileCheck %s --match-full-lines
// RUN: hipify-half --style=portable %s -o %t/portable.cu
// RUN: %run-on-cpu --arch gfx942 %t/portable.cu | FileCheck %s --match-full-lines
#include <cstdio>

struct Counted {
  int values[2], uses;
  __device__ int &operator[](int i) { return ++uses, values[i]; }
};

__device__ void sumAndDifference(int &sum, int &difference, const int &a, const int &b) {
  asm("add.s32 %0, %2, %3; sub.s32 %1, %2, %3;" : "=&r"(sum), "=&r"(difference) : "r"(a), "r"(b));
}

// The parameters have the names of the port's helpers.
#define HALVES(out, unpack, ptx) asm("mov.b32 {%0, %1}, %2;" : "=h"(out), "=h"(unpack) : "r"(ptx))
#define SET_IF(x, test, value) \
  asm("{ .reg .pred p; setp.ne.b32 p, %1, 0; @p mov.b32 %0, %2; }" : "+r"(x) : "r"(test), "r"(value))
#define TRIANGLE(x, n) \
  asm("{ .reg .pred if; .reg .b32 i; mov.b32 i, %1; mov.b32 %0, 0; TOP: add.s32 %0, %0, i; sub.s32 i, i, 1;" \
      "  setp.gt.s32 if, i, 0; @if bra TOP; }" : "=&r"(x) : "r"(n))
#define NEGATE(x, y) asm("neg.s32 %0, %1;" : "=r"(x) : "r"(y))

__device__ int memory[2];

__global__ void kernel(int five) {
  Counted c = {{five, 7}, 0};
  asm("mul.lo.s32 %0, %0, %0;" : "+r"(c[0]));
  asm("add.s32 %0, %0, %1;" : "+r"(c[1]) : "r"(five));
  int twice, unused = 0;
  asm("add.s32 %0, %1, %1;" : "=r"(twice) : "r"(c[1]), "r"(unused++));
  printf("once %d %d %d %d %d\n", c.values[0], c.values[1], twice, c.uses, unused);
  // CHECK: once 25 12 24 3 1

  int x = five, y = 3;
  sumAndDifference(x, y, x, y);
  memory[0] = 1, memory[1] = 2;
  asm volatile("ld.u32 %0, [%2]; ld.u32 %1, [%2+4];" : "=&r"(memory[1]), "=&r"(memory[0]) : "l"(memory) : "memory");
  printf("aliases %d %d %d %d\n", x, y, memory[0], memory[1]);
  // CHECK: aliases 8 2 2 1

  int p = 0, calls = 0;
  SET_IF(x, p, ++calls);
  if (five)
    SET_IF(p, five, p + 9);
  else
    SET_IF(p, five, 0);
  asm("{ .reg .b32 p; mov.b32 p, 1; add.s32 %0, p, %1; }" : "=r"(y) : "r"(p));
  printf("guards %d %d %d %d\n", x, calls, p, y);
  // CHECK: guards 8 1 9 10

  unsigned short low, high;
  HALVES(low, high, 0x20000 + five);
  TRIANGLE(x, five);
  TRIANGLE(y, x);
  NEGATE(five ? p : calls, five);
  printf("macros %d %d %d %d %d\n", low, high, x, y, p);
  // CHECK: macros 5 2 15 120 -5

  struct { int narrow : 5; } field;
  volatile float real;
  asm("{ .reg .b32 t; add.cc.u32 t, %1, -1; addc.u32 %0, %0, 0; }" : "=r"(x) : "r"(five), "0"(40));
  asm("mov.b32 %0, 0x3fc00000;" : "=r"(real));
  asm("sub.s32 %0, %2, %1;" : "=r"(field.narrow) : "0"(3), "r"(five));
  printf("ties %d %g %d\n", x, real, field.narrow);
  // CHECK: ties 41 1.5 2
}

int main() {
  kernel<<<1, 1>>>(5);
  return cudaDeviceSynchronize();
}
