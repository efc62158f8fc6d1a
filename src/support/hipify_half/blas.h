// hipBLAS, taking the argument types that cuBLAS does.

#ifndef HIPIFY_HALF_BLAS_H
#define HIPIFY_HALF_BLAS_H

#ifndef __HIPCC_RTC__

// Before ROCm 7 this selects HIP's own complex types and data types.
#if !defined(HIPBLAS_H) && !defined(HIPBLAS_V2)
#define HIPBLAS_V2
#endif

#include "detail/libraries/numbered.h"

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>

namespace hipify_half::blas {

/// hipBLAS refuses the FAST types, which allow less precision than the plain
/// ones, and the PEDANTIC types, which forbid shortcuts that it does not take.
inline hipblasComputeType_t compute_type(hipblasComputeType_t type) {
  switch (type) {
  case HIPBLAS_COMPUTE_16F_PEDANTIC:
    return HIPBLAS_COMPUTE_16F;
  case HIPBLAS_COMPUTE_32F_PEDANTIC:
  case HIPBLAS_COMPUTE_32F_FAST_16F:
  case HIPBLAS_COMPUTE_32F_FAST_16BF:
  case HIPBLAS_COMPUTE_32F_FAST_TF32:
    return HIPBLAS_COMPUTE_32F;
  case HIPBLAS_COMPUTE_64F_PEDANTIC:
    return HIPBLAS_COMPUTE_64F;
  case HIPBLAS_COMPUTE_32I_PEDANTIC:
    return HIPBLAS_COMPUTE_32I;
  default:
    return type;
  }
}

/// Before version 11, cuBLAS named the precision of a product by a data type.
inline hipblasComputeType_t compute_type(hipDataType type) {
  switch (type) {
  case HIP_R_16F:
    return HIPBLAS_COMPUTE_16F;
  case HIP_R_32I:
    return HIPBLAS_COMPUTE_32I;
  case HIP_R_64F:
  case HIP_C_64F:
    return HIPBLAS_COMPUTE_64F;
  default:
    return HIPBLAS_COMPUTE_32F;
  }
}

/// Either way to name a precision.
struct precision {
  hipblasComputeType_t type;

  precision(hipblasComputeType_t given) : type(compute_type(given)) {}
  precision(hipDataType given) : type(compute_type(given)) {}
};

template <> struct in_cublas_order<hipblasOperation_t> {
  static constexpr hipblasOperation_t at[] = {HIPBLAS_OP_N, HIPBLAS_OP_T,
                                              HIPBLAS_OP_C};
};
template <> struct in_cublas_order<hipblasFillMode_t> {
  static constexpr hipblasFillMode_t at[] = {
      HIPBLAS_FILL_MODE_LOWER, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_FILL_MODE_FULL};
};
template <> struct in_cublas_order<hipblasDiagType_t> {
  static constexpr hipblasDiagType_t at[] = {HIPBLAS_DIAG_NON_UNIT,
                                             HIPBLAS_DIAG_UNIT};
};
template <> struct in_cublas_order<hipblasSideMode_t> {
  static constexpr hipblasSideMode_t at[] = {HIPBLAS_SIDE_LEFT,
                                             HIPBLAS_SIDE_RIGHT};
};

template <class To, class From> To *as(const From *pointer) {
  return static_cast<To *>(
      const_cast<void *>(static_cast<const void *>(pointer)));
}

} // namespace hipify_half::blas

// hipblasHalf is an integer unless every source is built with a switch. The
// overloads are templates, so they give way where it is __half.

template <class = void>
hipblasStatus_t hipblasHgemm(hipblasHandle_t handle, hipblasOperation_t op_a,
                             hipblasOperation_t op_b, int m, int n, int k,
                             const __half *alpha, const __half *a, int lda,
                             const __half *b, int ldb, const __half *beta,
                             __half *c, int ldc) {
  using hipify_half::blas::as;
  return hipblasHgemm(handle, op_a, op_b, m, n, k, as<hipblasHalf>(alpha),
                      as<hipblasHalf>(a), lda, as<hipblasHalf>(b), ldb,
                      as<hipblasHalf>(beta), as<hipblasHalf>(c), ldc);
}

