// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip

#include <cuda.h>

struct Pool { CUdeviceptr base; size_t used; };

CUresult clear(CUdeviceptr table, Pool *pool, const char *from, size_t n, CUstream stream, CUfunction kernel) {
  CUdeviceptr first = 0, last = table + n + 1;
  // CHECK: first = 0, last = hipify_half::as_bytes(table) + n + 1;
  cuMemAlloc(&first, n);
  // CHECK: hipMalloc(&first, n);
  last += pool->base % 16;
  // CHECK: hipify_half::as_bytes(last) += hipify_half::as_integer(pool->base) % 16;
  pool->used = last - first;
  // CHECK: = hipify_half::as_bytes(last) - hipify_half::as_bytes(first);
  float *row = (float *)first + n;
  // CHECK: (float *)first + n;
  cuMemcpyHtoD(table, from, n), cuMemcpyHtoDAsync(table, row, n, stream), cuMemcpyAsync(first, last, n, stream);
  cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1024);
  cuFuncSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_SHARED);
  // CHECK: hipify_half::module_func_set_cache_config(kernel, hipFuncCachePreferShared);
  cuFuncSetSharedMemConfig(kernel, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE);
  // CHECK: hipify_half::module_func_set_bank_size(kernel, hipSharedMemBankSizeFourByte);
  return cuMemsetD16(pool->base + pool->used, 0, n);
}
