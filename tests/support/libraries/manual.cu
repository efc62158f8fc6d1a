// What the support headers of cuDNN and cuRAND lack is reported.
//
// RUN: rm -rf %t && %exits 1 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:

#include <cudnn.h>
#include <curand.h>
// CHECK: :[[#@LINE+1]]:10: warning: 'cudnn_backend.h' has no counterpart in HIP
#include <cudnn_backend.h>

void start(cudnnHandle_t handle, curandGenerator_t *generator) {
  // CHECK: :[[#@LINE+1]]:3: warning: 'cudnnRNNForward' has no mapping to HIP
  cudnnRNNForward(handle);
  // CHECK: :[[#@LINE+1]]:36: warning: 'CURAND_RNG_PSEUDO_MTGP32': hipRAND draws other numbers
  curandCreateGenerator(generator, CURAND_RNG_PSEUDO_MTGP32);
  curandCreateGenerator(generator, CURAND_RNG_PSEUDO_XORWOW);
}
