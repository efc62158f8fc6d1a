// RUN: rm -rf %t && mkdir %t
// RUN: not hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --check-prefix=NOTE --implicit-check-not=warning:
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %run-on-cpu --arch gfx942 %t/out.hip | FileCheck %s --check-prefix=OUT

#include <cstdio>

// hipify-half: off
#include <hip/hip_runtime.h>
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t, int) {
  *value = 64;
  return hipSuccess;
}
// hipify-half: on

struct Tuning {
  int warpSize;
};

const cudaDeviceProp *properties() {
  static cudaDeviceProp device;
  device.warpSize = 64;
// CHECK: device.warpSize = 64;
  return &device;
}

int main() {
  const cudaDeviceProp copy = *properties();
  printf("%d %d\n", copy.warpSize, 4 * properties()->warpSize);
// CHECK: printf("%d %d\n", hipify_half::as_in_cuda(copy).warpSize, 4 * hipify_half::as_in_cuda(*properties()).warpSize);
// OUT: 32 128

  Tuning own[1] = {{8}};
  own[0].warpSize *= 2;
  printf("%d\n", own[0].warpSize);
// OUT-NEXT: 16

  int lanes = 0;
  if (cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0) == cudaSuccess)
// CHECK: if (hipDeviceGetAttribute(&lanes, hipify_half::warp_size_attribute, 0) == hipSuccess)
    printf("%d\n", lanes);
// OUT-NEXT: 32

  [[maybe_unused]] const auto later = cudaDevAttrWarpSize;
// NOTE: :[[@LINE-1]]:39: warning: ported kernels have 32 lanes {{.*}} [warp-size]
}
