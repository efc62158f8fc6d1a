// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[lost-kernel]' < %t/report
// RUN: hipify-half %s --cuda-arch=sm_90 --cuda-version=13.0 -o %t/out.hip 2>&1 | not grep lost-kernel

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
