// Calls of CUDA's runtime that HIP lacks, or takes with other arguments.

#ifndef HIPIFY_HALF_RUNTIME_H
#define HIPIFY_HALF_RUNTIME_H

#ifndef CUDART_CB
#define CUDART_CB
#endif
#ifndef CUDAAPI
#define CUDAAPI
#endif
#ifndef CUDA_CB
#define CUDA_CB
#endif

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>

#include <type_traits>
#include <utility>

#include "copies.h"
#include "detail/floats/types.h"
#include "detail/graph_edges.h"
#include "detail/refused_launches.h"
#include "warp.h"

using cuuint32_t = uint32_t;
using cuuint64_t = uint64_t;

template <class Kernel>
hipError_t hipify_half_func_set_attribute(Kernel *kernel,
                                          hipFuncAttribute attribute,
                                          int value) {
  const hipError_t status = hipFuncSetAttribute(
      reinterpret_cast<const void *>(kernel), attribute, value);
  if (status == hipErrorInvalidValue &&
      attribute == hipFuncAttributeMaxDynamicSharedMemorySize)
    hipify_half::detail::tell_of_refused_shared_memory(value);
  return status;
}
// No overload can outrank HIP's under every compiler.
#define hipFuncSetAttribute hipify_half_func_set_attribute

// CUDA takes a kernel itself where HIP wants a void pointer. Being templates,
// these give way to a later HIP's.

template <class... Parameters>
hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes,
                                void (*kernel)(Parameters...)) {
  return hipFuncGetAttributes(attributes,
                              reinterpret_cast<const void *>(kernel));
}

template <class... Parameters>
hipError_t hipFuncSetCacheConfig(void (*kernel)(Parameters...),
                                 hipFuncCache_t config) {
  return hipFuncSetCacheConfig(reinterpret_cast<const void *>(kernel), config);
}

template <class... Parameters>
hipError_t hipFuncSetSharedMemConfig(void (*kernel)(Parameters...),
                                     hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig(reinterpret_cast<const void *>(kernel),
                                   config);
}

template <class... Parameters>
hipError_t hipLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block,
                           void **arguments, size_t shared_bytes = 0,
                           hipStream_t stream = nullptr) {
  hipify_half::detail::tell_if_grid_is_refused(grid, block);
  return hipLaunchKernel(reinterpret_cast<const void *>(kernel), grid, block,
                         arguments, shared_bytes, stream);
}

// CUDA has further overloads and default arguments for these.

template <class Kernel>
hipError_t hipLaunchCooperativeKernel(Kernel *kernel, dim3 grid, dim3 block,
                                      void **arguments,
                                      unsigned shared_bytes = 0) {
  return hipLaunchCooperativeKernel(reinterpret_cast<const void *>(kernel),
                                    grid, block, arguments, shared_bytes,
                                    nullptr);
}

template <class = void>
hipError_t hipEventCreate(hipEvent_t *event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

template <class T>
hipError_t hipHostGetDevicePointer(T **device, void *host, unsigned flags) {
  return hipHostGetDevicePointer(reinterpret_cast<void **>(device), host,
                                 flags);
}

template <class = void>
hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph,
                               unsigned long long flags = 0) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

template <class = void>
hipError_t hipStreamGetCaptureInfo(
    hipStream_t stream, hipStreamCaptureStatus *status,
    unsigned long long *id = nullptr, hipGraph_t *graph = nullptr,
    const hipGraphNode_t **dependencies = nullptr, size_t *count = nullptr) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies,
                                    count);
}

template <class = void>
hipError_t hipMalloc3DArray(hipArray_t *array,
                            const hipChannelFormatDesc *format,
                            hipExtent extent) {
  return hipMalloc3DArray(array, format, extent, 0);
}

template <class = void>
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable,
                                        hipGraph_t graph) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

template <class = void>
hipError_t hipMemcpy2DArrayToArray(hipArray_t target, size_t target_x,
                                   size_t target_y, hipArray_const_t source,
                                   size_t source_x, size_t source_y,
                                   size_t width, size_t height) {
  return hipMemcpy2DArrayToArray(target, target_x, target_y, source, source_x,
                                 source_y, width, height,
                                 hipMemcpyDeviceToDevice);
}

template <class = void>
hipError_t hipSignalExternalSemaphoresAsync(
    const hipExternalSemaphore_t *semaphores,
    const hipExternalSemaphoreSignalParams *parameters, unsigned count) {
  return hipSignalExternalSemaphoresAsync(semaphores, parameters, count,
                                          nullptr);
}

