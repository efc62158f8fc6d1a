// The copy that stands for each of CUDA's asynchronous ones. It is complete
// when it returns, which is one of the timings that CUDA allows.

#ifndef HIPIFY_HALF_DETAIL_COPY_H
#define HIPIFY_HALF_DETAIL_COPY_H

#include "lanes.h"

#ifdef __HIP__
namespace hipify_half::detail {

/// Keeps the compiler from moving or merging memory accesses across this point.
__device__ __forceinline__ void compiler_barrier() {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

/// Bytes that move as one, whatever type the program gives them.
template <unsigned Size> struct alignas(Size) __attribute__((may_alias)) piece {
  char bytes[Size];
};

template <unsigned Size>
__device__ __forceinline__ void copy_piece(void *target, const void *source,
                                           unsigned filled) {
  if (filled >= Size) {
    *static_cast<piece<Size> *>(target) =
        *static_cast<const piece<Size> *>(source);
    return;
  }
  *static_cast<piece<Size> *>(target) = {};
#pragma nounroll
  for (unsigned i = 0; i < filled; ++i)
    static_cast<char *>(target)[i] = static_cast<const char *>(source)[i];
}

/// Fills `size` bytes: `filled` from `source`, which is not read beyond them,
/// and the rest with zeros. `size` is 4, 8 or 16, and both are aligned to it.
__device__ __forceinline__ void copy_piece(void *target, const void *source,
                                           unsigned size, unsigned filled) {
  if (size == 16)
    copy_piece<16>(target, source, filled);
  else if (size == 8)
    copy_piece<8>(target, source, filled);
  else
    copy_piece<4>(target, source, filled);
}

} // namespace hipify_half::detail
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_COPY_H
