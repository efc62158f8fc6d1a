// PCIe carries only some atomics, so the others become loops on the GPUs that would drop them.
//
// RUN: rm -rf %t && hipify-half %s -o %t/k.hip
// DEFINE: %{assembly} = %hip-compile 7.2 %t/k.hip -O3 --cuda-device-only -S -o -
// DEFINE: %{lost} = --implicit-check-not='{{(global|flat)_atomic_(and|or|xor|sub|[su]?min|[su]?max|inc|dec|add_f)}}'
// RUN: env ARCH=gfx90a %{assembly} | FileCheck %s --check-prefixes=CHECK,LOOP %{lost}
// RUN: env ARCH=gfx1100 %{assembly} | FileCheck %s --check-prefixes=CHECK,LOOP %{lost}
// RUN: env ARCH=gfx1100 %hip-compile 6.4 %t/k.hip -O3 --cuda-device-only -S -o - | FileCheck %s --check-prefixes=CHECK,LOOP %{lost}
// RUN: env ARCH=gfx942 %{assembly} | FileCheck %s --check-prefixes=CHECK,DIRECT
// RUN: env ARCH=gfx1100 %{assembly} -DHIPIFY_HALF_COARSE_GRAINED_ATOMICS | FileCheck %s --check-prefix=TRUSTED
// RUN: %run-on-cpu %s | FileCheck %s --check-prefix=VALUES

#include <cstdio>
#include <cuda/atomic>

struct Totals {
  int Most, Least;
  unsigned Any, All, Odd, Up, Down, Left;
  long long Lowest;
  float Sum;
};

// CHECK-LABEL: {{^}}onDevice:
// LOOP: global_atomic_cmpswap
// DIRECT-NOT: cmpswap
// DIRECT: global_atomic_smax
// DIRECT-NOT: cmpswap
// TRUSTED-LABEL: {{^}}onDevice:
// TRUSTED: global_atomic_max_i32
extern "C" __global__ void onDevice(Totals *To) {
  const int T = threadIdx.x;
  atomicMax(&To->Most, T - 7);
  atomicMin_block(&To->Least, T - 7);
  atomicOr(&To->Any, 1U << T % 20);
  cuda::atomic_ref<unsigned, cuda::thread_scope_device>(To->All).fetch_and(~(1U << T % 20));
  asm volatile("red.global.xor.b32 [%0], %1;" ::"l"(&To->Odd), "r"(T * T));
  atomicInc(&To->Up, 29);
  atomicDec(&To->Down, 29);
  atomicSub(&To->Left, T);
  atomicMin(&To->Lowest, -(1LL << T % 40));
  cuda::atomic_ref<float, cuda::thread_scope_device>(To->Sum).fetch_sub(2 * T);
  atomicAdd(&To->Sum, T);
}

// The host may update these too, which no instruction allows for.
// CHECK-LABEL: {{^}}withHost:
// DIRECT-NOT: {{atomic_(and|or|xor|sub|[su]min|[su]max|inc|dec)}}
// CHECK: global_atomic_cmpswap
// DIRECT-NOT: {{atomic_(and|or|xor|sub|[su]min|[su]max|inc|dec)}}
extern "C" __global__ void withHost(Totals *To) {
  const int T = threadIdx.x;
  cuda::atomic_ref<int>(To->Most).fetch_max(T - 7);
  atomicMin_system(&To->Least, T - 7);
  cuda::atomic_ref<unsigned>(To->Any) |= 1U << T % 20;
  atomicAnd_system(&To->All, ~(1U << T % 20));
  asm volatile("red.sys.global.xor.b32 [%0], %1;" ::"l"(&To->Odd), "r"(T * T));
  atomicInc_system(&To->Up, 29);
  atomicDec_system(&To->Down, 29);
  cuda::atomic_ref<unsigned>(To->Left) -= T;
  atomicMin_system(&To->Lowest, -(1LL << T % 40));
  cuda::atomic_ref<float>(To->Sum).fetch_sub(T);
}

// CHECK-LABEL: {{^}}inShared:
// CHECK-NOT: cmp{{swap|st}}
// CHECK: ds_max
// CHECK-NOT: cmp{{swap|st}}
// CHECK: s_endpgm
extern "C" __global__ void inShared(Totals *To) {
  __shared__ int Most;
  if (threadIdx.x == 0)
    Most = 0;
  __syncthreads();
  atomicMax(&Most, 2 * threadIdx.x);
  __syncthreads();
  if (threadIdx.x == 0)
    To->Most = Most;
}

// VALUES-COUNT-2: 92 -7 fffff fff00000 10 20 50 -549755813888 -4950 1
// VALUES-NEXT: 198
int main() {
  Totals *Of;
  cudaMallocManaged(&Of, sizeof *Of);
  unsigned Odd = 0;
  for (unsigned T = 0; T < 100; ++T)
    Odd ^= T * T;
  for (const auto Kernel : {onDevice, withHost}) {
    *Of = {-100, 100, 0, ~0U, 0, 0, 0, 5000, 0, 0};
    Kernel<<<1, 100>>>(Of);
    cudaDeviceSynchronize();
    printf("%d %d %x %x %u %u %u %lld %g %d\n", Of->Most, Of->Least, Of->Any, Of->All, Of->Up, Of->Down, Of->Left,
           Of->Lowest, Of->Sum, Of->Odd == Odd);
  }
  inShared<<<1, 100>>>(Of);
  cudaDeviceSynchronize();
  printf("%d\n", Of->Most);
}
