// RUN: rm -rf %t && %exits 1 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --check-prefix=PORT %s
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
//
// A branch that gives up is no alternative.
// RUN: sed 's/count = clock();$/__trap();/' %s > %t/trap.cu
// RUN: %exits 1 hipify-half %t/trap.cu 2>&1 >/dev/null | FileCheck --check-prefix=TRAP %s --implicit-check-not=warning:
// TRAP: warning: {{.*}}pmevent{{.*}} [inline-ptx]

__device__ unsigned clock32() {
  unsigned count;
  // CHECK: :[[@LINE+2]]:1: warning: the branch that nvcc takes here cannot be ported, {{.*}} [portable-branch]
  // PORT: #if !(defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && (__CUDA_ARCH__ >= 800)
#if __CUDA_ARCH__ >= 800
  asm volatile("pmevent 1; mov.u32 %0, %%clock;" : "=r"(count));
#else
  count = clock();
#endif
  return count;
}
