// Conversions are CUDA's in containers, and in a branch that was off for the port.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: %run-on-cpu --hip 6.4 --arch gfx942 %t/out.hip -DLOWP | FileCheck %s --check-prefix=VALUES
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cstdio>
#include <deque>
#include <optional>
#include <tuple>

__global__ void known(nv_bfloat16 *b, half *h, float f, double d, long long *most) {
  b[0] = nv_bfloat16(__float2ll_rn(f));
  b[1] = atan(d);
  b[2] = atomicMax(most, 1LL);
  b[3] = atan(f), b[4] = erff(f), b[5] = std::exp(f);
  h[1] = __shfl_xor_sync(~0u, h[2], 1);
  h[0] = half(__ull2bfloat16_rd(__float2ull_rz(f)));
}

__host__ __device__ nv_bfloat16 inactive(nv_bfloat16 *out, long long n, float f) {
#ifdef LOWP
  out[0] = nv_bfloat16(n);
  out[1] = n + 1;
  out[2] = f * n, out[3] = (nv_bfloat16)0, out[4] = __float2bfloat16(f), out[5] = out[0];
  return n;
#endif
  return out[0];
}

template <class T> __device__ nv_bfloat16 unused(T x) { return static_cast<nv_bfloat16>(x); }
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
  nv_bfloat16 made = std::get<0>(pair), out[6];
  // VALUES-NEXT: 4b81 4b81 4b81 1
  printf("%x %x %x %d\n", bits(made), bits(std::get<1>(pair)), bits(inactive(out, 16842753, 1)), (int)queue.size());
  const int first = 0;
  // VALUES-NEXT: 4b81 2147483647 2147483647
  printf("%x %d %d\n", bits(nv_bfloat16(std::get<1>(pair))), static_cast<int>(queue[first]), (int)CUDART_INF_FP16);
}
