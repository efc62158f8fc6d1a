// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip 2> %t/findings
// RUN: FileCheck %s --input-file %t/out.hip --match-full-lines
// RUN: FileCheck %s --input-file %t/findings --check-prefix NOTE --implicit-check-not warning:
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror
// RUN: hipify-half %t/out.hip | diff - %t/out.hip
//
// RUN: hipify-half --style=portable %s -o %t/portable.cu
// RUN: %hip-compile 7.2 %t/portable.cu -fsyntax-only --cuda-device-only
// RUN: grep -Fx '  asm("mul.f32 %%0, %%0, -0.5;" : "+f"(f[1]));' %t/portable.cu

// The parameters have the names of instructions and modifiers.
#define UNPACK(mov, b32, r) \
  asm("mov.b32 {%0, %1}, " \
      "%2;" : "=h"(mov), "=h"(b32) \
      : "r"(r))
// CHECK:      #define UNPACK(mov, b32, r) \
// CHECK-NEXT:   hipify_half::ptx::unpack<"b32"_ptx>(hipify_half::ptx::out(mov, b32), r)

#define HINT(level) ".L2::" #level "B"
#define LOAD "ld.global.nc" HINT(128)
// CHECK:      #include "hipify_half/ptx/arithmetic.h"
// CHECK-NEXT: #include "hipify_half/ptx/bits.h"

__global__ void kernel(unsigned *u, unsigned short *h, float *f, volatile int *v) {
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(*h++) : "f"(*f++));
  // CHECK: *h++ = hipify_half::ptx::cvt<"rn.f16.f32"_ptx>(*f++);

  if (*u)
    UNPACK(h[0], h[1], *u);
  else
    __asm__ __volatile__("trap;");
  // CHECK: hipify_half::ptx::trap();

  // An output under a guard keeps its value where the guard fails.
  asm(R"({ .reg .pred p; setp.ne.b32 p, %2, 0; /* ; */ @!p ld.global.L2::128B.f32 %0, [%1+-4]; })" : "=f"(f[0]) : "l"(f + 2) "n"(1) : "memory");
  // CHECK:      {
  // CHECK-NEXT:   auto results = hipify_half::ptx::inout(f[0]);
  // CHECK-NEXT:   hipify_half::ptx::reg in1 = hipify_half::ptx::bits_of(f + 2);
  // CHECK-NEXT:   hipify_half::ptx::reg p = hipify_half::ptx::setp<"ne.b32"_ptx>(1, 0);
  // CHECK-NEXT:   if (!p)
  // CHECK-NEXT:     results[0] = hipify_half::ptx::ld<"global.f32"_ptx>(in1 - 4);
  // CHECK-NEXT:   results.store();
  // CHECK-NEXT: }

  asm volatile("st.global.release.sys.b32 [%0], 1;" ::"l"(u));
  // CHECK: hipify_half::ptx::st<"release.sys.global.b32"_ptx>(u, 1);

  asm("add.s32 %0, %1, %laneid;" : "=r"(*v) : "0"(3));
  // CHECK: *v = hipify_half::ptx::add<"s32"_ptx>(3, hipify_half::lane_id());

  asm("mul.f32 %0, %0, -0.5;" : "+f"(f[1]));
  // CHECK: hipify_half::ptx::mul<"f32"_ptx>(hipify_half::ptx::inout(f[1]), -0.5f);

  asm(LOAD ".u32 %0, [%1];" : "=r"(u[1]) : "l"(u));
  // CHECK: u[1] = hipify_half::ptx::ld<"global.nc.u32"_ptx>(u);

  asm("mov.u32 %0, %1;"
#ifdef NEGATE
      "neg.s32 %0, %0;"
#else
      "not.b32 %0, %0;"
#endif
      : "=r"(u[2]) : "r"(u[3]));
  // CHECK: #ifdef NEGATE
  // CHECK:   results[0] = hipify_half::ptx::neg<"s32"_ptx>(results[0]);
  // CHECK: #else
  // CHECK:   results[0] = hipify_half::ptx::not_<"b32"_ptx>(results[0]);
  // CHECK: #endif

  // NOTE: :[[#@LINE+1]]:3: warning: PTX 'tanh.approx.f32' is an approximation {{.*}} [inline-ptx]
  asm("tanh.approx.f32 %0, %1;" : "=f"(f[2]) : "f"(f[3]));

  asm volatile("" ::: "memory");
  // CHECK: {{^ *}}asm volatile("" ::: "memory");
  asm volatile("" : "+f"(f[4]), "+r"(u[4]));
  // CHECK: {{^ *}}asm volatile("" : "+v"(f[4]), "+v"(u[4]));
  asm volatile("s_nop 0;");
  // CHECK: {{^ *}}asm volatile("s_nop 0;");
}

void host(int x) {
  asm volatile("add %0, %0; pause;" : "+r"(x));
  // CHECK: {{^ *}}asm volatile("add %0, %0; pause;" : "+r"(x));
  asm volatile("" : "+r"(x));
  // CHECK: {{^ *}}asm volatile("" : "+r"(x));
}
