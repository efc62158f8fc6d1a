// Conversions that the analysis cannot type get an edit that is right for every type.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
// RUN: hipify-half --style=portable %s > %t/both.cu && hipify-half --style=portable %t/both.cu | diff - %t/both.cu
// RUN: %run-on-cpu --hip 6.4 --arch gfx942 %t/out.hip -DLOWP | FileCheck %s --check-prefix=VALUES
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cstdio>
#include <deque>
#include <optional>
#include <tuple>

// The results of CUDA's own functions are known.
__global__ void known(nv_bfloat16 *b, half *h, float f, double d, long long *most) {
  // CHECK: b[0] = __hip_bfloat16(hipify_half::convert<__hip_bfloat16>(__float2ll_rn(f)));
  b[0] = nv_bfloat16(__float2ll_rn(f));
  // CHECK: b[1] = hipify_half::convert<decltype(b[1])>(atan(d));
  b[1] = atan(d);
  // CHECK: b[2] = hipify_half::convert<decltype(b[2])>(atomicMax(most, 1LL));
  b[2] = atomicMax(most, 1LL);
  // CHECK: b[3] = atan(f), b[4] = erff(f), b[5] = std::exp(f);
  b[3] = atan(f), b[4] = erff(f), b[5] = std::exp(f);
  // CHECK: h[1] = hipify_half::shfl_xor_sync(~0u, h[2], 1);
  h[1] = __shfl_xor_sync(~0u, h[2], 1);
  // CHECK: h[0] = half(hipify_half::convert<half>(__ull2bfloat16_rd(__float2ull_rz(f))));
  h[0] = half(__ull2bfloat16_rd(__float2ull_rz(f)));
}

__host__ __device__ nv_bfloat16 inactive(nv_bfloat16 *out, long long n, float f) {
#ifdef LOWP
  // CHECK: out[0] = __hip_bfloat16(hipify_half::convert_if_narrow<__hip_bfloat16>(n));
  out[0] = nv_bfloat16(n);
  // CHECK: out[1] = hipify_half::convert_if_narrow<decltype(out[1])>(n + 1);
  out[1] = n + 1;
  // The tokens show these to be harmless.
  // CHECK: out[2] = f * n, out[3] = (__hip_bfloat16)0, out[4] = __float2bfloat16(f), out[5] = out[0];
  out[2] = f * n, out[3] = (nv_bfloat16)0, out[4] = __float2bfloat16(f), out[5] = out[0];
  // CHECK: return hipify_half::convert_if_narrow<__hip_bfloat16>(n);
  return n;
#endif
  return out[0];
}

// CHECK: unused(T x) { return static_cast<__hip_bfloat16>(hipify_half::convert_if_narrow<__hip_bfloat16>(x)); }
template <class T> __device__ nv_bfloat16 unused(T x) { return static_cast<nv_bfloat16>(x); }
// CHECK: #define NARROWED(x) ((__hip_bfloat16)hipify_half::convert_if_narrow<__hip_bfloat16>((x)))
#define NARROWED(x) ((nv_bfloat16)(x))

int same(int n) { return n; }
unsigned bits(nv_bfloat16 b) { return __bfloat16_as_ushort(b); }

int main() {
  const half infinite = __float2half(1e9f);
  std::deque<half> queue{infinite};
  std::optional<half> maybe{infinite};
  std::tuple<int, long long> pair{16842753, 16842753};
  int whole = queue.front();
  // VALUES: 2147483647 2147483647 2147483647 2147483647
  printf("%d %d %d %d\n", (int)queue[0], static_cast<int>(*maybe), whole, same(queue.back()));
  // CHECK: (int)queue.size()
  nv_bfloat16 made = std::get<0>(pair), out[6];
  // VALUES-NEXT: 4b81 4b81 4b81 1
  printf("%x %x %x %d\n", bits(made), bits(std::get<1>(pair)), bits(inactive(out, 16842753, 1)), (int)queue.size());
  // The value may end in a name between brackets.
  const int first = 0;
  // VALUES-NEXT: 4b81 2147483647 2147483647
  printf("%x %d %d\n", bits(nv_bfloat16(std::get<1>(pair))), static_cast<int>(queue[first]), (int)CUDART_INF_FP16);
}
