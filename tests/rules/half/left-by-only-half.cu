// RUN: %exits 1 hipify-half --only=half %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
// RUN: rm -rf %t && hipify-half %s -o %t/all.hip 2>&1 | not grep left-by-only-half
// RUN: %hip-compile 7.2 %t/all.hip --cuda-device-only -S -o /dev/null
__global__ void pack(int *out, float value) {
  // CHECK: :[[@LINE+1]]:11: warning: '__shfl_xor_sync' keeps its 32-bit mask{{.*}} [left-by-only-half]
  value = __shfl_xor_sync(0xffffffff, value, 1);
  // CHECK: :[[@LINE+1]]:3: warning: this inline PTX is left as it is{{.*}} [left-by-only-half]
  asm volatile("cvt.rni.sat.s8.f32 %0, %1;" : "=r"(out[threadIdx.x]) : "f"(value));
  asm volatile("" ::: "memory");
#ifdef __HIP_PLATFORM_AMD__
  asm("s_nop 0");
#endif
}
void pause() { asm("pause"); }
