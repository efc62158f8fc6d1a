// Conversions need no edit, in templates and macros either.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: diff <(grep -v '^#include\|^//' %s | sed -E 's/(__)?nv_bfloat/__hip_bfloat/g') <(grep -v '^#include\|^//' %t/out.hip)
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror
// RUN: hipify-half --numerics=native %s -o %t/native.hip
// RUN: %hip-compile 6.4 %t/native.hip --cuda-device-only -fsyntax-only
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cstdint>
#include <type_traits>
#include <vector>

struct Scale {
  __device__ operator float() const { return 2; }
};

__global__ void casts(half *h, nv_bfloat16 *b, size_t count, int n, double d, int8_t *q) {
  h[0] = half(b[0]);
  b[1] = static_cast<nv_bfloat16>(h[1]);
  nv_bfloat16 total = count;
  total += count + 1;
  b[2] = __hdiv(total, count);
  b[3] = n;
  b[4] = (nv_bfloat16)(d * n);
  q[0] = (int8_t)h[2];
  q[1] = b[5];
  h[3] = Scale();
  b[6] = 16842753;
}

__global__ void plain(half *h, nv_bfloat16 *b, short s, int n, float f) {
  b[0] = 0, b[1] = 0.1, b[2] = s, b[3] = f, h[0] = n, h[1] = (float)b[4];
  if (h[2]) h[3] = 1.0 * n;
}

__host__ __device__ void fill(half &h, int n) { h = n; }

__device__ float twice(float x) { return 2 * x; }
__device__ double twice(double x) { return 2 * x; }
__device__ float doubled(half h) { return twice(h); }

template <class T> struct Mean {
  T count;
  __device__ Mean(long count) : count(count) {}
  __device__ static T of(long n) { return n; }
};
template <class T, class From> __global__ void generic(T *out, const From *in, long n) {
  out[0] = static_cast<std::remove_cv_t<T>>(in[0]);
  T both[2] = {Mean<T>::of(n), T(n)};
  out[1] = both[0] + both[1] + Mean<T>(n).count;
}
template __global__ void generic(nv_bfloat16 *, const half *, long);
template __global__ void generic(double *, const float *, long);

#define STORE(to, value) to = value, last = value
#define STATEMENT(...) do { __VA_ARGS__; } while (0)
#define LIMIT (1LL << 40)
__device__ long long macros(nv_bfloat16 *b, long long n) {
  long long last;
  STORE(b[0], n);
  STATEMENT(b[1] = LIMIT);
  return last;
}

void host(std::vector<nv_bfloat16> &values) {
  values.push_back(values.size());
}
