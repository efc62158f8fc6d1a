// A shift by the width or more shifts all bits out.
// The OUT lines are what an H200 prints, built by nvcc 13.0.
// RUN: %run-on-cpu --arch gfx942 %s -w | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: rm -rf %t && mkdir %t && env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: env ROCM_PATH=%sdk/hip-7.2 hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip

#include <cstdio>

#define MASK(n) ((1u << n) - 1 + 0 * n)
// CHECK: #define MASK(n) ((1u << hipify_half::shift_count(n)) - 1 + 0 * n)
#define SPARE (32 - bits)
// CHECK: #define SPARE (32 - bits)

struct Wide {
  int value;
  __device__ Wide operator>>(int n) const { return {value + n}; }
};
template <class T> __device__ T down(T x, int n) { return x >> n; }
// CHECK: return x >> hipify_half::shift_count(n);

__global__ void edges(unsigned long long *out, int bits, unsigned x) {
  out[0] = MASK(bits);
  out[1] = x >> (32 + SPARE);
  out[2] = down(-5, bits + 1) + down(Wide{1}, 40).value;
  out[3] = (1ull << 2 * bits) - 1;
  unsigned char small = 3;
  small <<= bits;
  out[4] = small;

  const int nibble = x % 8;
  unsigned sum = (x >> (bits & 31)) + (x << 4 * nibble) + (x << 3);
// CHECK: unsigned sum = (x >> (bits & 31)) + (x << 4 * nibble) + (x << 3);
  for (int i = 0; i < 4; ++i)
    sum += x >> (24 - 8 * i);
// CHECK: sum += x >> (24 - 8 * i);
  out[5] = sum;
}

int main() {
  unsigned long long *out;
  cudaMallocManaged(&out, 48);
  edges<<<1, 1>>>(out, 32, 0x101);
  cudaDeviceSynchronize();
  printf("%llx %llx %llx %llx %llx %llx\n", out[0], out[1], out[2], out[3], out[4], out[5]);
// OUT: ffffffff 0 28 ffffffffffffffff 0 1a1b
}
