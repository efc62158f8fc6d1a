// CUDA's raw forms hold bits, and code for AMD keeps HIP's.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -F 'constexpr hipify_half::half_raw One{0x3C00}' %t/out.hip
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
#include <cuda_bf16.h>
#include <cuda_fp16.h>

constexpr __half_raw One{0x3C00}, Named{.x = 0x4000};
constexpr __half_raw Table[] = {1, {1 + 1}};
constexpr __half2_raw Pair = {3, 4};
static_assert(One.x == 0x3C00 && Table[0].x == 1 && Table[1].x == 2 && Pair.y == 4, "bits, not values");

constexpr half Folded = One;
constexpr half2 Both{Folded, Folded};
static_assert(Folded && Both.y, "constants");

__global__ void bits(half2 *p, half *h, nv_bfloat16 *b, int n, unsigned short u) {
  h[0] = __half_raw{u};
  __half_raw narrowed{n};
  __nv_bfloat16_raw plain{u}, wide{n};
  h[1] = narrowed, b[0] = plain, b[1] = wide;
  __half2_raw raw = p[0];
  raw.x ^= (&raw)->y & 0x8000;
  p[0] = raw;
  p[1] = half2{{1, 2}};
}

template <class Raw> __device__ unsigned pack(Raw raw) {
  return raw.x | raw.y << 16;
}
__device__ unsigned both(__half2_raw a, __nv_bfloat162_raw b) { return pack(a) ^ pack(b); }

#ifdef __HIP_PLATFORM_AMD__
__device__ half reciprocal(half x) { return __half_raw{_Float16(1) / static_cast<__half_raw>(x).data}; }
__device__ half2 swapped(half2 x) {
  __half2_raw raw = x;
  raw.x.data = x.data.y, raw.y.data = x.data.x;
  return raw;
}
#endif
