// The headers beside other definitions, other objects and other compilers.
//
// RUN: %hip-check %s -I %build/include -Wall -Wextra -Werror
//
// Two objects link on the host, and with -fgpu-rdc on the device.
// DEFINE: %{flags} = %S/Inputs/two-objects.hip -I %build/include -fgpu-rdc -O0 -c
// RUN: rm -rf %t && mkdir %t
// RUN: for n in 1 2; do %hip-compile 6.4 %{flags} -DNAME=f$n --cuda-host-only -fPIC -o %t/$n.o || exit; done
// RUN: ld.lld -r %t/1.o %t/2.o -o %t/both.o
// RUN: for n in 1 2; do %hip-compile 7.2 %{flags} -DNAME=f$n --cuda-device-only -emit-llvm -o %t/$n.bc || exit; done
// RUN: llvm-link %t/1.bc %t/2.bc -o %t/both.bc
//
// A compiler for the host alone gets fp8 with CUDA's encodings.
// RUN: c++ -std=c++17 -Wall -Wextra -Werror -D__HIP_PLATFORM_AMD__ -isystem %sdk/hip-7.2/include \
// RUN:   -I %build/include %S/Inputs/host-only.cpp -o %t/host-only
// RUN: %t/host-only | FileCheck --match-full-lines %s
// CHECK: 38 7e 7b 448 1.5

// What a port of `#define __CUDA_NO_HALF_OPERATORS__` sets.
#define __CUDA_NO_HALF_OPERATORS__
#define __HIP_NO_HALF_OPERATORS__
#include <hip/hip_runtime.h>

#include <hip/hip_fp16.h>
#include <type_traits>

struct Own {};
#define HAS_TYPE(Expression, Type) \
  static_assert(std::is_same_v<decltype(Expression), Type>)

// As a later HIP would have them: plain functions, declared first.
__host__ __device__ Own __hmax2(__half2, __half2);
__device__ Own atomicAdd(__half *, __half);

#include "hipify_half/bf16.h"

// As a program would.
static __device__ inline Own __float2bfloat162_rn(float) { return {}; }
__device__ Own operator<=(const __half &, const __half &);

template <class T> __device__ T reduce(T (*Combine)(T, T), T X) {
  return Combine(X, X);
}

__global__ void use(__half *H, __half2 *H2) {
  HAS_TYPE(__hmax2(*H2, *H2), Own);
  HAS_TYPE(atomicAdd(H, *H), Own);
  HAS_TYPE(*H <= *H, Own);
  [[maybe_unused]] const Own Pair = __float2bfloat162_rn(1);

  // CUDA's switch for half leaves the operators of half2.
  __half2 X = -*H2 * +*H2 / H2[1] - H2[2];
  X += X++ + --X;
  HAS_TYPE(X != X, bool);
  *H2 = X < H2[1] || X == H2[2] ? X : H2[3];

  // Pointers to a corrected function and to a supplied one.
  *H = reduce<__half>(__hmax, *H);
  H2[1] = reduce<__half2>(__hmin2, X);
}
