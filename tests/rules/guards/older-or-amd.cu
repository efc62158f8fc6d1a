// A branch for an old CUDA or for AMD is taken only by a build that has the project's macro for AMD.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip --rocm-path=none --silence=warp-size && FileCheck --match-full-lines %s < %t/out.hip
// RUN: %hip-check %t/out.hip -DEXPECTED=32 && %hip-check %t/out.hip -DEXPECTED=64 -DUSE_AMD_ROCM
// RUN: env ROCM_PATH=%sdk/hip-7.2 hipify-nvcc --offload-arch=gfx942 -DEXPECTED=32 -c %s -o %t/out.o
#include <cuda.h>

__device__ bool anyLane(bool vote) {
// CHECK: #if HIPIFY_HALF_CUDA_VERSION < 9000 || defined(USE_AMD_ROCM)
#if CUDA_VERSION < 9000 || defined(USE_AMD_ROCM)
  static_assert(EXPECTED == 64);
  return __any(vote);
#else
  static_assert(EXPECTED == 32);
  return __any_sync(0xffffffff, vote);
#endif
}
__global__ void kernel(int *lanes) { *lanes = __shfl_sync(0xffffffff, anyLane(*lanes), 0); }

// The compiler's own macro leads there in every build.
// CHECK: #if CUDA_VERSION < 9000 || defined(__HIP_PLATFORM_AMD__)
#if CUDA_VERSION < 9000 || defined(__HIP_PLATFORM_AMD__)
#else
#error not the branch for AMD
#endif
