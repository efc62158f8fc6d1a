// CUDA's conversions between generic pointers and the addresses of one memory.
// A shared address fits 32 bits on AMD GPUs too, and arithmetic on it works.

#ifndef HIPIFY_HALF_ADDRESS_SPACE_H
#define HIPIFY_HALF_ADDRESS_SPACE_H

#include "detail/threads/lanes.h"

#ifdef __HIP__
namespace hipify_half {
namespace detail {

using shared_byte = __attribute__((address_space(3))) char;

} // namespace detail

__device__ __forceinline__ size_t cvta_generic_to_shared(const void *pointer) {
  return static_cast<unsigned>(
      reinterpret_cast<size_t>((const detail::shared_byte *)pointer));
}

__device__ __forceinline__ void *cvta_shared_to_generic(size_t address) {
  return (void *)reinterpret_cast<detail::shared_byte *>(
      static_cast<unsigned>(address));
}

__device__ __forceinline__ size_t cvta_generic_to_global(const void *pointer) {
  return reinterpret_cast<size_t>(pointer);
}

__device__ __forceinline__ void *cvta_global_to_generic(size_t address) {
  return reinterpret_cast<void *>(address);
}

__device__ __forceinline__ unsigned is_shared(const void *pointer) {
  return __builtin_amdgcn_is_shared(
      (const __attribute__((address_space(0))) void *)pointer);
}

__device__ __forceinline__ unsigned is_local(const void *pointer) {
  return __builtin_amdgcn_is_private(
      (const __attribute__((address_space(0))) void *)pointer);
}

/// AMD GPUs keep `__constant__` variables in global memory, so they count.
__device__ __forceinline__ unsigned is_global(const void *pointer) {
  return !is_shared(pointer) && !is_local(pointer);
}

} // namespace hipify_half
#endif // __HIP__
#endif // HIPIFY_HALF_ADDRESS_SPACE_H
