// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --match-full-lines %s
// RUN: %hip-check %t/out.hip -DARCH=800 -DVERSION=12090
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
// RUN: hipify-half %s --cuda-arch=sm_90 --cuda-version=12.1 -o %t/other.hip
// RUN: %hip-compile 7.2 %t/other.hip --cuda-device-only -fsyntax-only -DARCH=900 -DVERSION=12010
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// CHECK: #if HIPIFY_HALF_CUDA_VERSION != VERSION || HIPIFY_HALF_CUDART_VERSION != VERSION || HIPIFY_HALF_CUDACC_VER_MAJOR != 12
#if CUDA_VERSION != VERSION || CUDART_VERSION != VERSION || __CUDACC_VER_MAJOR__ != 12
#error another release
#endif
// CHECK: #if !defined(__HIPCC__) || !defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)
#if !defined(__CUDACC__) || !defined(__CUDA_BF16_TYPES_EXIST__)
#error another compiler
#endif

// The fallback would collide with HIP's function in the host pass.
// CHECK: #if HIPIFY_HALF_CUDA_ARCH < 600
#if __CUDA_ARCH__ < 600
__device__ double atomicAdd(double *address, double value) { return *address += value; }
#endif

#define HAS_BF16 (__CUDA_ARCH__ >= 800)
__global__ void scale(nv_bfloat16 *p) {
#ifdef __CUDA_ARCH__
  static_assert(__CUDA_ARCH__ == ARCH);
#if !HAS_BF16
#error the body is lost
#endif
#endif
  *p = __hmul(*p, *p);
}

// Host code can tell the passes apart here.
__host__ __device__ constexpr int pass() {
  // CHECK: #if HIPIFY_HALF_DEVICE_ARCH >= 700
#if __CUDA_ARCH__ >= 700
  return 1;
#else
  return 0;
#endif
}
#ifdef __HIP_DEVICE_COMPILE__
static_assert(pass() == 1);
#else
static_assert(pass() == 0);
#endif
