// Stand-ins for ROCm's libraries, which print what reaches them.

#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>
#include <stdio.h>

#if hipblasVersionMajor < 3
#define CURRENT(name) name##_v2
#else
#define CURRENT(name) name
#endif

extern "C" {

hipblasStatus_t hipblasHgemm(hipblasHandle_t, hipblasOperation_t,
                             hipblasOperation_t, int m, int n, int k,
                             const hipblasHalf *alpha, const hipblasHalf *a,
                             int lda, const hipblasHalf *b, int ldb,
                             const hipblasHalf *beta, hipblasHalf *c, int ldc) {
  printf("Hgemm %d %d %d, %d %d %d, %x %x %x %x %x\n", m, n, k, lda, ldb, ldc,
         *alpha, *a, *b, *beta, *c);
  return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t
CURRENT(hipblasGemmEx)(hipblasHandle_t, hipblasOperation_t, hipblasOperation_t,
                       int, int, int, const void *, const void *, hipDataType a,
                       int, const void *, hipDataType, int, const void *,
                       void *, hipDataType c, int, hipblasComputeType_t compute,
                       hipblasGemmAlgo_t algorithm) {
  printf("GemmEx bf16=%d float=%d %s default=%d\n", a == HIP_R_16BF,
         c == HIP_R_32F,
         compute == HIPBLAS_COMPUTE_16F   ? "16F"
         : compute == HIPBLAS_COMPUTE_32F ? "32F"
                                          : "other",
         algorithm == HIPBLAS_GEMM_DEFAULT);
  return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasSetMathMode(hipblasHandle_t, hipblasMath_t mode) {
  return mode == HIPBLAS_DEFAULT_MATH ? HIPBLAS_STATUS_SUCCESS
                                      : HIPBLAS_STATUS_NOT_SUPPORTED;
}

hipError_t hipFuncSetAttribute(const void *kernel, hipFuncAttribute,
                               int value) {
  printf("attribute %d of a kernel: %d\n", value, kernel != nullptr);
  return hipSuccess;
}

hipError_t hipLaunchCooperativeKernel(const void *, dim3 grid, dim3, void **,
                                      unsigned, hipStream_t) {
  printf("cooperative launch of %u\n", grid.x);
  return hipSuccess;
}
}
