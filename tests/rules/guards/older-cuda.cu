// A branch for an older CUDA stays off, also where its test names a build for AMD.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-check %t/out.hip && %hip-check %t/out.hip -DUSE_ROCM
// RUN: hipify-half %t/out.hip -o %t/again.hip && diff %t/out.hip %t/again.hip

#include <cuda_runtime.h>

// CHECK: #if (HIPIFY_HALF_CUDART_VERSION < 10000) && !defined(USE_ROCM)
#if (CUDART_VERSION < 10000) && !defined(USE_ROCM)
#error "this is for CUDA 9"
#else
int modern;
#endif
