// Hints to CUDA's runtime that cannot change a result. AMD GPUs set no part of
// L2 aside, so they answer as one of NVIDIA's that has none to set aside.

#ifndef HIPIFY_HALF_HINTS_H
#define HIPIFY_HALF_HINTS_H

#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>

namespace hipify_half {

// Types of their own, so that no call with them can reach HIP's.
enum class persisting_l2_size { limit };
enum class persisting_l2_query { attribute };
inline constexpr auto persisting_l2_limit = persisting_l2_size::limit;
inline constexpr auto persisting_l2_attribute = persisting_l2_query::attribute;

inline hipError_t set_limit(persisting_l2_size, size_t) { return hipSuccess; }

inline hipError_t get_limit(size_t *bytes, persisting_l2_size) {
  *bytes = 0;
  return hipSuccess;
}

inline hipError_t reset_persisting_l2() { return hipSuccess; }

/// CUDA also ignores these on a GPU whose L1 and shared memory are fixed.
inline hipError_t module_func_set_cache_config(hipFunction_t kernel,
                                               hipFuncCache_t) {
  return kernel == nullptr ? hipErrorInvalidHandle : hipSuccess;
}

inline hipError_t module_func_set_bank_size(hipFunction_t kernel,
                                            hipSharedMemConfig) {
  return kernel == nullptr ? hipErrorInvalidHandle : hipSuccess;
}

inline hipError_t
stream_set_attribute([[maybe_unused]] hipStream_t stream,
                     [[maybe_unused]] hipLaunchAttributeID attribute,
                     const hipLaunchAttributeValue *value) {
  if (value == nullptr)
    return hipErrorInvalidValue;
#if HIP_VERSION >= 70200000
  if (attribute == hipLaunchAttributeSynchronizationPolicy)
    return hipStreamSetAttribute(stream, attribute, value);
#endif
  return hipSuccess;
}

/// Gives what is in force, which for a hint without effect is zero.
inline hipError_t stream_get_attribute(hipStream_t stream,
                                       hipLaunchAttributeID attribute,
                                       hipLaunchAttributeValue *value) {
  if (value == nullptr)
    return hipErrorInvalidValue;
#if HIP_VERSION >= 70200000
  if (attribute == hipLaunchAttributeSynchronizationPolicy)
    return hipStreamGetAttribute(stream, attribute, value);
#endif
  __builtin_memset(value, 0, sizeof *value);
  return attribute == hipLaunchAttributePriority
             ? hipStreamGetPriority(stream, &value->priority)
             : hipSuccess;
}

} // namespace hipify_half

inline hipError_t hipDeviceGetAttribute(int *bytes,
                                        hipify_half::persisting_l2_query, int) {
  *bytes = 0;
  return hipSuccess;
}

inline hipError_t
hipify_half_device_attribute(int *bytes, hipify_half::persisting_l2_query query,
                             int device) {
  return hipDeviceGetAttribute(bytes, query, device);
}

#endif
