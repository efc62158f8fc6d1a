// The instructions whose results cannot be recorded, or that today's NVIDIA GPUs
// lack, compile; and the headers do so without warnings for each GPU.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror
// RUN: env ARCH=gfx90a %hip-compile 6.4 %t/out.hip -std=c++20 -Wall -Wextra -Werror --cuda-device-only -S -o /dev/null
// RUN: env ARCH=gfx950 %hip-compile 7.2 %t/out.hip -O2 -Wall -Wextra -Werror --cuda-device-only -S -o /dev/null
// RUN: env ARCH=gfx1100 %hip-compile 7.2 %t/out.hip -O2 -Wall -Wextra -Werror --cuda-device-only -S -o - | FileCheck %s
// RUN: c++ -std=c++17 -fsyntax-only -x c++ %t/hipify_half/ptx/matrix.h %t/hipify_half/wmma.h %t/hipify_half/pipeline.h

#include <cuda/pipeline>
#include <mma.h>

// Where AMD has the instruction, the translation is that instruction.
// CHECK-LABEL: dequantize:
// CHECK-DAG: v_and_or_b32
// CHECK-DAG: v_pk_fma_f16
// CHECK-DAG: v_pk_add_f16
// CHECK-DAG: v_perm_b32
// CHECK: s_setpc_b64
extern "C" __device__ __attribute__((used)) unsigned dequantize(unsigned q, unsigned scale, unsigned zero) {
  asm("prmt.b32 %0, %0, %1, 0x5250;" : "+r"(q) : "r"(zero));
  asm("lop3.b32 %0, %0, %1, %2, %3;" : "+r"(q) : "r"(scale), "n"(0x64006400), "n"(0xea));
  asm("fma.rn.f16x2 %0, %0, %1, %2;" : "+r"(q) : "r"(scale), "r"(zero));
  asm("sub.f16x2 %0, %0, %1;" : "+r"(q) : "r"(zero));
  return q;
}

__global__ void unrecorded(unsigned *u, float *f) {
  asm volatile("{ .reg .pred p; isspacep.shared p, %1; vote.any.pred p, p; bar.red.popc.u32 %0, 0, p;"
               "  shfl.up.b32 %0, %0, 1, 0; nanosleep.u32 20; prefetchu.L1 [%1]; }"
               : "=r"(u[0]) : "l"(u));
  asm volatile("ldu.global.u32 %0, [%1]; add.u32 %0, %%clock, %%warpid;" : "=r"(u[1]) : "l"(u));
  asm volatile("red.global.add.v2.f32 [%0], {%1, %1};" ::"l"(f), "f"(f[2]));
  asm("mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e4m3.f16 {%0, %1}, {%0, %1}, {%0}, {0, 0};"
      : "+r"(u[2]), "+r"(u[3]));
  u[4] = __isShared(u) + __isLocal(u) + __cvta_generic_to_global(u);
}
