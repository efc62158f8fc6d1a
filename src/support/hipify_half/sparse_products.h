// hipSPARSE's products of 16-bit numbers, with a 16-bit result as in cuSPARSE.
// hipSPARSE only has a result of floats, so one stands in during the call.

#ifndef HIPIFY_HALF_SPARSE_PRODUCTS_H
#define HIPIFY_HALF_SPARSE_PRODUCTS_H

#if defined(__cplusplus) && __cplusplus >= 201703L && !defined(__HIPCC_RTC__)
#include <hipsparse/hipsparse.h>

extern "C++" {
#include "detail/libraries/elementwise.h"

namespace hipify_half::sparse {

/// hipSPARSE's descriptors all have one type.
enum class rank { vector, matrix };

/// A dense result: its vectors lie `step` apart, and its batches `batch_step`.
struct dense {
  rank kind;
  void *values = nullptr;
  hipDataType type = HIP_R_32F;
  int64_t rows = 0, columns = 1, step = 0, batch_step = 0;
  int batches = 1;
  hipsparseOrder_t order = HIPSPARSE_ORDER_COL;

  // A descriptor that cannot be read stays of floats, and hipSPARSE then says
  // what is wrong with it.
  dense(rank kind, void *descriptor) : kind(kind) {
    if (kind == rank::vector) {
      hipsparseDnVecGet(descriptor, &rows, &values, &type);
      return;
    }
    hipsparseDnMatGet(descriptor, &rows, &columns, &step, &values, &type,
                      &order);
    hipsparseDnMatGetStridedBatch(descriptor, &batches, &batch_step);
  }

  int64_t length() const {
    return order == HIPSPARSE_ORDER_COL ? rows : columns;
  }

  /// Describes packed floats of the same shape.
  hipsparseStatus_t describe(void *&descriptor, void *floats) const {
    if (kind == rank::vector)
      return hipsparseCreateDnVec(&descriptor, rows, floats, HIP_R_32F);
    const hipsparseStatus_t status = hipsparseCreateDnMat(
        &descriptor, rows, columns, length(), floats, HIP_R_32F, order);
    return status != HIPSPARSE_STATUS_SUCCESS || batches == 1
               ? status
               : hipsparseDnMatSetStridedBatch(descriptor, batches,
                                               rows * columns);
  }

  bool copy(void *floats, bool widens, hipStream_t stream) const {
    using elementwise::number;
    const elementwise::array narrow{values,
                                    type == HIP_R_16F ? number::f16
                                                      : number::bf16,
                                    {1, step, batch_step}},
        wide{floats, number::f32, {1, length(), rows * columns}};
    const auto size = [](int64_t count) {
      return static_cast<unsigned long long>(count);
    };
    return elementwise::launch(
               {{},
                3,
                0,
                {size(length()),
                 size(order == HIPSPARSE_ORDER_COL ? columns : rows),
                 size(batches)},
                {widens ? narrow : wide, {}, {}, widens ? wide : narrow}},
               stream) == hipSuccess;
  }
};

/// Calls `product` with `result`, or with floats in its place if it has 16
/// bits. Unless the call `computes`, it only reads their shape.
template <rank Kind, class Product>
hipsparseStatus_t with_wide_result(hipsparseHandle_t handle, void *result,
                                   hipDataType compute, bool computes,
                                   Product product) {
  const dense given(Kind, result);
  const size_t bytes =
      sizeof(float) * given.rows * given.columns * given.batches;
  if ((given.type != HIP_R_16F && given.type != HIP_R_16BF) ||
      compute != HIP_R_32F || bytes == 0)
    return product(result);
  hipStream_t stream = nullptr;
  void *floats = given.values;
  hipsparseStatus_t status = hipsparseGetStream(handle, &stream);
  if (status != HIPSPARSE_STATUS_SUCCESS)
    return status;
  if (computes && hipMallocAsync(&floats, bytes, stream) != hipSuccess)
    return HIPSPARSE_STATUS_ALLOC_FAILED;
  const auto copy = [&](bool widens) {
    if (status == HIPSPARSE_STATUS_SUCCESS && computes &&
        !given.copy(floats, widens, stream))
      status = HIPSPARSE_STATUS_EXECUTION_FAILED;
  };
  void *wide = nullptr;
  status = given.describe(wide, floats);
  copy(true);
  if (status == HIPSPARSE_STATUS_SUCCESS)
    status = product(wide);
  copy(false);
  if (wide != nullptr)
    (Kind == rank::vector ? hipsparseDestroyDnVec
                          : hipsparseDestroyDnMat)(wide);
  if (computes && hipFreeAsync(floats, stream) != hipSuccess)
    return HIPSPARSE_STATUS_EXECUTION_FAILED;
  return status;
}

} // namespace hipify_half::sparse

#define HIPIFY_HALF_PRODUCTS(suffix, Last, computes)                           \
  inline hipsparseStatus_t hipify_half_spmm##suffix(                           \
      hipsparseHandle_t handle, hipsparseOperation_t op_a,                     \
      hipsparseOperation_t op_b, const void *alpha,                            \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,              \
      const void *beta, hipsparseDnMatDescr_t c, hipDataType compute,          \
      hipsparseSpMMAlg_t algorithm, Last last) {                               \
    return hipify_half::sparse::with_wide_result<                              \
        hipify_half::sparse::rank::matrix>(                                    \
        handle, c, compute, computes, [&](hipsparseDnMatDescr_t result) {      \
          return hipsparseSpMM##suffix(handle, op_a, op_b, alpha, a, b, beta,  \
                                       result, compute, algorithm, last);      \
        });                                                                    \
  }                                                                            \
  inline hipsparseStatus_t hipify_half_spmv##suffix(                           \
      hipsparseHandle_t handle, hipsparseOperation_t op_a, const void *alpha,  \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x,              \
      const void *beta, hipsparseDnVecDescr_t y, hipDataType compute,          \
      hipsparseSpMVAlg_t algorithm, Last last) {                               \
    return hipify_half::sparse::with_wide_result<                              \
        hipify_half::sparse::rank::vector>(                                    \
        handle, y, compute, computes, [&](hipsparseDnVecDescr_t result) {      \
          return hipsparseSpMV##suffix(handle, op_a, alpha, a, x, beta,        \
                                       result, compute, algorithm, last);      \
        });                                                                    \
  }
HIPIFY_HALF_PRODUCTS(, void *, true)
HIPIFY_HALF_PRODUCTS(_bufferSize, size_t *, false)
HIPIFY_HALF_PRODUCTS(_preprocess, void *, false)
#undef HIPIFY_HALF_PRODUCTS
}

// Calls keep their names, so that C, which gets none of this, can make them
// too.
#define hipsparseSpMM hipify_half_spmm
#define hipsparseSpMM_bufferSize hipify_half_spmm_bufferSize
#define hipsparseSpMM_preprocess hipify_half_spmm_preprocess
#define hipsparseSpMV hipify_half_spmv
#define hipsparseSpMV_bufferSize hipify_half_spmv_bufferSize
#define hipsparseSpMV_preprocess hipify_half_spmv_preprocess

#endif
#endif // HIPIFY_HALF_SPARSE_PRODUCTS_H
