// The compute capability that host code is told: that of the architecture
// which the kernels were ported for. An AMD GPU would answer with its own
// numbers, such as 9.4 for gfx942. This header is C as well as C++.

#ifndef HIPIFY_HALF_CAPABILITY_H
#define HIPIFY_HALF_CAPABILITY_H

#include <hip/hip_runtime_api.h>

#include "properties.h"
#include "target.h"

#ifdef __cplusplus
extern "C" {
#endif

/// hipify-nvcc sets this to the oldest architecture among a program's sources.
extern int hipify_half_oldest_arch;
// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak.
__attribute__((weak, visibility("default"))) int hipify_half_oldest_arch = 0;

// NOLINTBEGIN(modernize-redundant-void-arg): C includes this too.
static inline int hipify_half_arch(void) {
  return hipify_half_oldest_arch != 0 ? hipify_half_oldest_arch
                                      : HIPIFY_HALF_TARGET_ARCH;
}
static inline int hipify_half_major(void) { return hipify_half_arch() / 100; }
static inline int hipify_half_minor(void) {
  return hipify_half_arch() / 10 % 10;
}
// NOLINTEND(modernize-redundant-void-arg)

static inline hipError_t
hipify_half_device_attribute(int *value, hipDeviceAttribute_t attribute,
                             int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status != hipSuccess)
    return status;
  if (attribute == hipDeviceAttributeComputeCapabilityMajor)
    *value = hipify_half_major();
  else if (attribute == hipDeviceAttributeComputeCapabilityMinor)
    *value = hipify_half_minor();
  else if (attribute == hipDeviceAttributeWarpSize)
    *value = 32;
  return status;
}

static inline hipError_t hipify_half_compute_capability(int *major, int *minor,
                                                        hipDevice_t device) {
  const hipError_t status = hipify_half_device_attribute(
      major, hipDeviceAttributeComputeCapabilityMajor, device);
  if (status != hipSuccess)
    return status;
  return hipify_half_device_attribute(
      minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

static inline hipError_t
hipify_half_device_properties(hipDeviceProp_t *properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status != hipSuccess)
    return status;
  properties->major = hipify_half_major();
  properties->minor = hipify_half_minor();
  properties->warpSize = 32;
  return status;
}

static inline hipError_t
hipify_half_kernel_attributes(hipFuncAttributes *attributes,
                              const void *kernel) {
  const hipError_t status = hipFuncGetAttributes(attributes, kernel);
  if (status == hipSuccess)
    attributes->ptxVersion = attributes->binaryVersion =
        hipify_half_arch() / 10;
  return status;
}

static inline hipError_t
hipify_half_kernel_attribute(int *value, hipFunction_attribute attribute,
                             hipFunction_t kernel) {
  const hipError_t status = hipFuncGetAttribute(value, attribute, kernel);
  if (status == hipSuccess && (attribute == HIP_FUNC_ATTRIBUTE_PTX_VERSION ||
                               attribute == HIP_FUNC_ATTRIBUTE_BINARY_VERSION))
    *value = hipify_half_arch() / 10;
  return status;
}

#ifdef __cplusplus
}

extern "C++" {
#include <type_traits>

/// CUDA takes a kernel itself too.
template <class Kernel>
static inline hipError_t
hipify_half_kernel_attributes(hipFuncAttributes *attributes, Kernel *kernel) {
  return hipify_half_kernel_attributes(attributes,
                                       reinterpret_cast<const void *>(kernel));
}

namespace hipify_half {

namespace detail {
struct cuda_properties {
  int major, minor, warpSize;
};
template <class T, bool Is>
using if_properties = typename std::enable_if<
    std::is_same<typename std::decay<T>::type, hipDeviceProp_t>::value == Is,
    int>::type;
} // namespace detail

/// Stands around the object of `.major`, `.minor` and `.warpSize`, and leaves
/// all but the device's properties as they are.
template <class Object, detail::if_properties<Object, false> = 0>
constexpr Object &&as_in_cuda(Object &&object) {
  return static_cast<Object &&>(object);
}
template <class Object, detail::if_properties<Object, true> = 0>
constexpr detail::cuda_properties as_in_cuda(Object &&) {
#ifdef __HIP_DEVICE_COMPILE__
  return {HIPIFY_HALF_TARGET_ARCH / 100, HIPIFY_HALF_TARGET_ARCH / 10 % 10, 32};
#else
  return {hipify_half_major(), hipify_half_minor(), 32};
#endif
}

// Ports of release 0.2 have these for `object.major` and `object.minor`.

inline int major_of(const hipDeviceProp_t &) { return hipify_half_major(); }
inline int minor_of(const hipDeviceProp_t &) { return hipify_half_minor(); }

namespace detail {
template <class T, class Member> struct unless_properties {
  using type = Member;
};
template <class Member> struct unless_properties<hipDeviceProp_t, Member> {};
} // namespace detail

#define HIPIFY_HALF_MEMBER_OF(name)                                            \
  template <class T>                                                           \
  constexpr auto name##_of(T &object) ->                                       \
      typename detail::unless_properties<T, decltype((object.name))>::type {   \
    return object.name;                                                        \
  }                                                                            \
  template <class T>                                                           \
  constexpr auto name##_of(const T &object) ->                                 \
      typename detail::unless_properties<T, decltype((object.name))>::type {   \
    return object.name;                                                        \
  }
HIPIFY_HALF_MEMBER_OF(major)
HIPIFY_HALF_MEMBER_OF(minor)
#undef HIPIFY_HALF_MEMBER_OF

} // namespace hipify_half
}
#endif

#endif // HIPIFY_HALF_CAPABILITY_H
