// `__launch_bounds__` with the meaning that CUDA gives its arguments.

#ifndef HIPIFY_HALF_LAUNCH_BOUNDS_H
#define HIPIFY_HALF_LAUNCH_BOUNDS_H

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

namespace hipify_half::detail {

/// In CUDA a bound of 0 is no bound. A block has at most 1024 threads.
constexpr unsigned block_limit(long long threads) {
  return static_cast<unsigned>(threads > 0 && threads < 1024 ? threads : 1024);
}

/// CUDA asks that so many blocks fit a multiprocessor, and HIP that so many
/// wavefronts fit each of a compute unit's four SIMDs. The same number would
/// leave a block of one wavefront a quarter of the registers that it may have.
constexpr unsigned waves_per_simd(long long threads, long long blocks) {
  return static_cast<unsigned>(blocks < 1 ? 1
                               : block_limit(threads) > 192
                                   ? blocks
                                   : (blocks * ((threads + 63) / 64) + 3) / 4);
}

} // namespace hipify_half::detail

#undef __launch_bounds__
#define __launch_bounds__(...) HIPIFY_HALF_LAUNCH_BOUNDS(__VA_ARGS__, 1, )
#define HIPIFY_HALF_LAUNCH_BOUNDS(threads, blocks, ...)                        \
  __attribute__((amdgpu_flat_work_group_size(                                  \
                     1, ::hipify_half::detail::block_limit(threads)),          \
                 amdgpu_waves_per_eu(                                          \
                     ::hipify_half::detail::waves_per_simd(threads, blocks))))

#endif // __HIP__
#endif // HIPIFY_HALF_LAUNCH_BOUNDS_H
