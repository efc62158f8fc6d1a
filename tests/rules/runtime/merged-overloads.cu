// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip 2> %t/report
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: FileCheck %s --check-prefix=NOTE --implicit-check-not='[merged-overloads]' < %t/report
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip

#include <cuda.h>

inline bool good(cudaError_t e) { return e == cudaSuccess; }
// CHECK: good(hipError_t e)
inline bool good(CUresult status) { return status == CUDA_SUCCESS; }
// CHECK: good(hipify_half::driver_twin<hipError_t> status)
// NOTE: :[[@LINE-2]]:{{.*}}[merged-overloads]
bool alone(CUresult status, int);
// CHECK: alone(hipError_t status, int)
void wait(CUstream);
void wait(cudaStream_t) {}
// CHECK: wait(hipStream_t);

bool start(float **p) { return good(cuInit(0)) && good(cudaMalloc(p, 64)); }
