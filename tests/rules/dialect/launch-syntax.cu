// RUN: rm -rf %t && hipify-half %s -o %t/out.hip
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --match-full-lines %s
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %s -hip-kernel-execution-syntax -o %t/macro.hip
// RUN: grep -v '^ *//' %t/macro.hip | FileCheck --match-full-lines --check-prefix=MACRO %s
// RUN: %hip-compile 7.2 %t/macro.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/macro.hip -cuda-kernel-execution-syntax -o %t/back.hip
// RUN: grep -v '^ *//' %t/back.hip | FileCheck --match-full-lines --check-prefix=BACK %s
#include <vector>

template <class T, int N> __global__ void fill(T *p) { *p = N; }
__global__ void idle() {}

void launch(float *p, int n, cudaStream_t stream) {
  // CHECK: fill<float, 2><<<n >> 1, 32, 0, stream>>>(p);
  // MACRO: hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<float, 2>), n >> 1, 32, 0, stream, p);
  // BACK: fill<float, 2><<<n >> 1, 32, 0, stream>>>(p);
  fill<float, 2><< <n >> 1, 32, 0, stream>> >(p);
  // CHECK: idle<<<dim3(n, 2), 1>>>();
  // MACRO: hipLaunchKernelGGL(idle, dim3(n, 2), 1, 0, 0);
  // BACK: idle<<<dim3(n, 2), 1, 0, 0>>>();
  idle<<<{n, 2}, 1>>>();
  // CHECK: std::vector<std::vector<std::vector<int> > > nested(1);
  std::vector<std::vector<std::vector<int> > > nested(1);
}
