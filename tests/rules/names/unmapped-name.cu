// RUN: rm -rf %t && %exits 1 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --check-prefix=PORT %s
// RUN: hipify-half %s -whitelist=cudaGraphNodeGetToolsId,cudaFromTheFuture -o %t/out.hip
#include <cuda_runtime.h>

void cudaHelper();

void run() {
  // CHECK: :[[@LINE+1]]:3: warning: 'cudaGraphNodeGetToolsId' has no mapping to HIP: {{.+}} [unmapped-name]
  cudaGraphNodeGetToolsId(nullptr, nullptr);
  // CHECK: :[[@LINE+1]]:3: warning: 'cudaFromTheFuture' has no mapping to HIP: {{.+}} [unmapped-name]
  cudaFromTheFuture();
  dim3 cudaGridSize(1, 2);
  cudaHelper();
  cudaDeviceSynchronize();
#if CUDART_VERSION < 9000
  cudaFromThePast();
#endif
}
// PORT: cudaFromTheFuture();
// PORT: cudaHelper();
// PORT-NEXT: hipDeviceSynchronize();
