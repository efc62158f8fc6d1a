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

#if defined(HIPIFY_HALF_GPU_PASSES) && defined(__HIP_DEVICE_COMPILE__)

// The GPU passes put these stores off, but not past a compiler_barrier.
#define HIPIFY_HALF_END_COPY(count)                                            \
  typedef unsigned copied_##count __attribute__((ext_vector_type(count)));     \
  __device__ __attribute__((nothrow)) void end_copy(                           \
      __attribute__((address_space(3))) void *,                                \
      copied_##count) __asm("hipify_half.end_copy." #count);
HIPIFY_HALF_END_COPY(1)
HIPIFY_HALF_END_COPY(2)
HIPIFY_HALF_END_COPY(4)
#undef HIPIFY_HALF_END_COPY

template <unsigned Size>
__device__ __forceinline__ void copy_piece(void *target, const void *source,
                                           unsigned filled) {
  using Words __attribute__((ext_vector_type(Size / 4), may_alias)) = unsigned;
  // A generic load would have to end before any load from shared memory does.
  const auto *bytes =
      (const __attribute__((address_space(1))) unsigned char *)source;
  Words data = {};
  if (filled >= Size) {
    data = *(const __attribute__((address_space(1))) Words *)bytes;
  } else {
#pragma nounroll
    for (unsigned i = 0; i < filled; ++i)
#pragma unroll
      for (unsigned word = 0; word < Size / 4; ++word)
        data[word] |= word == i / 4 ? unsigned{bytes[i]} << i % 4 * 8 : 0;
  }
  end_copy((__attribute__((address_space(3))) void *)target, data);
}

#else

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

#endif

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
