// An #else is no substitute for a branch that cannot be ported, unless nvcc takes it too.
// RUN: rm -rf %t && %exits 1 hipify-half %s --silence=portable-branch -o %t/out.hip 2>&1 | FileCheck %s
// RUN: hipify-half %s --cuda-arch=sm_75 -o %t/older.hip && %hip-compile 7.2 %t/older.hip --cuda-device-only -S -o /dev/null

__global__ void count(unsigned *events) {
#if __CUDA_ARCH__ >= 800
  asm volatile("pmevent 1; mov.u32 %0, %%pm1;" : "=r"(*events));
  // CHECK: :[[@LINE-1]]:{{.*}} [inline-ptx]
#else
  *events = 0;
#endif
}
