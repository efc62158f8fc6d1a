// Our operators give way to the program's own. In a kernel string HIP's stay, so there the program's are marked.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip
// RUN: grep -v "^ *//" %t/out.hip | FileCheck %s --implicit-check-not="OWN_OPERATOR operator"
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %t/out.hip -o %t/again.hip && diff %t/out.hip %t/again.hip
// RUN: hipify-half --style=portable %s -o %t/portable.hip
// RUN: %hip-compile 7.2 %t/portable.hip --cuda-device-only -fsyntax-only

#define __CUDA_NO_HALF2_OPERATORS__
#define __CUDA_NO_BFLOAT16_OPERATORS__
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// Only the program's own operators return this type.
struct Own {};

__device__ Own operator+(const __nv_bfloat16 &a, const nv_bfloat16 &b);
__device__ Own &operator+=(half2 &a, half2 b) noexcept;
__device__ Own operator++(__nv_bfloat16 &a, int);
#define DECLARE(op) __device__ Own operator op(const __half2 &, const __half2 &);
DECLARE(<=)

namespace math {
__device__ Own operator*(half2 a, half2 b);
}
__device__ Own math::operator*(half2, half2) { return {}; }

// CUDA has none of these.
__device__ Own operator+(half2 a, float b);
__device__ Own operator%(half2 a, half2 b);
struct Sum {
  __device__ Own operator-(half2 b);
};
__device__ Own Sum::operator-(half2) { return {}; }

namespace library {
class half {
  int bits;
  friend bool operator==(half a, half b);
};
inline bool operator==(half a, half b) { return a.bits == b.bits; }
}

__device__ void callsOwn(__nv_bfloat16 b, half2 h) {
  using namespace math;
  Own results[] = {b + b, h += h, b++, h <= h, h * h};
}

// hipify-half: kernel
const char *Source = R"(
#define __CUDA_NO_BFLOAT16_OPERATORS__
#include <cuda_bf16.h>
__device__ float operator+(const __nv_bfloat16 &a, const __nv_bfloat16 &b);
)";
// CHECK: __device__ float HIPIFY_HALF_OWN_OPERATOR operator+(const __hip_bfloat16 &a, const __hip_bfloat16 &b);
