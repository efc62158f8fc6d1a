// cuBLASXt's GEMM on hipBLAS. The matrices may lie on the host or on any
// device, and may be larger than a device's memory. One device does all the
// work.

#ifndef HIPIFY_HALF_BLAS_XT_H
#define HIPIFY_HALF_BLAS_XT_H

#ifndef __HIPCC_RTC__

#include "blas.h"

#include <algorithm>
#include <memory>

namespace hipify_half::blas_xt {

struct context {
  int device = -1;
  /// The side of the tiles that go to the device.
  int block = 1024;
};

using handle = context *;

inline hipblasStatus_t create(handle *made) {
  *made = new context;
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t destroy(handle xt) {
  delete xt;
  return xt == nullptr ? HIPBLAS_STATUS_NOT_INITIALIZED
                       : HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t select_devices(handle xt, int count,
                                      const int devices[]) {
  int installed = 0;
  if (xt == nullptr || hipGetDeviceCount(&installed) != hipSuccess)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (count < 1 ||
      std::any_of(
          devices, devices + count,
          [&](int device) { return device < 0 || device >= installed; }))
    return HIPBLAS_STATUS_INVALID_VALUE;
  xt->device = devices[0];
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t set_block(handle xt, int side) {
  if (xt == nullptr)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (side < 1)
    return HIPBLAS_STATUS_INVALID_VALUE;
  xt->block = side;
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t get_block(handle xt, int *side) {
  if (xt == nullptr)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  *side = xt->block;
  return HIPBLAS_STATUS_SUCCESS;
}

/// A part of a matrix that is stored by columns, and its copy on the device.
template <class T> class tile {
public:
  tile(size_t most_rows, size_t most_columns) {
    void *room = nullptr;
    if (hipMalloc(&room, (most_rows * most_columns + 1) * sizeof(T)) ==
        hipSuccess)
      memory.reset(room);
  }

  T *data() const { return static_cast<T *>(memory.get()); }
  int pitch() const { return static_cast<int>(std::max<size_t>(rows, 1)); }

  /// The shape is that of `operation` applied to the matrix.
  void shape(hipblasOperation_t operation, size_t height, size_t width) {
    rows = operation == HIPBLAS_OP_N ? height : width;
    columns = operation == HIPBLAS_OP_N ? width : height;
  }

  bool load(hipblasOperation_t operation, const T *matrix, size_t stride,
            size_t row, size_t column) const {
    const size_t start = operation == HIPBLAS_OP_N ? row + column * stride
                                                   : column + row * stride;
    return copy(data(), rows, matrix + start, stride);
  }

  bool store(T *start, size_t stride) const {
    return copy(start, stride, data(), rows);
  }

private:
  bool copy(T *to, size_t to_stride, const T *from, size_t from_stride) const {
    return rows * columns == 0 ||
           hipMemcpy2D(to, to_stride * sizeof(T), from, from_stride * sizeof(T),
                       rows * sizeof(T), columns,
                       hipMemcpyDefault) == hipSuccess;
  }

  std::unique_ptr<void, hipError_t (*)(void *)> memory{nullptr, hipFree};
  size_t rows = 0, columns = 0;
};

template <class T> struct product {
  hipblasOperation_t op_a, op_b;
  size_t m, n, k;
  const T *alpha, *a;
  size_t lda;
  const T *b;
  size_t ldb;
  const T *beta;
  T *c;
  size_t ldc;

  template <class Gemm>
  hipblasStatus_t run(hipblasHandle_t blas, size_t block, Gemm gemm,
                      T one) const {
    const size_t height = std::min(m, block), width = std::min(n, block),
                 depth = std::min(k, block);
    tile<T> left(height, depth), right(depth, width), sum(height, width);
    if (!left.data() || !right.data() || !sum.data())
      return HIPBLAS_STATUS_ALLOC_FAILED;
    for (size_t j = 0; j < n; j += block) {
      for (size_t i = 0; i < m; i += block) {
        const size_t rows = std::min(block, m - i),
                     columns = std::min(block, n - j);
        sum.shape(HIPBLAS_OP_N, rows, columns);
        if (!sum.load(HIPBLAS_OP_N, c, ldc, i, j))
          return HIPBLAS_STATUS_MAPPING_ERROR;
        // Without any terms, beta still applies.
        for (size_t l = 0; l < k || l == 0; l += block) {
          const size_t terms = std::min(block, k - l);
          left.shape(op_a, rows, terms);
          right.shape(op_b, terms, columns);
          if (!left.load(op_a, a, lda, i, l) || !right.load(op_b, b, ldb, l, j))
            return HIPBLAS_STATUS_MAPPING_ERROR;
          const hipblasStatus_t status =
              gemm(blas, op_a, op_b, static_cast<int>(rows),
                   static_cast<int>(columns), static_cast<int>(terms), alpha,
                   left.data(), left.pitch(), right.data(), right.pitch(),
                   l == 0 ? beta : &one, sum.data(), sum.pitch());
          if (status != HIPBLAS_STATUS_SUCCESS)
            return status;
        }
        if (!sum.store(c + i + j * ldc, ldc))
          return HIPBLAS_STATUS_MAPPING_ERROR;
      }
    }
    return HIPBLAS_STATUS_SUCCESS;
  }
};

/// Returns when the result is complete, on the device that was current before.
template <class T, auto Gemm>
hipblasStatus_t gemm(handle xt, hipblasOperation_t op_a,
                     hipblasOperation_t op_b, size_t m, size_t n, size_t k,
                     const T *alpha, const T *a, size_t lda, const T *b,
                     size_t ldb, const T *beta, T *c, size_t ldc) {
  if (lda < (op_a == HIPBLAS_OP_N ? m : k) ||
      ldb < (op_b == HIPBLAS_OP_N ? k : n) || ldc < m)
    return HIPBLAS_STATUS_INVALID_VALUE;
  int before = 0;
  if (xt == nullptr || xt->device < 0 || hipGetDevice(&before) != hipSuccess ||
      hipSetDevice(xt->device) != hipSuccess)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  hipblasHandle_t blas = nullptr;
  hipblasStatus_t status = hipblasCreate(&blas);
  if (status == HIPBLAS_STATUS_SUCCESS) {
    const product<T> whole{op_a, op_b, m,   n,    k, alpha, a,
                           lda,  b,    ldb, beta, c, ldc};
    status = whole.run(blas, static_cast<size_t>(xt->block), Gemm, T{1});
    hipblasDestroy(blas);
  }
  if (hipStreamSynchronize(nullptr) != hipSuccess)
    status = HIPBLAS_STATUS_EXECUTION_FAILED;
  return hipSetDevice(before) == hipSuccess ? status
                                            : HIPBLAS_STATUS_INTERNAL_ERROR;
}

inline constexpr auto sgemm = gemm<float, hipblasSgemm>;
inline constexpr auto dgemm = gemm<double, hipblasDgemm>;

} // namespace hipify_half::blas_xt

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_BLAS_XT_H
