// rocSPARSE, taking the types and the numbers that cuSPARSE does.

#ifndef HIPIFY_HALF_ROC_SPARSE_H
#define HIPIFY_HALF_ROC_SPARSE_H

#ifndef __HIPCC_RTC__
#include "detail/libraries/numbered.h"
#include "detail/libraries/roc_call.h"

#include <rocsparse/rocsparse.h>

namespace hipify_half::blas {

template <> struct in_cublas_order<rocsparse_operation> {
  static constexpr rocsparse_operation at[] = {
      rocsparse_operation_none, rocsparse_operation_transpose,
      rocsparse_operation_conjugate_transpose};
};

} // namespace hipify_half::blas

namespace hipify_half::roc {

template <> struct in_port<rocsparse_float_complex> {
  using type = hipFloatComplex;
};
template <> struct in_port<rocsparse_double_complex> {
  using type = hipDoubleComplex;
};

} // namespace hipify_half::roc

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_ROC_SPARSE_H
