// Arithmetic as AMD's back end compiles it, and the matrix instructions. The
// layouts here are the formulas of the ISA manuals, not the runtime's table.
// RUN: %run-on-cpu --arch gfx942 --arch gfx1100 --arch gfx1201 %s | FileCheck %s

#include <hip/hip_runtime.h>
#include <stdio.h>

template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));

__device__ float times(float X, float Y) { return X * Y; }

__global__ void compute(float Near, float Same, float Zero, float Big, int Count, int None) {
  printf("fused %a\n", times(Near, Same) - 1);
  // CHECK: fused 0x1.0008p-11
  printf("saturated %d %u %d\n", int(Big), unsigned(-Big), int(Zero / Zero));
  // CHECK-NEXT: saturated 2147483647 0 0
  printf("shifted %u\n", (1u << Count) - 1);
  // CHECK-NEXT: shifted 0
  printf("mixed %x\n", __builtin_bit_cast(unsigned short, _Float16(-Zero * Big)));
  // CHECK-NEXT: mixed 0
  const _Float16 Apart = __builtin_canonicalizef(-Zero * Near);
  printf("apart %x\n", __builtin_bit_cast(unsigned short, Apart));
  // CHECK-NEXT: apart 8000
  volatile int Quotient = Count / None;
  printf("sine %.12f\n", sin(double(Big)));
  // CHECK-NEXT: sine -0.791163438522
}

__host__ __device__ float a(int I, int K) { return (I * 5 + K * 3) % 7 - 3; }
__host__ __device__ float b(int K, int J) { return (K * 2 + J * 7) % 11 - 5; }

__global__ void multiply(float (*D)[16]) {
  const int Own = threadIdx.x % 16, Group = threadIdx.x / 16;
#ifdef __GFX9__
  Vector<_Float16, 4> A, B;
  for (int E = 0; E < 4; ++E)
    A[E] = a(Own, 4 * Group + E), B[E] = b(4 * Group + E, Own);
  const auto Sum = __builtin_amdgcn_mfma_f32_16x16x16f16(A, B, Vector<float, 4>(1), 0, 0, 0);
  for (int E = 0; E < 4; ++E)
    D[4 * Group + E][Own] = Sum[E];
#elif defined(__GFX11__)
  Vector<_Float16, 16> A, B;
  for (int E = 0; E < 16; ++E)
    A[E] = a(Own, E), B[E] = b(E, Own);
  const auto Sum = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(A, B, Vector<float, 8>(1));
  for (int E = 0; E < 8; ++E)
    D[2 * E + Group][Own] = Sum[E];
#elif defined(__GFX12__)
  Vector<_Float16, 8> A, B;
  for (int E = 0; E < 8; ++E)
    A[E] = a(Own, 8 * Group + E), B[E] = b(8 * Group + E, Own);
  const auto Sum = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(A, B, Vector<float, 8>(1));
  for (int E = 0; E < 8; ++E)
    D[8 * Group + E][Own] = Sum[E];
#endif
}

int main() {
  compute<<<1, 1>>>(1 + 0x1p-12F, 1 + 0x1p-12F, 0, 1e30F, 32, 0);
  int Lanes = 0, Wrong = 0;
  float(*D)[16];
  (void)hipMallocManaged(&D, 16 * sizeof *D);
  (void)hipDeviceGetAttribute(&Lanes, hipDeviceAttributeWarpSize, 0);
  multiply<<<1, Lanes>>>(D);
  (void)hipDeviceSynchronize();
  for (int I = 0; I < 256; ++I) {
    float Sum = 1;
    for (int K = 0; K < 16; ++K)
      Sum += a(I / 16, K) * b(K, I % 16);
    Wrong += D[I / 16][I % 16] != Sum;
  }
  printf("%d wrong\n", Wrong);
  // CHECK-NEXT: 0 wrong
}
