// What the headers compile to on gfx942.
//
// DEFINE: %{assemble} = %hip-compile 7.2 %s -I %build/include --cuda-device-only -O3 -S -cuid=same
// RUN: %{assemble} -o - | FileCheck %s --implicit-check-not=v_fma_ --implicit-check-not=v_fmac_ --implicit-check-not=s_cbranch
//
// Where HIP is right, the instructions are those of HIP's own functions.
// RUN: %{assemble} -DRIGHT_IN_HIP -o %t.ours.s
// RUN: %{assemble} -DRIGHT_IN_HIP -DHIP_ALONE -o %t.hip.s
// RUN: diff -I cuid %t.hip.s %t.ours.s

#ifdef HIP_ALONE
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#else
#include "hipify_half/bf16.h"
#endif

#define KERNEL(Name, T) extern "C" __global__ void Name(T *__restrict__ Out, const T *In)

#ifdef RIGHT_IN_HIP

template <class T, class Pair> __global__ void right(T *X, Pair *P, const int *N) {
  X += threadIdx.x;
  P += threadIdx.x;
  X[0] = X[1] < X[2] ? __hadd(X[1] * X[2], hexp(X[3])) : __hsub_rn(X[1], X[2]);
  P[0] = __hbeq2(P[1], P[2]) ? __hmul2(P[1], P[2]) : __habs2(P[1] - P[2]);
  if constexpr (__is_same(T, __half)) {
    P[3] = __hfma2(P[0], P[1], P[2]);
    X[4] = __int2half_rn(N[0]) + __ull2half_rn(N[1]) + __short2half_rn(N[2]);
  }
}
template __global__ void right(__half *, __half2 *, const int *);
template __global__ void right(__hip_bfloat16 *, __hip_bfloat162 *, const int *);

#else

// CHECK-LABEL: packed_max:
// CHECK: v_pk_max_f16
KERNEL(packed_max, __half2) { *Out = __hmax2(In[0], In[1]); }

// CHECK-LABEL: saturating_add:
// CHECK: v_pk_add_f16 {{.*}} clamp
KERNEL(saturating_add, __half2) { *Out = __hadd2_sat(In[0], In[1]); }

// CHECK-LABEL: half_atomic:
// CHECK: global_atomic_pk_add_f16
KERNEL(half_atomic, __half2) { atomicAdd(Out, *In); }

// CHECK-LABEL: bf16_atomic:
// CHECK: global_atomic_pk_add_bf16
KERNEL(bf16_atomic, __hip_bfloat162) { atomicAdd(Out, *In); }

// CHECK-LABEL: toward_zero:
// CHECK: v_cvt_pkrtz_f16_f32
KERNEL(toward_zero, float) { *Out = __half2float(__float2half_rz(*In)); }

// CHECK-LABEL: to_integer:
// CHECK: v_rndne_f32
KERNEL(to_integer, int) { *Out = __half2int_rn(__ushort_as_half(In[threadIdx.x])); }

// HIP 7.2 has __hmul_rn, so name the supplied one, which serves HIP 6.4.
// CHECK-LABEL: unfused:
// CHECK: v_mul_f16
// CHECK: v_add_f16
KERNEL(unfused, __half) { *Out = __hmul_rn<>(In[0], In[1]) + In[2]; }

#endif
