// The calls of CUDA's driver for contexts, where HIP refuses them, does
// nothing, or takes other arguments. In HIP, a context is just a device. This
// header is C as well as C++.

#ifndef HIPIFY_HALF_CONTEXTS_H
#define HIPIFY_HALF_CONTEXTS_H

#include <hip/hip_runtime_api.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

/// Makes `device` the current one, until `hipify_half_leave_device`.
static inline hipError_t hipify_half_enter_device(int device, int *earlier) {
  const hipError_t status = hipGetDevice(earlier);
  return status == hipSuccess ? hipSetDevice(device) : status;
}

/// Returns the outcome of the work in between, unless that succeeded.
static inline hipError_t hipify_half_leave_device(int earlier,
                                                  hipError_t outcome) {
  const hipError_t status = hipSetDevice(earlier);
  return outcome == hipSuccess ? status : outcome;
}

static inline hipError_t hipify_half_set_primary_flags(hipDevice_t device,
                                                       unsigned flags) {
  int earlier = 0;
  const hipError_t status = hipify_half_enter_device(device, &earlier);
  return status == hipSuccess
             ? hipify_half_leave_device(earlier, hipSetDeviceFlags(flags))
             : status;
}

static inline hipError_t hipify_half_get_primary_state(hipDevice_t device,
                                                       unsigned *flags,
                                                       int *active) {
  int earlier = 0;
  hipError_t status = hipDevicePrimaryCtxGetState(device, flags, active);
  if (status != hipSuccess || !flags)
    return status;
  status = hipify_half_enter_device(device, &earlier);
  return status == hipSuccess
             ? hipify_half_leave_device(earlier, hipGetDeviceFlags(flags))
             : status;
}

static inline hipError_t hipify_half_reset_primary(hipDevice_t device) {
  int earlier = 0;
  const hipError_t status = hipify_half_enter_device(device, &earlier);
  return status == hipSuccess
             ? hipify_half_leave_device(earlier, hipDeviceReset())
             : status;
}

static inline hipError_t hipify_half_device_of(hipCtx_t context, int *device) {
  int count = 0;
  hipError_t status = hipGetDeviceCount(&count);
  for (*device = 0; status == hipSuccess && *device < count; ++*device) {
    hipCtx_t primary;
    status = hipDevicePrimaryCtxRetain(&primary, *device);
    if (status == hipSuccess)
      status = hipDevicePrimaryCtxRelease(*device);
    if (status == hipSuccess && primary == context)
      return hipSuccess;
  }
  return status == hipSuccess ? hipErrorInvalidContext : status;
}

static inline hipError_t hipify_half_enable_peer(hipCtx_t peer,
                                                 unsigned flags) {
  int device = 0;
  const hipError_t status = hipify_half_device_of(peer, &device);
  return status == hipSuccess ? hipDeviceEnablePeerAccess(device, flags)
                              : status;
}

static inline hipError_t hipify_half_disable_peer(hipCtx_t peer) {
  int device = 0;
  const hipError_t status = hipify_half_device_of(peer, &device);
  return status == hipSuccess ? hipDeviceDisablePeerAccess(device) : status;
}

/// A null context is the current one.
static inline hipError_t hipify_half_synchronize_context(hipCtx_t context) {
  int device = 0, earlier = 0;
  hipError_t status =
      context ? hipify_half_device_of(context, &device) : hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipify_half_enter_device(device, &earlier);
  return status == hipSuccess
             ? hipify_half_leave_device(earlier, hipDeviceSynchronize())
             : status;
}

/// HIP's leaves the earlier device the current one.
static inline hipError_t hipify_half_create_context(hipCtx_t *context,
                                                    unsigned flags,
                                                    hipDevice_t device) {
  const hipError_t status = hipCtxCreate(context, flags, device);
  return status == hipSuccess ? hipSetDevice(device) : status;
}

/// HIP's leaves the device of the popped context the current one. Only a push
/// sets it, and only a pop tells which context is on top.
static inline hipError_t hipify_half_pop_context(hipCtx_t *popped) {
  const hipError_t pending = hipPeekAtLastError();
  const hipError_t status = hipCtxPopCurrent(popped);
  hipCtx_t below;
  if (status != hipSuccess)
    return status;
  if (hipCtxPopCurrent(&below) == hipSuccess)
    return hipCtxPushCurrent(below);
  if (pending == hipSuccess)
    (void)hipGetLastError();
  return hipSuccess;
}

#if defined(__cplusplus) && __cplusplus >= 201103L
extern "C++" {

namespace hipify_half {

/// HIP can neither confine a context to some multiprocessors nor share it with
/// graphics. So this has no members, and a program that sets one does not
/// compile.
struct context_parameters {};

} // namespace hipify_half

/// CUDA 13's form.
static inline hipError_t
hipify_half_create_context(hipCtx_t *context, hipify_half::context_parameters *,
                           unsigned flags, hipDevice_t device) {
  return hipify_half_create_context(context, flags, device);
}

/// Ports by earlier releases call it by HIP's name.
inline hipError_t hipCtxCreate(hipCtx_t *context,
                               hipify_half::context_parameters *,
                               unsigned flags, hipDevice_t device) {
  return hipCtxCreate(context, flags, device);
}

/// The fourth argument may be a function that gives a block's shared memory.
/// HIP has no place for one, so only a call without it compiles.
inline hipError_t hipModuleOccupancyMaxPotentialBlockSize(
    int *grid_size, int *block_size, hipFunction_t kernel, decltype(nullptr),
    size_t shared_bytes, int block_size_limit) {
  return hipModuleOccupancyMaxPotentialBlockSize(
      grid_size, block_size, kernel, shared_bytes, block_size_limit);
}
}
#endif

#pragma GCC diagnostic pop

#endif
