// Before Clang 20, an acquire or a release on shared memory leaves global memory unordered.
//
// REQUIRES: rocm-clangs
// RUN: rm -rf %t && hipify-half %s -o %t/k.hip
// RUN: env CLANG=19 ARCH=gfx1100 %hip-compile 6.4 %t/k.hip -O3 --cuda-device-only -S -o - | FileCheck %s
// RUN: env CLANG=20 ARCH=gfx1100 %hip-compile 7.2 %t/k.hip -O3 --cuda-device-only -S -o - | FileCheck %s

#include <cuda/atomic>
#include <cuda/barrier>

template <class Meet> __device__ void passOn(int *Data, int *Out, Meet WithOthers) {
  Data[threadIdx.x] = threadIdx.x;
  WithOthers();
  Out[threadIdx.x] = Data[threadIdx.x ^ 32];
}

// CHECK-LABEL: {{^}}byObject:
// CHECK: global_store
// CHECK: s_waitcnt_vscnt
// CHECK: ds_load
// CHECK: buffer_gl0_inv
// CHECK: global_load
extern "C" __global__ void byObject(int *Data, int *Out) {
  extern __shared__ cuda::barrier<cuda::thread_scope_block> All[];
  passOn(Data, Out, [] { All->arrive_and_wait(); });
}

// CHECK-LABEL: {{^}}byNumber:
// CHECK: ds_load
// CHECK: buffer_gl0_inv
// CHECK: global_load
extern "C" __global__ void byNumber(int *Data, int *Out) {
  passOn(Data, Out, [] { asm volatile("bar.sync 1, 64;" ::: "memory"); });
}

// CHECK-LABEL: {{^}}byFlag:
// CHECK: global_store
// CHECK: s_waitcnt_vscnt
// CHECK: ds_store
// CHECK: ds_load
// CHECK: buffer_gl0_inv
// CHECK: global_load
extern "C" __global__ void byFlag(int *Data, int *Out) {
  extern __shared__ int Flags[];
  using Flag = cuda::atomic_ref<int, cuda::thread_scope_block>;
  passOn(Data, Out, [] {
    Flag(Flags[threadIdx.x]).store(1, cuda::memory_order_release);
    Flag(Flags[threadIdx.x ^ 32]).wait(0, cuda::memory_order_acquire);
  });
}

// CHECK-LABEL: {{^}}byFence:
// CHECK: global_store
// CHECK: s_waitcnt_vscnt
// CHECK: buffer_gl1_inv
// CHECK: global_load
extern "C" __global__ void byFence(int *Data, int *Out) {
  passOn(Data, Out, [] { cuda::atomic_thread_fence(cuda::memory_order_acq_rel, cuda::thread_scope_device); });
}
