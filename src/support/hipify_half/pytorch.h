// Makes PyTorch's types and warp helpers what they are on CUDA. It must come
// before PyTorch's own headers.

#ifndef HIPIFY_HALF_PYTORCH_H
#define HIPIFY_HALF_PYTORCH_H

#include "warp.h"

#ifdef __HIP__
// On CUDA, PyTorch's headers bring both 16-bit types.
#include "bf16.h"

// c10::BFloat16 converts to and from the vendor's type only if this macro says
// that HIP is new enough. With bf16.h it is, and PyTorch's builds of extensions
// do not define the macro.
#if __has_include(<c10/util/BFloat16.h>)
#pragma push_macro("TORCH_HIP_VERSION")
#undef TORCH_HIP_VERSION
#define TORCH_HIP_VERSION 702
#include <c10/util/BFloat16.h>
#pragma pop_macro("TORCH_HIP_VERSION")
#endif
#endif

namespace hipify_half::pytorch {

constexpr int lanes() { return warp_size; }

#ifdef __HIP__

__device__ __forceinline__ unsigned ballot(int predicate,
                                           unsigned mask = 0xffffffffu) {
  return ballot_sync(mask, predicate);
}

// Unlike CUDA's shuffles, these give the type that they are given.
#define HIPIFY_HALF_SHUFFLE(name, Offset)                                      \
  template <class T>                                                           \
  __device__ __forceinline__ T name(HIPIFY_HALF_MAYBE_UNSET T value,           \
                                    Offset offset, int width = warp_size,      \
                                    unsigned mask = 0xffffffffu) {             \
    return static_cast<T>(name##_sync(mask, value, offset, width));            \
  }
HIPIFY_HALF_SHUFFLE(shfl, int)
HIPIFY_HALF_SHUFFLE(shfl_up, unsigned)
HIPIFY_HALF_SHUFFLE(shfl_down, unsigned)
HIPIFY_HALF_SHUFFLE(shfl_xor, int)
#undef HIPIFY_HALF_SHUFFLE

#endif // __HIP__

} // namespace hipify_half::pytorch

#endif // HIPIFY_HALF_PYTORCH_H
