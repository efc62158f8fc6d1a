// Wavefronts, on HIP's own functions: divergence, reconvergence, barriers,
// kernel arguments, calls that are not inlined, and waiting for others.
// RUN: %run-on-cpu --arch gfx942 %s | FileCheck %s --check-prefixes=CHECK,WAVE64
// RUN: %run-on-cpu --arch gfx1100 %s | FileCheck %s --check-prefixes=CHECK,WAVE32

#include <hip/hip_runtime.h>
#include <stdio.h>

using Mask = unsigned long long;

__global__ void diverge(Mask *Out, unsigned Rounds) {
  const unsigned Lane = threadIdx.x;
  Mask Inside = 0, Top = ~0ULL, Late = 0;
  if (Lane % 2 == 0)
    Inside = __ballot(1);
  const Mask After = __ballot(1);
  for (unsigned I = 0; I < Rounds; ++I) {
    Top &= __ballot(1);
    if (Lane % Rounds == I)
      Late = __ballot(1);
  }
  if (Lane >= 5)
    return;
  const Mask Left = __ballot(1);
  if (Lane == 0)
    Out[0] = Inside, Out[1] = After, Out[2] = Top, Out[3] = Late, Out[4] = Left;
}
// WAVE64: 5555555555555555 ffffffffffffffff ffffffffffffffff 1111111111111111 1f
// WAVE32: 55555555 ffffffff ffffffff 11111111 1f

struct Scale {
  int Factor;
  long Offset;
};

__global__ void reverse(Mask *Out, Scale By, short Bias) {
  extern __shared__ int Staged[];
  const int Size = blockDim.x * blockDim.y;
  const int Rank = threadIdx.y * blockDim.x + threadIdx.x;
  Staged[Rank] = Rank * By.Factor + By.Offset + Bias;
  __syncthreads();
  if (Rank == 0)
    Out[blockIdx.y] = Staged[Size - 1 - blockIdx.y] + gridDim.y;
}
// CHECK-NEXT: 1420 1418 1416

[[clang::disable_tail_calls]] __device__ __noinline__ Mask descend(unsigned Depth) {
  return threadIdx.x % 4 > Depth ? descend(Depth + 1) : __ballot(1);
}

__device__ Mask (*Indirect)(unsigned) = descend;

/// The host returns two of these on its x87 stack, which is not a lane's own.
struct Four {
  float At[4];
};

__device__ __noinline__ Four spread(float X) { return {{X, X + 1, X + 2, X + 3}}; }

__global__ void call(Mask *Out) {
  const Four Kept = spread(threadIdx.x);
  const Mask Inside = Indirect(0), After = __ballot(1);
  if (threadIdx.x == 2)
    Out[0] = Inside, Out[1] = After, Out[2] = Kept.At[2] * Kept.At[3];
}
// CHECK-NEXT: 44444444 ffffffff 20

/// Each waits for the next, which starts later.
__global__ void relay(int *Turn) {
  const int Own = (blockIdx.x * blockDim.x + threadIdx.x) / 64;
  if (threadIdx.x % 64 != 0)
    return;
  while (atomicAdd(Turn, 0) != Own + 1)
    __builtin_amdgcn_s_sleep(1);
  atomicSub(Turn, 1);
}
// CHECK-NEXT: relay 0

/// Lane 18 reports where its values came from.
__global__ void move(int *Out) {
  const int Lane = threadIdx.x;
  const int Values[] = {
      __builtin_amdgcn_update_dpp(-1, Lane, 0x1b, 15, 15, false),
      __builtin_amdgcn_update_dpp(-1, Lane, 0x113, 15, 15, false),
      __builtin_amdgcn_update_dpp(-1, Lane, 0x113, 15, 15, true),
      __builtin_amdgcn_update_dpp(-1, Lane, 0x123, 15, 15, false),
      __builtin_amdgcn_update_dpp(-1, Lane, 0x140, 15, 15, false),
      __builtin_amdgcn_update_dpp(-1, Lane, 0x141, 15, 14, false),
      __builtin_amdgcn_ds_swizzle(Lane, 0x401f),
      __builtin_amdgcn_ds_permute((Lane + 1) * 4, Lane),
      __builtin_amdgcn_readlane(Lane, 7),
#ifdef __GFX9__
      __builtin_amdgcn_update_dpp(-1, Lane, 0x142, 15, 15, false),
#elif defined(__HIP_DEVICE_COMPILE__)
      int(__builtin_amdgcn_permlanex16(-1, Lane, 0xf00, 0, false, false)),
#endif
  };
  if (Lane == 18)
    memcpy(Out, Values, sizeof Values);
}
// CHECK-NEXT: 17 -1 0 31 29 -1 2 17 7 15

__managed__ Mask Out[5];
__managed__ int Turn = 40, Moved[10];

int main() {
  diverge<<<1, 64>>>(Out, 4);
  (void)hipDeviceSynchronize();
  printf("%llx %llx %llx %llx %llx\n", Out[0], Out[1], Out[2], Out[3], Out[4]);
  reverse<<<dim3(1, 3), dim3(20, 10), 800>>>(Out, {2, 1000}, 19);
  (void)hipDeviceSynchronize();
  printf("%llu %llu %llu\n", Out[0], Out[1], Out[2]);
  call<<<1, 32>>>(Out);
  (void)hipDeviceSynchronize();
  printf("%llx %llx %llu\n", Out[0], Out[1], Out[2]);
  relay<<<20, 128>>>(&Turn);
  (void)hipDeviceSynchronize();
  printf("relay %d\n", Turn);
  move<<<1, 64>>>(Moved);
  (void)hipDeviceSynchronize();
  for (const int Value : Moved)
    printf("%d ", Value);
}
