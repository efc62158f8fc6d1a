// With native numerics, device code calls HIP's own function in place of each
// that we correct. For that, HIP's headers are read into a namespace, where
// their classes are not ours.
#ifndef HIPIFY_HALF_DETAIL_NATIVE16_H
#define HIPIFY_HALF_DETAIL_NATIVE16_H

#include "formats16.h"

#if defined(HIPIFY_HALF_NATIVE_NUMERICS) && defined(__HIP_DEVICE_COMPILE__) && \
    !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H) &&                         \
    !defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)

// What those headers include must stay outside.
#include <algorithm>
#include <assert.h>
#include <climits>
#include <hip/amd_detail/math_fwd.h>

namespace hipify_half::hip {

// HIP 6 has its functions in an unnamed namespace, which others would hide.
inline namespace {}

// They specialise this trait, and add overloads that would hide these.
#define HIPIFY_HALF_REOPEN(space)                                              \
  namespace space {                                                            \
  using namespace ::space;                                                     \
  template <class T>                                                           \
  struct is_floating_point : ::std::is_floating_point<T> {};                   \
  }
HIPIFY_HALF_REOPEN(std)
HIPIFY_HALF_REOPEN(__hip_internal)
#undef HIPIFY_HALF_REOPEN
using ::__shfl, ::__shfl_up, ::__shfl_down, ::__shfl_xor;
#if HIP_VERSION_MAJOR >= 7 ? !defined(HIP_DISABLE_WARP_SYNC_BUILTINS)          \
                           : defined(HIP_ENABLE_WARP_SYNC_BUILTINS)
using ::__shfl_sync, ::__shfl_up_sync, ::__shfl_down_sync, ::__shfl_xor_sync;
#endif

#pragma push_macro("HIP_ENABLE_EXTRA_WARP_SYNC_TYPES")
#undef HIP_ENABLE_EXTRA_WARP_SYNC_TYPES
// They write "float2 ret(x, y)", and CUDA's vectors have no constructor.
#pragma push_macro("ret")
#undef ret
#define ret(...)                                                               \
  ret { __VA_ARGS__ }
#include <hip/amd_detail/amd_hip_bf16.h>
#pragma pop_macro("ret")
#include <hip/amd_detail/amd_hip_fp16.h>
#pragma pop_macro("HIP_ENABLE_EXTRA_WARP_SYNC_TYPES")
#undef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#undef _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_

template <class T> __device__ inline auto from_ours(const T &x) {
  if constexpr (fp::is_half<T>)
    return fp::pun<__half>(x);
  else if constexpr (fp::is_same<T, ::__half2>)
    return fp::pun<__half2>(x);
  else if constexpr (fp::is_16_bit<T>)
    return fp::pun<__hip_bfloat16>(x);
  else if constexpr (fp::is_pair<T>)
    return fp::pun<__hip_bfloat162>(x);
  else
    return x;
}

template <class Result, class Function, class... Arguments>
__device__ inline Result call(Function function, const Arguments &...values) {
  if constexpr (__is_class(Result))
    return fp::pun<Result>(function(hip::from_ours(values)...));
  else
    return function(hip::from_ours(values)...);
}

} // namespace hipify_half::hip

#undef HIPIFY_HALF_IF_NATIVE
#define HIPIFY_HALF_IF_NATIVE(Result, name, ...)                               \
  return hipify_half::hip::call<Result>(                                       \
      [](auto... x) { return hipify_half::hip::name(x...); }, __VA_ARGS__);

#endif

#endif
