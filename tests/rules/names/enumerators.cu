// An enumerator may be named by its type, also where a support header has one of the two.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip --rocm-path=none && FileCheck --match-full-lines %s < %t/out.hip
// RUN: %hip-check %t/out.hip
// RUN: hipify-half %s -o %t/portable.hip --style=portable --rocm-path=none && %hip-check %t/portable.hip
// RUN: env ROCM_PATH=%sdk/hip-7.2 hipify-nvcc --offload-arch=gfx942 -DALIAS -c %s -o %t/alias.o
#include <cuda_fp8.h>
#include <cuda_runtime.h>

// CHECK: constexpr auto format = hipify_half::format_e5m2;
constexpr auto format = __nv_fp8_interpretation_t::__NV_E5M2;
static_assert(format == __NV_E5M2);
// CHECK: #define CARVEOUT ::hipify_half::carveout_max_shared
#define CARVEOUT ::cudaSharedCarveout::cudaSharedmemCarveoutMaxShared
static_assert(CARVEOUT == 100);
// CHECK: constexpr auto kind = hipMemcpyKind::hipMemcpyHostToDevice;
constexpr auto kind = cudaMemcpyKind::cudaMemcpyHostToDevice;

// Only Clang knows what an alias stands for.
#ifdef ALIAS
namespace ops { using Format = __nv_fp8_interpretation_t; }
using Kind = decltype(kind);
static_assert(ops::Format::__NV_E5M2 == format && Kind::cudaMemcpyHostToDevice == kind);
#endif
