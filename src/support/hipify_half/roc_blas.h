// rocBLAS, taking the types and the numbers that cuBLAS does.

#ifndef HIPIFY_HALF_ROC_BLAS_H
#define HIPIFY_HALF_ROC_BLAS_H

#ifndef __HIPCC_RTC__
#include "detail/libraries/numbered.h"
#include "detail/libraries/roc_call.h"

#include <hip/hip_fp16.h>
#include <rocblas/rocblas.h>

struct __hip_bfloat16;

namespace hipify_half::blas {

template <> struct in_cublas_order<rocblas_operation> {
  static constexpr rocblas_operation at[] = {
      rocblas_operation_none, rocblas_operation_transpose,
      rocblas_operation_conjugate_transpose};
};
template <> struct in_cublas_order<rocblas_fill> {
  static constexpr rocblas_fill at[] = {rocblas_fill_lower, rocblas_fill_upper,
                                        rocblas_fill_full};
};
template <> struct in_cublas_order<rocblas_diagonal> {
  static constexpr rocblas_diagonal at[] = {rocblas_diagonal_non_unit,
                                            rocblas_diagonal_unit};
};
template <> struct in_cublas_order<rocblas_side> {
  static constexpr rocblas_side at[] = {rocblas_side_left, rocblas_side_right};
};

} // namespace hipify_half::blas

namespace hipify_half::roc {

template <> struct in_port<rocblas_half> {
  using type = __half;
};
template <> struct in_port<rocblas_bfloat16> {
  using type = __hip_bfloat16;
};
template <> struct in_port<rocblas_float_complex> {
  using type = hipFloatComplex;
};
template <> struct in_port<rocblas_double_complex> {
  using type = hipDoubleComplex;
};

} // namespace hipify_half::roc

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_ROC_BLAS_H
