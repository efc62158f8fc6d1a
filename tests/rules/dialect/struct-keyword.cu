// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip
// RUN: hipify-half %s --style=portable -o %t/both.cu && %hip-compile 7.2 %t/both.cu --cuda-device-only -fsyntax-only

struct __nv_fp8_e4m3;
// CHECK-NOT: struct
void launch(const __nv_fp8_e4m3 *in);
// CHECK: void launch(const hipify_half::fp8_e4m3 *in);

#include <cuda_fp8.h>

__device__ struct float2 swapped(struct float2 v, struct char4 c) { return make_float2(v.y, c.x); }
// CHECK: __device__ float2 swapped(float2 v, hipify_half::schar4 c)
struct dim3 grid;
// CHECK: struct dim3 grid;

struct cudaGraphicsResource;
void share(struct cudaGraphicsResource **buffer, enum cudaExternalMemoryHandleType kind, enum cudaMemcpyKind way);
// CHECK: void share(hipGraphicsResource **buffer, hipExternalMemoryHandleType kind, enum hipMemcpyKind way);
struct Imported { const struct cudaExternalSemaphoreWaitParams wait; struct CUDA_LAUNCH_PARAMS_st *launch; };
// CHECK: struct Imported { const hipExternalSemaphoreWaitParams wait; hipFunctionLaunchParams *launch; };
