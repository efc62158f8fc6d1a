// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | FileCheck --check-prefix=NOTE %s
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --match-full-lines %s
// RUN: %hip-check %t/out.hip
// RUN: %hip-check %t/out.hip -include hip/hip_bf16.h
// RUN: hipify-half %t/out.hip | diff - %t/out.hip

// CHECK:      #ifdef _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
// CHECK-NEXT: typedef __hip_bfloat16 __nv_bfloat16;
// CHECK-NEXT: #else
// CHECK-NEXT: struct __nv_bfloat16 {
// NOTE: :[[@LINE+1]]:8: warning: this '__nv_bfloat16' and its functions give way {{.*}} [home-made-type]
struct __nv_bfloat16 {
  unsigned short bits;
};

// CHECK:      #ifndef _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
// CHECK-NEXT: __device__ __nv_bfloat16 __float2bfloat16(const float x) {
__device__ __nv_bfloat16 __float2bfloat16(const float x) {
  return {static_cast<unsigned short>(__float_as_uint(x) >> 16)};
}
__device__ float __bfloat162float(const __nv_bfloat16 x) { return __uint_as_float(x.bits << 16); }

// CHECK: __global__ void twice(__nv_bfloat16 *p) { *p = __float2bfloat16(2 * __bfloat162float(*p)); }
__global__ void twice(__nv_bfloat16 *p) { *p = __float2bfloat16(2 * __bfloat162float(*p)); }
