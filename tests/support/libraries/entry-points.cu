// What a library declares for Hopper compiles on each release, and only its use is manual.
// RUN: rm -rf %t && %exits 1 hipify-half %s -o %t/out.hip --rocm-path=none 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %hip-check %t/out.hip
#include <cudaTypedefs.h>

struct Parameters {
  char flag;
  CUtensorMap map;
  CUtensorMapSwizzle swizzle = CU_TENSOR_MAP_SWIZZLE_128B;
  CUlaunchAttribute attributes[2];
};
static_assert(sizeof(CUtensorMap) == 128 && alignof(CUtensorMap) == 64 && CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 == 9);

auto find(const char *name) {
  void *function = nullptr;
  cudaDriverEntryPointQueryResult found;
  if (cudaGetDriverEntryPoint(name, &function, cudaEnableDefault, &found) != cudaSuccess || found != cudaDriverEntryPointSuccess)
    (void)cudaGetDriverEntryPointByVersion(name, &function, 12000, cudaEnableDefault);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: 'PFN_cuTensorMapEncodeTiled_v12000': AMD GPUs have no tensor memory accelerator
  return reinterpret_cast<PFN_cuTensorMapEncodeTiled_v12000>(function);
}
