// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %hip-check %t/out.hip

template <int Warps, int Lanes> struct Shape {
  static constexpr int threads = Warps * Lanes;
};

__global__ void __launch_bounds__(256, 2) plain() {}
// CHECK: __global__ void __launch_bounds__(256, 2) plain() {}
__global__ void __launch_bounds__(Shape<4, 32>::threads, 1) comma() {}
// CHECK: __global__ void __launch_bounds__((Shape<4, 32>::threads), 1) comma() {}
__global__ void __launch_bounds__(128, 1, 1) cluster() {}
// CHECK: __global__ void __launch_bounds__(128, 1) cluster() {}
template <int Threads> __global__ void __launch_bounds__(Threads, 0) unbounded() {}
template __global__ void unbounded<0>();
