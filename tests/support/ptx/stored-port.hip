// PTX as release 0.2 ported it compiles with today's headers, and also after it is ported again.
// RUN: %hip-check %s -I %build/include
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && %hip-check %t/out.hip
// RUN: %hip-compile 7.2 %t/out.hip -O2 --cuda-device-only -S -o - | FileCheck %s
// CHECK: v_mfma_f32_16x16x16_bf16
// hipify-half: ported from CUDA 12.9 for sm_80
#include <hip/hip_runtime.h>
#include <hip/hip_bf16.h>
#include "hipify_half/mma.h"
__global__ void multiply(float *d, const unsigned *a, const unsigned *b) {
  hipify_half::ptx::run([](auto *r_) { HIPIFY_HALF_PTX(op_mma, "m16n8k16.f32.bf16.bf16.f32")({&r_[0], &r_[1], &r_[2], &r_[3]}, {r_[4], r_[5], r_[6], r_[7]}, {r_[8], r_[9]}, {r_[0], r_[1], r_[2], r_[3]}); }
               , hipify_half::ptx::inout(d[0]), hipify_half::ptx::inout(d[1]), hipify_half::ptx::inout(d[2]), hipify_half::ptx::inout(d[3])
               , hipify_half::ptx::in(a[0]), hipify_half::ptx::in(a[1]), hipify_half::ptx::in(a[2]), hipify_half::ptx::in(a[3]), hipify_half::ptx::in(b[0]), hipify_half::ptx::in(b[1]));
}
__global__ void fetch(unsigned to, const void *from, bool ok) {
  hipify_half::ptx::run([](auto *r_) { [[maybe_unused]] hipify_half::ptx::reg t0_p_ = 0; HIPIFY_HALF_PTX(op_setp, "ne.b32")({&t0_p_}, r_[0], 0ULL); if (t0_p_) HIPIFY_HALF_PTX(op_cp_async, "cg.shared.global")(r_[1], r_[2], 16ULL); } ,hipify_half::ptx::in((int)ok), hipify_half::ptx::in(to), hipify_half::ptx::in(from));
}
