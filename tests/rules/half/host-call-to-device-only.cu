// RUN: not hipify-half %s --cuda-version=12.1 --no-fold 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefixes=OLD,ANY --implicit-check-not=warning:
// RUN: not hipify-half %s --cuda-version=12.2 --no-fold 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefix=ANY --implicit-check-not=warning:
#include "missing.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define LARGER(a, b) __hmax2(a, b)

void host(half2 a, nv_bfloat162 b, half h, Stream stream) {
  // OLD: :[[@LINE+1]]:7: warning: host code calls '__hmax2(__half2, __half2)', which is device-only in CUDA 12.1; CUDA allows it on the host from 12.2 [host-call-to-device-only]
  a = __hmax2(a, a);
  // OLD: :[[@LINE+1]]:7: warning: host code calls '__hmax2(__nv_bfloat162, __nv_bfloat162)'
  b = LARGER(b, b);
  // OLD: :[[@LINE+1]]:17: warning: host code calls 'operator+(__half, __half)'
  log(stream, h + h);
  // OLD: :[[@LINE+1]]:35: warning: host code calls '__hneg(__half)'
  auto here = [](half x) { return __hneg(x); };
  auto there = [] __device__(half x) { return __hneg(x); };
  decltype(__hneg(h)) unevaluated = __float2half(sizeof(__hneg(h)));
}

__global__ void kernel(half2 *a) {
  *a = LARGER(*a, *a);
  [=] { *a = h2exp(*a); }();
}

// Nothing tells where these run.
MISSING_INLINE half unknown(half h) { return hexp(h); }

__host__ __device__ half both(half h) {
#ifdef __CUDA_ARCH__
  return hlog(h);
#else
  // OLD: :[[@LINE+1]]:10: warning: host code calls '__habs(__half)'
  return __habs(h);
#endif
}
// ANY: :[[@LINE+1]]:53: warning: host code calls 'hexp(__half)', which is device-only in CUDA 12.{{.}}; no release allows it on the host
__host__ __device__ half unguarded(half h) { return hexp(h); }

template <class T> __host__ __device__ T forDevice(T x) { return hsin(x); }
// ANY: :[[@LINE+1]]:64: warning: host code calls 'hcos(__nv_bfloat16)'
template <class T> __host__ __device__ T forHost(T x) { return hcos(x); }
template <class T> __host__ __device__ T indirect(T x) { return forHost(x); }
template <class T> T neverUsed(T x) { return hrcp(x); }
__global__ void deviceCaller(half *h) { *h = forDevice(indirect(*h)); }
void hostCaller(nv_bfloat16 b) { indirect(b); }

namespace own {
half hsqrt(half);
half caller(half h) { return own::hsqrt(h); }
} // namespace own
