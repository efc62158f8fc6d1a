// The cross-lane primitives that 32-lane warps are built from. On a 64-lane GPU
// each half of a wavefront is a warp of its own.

#ifndef HIPIFY_HALF_DETAIL_LANES_H
#define HIPIFY_HALF_DETAIL_LANES_H

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

// Lanes that only receive may pass an uninitialised value. Without this mark
// the optimiser concludes that those lanes never make the call.
#define HIPIFY_HALF_MAYBE_UNSET __attribute__((maybe_undef))

namespace hipify_half::detail {

inline constexpr unsigned all_lanes = 0xffffffffu;

/// The caller's place in the wavefront, 0 to 63.
__device__ __forceinline__ unsigned wavefront_lane() {
  const unsigned low = __builtin_amdgcn_mbcnt_lo(all_lanes, 0);
  return __builtin_amdgcn_wavefrontsize() == 32
             ? low
             : __builtin_amdgcn_mbcnt_hi(all_lanes, low);
}

/// The wavefront lane at which the caller's warp starts: 0 or 32.
__device__ __forceinline__ unsigned warp_start() {
  return __builtin_amdgcn_wavefrontsize() == 32 ? 0 : wavefront_lane() & 32;
}

/// The active lanes of the caller's warp in which `predicate` holds.
__device__ __forceinline__ unsigned lanes_where(bool predicate) {
  return static_cast<unsigned>(__builtin_amdgcn_ballot_w64(predicate) >>
                               warp_start());
}

/// The bytes of a value, in the 32-bit words that cross lanes.
template <class T> struct words {
  static constexpr unsigned count = (sizeof(T) + 3) / 4;
  int word[count] = {};

  __device__ __forceinline__ explicit words(const T &value) {
    __builtin_memcpy(word, static_cast<const void *>(&value), sizeof(T));
  }
};

/// The `value` of lane `source` (0 to 31) of the caller's warp, which must be
/// active.
template <class T>
__device__ __forceinline__ T read_lane(HIPIFY_HALF_MAYBE_UNSET T value,
                                       unsigned source) {
  const int address = static_cast<int>((warp_start() | source) * 4);
  words<T> bytes(value);
#pragma unroll
  for (int &word : bytes.word)
    word = __builtin_amdgcn_ds_bpermute(address, word);
  __builtin_memcpy(static_cast<void *>(&value), bytes.word, sizeof(T));
  return value;
}

/// Compares bits, so a NaN equals itself and 0.0 differs from -0.0.
template <class T>
__device__ __forceinline__ bool same_bits(const T &a, const T &b) {
  const words<T> left(a), right(b);
  bool same = true;
#pragma unroll
  for (unsigned i = 0; i < words<T>::count; ++i)
    same &= left.word[i] == right.word[i];
  return same;
}

// CUDA declares its shuffles and matches for these types, so that a short
// argument gives an int result.
__device__ int as_operand(int);
__device__ unsigned as_operand(unsigned);
__device__ long as_operand(long);
__device__ unsigned long as_operand(unsigned long);
__device__ long long as_operand(long long);
__device__ unsigned long long as_operand(unsigned long long);
__device__ float as_operand(float);
__device__ double as_operand(double);

template <class T>
__device__ auto operand_of(T &value, int) -> decltype(as_operand(value));
template <class T> __device__ T operand_of(T &value, long);

template <class T> __device__ T &any_value();

/// What a T crosses lanes as: the type that CUDA's overloads convert it to, or
/// T itself where they pick none, as for the 16-bit types.
template <class T> using operand = decltype(operand_of(any_value<T>(), 0));

} // namespace hipify_half::detail

#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_LANES_H