template <class = void>
hipblasStatus_t
hipblasHgemmBatched(hipblasHandle_t handle, hipblasOperation_t op_a,
                    hipblasOperation_t op_b, int m, int n, int k,
                    const __half *alpha, const __half *const a[], int lda,
                    const __half *const b[], int ldb, const __half *beta,
                    __half *const c[], int ldc, int batches) {
  using hipify_half::blas::as;
  return hipblasHgemmBatched(handle, op_a, op_b, m, n, k,
                             as<hipblasHalf>(alpha), as<hipblasHalf *>(a), lda,
                             as<hipblasHalf *>(b), ldb, as<hipblasHalf>(beta),
                             as<hipblasHalf *>(c), ldc, batches);
}

template <class = void>
hipblasStatus_t hipblasHgemmStridedBatched(
    hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b,
    int m, int n, int k, const __half *alpha, const __half *a, int lda,
    long long stride_a, const __half *b, int ldb, long long stride_b,
    const __half *beta, __half *c, int ldc, long long stride_c, int batches) {
  using hipify_half::blas::as;
  return hipblasHgemmStridedBatched(
      handle, op_a, op_b, m, n, k, as<hipblasHalf>(alpha), as<hipblasHalf>(a),
      lda, stride_a, as<hipblasHalf>(b), ldb, stride_b, as<hipblasHalf>(beta),
      as<hipblasHalf>(c), ldc, stride_c, batches);
}

// These take either kind of compute type, and arrays of constant pointers. They
// also serve where hipBLAS 2 was included without HIPBLAS_V2.

#if hipblasVersionMajor < 3
#define HIPIFY_HALF_CURRENT(function) function##_v2
#else
#define HIPIFY_HALF_CURRENT(function) function
#endif

namespace hipify_half::blas {

inline hipblasStatus_t gemm_ex(hipblasHandle_t handle, hipblasOperation_t op_a,
                               hipblasOperation_t op_b, int m, int n, int k,
                               const void *alpha, const void *a,
                               hipDataType type_a, int lda, const void *b,
                               hipDataType type_b, int ldb, const void *beta,
                               void *c, hipDataType type_c, int ldc,
                               precision compute, hipblasGemmAlgo_t) {
  return HIPIFY_HALF_CURRENT(hipblasGemmEx)(
      handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, b, type_b, ldb, beta,
      c, type_c, ldc, compute.type, HIPBLAS_GEMM_DEFAULT);
}

inline hipblasStatus_t
gemm_batched_ex(hipblasHandle_t handle, hipblasOperation_t op_a,
                hipblasOperation_t op_b, int m, int n, int k, const void *alpha,
                const void *const a[], hipDataType type_a, int lda,
                const void *const b[], hipDataType type_b, int ldb,
                const void *beta, void *const c[], hipDataType type_c, int ldc,
                int batches, precision compute, hipblasGemmAlgo_t) {
  return HIPIFY_HALF_CURRENT(hipblasGemmBatchedEx)(
      handle, op_a, op_b, m, n, k, alpha, const_cast<const void **>(a), type_a,
      lda, const_cast<const void **>(b), type_b, ldb, beta,
      const_cast<void **>(c), type_c, ldc, batches, compute.type,
      HIPBLAS_GEMM_DEFAULT);
}

inline hipblasStatus_t gemm_strided_batched_ex(
    hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b,
    int m, int n, int k, const void *alpha, const void *a, hipDataType type_a,
    int lda, hipblasStride stride_a, const void *b, hipDataType type_b, int ldb,
    hipblasStride stride_b, const void *beta, void *c, hipDataType type_c,
    int ldc, hipblasStride stride_c, int batches, precision compute,
    hipblasGemmAlgo_t) {
  return HIPIFY_HALF_CURRENT(hipblasGemmStridedBatchedEx)(
      handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, stride_a, b, type_b,
      ldb, stride_b, beta, c, type_c, ldc, stride_c, batches, compute.type,
      HIPBLAS_GEMM_DEFAULT);
}

} // namespace hipify_half::blas

