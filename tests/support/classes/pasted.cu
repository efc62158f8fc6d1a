// Pasted support code serves also where a branch of the first header is skipped.
// RUN: rm -rf %t && mkdir %t && hipify-half %s --inline-support > %t/now.hip
// RUN: %hip-compile 7.2 %t/now.hip -fsyntax-only --cuda-device-only -DHIPIFY_HALF_HIP_VECTORS
// RUN: hipify-half %t/now.hip --inline-support | diff - %t/now.hip
//
// What another release has pasted is replaced.
// RUN: sed -E 's/(Part of hipify-half) [0-9.]+/\1 0.2.0./; s/(SUPPORT_VERSION( !=)?) [0-9]+/\1 200/' %t/now.hip > %t/old.hip
// RUN: hipify-half %t/old.hip -o %t/new.hip && not grep '^#define HIPIFY_HALF_SUPPORT_VERSION' %t/new.hip
// RUN: %hip-compile 7.2 %t/new.hip -fsyntax-only --cuda-device-only
// RUN: hipify-half %t/old.hip --inline-support > %t/again.hip && not grep '^#define HIPIFY_HALF_SUPPORT_VERSION 2' %t/again.hip
// RUN: %hip-compile 7.2 %t/again.hip -fsyntax-only --cuda-device-only
#include <cuda_bf16.h>

__global__ void narrow(const float2 *in, nv_bfloat162 *out, half *first) {
  *out = __float22bfloat162_rn(*in);
  *first = (half)out->x;
}
