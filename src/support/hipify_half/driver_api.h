// Calls of CUDA's driver that HIP lacks, or takes with other arguments.

#ifndef HIPIFY_HALF_DRIVER_API_H
#define HIPIFY_HALF_DRIVER_API_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>

#include <type_traits>

#include "detail/floats/types.h"
#include "detail/refused_launches.h"

// HIP lacks the `const` of these parameters, some of them only before 7.0.
// Being templates, they give way to a later HIP's.

template <class = void>
hipError_t hipMemcpyHtoD(hipDeviceptr_t target, const void *source,
                         size_t bytes) {
  return hipMemcpyHtoD(target, const_cast<void *>(source), bytes);
}

template <class = void>
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t target, const void *source,
                              size_t bytes, hipStream_t stream) {
  return hipMemcpyHtoDAsync(target, const_cast<void *>(source), bytes, stream);
}

template <class = void>
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *array,
                                   const HIP_ARRAY3D_DESCRIPTOR *shape,
                                   unsigned levels) {
  HIP_ARRAY3D_DESCRIPTOR copy = *shape;
  return hipMipmappedArrayCreate(array, &copy, levels);
}

template <class = void>
hipError_t
hipGraphBatchMemOpNodeSetParams(hipGraphNode_t node,
                                const hipBatchMemOpNodeParams *parameters) {
  hipBatchMemOpNodeParams copy = *parameters;
  return hipGraphBatchMemOpNodeSetParams(node, &copy);
}

/// CUDA 13's form, without further parameters.
template <class Device>
hipError_t hipCtxCreate(hipCtx_t *context, const void *parameters,
                        unsigned flags, Device device) {
  return parameters != nullptr ? hipErrorNotSupported
                               : hipCtxCreate(context, flags, device);
}

namespace hipify_half {
namespace types {

/// Keeps an overload for `CUresult` apart from that for `cudaError_t`, now that
/// both are `hipError_t`.
template <class Twin> struct driver_twin {
  Twin value;

  constexpr driver_twin(Twin given = {}) : value(given) {}
  constexpr operator Twin() const { return value; }
};

} // namespace types

inline hipError_t memcpy_any(void *target, const void *source, size_t bytes) {
  return hipMemcpy(target, source, bytes, hipMemcpyDefault);
}

inline hipError_t memcpy_any_async(void *target, const void *source,
                                   size_t bytes, hipStream_t stream) {
  return hipMemcpyAsync(target, source, bytes, hipMemcpyDefault, stream);
}

/// A kernel needs no leave to use all of an AMD GPU's shared memory, and that
/// memory takes nothing from a cache. What remains is to refuse too much.
inline hipError_t module_func_set_attribute(hipFunction_t kernel,
                                            hipFunction_attribute attribute,
                                            int value) {
  if (attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT)
    return value >= -1 && value <= 100 ? hipSuccess : hipErrorInvalidValue;
  if (attribute != HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
    return hipErrorInvalidValue;
  int device = 0, most = 0, fixed = 0;
  hipError_t status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(
        &most, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  if (status == hipSuccess)
    status = hipFuncGetAttribute(&fixed, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
                                 kernel);
  if (status != hipSuccess || (value >= 0 && value <= most - fixed))
    return status;
  detail::tell_of_refused_shared_memory(value);
  return hipErrorInvalidValue;
}

// A `CUdeviceptr` is an integer, and HIP's equivalent a `void *`. These make
// one fit for arithmetic, and leave any other type alone.

template <class T> decltype(auto) as_bytes(T &&address) {
  using bytes [[gnu::may_alias]] = char *;
  if constexpr (std::is_same_v<T, void *&>)
    return reinterpret_cast<bytes &>(address);
  else if constexpr (std::is_same_v<std::decay_t<T>, void *>)
    return static_cast<char *>(address);
  else
    return static_cast<T>(static_cast<T &&>(address));
}

template <class T> auto as_integer(T address) {
  if constexpr (std::is_same_v<T, void *>)
    return reinterpret_cast<unsigned long long>(address);
  else
    return address;
}

/// No single named cast makes a `void *` of both integers and const pointers.
template <class Address, class T> Address address_cast(T &&value) {
  if constexpr (std::is_convertible_v<T, Address>)
    return value;
  else if constexpr (std::is_pointer_v<std::decay_t<T>>)
    return reinterpret_cast<Address>(
        reinterpret_cast<unsigned long long>(value));
  else
    return reinterpret_cast<Address>(static_cast<unsigned long long>(value));
}

} // namespace hipify_half

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_DRIVER_API_H
