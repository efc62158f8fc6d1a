// Our half and half2. They have the names, the layout and the calling
// convention of HIP's, and CUDA's members. Where HIP's own are there already,
// this adds only CUDA's raw forms.
#ifndef HIPIFY_HALF_DETAIL_FP16_CLASSES_H
#define HIPIFY_HALF_DETAIL_FP16_CLASSES_H

#include "half_raw.h"

#if !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H) && !defined(__HIPCC_RTC__)
#include "classes16.h"

// This keeps HIP's own out.
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#define HIPIFY_HALF_OWNS_FP16

#ifdef __HIP__
#define __HOST_DEVICE__ __host__ __device__
using _Float16_2 = _Float16 __attribute__((ext_vector_type(2)));

// HIP's raw forms hold numbers, where CUDA's hold bits. A port renames CUDA's,
// so these stay as HIP's headers and code for AMD expect them.
struct __half_raw {
  __extension__ union {
    _Float16 data;
    unsigned short x;
  };
  HIPIFY_HALF_MEMBER_FOR(hipify_half::half_raw) constexpr operator T() const {
    return {x};
  }
};

struct __half2_raw {
  __extension__ union {
    __extension__ struct {
      __half_raw x, y;
    };
    _Float16_2 data;
  };
  HIPIFY_HALF_MEMBER_FOR(hipify_half::half2_raw) operator T() const {
    return hipify_half::fp::pun<T>(data);
  }
};
#else
using __half_raw = hipify_half::half_raw;
using __half2_raw = hipify_half::half2_raw;
#endif

struct __attribute__((aligned(2), may_alias)) __half {
  HIPIFY_HALF_SCALAR(__half, hipify_half::half_raw)
  HIPIFY_HALF_NATIVE_SCALAR(__half, _Float16)
#include "../../generated/fp16_members.h"

#ifdef __HIP__
  HIPIFY_HALF_RAW_MEMBER constexpr __half(const __half_raw &raw)
      : __x(__builtin_bit_cast(unsigned short, raw)) {}
  HIPIFY_HALF_MEMBER operator __half_raw() const {
    return hipify_half::fp::pun<__half_raw>(__x);
  }
#endif
};

struct __attribute__((aligned(4), may_alias)) __half2 {
  HIPIFY_HALF_PAIR_LANES(__half2, __half, _Float16_2, data)
  HIPIFY_HALF_PAIR(__half2, __half, hipify_half::half2_raw)

#ifdef __HIP__
  HIPIFY_HALF_MEMBER_FOR(__half2_raw) __half2(const T &raw) : data(raw.data) {}
  HIPIFY_HALF_MEMBER operator __half2_raw() const {
    return hipify_half::fp::pun<__half2_raw>(data);
  }
#endif
};

HIPIFY_HALF_COMPLETE(__half, __half2)

#if !defined(HIP_NO_HALF) && !defined(CUDA_NO_HALF)
using half = __half;
using half2 = __half2;
#endif

#ifndef HIPRT_INF_FP16
#define HIPRT_INF_FP16 __ushort_as_half(0x7C00)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7FFF)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3C00)
#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#endif

#include "../../generated/fp16_base.h"

#if defined(__HIP__) && defined(HIP_ENABLE_EXTRA_WARP_SYNC_TYPES) &&           \
    HIP_VERSION_MAJOR >= 7
#define HIPIFY_HALF_REDUCE(name, function)                                     \
  extern "C" __device__ __attribute__((const)) _Float16                        \
  __ockl_wfred_##name##_f16(_Float16);                                         \
  template <class Mask>                                                        \
  __device__ inline __half __reduce_##name##_sync(Mask mask, __half value) {   \
    return __reduce_op_sync(                                                   \
        mask, value, [](__half a, __half b) { return function(a, b); },        \
        [](__half x) { return __half(__ockl_wfred_##name##_f16(x)); });        \
  }
HIPIFY_HALF_REDUCE(add, __hadd)
HIPIFY_HALF_REDUCE(min, hipify_half::fp::choose<hipify_half::fp::minimum>)
HIPIFY_HALF_REDUCE(max, hipify_half::fp::choose<hipify_half::fp::maximum>)
#undef HIPIFY_HALF_REDUCE
#endif

#endif

#endif
