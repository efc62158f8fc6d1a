// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | not grep warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
// RUN: hipify-half --numerics=native %s -o %t/native.hip 2>&1 | FileCheck %s --check-prefix=NATIVE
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
  // CHECK: h[0] = half(hipify_half::convert<half>(b[0]));
  h[0] = half(b[0]);
  // CHECK: b[1] = static_cast<__hip_bfloat16>(hipify_half::convert<__hip_bfloat16>(h[1]));
  b[1] = static_cast<nv_bfloat16>(h[1]);
  // CHECK: __hip_bfloat16 total = hipify_half::convert<decltype(total)>(count);
  nv_bfloat16 total = count;
  // CHECK: total += hipify_half::convert<decltype(total)>(count + 1);
  total += count + 1;
  // CHECK: b[2] = __hdiv(total, hipify_half::convert_implicitly(count));
  b[2] = __hdiv(total, count);
  // CHECK: b[3] = hipify_half::convert<decltype(b[3])>(n);
  // NATIVE: :[[@LINE+1]]:10: warning: '__nv_bfloat16::operator=(int)' may give another value than on CUDA: HIP rounds to float first, and so twice [half-conversion]
  b[3] = n;
  // CHECK: b[4] = (__hip_bfloat16)(hipify_half::convert<__hip_bfloat16>(d * n));
  b[4] = (nv_bfloat16)(d * n);
  // CHECK: q[0] = (int8_t)hipify_half::convert<int8_t>(h[2]);
  q[0] = (int8_t)h[2];
  // CHECK: q[1] = hipify_half::convert<decltype(q[1])>(b[5]);
  q[1] = b[5];
  // CHECK: h[3] = hipify_half::convert<decltype(h[3])>(Scale());
  h[3] = Scale();
  // CHECK: b[6] = hipify_half::convert<decltype(b[6])>(16842753);
  b[6] = 16842753;
}

// HIP is right about these.
__global__ void untouched(half *h, nv_bfloat16 *b, short s, int n, float f) {
  // CHECK: b[0] = 0, b[1] = 0.1, b[2] = s, b[3] = f, h[0] = n, h[1] = (float)b[4];
  b[0] = 0, b[1] = 0.1, b[2] = s, b[3] = f, h[0] = n, h[1] = (float)b[4];
  // CHECK: if (h[2]) h[3] = 1.0 * n;
  if (h[2]) h[3] = 1.0 * n;
}

// CHECK: void fill(half &h, int n) { h = hipify_half::convert<decltype(h)>(n); }
__host__ __device__ void fill(half &h, int n) { h = n; }

__device__ float twice(float x) { return 2 * x; }
__device__ double twice(double x) { return 2 * x; }
// CHECK: return twice(hipify_half::half_as_float(h));
__device__ float doubled(half h) { return twice(h); }

// The other instances, seen or not, must keep their meaning.
template <class T> struct Mean {
  T count;
  // CHECK: Mean(long count) : count(hipify_half::convert<decltype(this->count)>(count)) {}
  __device__ Mean(long count) : count(count) {}
  // CHECK: { return hipify_half::convert_implicitly(n); }
  __device__ static T of(long n) { return n; }
};
template <class T, class From> __global__ void generic(T *out, const From *in, long n) {
  // CHECK: out[0] = static_cast<std::remove_cv_t<T>>(hipify_half::convert<std::remove_cv_t<T>>(in[0]));
  out[0] = static_cast<std::remove_cv_t<T>>(in[0]);
  // CHECK: T both[2] = {Mean<T>::of(n), T(hipify_half::convert<T>(n))};
  T both[2] = {Mean<T>::of(n), T(n)};
  out[1] = both[0] + both[1] + Mean<T>(n).count;
}
template __global__ void generic(nv_bfloat16 *, const half *, long);
template __global__ void generic(double *, const float *, long);

// CHECK: #define STORE(to, value) to = hipify_half::convert<decltype(to)>(value), last = value
#define STORE(to, value) to = value, last = value
#define STATEMENT(...) do { __VA_ARGS__; } while (0)
#define LIMIT (1LL << 40)
__device__ long long macros(nv_bfloat16 *b, long long n) {
  long long last;
  // CHECK: STORE(b[0], n);
  STORE(b[0], n);
  // CHECK: STATEMENT(b[1] = hipify_half::convert<decltype(b[1])>(LIMIT));
  STATEMENT(b[1] = LIMIT);
  return last;
}

void host(std::vector<nv_bfloat16> &values) {
  // CHECK: values.push_back(hipify_half::convert_implicitly(values.size()));
  values.push_back(values.size());
}
