// RUN: rm -rf %t && mkdir %t
// RUN: %exits 1 env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:

__global__ void scale(float *x) { *x *= 2; }

template <class F> void repeat(F kernel, float *x) { kernel(x); }
template <class F> void start(F kernel, float *x) { kernel<<<1, 1>>>(x); }

void run(float *x) {
  start(scale, x);
  repeat(scale, x);
// CHECK: :[[@LINE-1]]:10: warning: this kernel is later called without {{.*}} [kernel-call]
  auto *pointer = &scale;
// CHECK: :[[@LINE-1]]:19: note: repeated
  (*pointer)(x);
}
// CHECK: 0 emulated, 2 manual
