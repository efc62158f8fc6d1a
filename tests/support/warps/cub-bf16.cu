// CUB and Thrust on the 16-bit types: sorts compile, and extremes start from the types' limits.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -fsyntax-only
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -O2 -S -emit-llvm -DLIMITS_ALONE -o - | FileCheck --check-prefix=LIMITS %s
#include <cub/cub.cuh>
#include <cuda_bf16.h>
// CHECK: #include <thrust/system/hip/error.h>
#include <thrust/system/cuda/error.h>
// CHECK: #include "hipify_half/cub_bf16.h"

// LIMITS-LABEL: @lowest(
// LIMITS: ret i16 -129
extern "C" short lowest() { return __bfloat16_as_short(cub::detail::get_lowest_value<nv_bfloat16>()); }

#ifndef LIMITS_ALONE
__global__ void sort(nv_bfloat16 (*keys)[2]) { cub::BlockRadixSort<nv_bfloat16, 64, 2>().Sort(*keys); }

cudaError_t largest(size_t &bytes, half *values, int *offsets) {
  // CHECK: return hipify_half::cub32::DeviceSegmentedReduce::Max(
  return cub::DeviceSegmentedReduce::Max(nullptr, bytes, values, values, 1, offsets, offsets + 1);
}
#endif
