// hipBLASLt, with the attributes of cuBLASLt that it has no need of.

#ifndef HIPIFY_HALF_BLASLT_H
#define HIPIFY_HALF_BLASLT_H

#include "blas.h"

#ifndef __HIPCC_RTC__
#include <hipblaslt/hipblaslt.h>
#include <map>
#include <mutex>

namespace hipify_half::blas {

enum implied_matmul_attribute { scale_type, transpose_c, fast_accumulation };
enum implied_preference { least_alignment };

/// Programs keep these in their tables of algorithms. No call here takes one.
enum reduction_scheme {
  reduce_none,
  reduce_in_place,
  reduce_in_compute_type,
  reduce_in_output_type = 4,
  reduction_mask = 7
};

inline hipblasStatus_t create_matmul(hipblasLtMatmulDesc_t *created,
                                     hipblasComputeType_t compute,
                                     hipDataType scale) {
  return hipblasLtMatmulDescCreate(created, compute_type(compute), scale);
}

/// A cast to a cuBLASLt handle. A cuBLAS handle holds one, and a hipBLAS handle
/// does not. They keep no settings, so one for each device stands for them all.
class lt_handle {
public:
  explicit lt_handle(const void *given) : is_null(given == nullptr) {}
  template <class Number, class = decltype(Number() % 2)>
  explicit lt_handle(Number given) : is_null(given == 0) {}

  /// Null if none can be made, which hipBLASLt's calls then report.
  operator hipblasLtHandle_t() const {
    int device = 0;
    if (is_null || hipGetDevice(&device) != hipSuccess)
      return nullptr;
    const std::scoped_lock held(lock);
    hipblasLtHandle_t &handle = shared[device];
    if (handle == nullptr && hipblasLtCreate(&handle) != HIPBLAS_STATUS_SUCCESS)
      handle = nullptr;
    return handle;
  }

  static bool is_shared(hipblasLtHandle_t handle) {
    const std::scoped_lock held(lock);
    for (const auto &[device, own] : shared)
      if (own == handle)
        return true;
    return false;
  }

private:
  static inline std::mutex lock;
  static inline std::map<int, hipblasLtHandle_t> shared;
  bool is_null;
};

/// The handles that casts give last as long as the program.
inline hipblasStatus_t destroy_lt_handle(hipblasLtHandle_t handle) {
  return lt_handle::is_shared(handle) ? HIPBLAS_STATUS_SUCCESS
                                      : hipblasLtDestroy(handle);
}

} // namespace hipify_half::blas

/// Accepts the values that say what hipBLASLt does anyway, and no others.
inline hipblasStatus_t hipblasLtMatmulDescSetAttribute(
    hipblasLtMatmulDesc_t,
    hipify_half::blas::implied_matmul_attribute attribute, const void *value,
    size_t bytes) {
  const auto is = [&](int32_t expected) {
    return bytes == sizeof expected &&
           __builtin_memcmp(value, &expected, bytes) == 0;
  };
  const bool implied =
      attribute == hipify_half::blas::fast_accumulation ||
      (attribute == hipify_half::blas::scale_type && is(HIP_R_32F)) ||
      (attribute == hipify_half::blas::transpose_c && is(HIPBLAS_OP_N));
  return implied ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

/// hipBLASLt's search has no such filter.
inline hipblasStatus_t
hipblasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t,
                                      hipify_half::blas::implied_preference,
                                      const void *, size_t) {
  return HIPBLAS_STATUS_SUCCESS;
}

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_BLASLT_H
