// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.cpp
// RUN: FileCheck %s --check-prefix=PORT --input-file %t/out.cpp --match-full-lines
// RUN: hipify-half %t/out.cpp -o %t/again.cpp && diff %t/out.cpp %t/again.cpp
// RUN: hipify-half %s -o %t/portable.cpp --style=portable
// RUN: hipify-half %t/portable.cpp -o %t/again.cpp --style=portable && diff %t/portable.cpp %t/again.cpp
// DEFINE: %{cxx} = clang++-22 -std=c++17 -Wall -Werror -D__HIP_PLATFORM_AMD__ -isystem %sdk/hip-7.2/include
// RUN: %{cxx} %t/portable.cpp -fsyntax-only
// RUN: %{cxx} %t/out.cpp -o %t/program && %t/program | FileCheck %s

#include <cstdio>
#include <cublasLt.h>
#include <cublas_v2.h>

#define TRANSPOSED (cublasOperation_t)1
static_assert(TRANSPOSED == CUBLAS_OP_T && cublasOperation_t(2) == CUBLAS_OP_C);
static_assert(static_cast<cublasOperation_t>(false) == CUBLAS_OP_N && cublasOperation_t() == CUBLAS_OP_N);
static_assert((cublasOperation_t)(int)CUBLAS_OP_T == CUBLAS_OP_T);
static_assert(cublasFillMode_t{} == CUBLAS_FILL_MODE_LOWER && (cublasFillMode_t)1 == CUBLAS_FILL_MODE_UPPER);
static_assert((cublasSideMode_t)1 == CUBLAS_SIDE_RIGHT && (cublasDiagType_t)1 == CUBLAS_DIAG_UNIT);
constexpr cublasOperation_t unset = {};
static_assert(unset == CUBLAS_OP_N);

// PORT: static_assert(sizeof(hipblasOperation_t) * 2 == 8);
static_assert(sizeof(cublasOperation_t) * 2 == 8);
// PORT: hipblasOperation_t (*choose)(hipblasOperation_t) noexcept;
cublasOperation_t (*choose)(cublasOperation_t) noexcept;

// hipify-half: off
int own, destroyed;
hipError_t hipGetDevice(int *device) { return *device = 0, hipSuccess; }
hipblasStatus_t hipblasLtCreate(void **made) { return *made = &own, HIPBLAS_STATUS_SUCCESS; }
hipblasStatus_t hipblasLtDestroy(void *) { return ++destroyed, HIPBLAS_STATUS_SUCCESS; }
hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *, hipblasComputeType_t type, hipDataType) {
  return type == HIPBLAS_COMPUTE_32F ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}
// hipify-half: on

int main() {
  const cublasHandle_t handle = reinterpret_cast<cublasHandle_t>(&destroyed);
  printf("%d %d\n", (cublasLtHandle_t)handle == (void *)&own, reinterpret_cast<cublasLtHandle_t>(handle) == (void *)&own);
  // CHECK: 1 1
  cublasLtDestroy((cublasLtHandle_t)handle);
  cublasLtMatmulDesc_t product = nullptr;
  printf("%d %d\n", destroyed, cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F_FAST_TF32, CUDA_R_32F));
  // CHECK-NEXT: 0 0
}
