// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --match-full-lines %s
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <type_traits>

// CHECK: static_assert(std::is_same_v<__hip_bfloat16, __hip_bfloat16>);
static_assert(std::is_same_v<nv_bfloat16, __nv_bfloat16>);
// CHECK: struct Raw { __hip_bfloat16_raw one; __hip_bfloat162_raw two; hipify_half::half_raw half; };
struct Raw { __nv_bfloat16_raw one; __nv_bfloat162_raw two; __half_raw half; };
// CHECK: #define PAIR __hip_bfloat162
#define PAIR nv_bfloat162
// CHECK: __global__ void limits(__hip_bfloat16 *b, half *h, hipify_half::fp8_e4m3 *q) {
__global__ void limits(nv_bfloat16 *b, half *h, __nv_fp8_e4m3 *q) {
  // CHECK: *b = HIPRT_INF_BF16, *h = HIPRT_ONE_FP16, *q = hipify_half::fp8_e4m3(1.0f);
  *b = CUDART_INF_BF16, *h = CUDART_ONE_FP16, *q = __nv_fp8_e4m3(1.0f);
}

// CHECK: auto wait() -> hipError_t { return [] () mutable -> hipError_t { return {}; }(); }
auto wait() -> cudaError_t { return [] () mutable -> cudaError_t { return {}; }(); }
// CHECK: auto widen = [](float x) -> __hip_bfloat16 { return x; };
auto widen = [](float x) -> nv_bfloat16 { return x; };

#ifdef NEVER_SET
// CHECK: hipStream_t stream;
cudaStream_t stream;
#endif

struct Pool {
  // CHECK: int cudaFree(void *);
  int cudaFree(void *);
};
const char *allocate(void **p, Pool pool, int half) {
  // CHECK: if (hipMalloc(p, half) != hipSuccess) pool.cudaFree(*p); /* cudaMalloc */
  if (cudaMalloc(p, half) != cudaSuccess) pool.cudaFree(*p); /* cudaMalloc */
  // CHECK: int cudaMemcpy = 0, cudaDeviceCount = cudaMemcpy;
  int cudaMemcpy = 0, cudaDeviceCount = cudaMemcpy;
  // CHECK: return "cudaMalloc of __nv_bfloat16" + cudaDeviceCount;
  return "cudaMalloc of __nv_bfloat16" + cudaDeviceCount;
}

#ifndef __HIP_PLATFORM_AMD__
// CHECK: cudaEvent_t forNvidia;
cudaEvent_t forNvidia;
#endif

#if 0
// hipify-half: off
// CHECK: cudaEvent_t kept;
cudaEvent_t kept;
// hipify-half: on
// CHECK: hipEvent_t ported;
cudaEvent_t ported;
#endif
