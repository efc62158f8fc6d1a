// Calls of CUDA's driver API that HIP takes with other arguments.

#ifndef HIPIFY_HALF_CONTEXTS_H
#define HIPIFY_HALF_CONTEXTS_H

#include <hip/hip_runtime_api.h>

#include <cstddef>

namespace hipify_half {

/// HIP can neither confine a context to some multiprocessors nor share it with
/// graphics. So this has no members, and a program that sets one does not
/// compile.
struct context_parameters {};

} // namespace hipify_half

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
/// CUDA 13's form.
inline hipError_t hipCtxCreate(hipCtx_t *context,
                               hipify_half::context_parameters *,
                               unsigned flags, hipDevice_t device) {
  return hipCtxCreate(context, flags, device);
}
#pragma GCC diagnostic pop

/// The fourth argument may be a function that gives a block's shared memory.
/// HIP has no place for one, so only a call without it compiles.
inline hipError_t hipModuleOccupancyMaxPotentialBlockSize(
    int *grid_size, int *block_size, hipFunction_t kernel, std::nullptr_t,
    size_t shared_bytes, int block_size_limit) {
  return hipModuleOccupancyMaxPotentialBlockSize(
      grid_size, block_size, kernel, shared_bytes, block_size_limit);
}

#endif
