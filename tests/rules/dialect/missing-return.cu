// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip
// RUN: FileCheck %s --check-prefix=CODE < %t/out.s

__device__ int record(int *slot, int value) {
  if (value < 0) {
    *slot = -1;
    return 1;
  }
  *slot = 12345;
}
// CHECK: *slot = 12345;
// CHECK-NEXT: {{^}}  return {};{{$}}
// CODE: 0x3039
__global__ void fill(int *out, int value) { record(out, value); }

template <class T> __device__ T pick(T a, int which) {
  switch (which) {
  case 0: return a;
  }
}
// CHECK: return hipify_half::any_result<T>();

// CHECK-NOT: return {}
__device__ float sign(float x) {
  if (x < 0) return -1;
  else if (x > 0) { return 1; }
  else return 0;
}
__device__ int name(int x) {
  switch (x) {
  case 0: return 1;
  default: return 2;
  }
}
__device__ int forever(int x) { while (true) { if (++x) return x; } }
__device__ void nothing(int *p) { *p = 1; }
