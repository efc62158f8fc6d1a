// RUN: rm -rf %t && %exits 1 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %hip-compile 7.2 %t/out.hip -fsyntax-only 2>&1 | FileCheck %s --check-prefix=GFX942
// RUN: env ARCH=gfx950 %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only 2>&1 | count 0
// GFX942: warning: "hipBLASLt has no product of CUDA's fp8 formats on this GPU

#include <cublasLt.h>

cublasLtOrder_t describe(cublasLtMatmulDesc_t *product, cublasLtMatrixLayout_t *layout) {
  // CHECK: :[[#@LINE+1]]:3: warning: hipBLASLt refuses this scale type; {{.*}} [library-argument]
  cublasLtMatmulDescCreate(product, CUBLAS_COMPUTE_32F, CUDA_C_32F);
  // CHECK: :[[#@LINE+1]]:37: warning: hipBLASLt cannot add in half, {{.*}} [library-argument]
  cublasLtMatmulDescCreate(product, CUBLAS_COMPUTE_16F, CUDA_R_16F);
  cublasLtMatrixLayoutCreate(layout, CUDA_R_16F, 8, 8, 8);
  // CHECK: :[[#@LINE+1]]:38: warning: hipBLASLt multiplies CUDA's fp8 formats on gfx950 and gfx12 only; {{.*}} [library-argument]
  cublasLtMatrixLayoutCreate(layout, CUDA_R_8F_E4M3, 8, 8, 8);
  // CHECK: :[[#@LINE+1]]:10: warning: 'CUBLASLT_ORDER_ROW': hipBLASLt is reported to multiply row-major layouts
  return CUBLASLT_ORDER_ROW;
}
