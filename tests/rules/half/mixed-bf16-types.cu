// RUN: not hipify-half %s --no-fold 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
#include <cuda_bf16.h>
#include <hip/hip_bfloat16.h>

__device__ void scale(const nv_bfloat16 *values);

__global__ void mix(hip_bfloat16 *old, __nv_bfloat16 *current) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'hip_bfloat16' meets '__hip_bfloat16' here, {{.*}} [mixed-bf16-types]
  __nv_bfloat16 copy = old[1];
  // CHECK: :[[@LINE+1]]:{{.*}} [mixed-bf16-types]
  scale(old);

  // These go through float.
  current[0] = old[0];
  old[2] = hip_bfloat16(current[2]);
  current[3] = float(old[3]);
  scale(reinterpret_cast<nv_bfloat16 *>(old));
}
