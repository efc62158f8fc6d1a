// Exponentials, logarithms and fused halves are as exact in a vectorised loop as
// in a single thread. A loop over the grid visits each element once.
// RUN: %run-on-cpu --arch gfx942 %s -w | FileCheck %s

#include <hip/hip_runtime.h>
#include <math.h>
#include <stdio.h>

using Pair = _Float16 __attribute__((ext_vector_type(2)));
constexpr int Count = 1 << 16;
__managed__ float In[Count], Out[2][4][Count];
__managed__ Pair Pairs[4][Count];

__device__ void compute(float (*To)[Count], int I) {
  To[0][I] = __builtin_exp2f(In[I]), To[1][I] = __builtin_expf(In[I]);
  To[2][I] = __builtin_log2f(In[I]), To[3][I] = __builtin_logf(In[I]);
}

__global__ void together() {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  compute(Out[0], I);
  Pairs[3][I] = __builtin_elementwise_fma(Pairs[0][I], Pairs[1][I], Pairs[2][I]);
}

__global__ void striding() {
  for (int I = blockIdx.x * blockDim.x + threadIdx.x; I < Count; I += gridDim.x * blockDim.x)
    compute(Out[1], I);
}

/// Whether no \p T, a type with a sign bit, lies much nearer to \p Exact.
template <class Bits, class T> bool isNearest(T Got, long double Exact, long double Slack) {
  if (isnan(Exact) || isinf(float(Got)))
    return isnan(Exact) ? Got != Got : float(Got) == float(T(double(Exact)));
  for (const int Step : {-1, 1})
    if (fabsl(double(__builtin_bit_cast(T, Bits(__builtin_bit_cast(Bits, Got) + Step))) - Exact) * Slack <
        fabsl(double(Got) - Exact))
      return false;
  return true;
}

int main() {
  uint32_t State = 1;
  const auto Random = [&] { return State = State * 1664525 + 1013904223; };
  for (int I = 0; I < Count; ++I) {
    In[I] = I % 2 ? __builtin_bit_cast(float, Random()) : int(Random()) * 0x1p-24F;
    for (int Operand = 0; Operand < 3; ++Operand)
      Pairs[Operand][I] = __builtin_bit_cast(Pair, Random() >> 16 | (Random() & 0xffff0000));
  }
  In[0] = 0, In[1] = INFINITY, In[2] = -INFINITY, In[3] = 1, In[4] = 0x1p-149F;
  // The sum is just above a tie, which a sum in float would not see.
  Pairs[0][0] = 1.5F, Pairs[1][0] = 683, Pairs[2][0] = 0x1p-24F;
  together<<<Count / 256, 256>>>();
  striding<<<3, 100>>>();
  hipDeviceSynchronize();

  int Wrong = 0, Unequal = 0, WrongHalves = 0;
  for (int I = 0; I < Count; ++I) {
    const long double X = In[I], Exact[] = {exp2l(X), expl(X), log2l(X), logl(X)};
    for (int Which = 0; Which < 4; ++Which) {
      Wrong += !isNearest<uint32_t>(Out[0][Which][I], Exact[Which], 1.03);
      Unequal += Out[0][Which][I] != Out[1][Which][I] && !isnan(Exact[Which]);
    }
    for (const int Half : {0, 1})
      WrongHalves += !isNearest<uint16_t>(
          _Float16(Pairs[3][I][Half]),
          fmal(float(Pairs[0][I][Half]), float(Pairs[1][I][Half]), float(Pairs[2][I][Half])), 1);
  }
  // CHECK: 0 wrong, 0 unequal, 0 wrong halves, 1025
  printf("%d wrong, %d unequal, %d wrong halves, %g\n", Wrong, Unequal, WrongHalves, float(Pairs[3][0][0]));
}
