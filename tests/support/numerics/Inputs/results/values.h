// The types that the cases use, and their bits. All NaNs of a type count as
// one.
#ifndef VALUES_H
#define VALUES_H

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <string.h>

#define BOTH_SIDES __host__ __device__ inline

#ifdef __HIP__
#include "hipify_half/convert.h"
using hipify_half::convert;
#else
template <class To, class From> BOTH_SIDES To convert(From X) {
  return static_cast<To>(X);
}
#endif

using UShort = unsigned short;
using Long = long long;
using ULong = unsigned long long;
using Half = __half;
using Half2 = __half2;
using Bf16 = __nv_bfloat16;
using Bf162 = __nv_bfloat162;
using E4m3 = __nv_fp8_e4m3;
using E4m3x2 = __nv_fp8x2_e4m3;
using E4m3x4 = __nv_fp8x4_e4m3;
using E5m2 = __nv_fp8_e5m2;
using E5m2x2 = __nv_fp8x2_e5m2;
using E5m2x4 = __nv_fp8x4_e5m2;
using E8m0 = __nv_fp8_e8m0;
using E8m0x2 = __nv_fp8x2_e8m0;
using E8m0x4 = __nv_fp8x4_e8m0;

constexpr __nv_saturation_t Overflow = __NV_NOSAT, Saturate = __NV_SATFINITE;
constexpr __nv_fp8_interpretation_t AsE4m3 = __NV_E4M3, AsE5m2 = __NV_E5M2;
constexpr cudaRoundMode Down = cudaRoundZero, Up = cudaRoundPosInf;

template <class T> BOTH_SIDES T coded(ULong Bits) {
  T Value;
  memcpy(static_cast<void *>(&Value), &Bits, sizeof(T));
  return Value;
}

/// Integers, and e8m0, which has only one NaN.
template <class T> BOTH_SIDES ULong bitsOf(const T &Value) {
  ULong Bits = 0;
  memcpy(&Bits, static_cast<const void *>(&Value), sizeof(T));
  return Bits;
}

/// The bits of Value, with all ones in each lane of Width bits that is a NaN.
template <int Width, class T>
BOTH_SIDES ULong withOneNaN(const T &Value, ULong LastNumber) {
  constexpr ULong Lane = ~0ULL >> (64 - Width);
  ULong Bits = bitsOf<T>(Value);
  for (unsigned Shift = 0; Shift < 8 * sizeof(T); Shift += Width)
    if ((Bits >> Shift & Lane >> 1) > LastNumber)
      Bits |= Lane << Shift;
  return Bits;
}

#define FLOATING(T, Width, LastNumber)                                         \
  BOTH_SIDES ULong bitsOf(const T &Value) {                                    \
    return withOneNaN<Width>(Value, LastNumber);                               \
  }

FLOATING(double, 64, 0x7FF0000000000000)
FLOATING(float, 32, 0x7F800000)
FLOATING(float2, 32, 0x7F800000)
FLOATING(Half, 16, 0x7C00)
FLOATING(Half2, 16, 0x7C00)
FLOATING(Bf16, 16, 0x7F80)
FLOATING(Bf162, 16, 0x7F80)
FLOATING(E4m3, 8, 0x7E)
FLOATING(E4m3x2, 8, 0x7E)
FLOATING(E4m3x4, 8, 0x7E)
FLOATING(E5m2, 8, 0x7C)
FLOATING(E5m2x2, 8, 0x7C)
FLOATING(E5m2x4, 8, 0x7C)

/// For values decoded from 8 bits, which leave the low half of a float empty.
BOTH_SIDES ULong bitsOf(const float4 &Value) {
  return bitsOf(Value.x) >> 16 | bitsOf(Value.y) >> 16 << 16 |
         bitsOf(Value.z) >> 16 << 32 | bitsOf(Value.w) >> 16 << 48;
}

/// What atomicAdd returns and what it leaves.
template <class T> __device__ ULong addAtomically(ULong *Scratch, T A, T B) {
  T *Cell = reinterpret_cast<T *>(Scratch) + 1;
  *Cell = A;
  const T Before = atomicAdd(Cell, B);
  return bitsOf(Before) << 32 | bitsOf(*Cell);
}

#endif
