// Under -roc, what has no equivalent keeps CUDA's name, and is manual.
//
// RUN: rm -rf %t && %exits 1 hipify-half -roc %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: grep -c -E '^  cu(blas|solverDn|sparse)[A-Za-z]+\(' %t/out.hip | grep -x 5

// CHECK: :[[#@LINE+1]]:10: warning: 'cublasLt.h' has no counterpart in HIP: hipBLASLt takes hipBLAS's types
#include <cublasLt.h>
#include <cusolverDn.h>
#include <cusparse.h>

template <class... Arguments> void call(cublasHandle_t handle, Arguments... rest) {
  // CHECK: :[[#@LINE+1]]:3: warning: 'cublasGemmEx' has no mapping to HIP: rocblas_gemm_ex takes 24 arguments, and not 19
  cublasGemmEx(handle, rest...);
  // CHECK: :[[#@LINE+1]]:3: warning: 'cublasAxpyEx' {{.*}} takes rocblas_datatype as argument 4, and not cudaDataType
  cublasAxpyEx(handle, rest...);
  // CHECK: :[[#@LINE+1]]:3: warning: 'cublasLtMatmul' {{.*}} port without -roc
  cublasLtMatmul(handle, rest...);
  // CHECK: :[[#@LINE+1]]:3: warning: 'cusolverDnSpotrf' {{.*}} rocsolver_spotrf takes 6 arguments, and not 8
  cusolverDnSpotrf(rest...);
  // CHECK: :[[#@LINE+1]]:3: warning: 'cusparseSpMV' {{.*}} rocsparse_spmv takes 12 arguments, and not 10
  cusparseSpMV(rest...);
}

// CHECK: :[[#@LINE+1]]:13: warning: 'CUBLAS_STATUS_MAPPING_ERROR' {{.*}} rocBLAS has no equivalent
int fault = CUBLAS_STATUS_MAPPING_ERROR;
// CHECK: :[[#@LINE+1]]:33: warning: HIP has another number for this value of 'cusparseFormat_t'
auto format = (cusparseFormat_t)2;
