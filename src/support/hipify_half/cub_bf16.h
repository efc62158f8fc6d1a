// Makes __hip_bfloat16 known to hipCUB and rocPRIM, which know only the legacy
// hip_bfloat16. Without this it cannot be sorted, and a maximum starts from 0.

#ifndef HIPIFY_HALF_CUB_BF16_H
#define HIPIFY_HALF_CUB_BF16_H

#if defined(__HIP__) && !defined(__HIPCC_RTC__)
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hipcub/hipcub.hpp>

template <>
struct rocprim::traits::define<__hip_bfloat16> : define<rocprim::bfloat16> {};

#if ROCPRIM_VERSION < 400000
template <>
struct rocprim::detail::radix_key_codec_base<__hip_bfloat16>
    : radix_key_codec_floating<__hip_bfloat16, unsigned short> {};
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
template <> struct hipcub::FpLimits<__hip_bfloat16> {
  static __host__ __device__ __hip_bfloat16 Max() {
    return __ushort_as_bfloat16(0x7F7F);
  }
  static __host__ __device__ __hip_bfloat16 Lowest() {
    return __ushort_as_bfloat16(0xFF7F);
  }
};

template <>
struct hipcub::NumericTraits<__hip_bfloat16>
    : BaseTraits<FLOATING_POINT, true, false, unsigned short, __hip_bfloat16> {
};
#pragma clang diagnostic pop

#define HIPIFY_HALF_LIMIT(sides, name, bits)                                   \
  template <>                                                                  \
  sides inline __hip_bfloat16 hipcub::detail::name<__hip_bfloat16>() {         \
    return __ushort_as_bfloat16(bits);                                         \
  }
HIPIFY_HALF_LIMIT(__host__ __device__, get_max_value, 0x7F7F)
HIPIFY_HALF_LIMIT(__host__ __device__, get_lowest_value, 0xFF7F)
HIPIFY_HALF_LIMIT(__host__, get_max_special_value, 0x7F80)
HIPIFY_HALF_LIMIT(__host__, get_lowest_special_value, 0xFF80)
#undef HIPIFY_HALF_LIMIT

#endif
#endif
