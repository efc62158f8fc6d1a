// Vectors are CUDA's aggregates, with no edit but one include.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %run-on-cpu --arch gfx942 %s | FileCheck %s --check-prefix=OUT
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip

// Headers of ROCm that use the constructors and operators of HIP's classes still compile.
// RUN: cp %t/out.hip %t/more.hip
// RUN: printf '#include <hip/hip_%%s.h>\n' fp8 complex cooperative_groups >> %t/more.hip
// RUN: %hip-compile 6.4 %t/more.hip --cuda-host-only -fsyntax-only
// RUN: printf '#include <%%s.h>\n' hip/hip_fp4 hipblaslt/hipblaslt hiprand/hiprand_kernel >> %t/more.hip
// RUN: %hip-compile 7.2 %t/more.hip --cuda-host-only -fsyntax-only

#include <cuda_fp16.h>
// CHECK-NOT: #include <hip
// CHECK: #include "hipify_half/vectors.h"
#include <cstdio>
#include <type_traits>

struct Pack { uint4 bits; };
static_assert(std::is_trivial_v<Pack> && std::is_aggregate_v<float2>);
// CHECK: std::is_trivial_v<Pack>
using Combine = float2(float2, float2);

struct __attribute__((packed)) Record { char kind; short2 place; };
struct Base { float4 wide; float narrow; };
struct Derived : Base { float more; };
static_assert(sizeof(Record) == 5 && sizeof(Derived) == 48);

struct Body { int id; double4 position; };
// CHECK: hipify_half::double4_16 position;
static_assert(sizeof(Body) == 48 && alignof(ulonglong4) == 16 && alignof(double4_16a) == 16 && alignof(long4_32a) == 32);
static_assert(std::is_same_v<decltype(char3::z), signed char> && sizeof(char3) == 3 && alignof(char4) == 4);

struct Box { int2 low, high; };
constexpr Box Flat = {1, 2, 3};
constexpr int4 Short = {7};
// CHECK: constexpr int4 Short = {7};
static_assert(Flat.high.x == 3 && Flat.high.y == 0 && Short.x == 7 && Short.w == 0);

// The program's operators are the ones called, also through a conversion or as a template.
__device__ float2 operator*(float2 a, const float2 &b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
// CHECK: __device__ float2 operator*(float2 a,
__device__ float2 operator*(float2 a, float b) { return {a.x * b, a.y}; }
template <class V> __device__ void operator+=(V &a, const V &b) { a.x += b.y; }

__global__ void compute(float2 *z) {
  z[0] = z[0] * z[0];
  z[1] = z[1] * 2;
  z[1] += z[0];
  const dim3 here = threadIdx;
  z[2] = {.y = 5.f + here.y};
}

__global__ void norm(const __half2 *in, float3 *points, char4 *bytes, float *out) {
  const auto [re, im] = __half22float2(*in);
  auto &[x, y, z] = *points;
  z = re + im + x + y;
  *out = __dp4a(__ldg(bytes), make_char4(1, 2, 3, 4), 0);
}

int main() {
  float2 z[3] = {1, 2, 3, 1, 1, 2};
  (void)cudaHostRegister(z, sizeof z, 0);
  const uint3 one = {1, 1, 1};
  compute<<<one, one>>>(z);
  (void)cudaDeviceSynchronize();
  printf("%g %g, %g %g, %g %g\n", z[0].x, z[0].y, z[1].x, z[1].y, z[2].x, z[2].y);
// OUT: -3 4, 10 1, 0 5
}
cudaChannelFormatDesc (*const describe)() = cudaCreateChannelDesc<char4>;