template <class = void>
hipError_t
hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t *semaphores,
                               const hipExternalSemaphoreWaitParams *parameters,
                               unsigned count) {
  return hipWaitExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

template <class = void>
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable,
                                           hipGraphNode_t node,
                                           const hipMemcpy3DParms *parameters) {
  hipMemcpy3DParms copy = *parameters;
  return hipGraphExecMemcpyNodeSetParams(executable, node, &copy);
}

template <class T>
hipError_t hipUserObjectCreate(hipUserObject_t *object, T *owned,
                               unsigned references, unsigned flags) {
  return hipUserObjectCreate(
      object, owned, [](void *last) { delete static_cast<T *>(last); },
      references, flags);
}

template <class = void>
hipError_t hipMemAdvise(const void *memory, size_t bytes,
                        hipMemoryAdvise advice, hipMemLocation location) {
  const bool on_device = location.type == hipMemLocationTypeDevice;
  return hipMemAdvise(memory, bytes, advice,
                      on_device ? location.id : hipCpuDeviceId);
}

template <class = void>
hipError_t hipMemPrefetchAsync(const void *memory, size_t bytes,
                               hipMemLocation location, unsigned /*flags*/,
                               hipStream_t stream = nullptr) {
  const bool to_device = location.type == hipMemLocationTypeDevice;
  return hipMemPrefetchAsync(memory, bytes,
                             to_device ? location.id : hipCpuDeviceId, stream);
}

namespace hipify_half {
namespace types {

/// HIP reports these in two arguments, and knows no `errorFromNode`.
struct graph_update_result {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
};

enum shared_carveout {
  carveout_default = -1,
  carveout_max_l1 = 0,
  carveout_max_shared = 100
};

/// A type of its own, so that no query for it can reach HIP's.
enum class warp_size_query { attribute };

struct launch_attribute {
  int id;
  union {
    int cooperative, priority, programmaticStreamSerializationAllowed;
    hipAccessPolicyWindow accessPolicyWindow;
  } val;
};

struct launch_config {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  launch_attribute *attrs;
  unsigned numAttrs;
};

} // namespace types

/// HIP's own fail, and so end a program that checks them. CUDA's do nothing
/// either unless one of NVIDIA's profilers is attached.
inline hipError_t profiler_start() { return hipSuccess; }
inline hipError_t profiler_stop() { return hipSuccess; }

// The warp size that host code reads must be the one that kernels use.

/// Ports of release 0.2 have this for `object.warpSize`.
template <class T> constexpr decltype(auto) warp_size_of(T &&object) {
  if constexpr (std::is_same_v<std::decay_t<T>, hipDeviceProp_t>)
    return int{warp_size};
  else
    return (object.warpSize);
}

inline constexpr warp_size_query warp_size_attribute =
    warp_size_query::attribute;

// Launches with attributes. HIP 6 has none, and HIP 7 refuses the one that
// lets a kernel start before the one ahead of it has ended. Here it starts
// afterwards, which the attribute allows, so it has nothing to wait for.

inline constexpr int launch_attribute_cooperative = 2;
inline constexpr int launch_attribute_early_start = 6;

__device__ inline void grid_dependency_synchronize() {}
__device__ inline void trigger_launch_completion() {}

inline hipError_t launch_kernel_ex_c(const launch_config *config,
                                     const void *kernel, void **arguments) {
  for (unsigned i = 0; i < config->numAttrs; ++i) {
    const launch_attribute &attribute = config->attrs[i];
    if (attribute.id == launch_attribute_cooperative &&
        attribute.val.cooperative != 0)
      return hipLaunchCooperativeKernel(
          kernel, config->gridDim, config->blockDim, arguments,
          static_cast<unsigned>(config->dynamicSmemBytes), config->stream);
  }
  return hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                         config->dynamicSmemBytes, config->stream);
}

template <class... Parameters, class... Arguments>
hipError_t launch_kernel_ex(const launch_config *config,
                            void (*kernel)(Parameters...),
                            Arguments &&...arguments) {
  const auto launch = [&](Parameters... converted) {
    void *addresses[] = {&converted..., nullptr};
    return launch_kernel_ex_c(config, reinterpret_cast<const void *>(kernel),
                              addresses);
  };
  return launch(std::forward<Arguments>(arguments)...);
}

} // namespace hipify_half

inline hipError_t
hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                   hipify_half::graph_update_result *outcome) {
  return hipGraphExecUpdate(executable, graph, &outcome->errorNode,
                            &outcome->result);
}

inline hipError_t
hipDeviceGetAttribute(int *value, hipify_half::warp_size_query, int device) {
  const hipError_t status =
      hipDeviceGetAttribute(value, hipDeviceAttributeWarpSize, device);
  if (status == hipSuccess)
    *value = hipify_half::warp_size;
  return status;
}

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_RUNTIME_H
