// The forms of operand that convert<To> takes. results-*.test checks its values.
//
// RUN: %run-on-cpu --hip 6.4 --arch gfx942 %s -I %build/include \
// RUN:   -Wall -Wextra -Werror -Wno-unused-command-line-argument -D__HIP_NO_HALF_CONVERSIONS__ | FileCheck --match-full-lines %s

#include "hipify_half/convert.h"

#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <memory>
#include <stdio.h>

using hipify_half::convert;

static_assert(convert<int>(2.75) == 2 && convert<unsigned char>(257) == 1);

enum Level { High = 2051 };
struct Fields {
  int Small : 4;
};

__host__ __device__ void convertAll(float *Out) {
  const volatile __half Shared = __float2half(300.5F);
  volatile __half_raw Raw;
  Raw.x = 0x3e00;
  Fields Packed{-3};
  *Out++ = convert<float>(Shared);
  *Out++ = convert<signed char>(Shared);
  *Out++ = convert<float>(convert<const __hip_bfloat16 &>(Shared));
  *Out++ = __half2float(convert<__half>(Raw));
  *Out++ = convert<float>(convert<__half>(High));
  *Out++ = convert<float>(convert<__hip_bfloat16>(Packed.Small));
  *Out++ = convert<float>(convert<__half>(true));
}

__global__ void onDevice(float *Out) { convertAll(Out); }

int main() {
  float Values[2][7];
  convertAll(Values[0]);
  (void)hipHostRegister(Values, sizeof Values, 0);
  onDevice<<<1, 1>>>(Values[1]);
  (void)hipDeviceSynchronize();
  for (const float *V : Values)
    printf("%g %g %g %g %g %g %g\n", V[0], V[1], V[2], V[3], V[4], V[5], V[6]);
  // CHECK-COUNT-2: 300.5 127 300 1.5 2052 -3 1

  printf("%d\n", *convert<std::shared_ptr<int>>(std::make_unique<int>(7)));
  // CHECK-NEXT: 7
}
