// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | FileCheck --check-prefix=NOTE %s
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --match-full-lines %s
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#ifdef __HIP_PLATFORM_AMD__
// CHECK: #if HIP_VERSION < 70200000
// NOTE: :[[@LINE+1]]:{{.*}} HIP has its own '__hmul_rn' from 7.2, {{.*}} [stand-in]
__device__ inline __half __hmul_rn(const __half a, const __half b) { return a * b; }
// CHECK: #endif
#endif

// nvcc has no such function, so the program's is the one that it calls.
// CHECK: __device__ int HIPIFY_HALF_OWN_FUNCTION atomicMax(float *address, float value);
__device__ int atomicMax(float *address, float value);

__global__ void use(half *h, float *f) {
  *h = __hmul_rn(*h, *h);
  static_assert(__is_same(decltype(atomicMax(f, 1.0f)), int));
}
