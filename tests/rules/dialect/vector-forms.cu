// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip

#include <cuda_fp16.h>
#include <type_traits>

struct Pack { uint4 bits; };
static_assert(std::is_trivial_v<Pack> && !std::is_trivial<Pack &>::value && std::is_pod_v<float2>);
// CHECK: hipify_half::is_trivial_v<Pack> && !hipify_half::is_trivial<Pack &>::value && hipify_half::is_pod_v<float2>

struct Body { int id; double4 position; };
// CHECK: hipify_half::double4_16 position;
static_assert(sizeof(Body) == 48 && alignof(ulonglong4) == 16 && alignof(double4_16a) == 16 && alignof(long4_32a) == 32);
static_assert(std::is_same_v<decltype(char3::z), signed char> && sizeof(char3) == 3 && alignof(char4) == 4);

__global__ void norm(const __half2 *in, float3 *points, char4 *bytes, float *out) {
  const auto [re, im] = __half22float2(*in);
  auto &[x, y, z] = *points;
  z = re + im + x + y;
  *out = __dp4a(__ldg(bytes), make_char4(1, 2, 3, 4), 0);
}
cudaChannelFormatDesc format = cudaCreateChannelDesc<char4>();
