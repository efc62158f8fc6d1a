// The model itself, on HIP's own wavefront functions: divergence,
// reconvergence, barriers and kernel arguments.
// RUN: %root/tests/support/lanes/run.py --arch gfx942 %s | FileCheck %s --check-prefixes=CHECK,WAVE64
// RUN: %root/tests/support/lanes/run.py --arch gfx1100 %s | FileCheck %s --check-prefixes=CHECK,WAVE32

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

int main() {
  Mask Out[5];
  diverge<<<1, 64>>>(Out, 4);
  printf("%llx %llx %llx %llx %llx\n", Out[0], Out[1], Out[2], Out[3], Out[4]);
  reverse<<<dim3(1, 3), dim3(20, 10), 800>>>(Out, {2, 1000}, 19);
  printf("%llu %llu %llu\n", Out[0], Out[1], Out[2]);
}
