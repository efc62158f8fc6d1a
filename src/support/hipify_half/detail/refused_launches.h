// Tells of launches that CUDA takes and AMD's GPUs refuse. Programs often
// ignore the status, and would go on without that kernel's results. Only the
// first refusal of each kind is told.

#ifndef HIPIFY_HALF_DETAIL_REFUSED_LAUNCHES_H
#define HIPIFY_HALF_DETAIL_REFUSED_LAUNCHES_H

#include <stdio.h>

#include <hip/hip_runtime_api.h>

#include "overloads.h"

namespace hipify_half::detail {

inline void tell_of_refused_shared_memory(int bytes) {
  static bool is_told;
  if (bytes > 0 && !__atomic_test_and_set(&is_told, __ATOMIC_RELAXED))
    fprintf(stderr,
            "hipify-half: this GPU refuses a kernel %d bytes of dynamic shared "
            "memory, so a launch with that much will not run\n",
            bytes);
}

/// HIP counts the threads along an axis in 32 bits. CUDA's limits on y and z
/// keep those below that.
inline void tell_if_grid_is_refused(dim3 grid, dim3 block) {
  static bool is_told;
  if ((1ULL * grid.x * block.x) >> 32 != 0 &&
      !__atomic_test_and_set(&is_told, __ATOMIC_RELAXED))
    fprintf(stderr,
            "hipify-half: HIP refuses %u blocks of %u threads, since it counts "
            "the threads along an axis in 32 bits, so this launch will not "
            "run\n",
            grid.x, block.x);
}

#ifdef __HIP__
inline constexpr auto *push_configuration = &__hipPushCallConfiguration;
#endif

} // namespace hipify_half::detail

#ifdef __HIP__
/// For `<<<...>>>`, Clang calls the last function that is declared by this
/// name.
HIPIFY_HALF_OUTRANK inline hipError_t
__hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes = 0,
                           hipStream_t stream = nullptr) {
  hipify_half::detail::tell_if_grid_is_refused(grid, block);
  return hipify_half::detail::push_configuration(grid, block, shared_bytes,
                                                 stream);
}
#endif

#endif // HIPIFY_HALF_DETAIL_REFUSED_LAUNCHES_H
