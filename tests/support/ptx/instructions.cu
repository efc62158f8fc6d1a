// Which of AMD's instructions the port uses.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip 2> /dev/null
// RUN: hipify-half %s -o %t/emulated.hip --tensor-cores=emulated 2>&1 | grep 'is emulated and does not run at matrix-core speed'
// DEFINE: %{assembly} = -O3 -Wall -Wextra -Werror --cuda-device-only -S -o -
// RUN: env ARCH=gfx942 %hip-compile 7.2 %t/out.hip %{assembly} | FileCheck %s --check-prefixes=CHECK,CDNA
// RUN: env ARCH=gfx1100 %hip-compile 6.4 %t/out.hip %{assembly} | FileCheck %s --check-prefixes=CHECK,RDNA
// RUN: env ARCH=gfx942 %hip-compile 7.2 %t/emulated.hip %{assembly} | FileCheck %s --implicit-check-not=v_mfma

#include <mma.h>

// CHECK-LABEL: {{^}}product:
// CDNA: s_{{.*}} exec
// CDNA-COUNT-2: v_mfma_f32_16x16x16_f16
// RDNA: v_wmma_f32_16x16x16_f16
extern "C" __global__ void product(float4 *c, const uint4 *a) {
  const uint4 own = a[threadIdx.x];
  float4 &d = c[threadIdx.x];
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%4, %5}, {%0, %1, %2, %3};"
      : "+f"(d.x), "+f"(d.y), "+f"(d.z), "+f"(d.w) : "r"(own.x), "r"(own.y), "r"(own.z), "r"(own.w));
}

// CHECK-LABEL: {{^}}bytes:
// CDNA: v_mfma_i32_16x16x32_i8
// RDNA: v_wmma_i32_16x16x16_iu8
extern "C" __global__ void bytes(int *out, const signed char *in) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, signed char, row_major> a;
  fragment<matrix_b, 16, 16, 16, signed char, col_major> b;
  fragment<accumulator, 16, 16, 16, int> c;
  fill_fragment(c, 0);
  load_matrix_sync(a, in, 16);
  load_matrix_sync(b, in, 16);
  mma_sync(c, a, b, c);
  store_matrix_sync(out, c, 16, mem_row_major);
}

// CHECK-LABEL: {{^}}sum:
// CHECK-NOT: ds_bpermute
// CHECK-COUNT-4: _dpp
// CHECK-NOT: ds_bpermute
// CHECK: v_readlane_b32
// CHECK-NOT: ds_bpermute
// CHECK: s_endpgm
extern "C" __global__ void sum(float *values) {
  float v = values[threadIdx.x];
  for (int distance = 16; distance > 0; distance /= 2)
    v += __shfl_xor_sync(~0U, v, distance);
  values[threadIdx.x] = __shfl_sync(~0U, v, 3);
}

// CHECK-LABEL: {{^}}bypass:
// CDNA-COUNT-2: {{global|flat}}_load_dwordx2 {{.*}} sc1
// CDNA: {{global|flat}}_store_dword {{.*}} sc1
// RDNA-COUNT-2: {{global|flat}}_load_b64 {{.*}} glc
extern "C" __global__ void bypass(uint4 *p) {
  uint4 v;
  asm volatile("ld.global.cg.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(v.x), "=r"(v.y), "=r"(v.z), "=r"(v.w) : "l"(p + threadIdx.x));
  asm volatile("st.global.cg.u32 [%0], %1;" ::"l"(p), "r"(v.x + v.y + v.z + v.w));
}
