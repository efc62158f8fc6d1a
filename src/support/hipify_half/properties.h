// The properties of a device that HIP fills with another meaning than CUDA's.
// This header is C as well as C++.

#ifndef HIPIFY_HALF_PROPERTIES_H
#define HIPIFY_HALF_PROPERTIES_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime_api.h>

/// Host and device always share one space of addresses. HIP says instead
/// whether the host can read the device's memory, which it cannot on a card.
static inline hipError_t hipify_half_get_properties(hipDeviceProp_t *properties,
                                                    int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status == hipSuccess)
    properties->unifiedAddressing = 1;
  return status;
}

// HIP's own name is a macro too, for the release of the struct.
#undef hipGetDeviceProperties
#define hipGetDeviceProperties hipify_half_get_properties

#endif
#endif // HIPIFY_HALF_PROPERTIES_H