#undef HIPIFY_HALF_CURRENT

// Ports by earlier releases call these by hipBLAS's names.

template <class Compute>
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t op_a,
                              hipblasOperation_t op_b, int m, int n, int k,
                              const void *alpha, const void *a,
                              hipDataType type_a, int lda, const void *b,
                              hipDataType type_b, int ldb, const void *beta,
                              void *c, hipDataType type_c, int ldc,
                              Compute compute, hipblasGemmAlgo_t algorithm) {
  return hipify_half::blas::gemm_ex(handle, op_a, op_b, m, n, k, alpha, a,
                                    type_a, lda, b, type_b, ldb, beta, c,
                                    type_c, ldc, compute, algorithm);
}

template <class Compute>
hipblasStatus_t hipblasGemmBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b,
    int m, int n, int k, const void *alpha, const void *const a[],
    hipDataType type_a, int lda, const void *const b[], hipDataType type_b,
    int ldb, const void *beta, void *const c[], hipDataType type_c, int ldc,
    int batches, Compute compute, hipblasGemmAlgo_t algorithm) {
  return hipify_half::blas::gemm_batched_ex(
      handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, b, type_b, ldb, beta,
      c, type_c, ldc, batches, compute, algorithm);
}

template <class Compute>
hipblasStatus_t hipblasGemmStridedBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b,
    int m, int n, int k, const void *alpha, const void *a, hipDataType type_a,
    int lda, hipblasStride stride_a, const void *b, hipDataType type_b, int ldb,
    hipblasStride stride_b, const void *beta, void *c, hipDataType type_c,
    int ldc, hipblasStride stride_c, int batches, Compute compute,
    hipblasGemmAlgo_t algorithm) {
  return hipify_half::blas::gemm_strided_batched_ex(
      handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, stride_a, b, type_b,
      ldb, stride_b, beta, c, type_c, ldc, stride_c, batches, compute,
      algorithm);
}

#if hipblasVersionMajor < 3
/// hipBLAS 2 takes no workspace from its caller, and allocates what it needs.
template <class = void>
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void *, size_t) {
  return handle == nullptr ? HIPBLAS_STATUS_NOT_INITIALIZED
                           : HIPBLAS_STATUS_SUCCESS;
}
#endif

namespace hipify_half::blas {

inline hipblasStatus_t sgemm_ex(hipblasHandle_t handle, hipblasOperation_t op_a,
                                hipblasOperation_t op_b, int m, int n, int k,
                                const float *alpha, const void *a,
                                hipDataType type_a, int lda, const void *b,
                                hipDataType type_b, int ldb, const float *beta,
                                void *c, hipDataType type_c, int ldc) {
  return gemm_ex(handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, b, type_b,
                 ldb, beta, c, type_c, ldc, HIPBLAS_COMPUTE_32F,
                 HIPBLAS_GEMM_DEFAULT);
}

/// cuBLAS's modes allow or forbid NVIDIA's shortcuts. Where hipBLAS refuses
/// one, its default, which takes none of them, will do.
inline hipblasStatus_t set_math_mode(hipblasHandle_t handle,
                                     hipblasMath_t mode) {
  const hipblasStatus_t status = hipblasSetMathMode(handle, mode);
  return status == HIPBLAS_STATUS_SUCCESS
             ? status
             : hipblasSetMathMode(handle, HIPBLAS_DEFAULT_MATH);
}

} // namespace hipify_half::blas

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_BLAS_H
