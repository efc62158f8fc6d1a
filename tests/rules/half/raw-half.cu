// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
// RUN: not hipify-half %s -DCONSTANT -o %t/old.hip 2>&1 | FileCheck %s --check-prefix=OLD
// RUN: hipify-half %s -DCONSTANT --hip-version=7.2 -o %t/new.hip
// RUN: %hip-compile 7.2 %t/new.hip -DCONSTANT --cuda-device-only -fsyntax-only
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// CHECK: constexpr __half_raw One{.x = 0x3C00}, Named{.x = 0x4000};
constexpr __half_raw One{0x3C00}, Named{.x = 0x4000};
// CHECK: constexpr __half_raw Table[] = {hipify_half::raw_half(1), {.x = (1 + 1)}};
constexpr __half_raw Table[] = {1, {1 + 1}};
// CHECK: constexpr __half2_raw Pair = {hipify_half::raw_half(3), hipify_half::raw_half(4)};
constexpr __half2_raw Pair = {3, 4};
static_assert(One.x == 0x3C00 && Table[0].x == 1 && Table[1].x == 2 && Pair.y == 4, "bits, not values");

#ifdef CONSTANT
// OLD: :[[@LINE+1]]:25: warning: HIP before 7.2 cannot make a '__half' at compile time; {{.*}} [raw-half]
constexpr half Folded = One;
#endif

__global__ void bits(half2 *p, half *h, nv_bfloat16 *b, int n, unsigned short u) {
  // CHECK: h[0] = __half_raw{.x = u};
  h[0] = __half_raw{u};
  // CHECK: __half_raw narrowed{.x = static_cast<unsigned short>(n)};
  __half_raw narrowed{n};
  // CHECK: __hip_bfloat16_raw plain{u}, wide{static_cast<unsigned short>(n)};
  __nv_bfloat16_raw plain{u}, wide{n};
  h[1] = narrowed, b[0] = plain, b[1] = wide;
  __half2_raw raw = p[0];
  // CHECK: hipify_half::bits_of(raw.x) ^= hipify_half::bits_of((&raw)->y) & 0x8000;
  raw.x ^= (&raw)->y & 0x8000;
  p[0] = raw;
  // CHECK: p[1] = half2{{[{][{]}}hipify_half::raw_half(1), hipify_half::raw_half(2)}};
  p[1] = half2{{1, 2}};
}

template <class Raw> __device__ unsigned pack(Raw raw) {
  // CHECK: return hipify_half::bits_of(raw.x) | hipify_half::bits_of(raw.y) << 16;
  return raw.x | raw.y << 16;
}
__device__ unsigned both(__half2_raw a, __nv_bfloat162_raw b) { return pack(a) ^ pack(b); }
