// A call that is left of a function with the attribute `error` stops the build, as it does for a GPU.
// RUN: %on-cpu -c %s -o %t.o -DSTAGES=1
// RUN: not %on-cpu -c %s -o %t.o -DSTAGES=2 2>&1 | FileCheck %s
__device__ void refuse() __attribute__((error("one stage at most")));

__global__ void run() {
  // CHECK: error: one stage at most, at {{.*}}error-attribute.cu:[[@LINE+1]]
  if (STAGES > 1) refuse();
}
