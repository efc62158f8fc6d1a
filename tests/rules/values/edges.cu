// hipify-nvcc gives shifts, casts, divisions and bools NVIDIA's results in forms at which tokens raise no doubt.
// The lines at the end are what an H200 prints, built by nvcc 13.0, with -G too. Only -G gives those remainders here.
// RUN: %run-on-cpu --arch gfx942 %s -w | FileCheck %s --match-full-lines
// RUN: env ROCM_PATH=%sdk/hip-7.2 hipify-nvcc --offload-arch=gfx942 -w -g -G -c %s -o %t.o 2>&1 | count 0

#include <climits>
#include <cmath>
#include <cstdio>

struct Inputs {
  int numbers[4] = {7, -7, 0x7623a23d, INT_MIN};
  int zero = 0;
  unsigned counts[4] = {31, 32, 64, 0xffffffff};
  float floats[6] = {-2.5f, 300.f, 7e4f, 3e10f, -1e30f, NAN};
  unsigned char bytes[3] = {0, 2, 0xf5};
};

template <class To, class From> __device__ To to(From x) { return x; }
template <class T> __device__ const T &as(const void *p) { return *static_cast<const T *>(p); }
template <int N> __device__ unsigned bit() { return 1u << N; }

__global__ void edges(const Inputs *in) {
  for (int x : in->numbers)
    printf("divide %x %x %x %x %llx\n", x / in->zero, x % in->zero, unsigned(x) / in->zero, unsigned(x) % in->zero,
           to<long long>(x * x));
  for (unsigned n : in->counts) {
    struct { unsigned field : 20; } bits = {in->counts[0]};
    bits.field <<= n;
    printf("shift %x %x %x %llx %x\n", in->numbers[0] << n, in->numbers[1] >> n, unsigned(in->numbers[1]) >> n,
           to<long long>(in->numbers[0]) << n, bits.field);
  }
  for (float x : in->floats)
    printf("cast %x %x %x %x %x %llx %llx\n", to<unsigned char>(x), to<signed char>(x), to<unsigned short>(x), to<int>(x),
           to<unsigned>(double(x) * in->counts[0]), to<long long>(x), to<unsigned long long>(x));
  for (const unsigned char &byte : in->bytes)
    printf("bool %d %d %d\n", as<bool>(&byte) ? 7 : 3, !as<bool>(&byte), int(as<bool>(&byte)));
  printf("constant %x %x %x\n", bit<32>(), to<int>(1e30f), to<unsigned char>(-3.f));
}

int main() {
  Inputs *in;
  cudaMallocManaged(&in, sizeof *in);
  *in = {};
  edges<<<1, 1>>>(in);
  cudaDeviceSynchronize();
}

// CHECK:      divide ffffffff ffffffff ffffffff ffffffff 31
// CHECK-NEXT: divide ffffffff ffffffff ffffffff ffffffff 31
// CHECK-NEXT: divide ffffffff ffffffff ffffffff ffffffff ffffffffff7f4289
// CHECK-NEXT: divide ffffffff ffffffff ffffffff ffffffff 0
// CHECK-NEXT: shift 80000000 ffffffff 1 380000000 0
// CHECK-NEXT: shift 0 ffffffff 0 700000000 0
// CHECK-NEXT: shift 0 ffffffff 0 0 0
// CHECK-NEXT: shift 0 ffffffff 0 0 0
// CHECK-NEXT: cast 0 fffffffe 0 fffffffe 0 fffffffffffffffe 0
// CHECK-NEXT: cast 2c 2c 12c 12c 2454 12c 12c
// CHECK-NEXT: cast 70 70 1170 11170 211c90 11170 11170
// CHECK-NEXT: cast ff ffffffff ffff 7fffffff ffffffff 6fc23b000 6fc23b000
// CHECK-NEXT: cast 0 0 0 80000000 0 8000000000000000 0
// CHECK-NEXT: cast 0 0 0 0 80000000 8000000000000000 8000000000000000
// CHECK-NEXT: bool 3 1 0
// CHECK-NEXT: bool 7 0 2
// CHECK-NEXT: bool 7 0 -11
// CHECK-NEXT: constant 0 7fffffff 0
