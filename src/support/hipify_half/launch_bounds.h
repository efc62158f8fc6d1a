// `__launch_bounds__` for all the values that nvcc takes.

#ifndef HIPIFY_HALF_LAUNCH_BOUNDS_H
#define HIPIFY_HALF_LAUNCH_BOUNDS_H

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

// In CUDA a bound of 0 is no bound. A block has at most 1024 threads.
#undef __launch_bounds__
#define __launch_bounds__(...) HIPIFY_HALF_LAUNCH_BOUNDS(__VA_ARGS__, 1, )
#define HIPIFY_HALF_LAUNCH_BOUNDS(threads, blocks, ...)                        \
  __attribute__((amdgpu_flat_work_group_size(                                  \
                     1, (threads) > 0 && (threads) < 1024 ? (threads) : 1024), \
                 amdgpu_waves_per_eu((blocks) > 0 ? (blocks) : 1)))

#endif // __HIP__
#endif // HIPIFY_HALF_LAUNCH_BOUNDS_H
