// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[lost-kernel]' < %t/report
// RUN: hipify-half %s --cuda-arch=sm_90 --cuda-version=13.0 --silence=inline-ptx -o %t/out.hip 2>&1 | not grep lost-kernel
// RUN: hipify-half %s --cuda-arch=sm_86 -o %t/out.hip 2>&1 | grep "sm_89 keeps it"

#define KERNEL(name) extern "C" __global__ void __launch_bounds__(64) name##_f8(float *p) { *p = 0; }

#if __CUDA_ARCH__ >= 890
#define HAS_FP8
#endif
#ifdef HAS_FP8
KERNEL(copy)
// CHECK: :[[@LINE-1]]:{{.*}}'copy_f8' is left out{{.*}}: --cuda-arch=sm_89 keeps it [lost-kernel]
#endif

#if __CUDA_ARCH__ >= 900 && CUDART_VERSION >= 13000
template <class T> __global__ void newest(T *) {}
// CHECK: :[[@LINE-1]]:{{.*}}'newest'{{.*}}: --cuda-arch=sm_90 --cuda-version=13.0 keeps it [lost-kernel]
#endif

#if __CUDA_ARCH__ >= 900
__global__ void either(int *p) { *p = 1; }
#else
__global__ void either(int *p) { *p = 2; }
#endif
#if __CUDA_ARCH__ < 600
__global__ void fallback() {}
#endif

#define UNSUPPORTED() __trap()
__device__ float narrow(float x) {
  // CHECK: :[[@LINE-1]]:{{.*}}the body of 'narrow' is left out{{.*}}: --cuda-arch=sm_89 keeps it [lost-kernel]
#ifndef HAS_FP8
  UNSUPPORTED();
#else
  x *= 2;
#endif
  return x;
}
__global__ void hopper() {
  // CHECK: :[[@LINE-1]]:{{.*}}the body of 'hopper'{{.*}}: it needs --cuda-arch=sm_90, and then has manual work [lost-kernel]
#if __CUDA_ARCH__ >= 900
  asm volatile("wgmma.fence.sync.aligned;");
#endif
}
__device__ void hint(int *p) {
#if __CUDA_ARCH__ >= 900
  *p = 0;
#endif
}
