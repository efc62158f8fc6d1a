// hipBLASLt, with the attributes and arguments of cuBLASLt that it lacks.

#ifndef HIPIFY_HALF_BLASLT_H
#define HIPIFY_HALF_BLASLT_H

#include "blas.h"

#ifndef __HIPCC_RTC__
#include <cstring>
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

/// What a product's alpha and beta are. hipBLASLt is not told: it has no half
/// scales, and takes an alpha on the device for a vector with one for each row.
struct scales {
  hipDataType type = HIP_R_32F;
  bool are_on_device = false;

  static scales of(hipblasLtMatmulDesc_t product) {
    const std::scoped_lock held(lock());
    const auto found = all().find(product);
    return found != all().end() ? found->second : scales();
  }

  /// The usual scales take no room.
  void keep_for(hipblasLtMatmulDesc_t product) const {
    const std::scoped_lock held(lock());
    if (type == HIP_R_32F && !are_on_device)
      all().erase(product);
    else
      all()[product] = *this;
  }

private:
  static std::mutex &lock() {
    static std::mutex only;
    return only;
  }
  /// Never destroyed, since a static object may still destroy its product.
  static std::map<hipblasLtMatmulDesc_t, scales> &all() {
    static auto *const only = new std::map<hipblasLtMatmulDesc_t, scales>();
    return *only;
  }
};

/// hipBLASLt adds halves in float.
inline hipblasStatus_t create_matmul(hipblasLtMatmulDesc_t *created,
                                     hipblasComputeType_t compute,
                                     hipDataType scale) {
  compute = compute_type(compute);
  const hipblasStatus_t status = hipblasLtMatmulDescCreate(
      created, compute == HIPBLAS_COMPUTE_16F ? HIPBLAS_COMPUTE_32F : compute,
      scale == HIP_R_16F ? HIP_R_32F : scale);
  if (status == HIPBLAS_STATUS_SUCCESS)
    scales{scale}.keep_for(*created);
  return status;
}

inline hipblasStatus_t destroy_matmul(hipblasLtMatmulDesc_t product) {
  scales().keep_for(product);
  return hipblasLtMatmulDescDestroy(product);
}

/// The value of an attribute of 32 bits; -1 if it is none.
inline int32_t word_at(const void *value, size_t bytes) {
  int32_t word = -1;
  if (value != nullptr && bytes == sizeof word)
    std::memcpy(&word, value, bytes);
  return word;
}

inline hipblasStatus_t
set_matmul_attribute(hipblasLtMatmulDesc_t product,
                     hipblasLtMatmulDescAttributes_t attribute,
                     const void *value, size_t bytes) {
  if (attribute != HIPBLASLT_MATMUL_DESC_POINTER_MODE)
    return hipblasLtMatmulDescSetAttribute(product, attribute, value, bytes);
  const int32_t mode = word_at(value, bytes),
                host = HIPBLASLT_POINTER_MODE_HOST;
  scales kind = scales::of(product);
  kind.are_on_device = mode == HIPBLASLT_POINTER_MODE_DEVICE;
  if (kind.type == HIP_R_16F && mode != host && !kind.are_on_device)
    return HIPBLAS_STATUS_NOT_SUPPORTED;
  const hipblasStatus_t status = hipblasLtMatmulDescSetAttribute(
      product, attribute, kind.are_on_device ? &host : value, bytes);
  if (status == HIPBLAS_STATUS_SUCCESS)
    kind.keep_for(product);
  return status;
}

/// Accepts the values that say what hipBLASLt does anyway, and no others.
inline hipblasStatus_t set_matmul_attribute(hipblasLtMatmulDesc_t product,
                                            implied_matmul_attribute attribute,
                                            const void *value, size_t bytes) {
  const int32_t word = word_at(value, bytes);
  const bool implied =
      attribute == fast_accumulation ||
      (attribute == scale_type && word == scales::of(product).type) ||
      (attribute == transpose_c && word == HIPBLAS_OP_N);
  return implied ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

inline hipblasStatus_t
get_matmul_attribute(hipblasLtMatmulDesc_t product,
                     hipblasLtMatmulDescAttributes_t attribute, void *value,
                     size_t bytes, size_t *written) {
  const hipblasStatus_t status = hipblasLtMatmulDescGetAttribute(
      product, attribute, value, bytes, written);
  const int32_t device = HIPBLASLT_POINTER_MODE_DEVICE;
  if (status == HIPBLAS_STATUS_SUCCESS &&
      attribute == HIPBLASLT_MATMUL_DESC_POINTER_MODE &&
      bytes >= sizeof device && scales::of(product).are_on_device)
    std::memcpy(value, &device, sizeof device);
  return status;
}

/// Alpha or beta as hipBLASLt takes it: on the host, and no half.
class host_scale {
public:
  /// One on the device is read once the work before it on `stream` is done.
  host_scale(const void *given, scales kind, hipStream_t stream)
      : address(given), bytes(kind.type == HIP_R_16F   ? 2
                              : kind.type == HIP_R_64F ? 8
                                                       : 4),
        is_integer(kind.type == HIP_R_32I) {
    if (given != nullptr && kind.are_on_device) {
      is_read = hipMemcpyAsync(own, given, bytes, hipMemcpyDefault, stream) ==
                    hipSuccess &&
                hipStreamSynchronize(stream) == hipSuccess;
      address = own;
    }
    if (given != nullptr && kind.type == HIP_R_16F) {
      const float wide = __half2float(read<__half>());
      address = std::memcpy(own, &wide, bytes = sizeof wide);
    }
  }
  host_scale(const host_scale &) = delete;

  bool is_zero() const {
    return address != nullptr && (is_integer   ? read<int32_t>() == 0
                                  : bytes == 8 ? read<double>() == 0
                                               : read<float>() == 0);
  }

  const void *address;
  bool is_read = true;

private:
  template <class T> T read() const {
    T value;
    std::memcpy(static_cast<void *>(&value), address, sizeof value);
    return value;
  }

  size_t bytes;
  bool is_integer;
  alignas(8) char own[8] = {};
};

inline hipblasStatus_t
matmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product,
       const void *alpha, const void *a, hipblasLtMatrixLayout_t a_layout,
       const void *b, hipblasLtMatrixLayout_t b_layout, const void *beta,
       const void *c, hipblasLtMatrixLayout_t c_layout, void *d,
       hipblasLtMatrixLayout_t d_layout, const hipblasLtMatmulAlgo_t *algorithm,
       void *workspace, size_t workspace_bytes, hipStream_t stream) {
  const scales kind = scales::of(product);
  const host_scale host_alpha(alpha, kind, stream),
      host_beta(beta, kind, stream);
  if (!host_alpha.is_read || !host_beta.is_read)
    return HIPBLAS_STATUS_EXECUTION_FAILED;
  // hipBLASLt refuses a null C even where it would not read it.
  if ((c == nullptr || c_layout == nullptr) && host_beta.is_zero()) {
    c = d;
    c_layout = d_layout;
  }
  return hipblasLtMatmul(handle, product, host_alpha.address, a, a_layout, b,
                         b_layout, host_beta.address, c, c_layout, d, d_layout,
                         algorithm, workspace, workspace_bytes, stream);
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

/// Ports by earlier releases call it by hipBLASLt's name.
inline hipblasStatus_t hipblasLtMatmulDescSetAttribute(
    hipblasLtMatmulDesc_t product,
    hipify_half::blas::implied_matmul_attribute attribute, const void *value,
    size_t bytes) {
  return hipify_half::blas::set_matmul_attribute(product, attribute, value,
                                                 bytes);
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
