// The fp4 and fp6 conversions give CUDA's bits for every half, and for floats and doubles beside each.
// An H200 runs the same code as the host, and printed the same.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %hip-compile 6.4 %t/out.hip --cuda-host-only -no-hip-rt -DON_HOST -O1 -Wall -Wextra -Werror -o %t/host
// RUN: %t/host | diff %S/Inputs/fp4.h200 -
// RUN: %hip-compile 7.2 %t/out.hip --cuda-device-only -O1 -S -o /dev/null

#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <stdio.h>
#include <string.h>

struct Sum {
  unsigned long long State;

  template <class... T> __host__ __device__ void add(T... Values) { (addOne(Values), ...); }
  template <class T> __host__ __device__ void addOne(T Value) {
    unsigned Words[(sizeof(T) + 3) / 4] = {};
    memcpy(Words, static_cast<const void *>(&Value), sizeof(T));
    for (const unsigned Word : Words)
      State = (State ^ State >> 32 ^ Word) * 0x9e3779b97f4a7c15ULL + 1;
  }
};

struct Inputs {
  __half2 Halves;
  __nv_bfloat162 Brains;
  float2 Floats;
  double2 Doubles;
};

__host__ __device__ Inputs inputsFor(unsigned short Bits) {
  const unsigned Both = Bits | unsigned(Bits * 40503u) << 16;
  Inputs In;
  memcpy(static_cast<void *>(&In.Halves), &Both, 4);
  memcpy(static_cast<void *>(&In.Brains), &Both, 4);
  const float X = __low2float(In.Halves);
  In.Floats = make_float2(X * (1 + 0x1p-23f), X * (1 - 0x1p-24f));
  In.Doubles = make_double2(X * (1 + 0x1p-50), X * (Bits % 2 ? 1e-300 : 1 - 0x1p-50));
  return In;
}

#define FUNCTIONS(fpN, Format, Mode)                                                                            \
  Out.add(__nv_cvt_float_to_##fpN(In.Floats.x, Format, Mode), __nv_cvt_double_to_##fpN(In.Doubles.y, Format, Mode), \
          __nv_cvt_halfraw_to_##fpN(In.Halves.x, Format, Mode),                                                 \
          __nv_cvt_bfloat16raw_to_##fpN(In.Brains.x, Format, Mode),                                             \
          __nv_cvt_float2_to_##fpN##x2(In.Floats, Format, Mode), __nv_cvt_double2_to_##fpN##x2(In.Doubles, Format, Mode), \
          __nv_cvt_halfraw2_to_##fpN##x2(In.Halves, Format, Mode),                                              \
          __nv_cvt_bfloat16raw2_to_##fpN##x2(In.Brains, Format, Mode),                                          \
          __nv_cvt_##fpN##_to_halfraw(Bits, Format), __nv_cvt_##fpN##x2_to_halfraw2(Bits, Format))

template <class One, class Two, class Four> __host__ __device__ void classes(Sum &Out, unsigned short Bits) {
  const Inputs In = inputsFor(Bits);
  const One X(In.Halves.x);
  const Four Quad(make_float4(In.Floats.x, -In.Floats.y, 1, In.Floats.y / 4));
  Out.add(X, One(In.Brains.x), One(In.Floats.x), One(In.Doubles.x), One(short(Bits)), One(1ull * Bits), float(X),
          double(X), __half(X), __nv_bfloat16(X), int(X), (unsigned char)X, (long long)X, bool(X));
  Out.add(Two(In.Halves), Two(In.Brains), Two(In.Floats), Two(In.Doubles), __half2(Two(In.Halves)), float2(Two(In.Halves)));
  Out.add(Quad, float4(Quad), Four(In.Halves, In.Halves), Four(In.Brains, In.Brains),
          Four(make_double4(In.Doubles.x, 2, In.Doubles.y, -3)));
}

constexpr int Rows = 5;

__host__ __device__ void fill(Sum &Out, int Row) {
  for (unsigned Bits = 0; Bits < 0x10000; ++Bits) {
    const Inputs In = inputsFor(Bits);
    if (Row < 2) {
      FUNCTIONS(fp4, __NV_E2M1, cudaRoundMode(Row));
      FUNCTIONS(fp6, __NV_E2M3, cudaRoundMode(Row));
      FUNCTIONS(fp6, __NV_E3M2, cudaRoundMode(Row));
    } else if (Row == 2) {
      classes<__nv_fp4_e2m1, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1>(Out, Bits);
    } else if (Row == 3) {
      classes<__nv_fp6_e2m3, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3>(Out, Bits);
    } else {
      classes<__nv_fp6_e3m2, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2>(Out, Bits);
    }
  }
}

#if !defined(ON_HOST)
__global__ void fillRows(Sum *Out) { fill(Out[blockIdx.x], blockIdx.x); }
#endif

int main() {
  Sum Out[Rows] = {};
#ifdef ON_HOST
  for (int Row = 0; Row < Rows; ++Row)
    fill(Out[Row], Row);
#else
  Sum *Device;
  if (cudaMalloc(&Device, sizeof Out) || cudaMemset(Device, 0, sizeof Out))
    return 1;
  fillRows<<<Rows, 1>>>(Device);
  if (cudaMemcpy(Out, Device, sizeof Out, cudaMemcpyDeviceToHost))
    return 1;
#endif
  for (const Sum Row : Out)
    printf("%016llx\n", Row.State);
}
