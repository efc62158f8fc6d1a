// One call of cuDNN, as a series of calls of MIOpen.

#ifndef HIPIFY_HALF_DNN_CALL_H
#define HIPIFY_HALF_DNN_CALL_H

#include "descriptors.h"

#include <functional>
#include <numeric>

namespace hipify_half::dnn {

inline cudnnStatus_t status_of(miopenStatus_t status) {
  switch (status) {
  case miopenStatusSuccess:
    return CUDNN_STATUS_SUCCESS;
  case miopenStatusNotInitialized:
    return CUDNN_STATUS_NOT_INITIALIZED;
  case miopenStatusInvalidValue:
  case miopenStatusBadParm:
    return CUDNN_STATUS_BAD_PARAM;
  case miopenStatusAllocFailed:
    return CUDNN_STATUS_ALLOC_FAILED;
  case miopenStatusNotImplemented:
  case miopenStatusUnsupportedOp:
    return CUDNN_STATUS_NOT_SUPPORTED;
  default:
    return CUDNN_STATUS_INTERNAL_ERROR;
  }
}

inline cudnnStatus_t status_of(hipError_t status) {
  return status == hipSuccess            ? CUDNN_STATUS_SUCCESS
         : status == hipErrorOutOfMemory ? CUDNN_STATUS_ALLOC_FAILED
                                         : CUDNN_STATUS_EXECUTION_FAILED;
}

/// `shape` with its dimensions in the order that those of `model` have in
/// memory. MIOpen's elementwise kernels expect falling strides.
inline tensor in_order_of(const tensor &model, const tensor &shape) {
  std::vector<size_t> order(model.strides.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) {
    return model.strides[a] > model.strides[b];
  });
  tensor ordered = shape;
  for (size_t i = 0; i < order.size() && order.size() == shape.strides.size();
       ++i) {
    ordered.dimensions[i] = shape.dimensions[order[i]];
    ordered.strides[i] = shape.strides[order[i]];
  }
  // The stride of a dimension of size 1 means nothing, and may be out of line.
  for (size_t i = ordered.strides.size(), span = 1; i-- > 0;) {
    if (ordered.dimensions[i] == 1)
      ordered.strides[i] = static_cast<int>(span);
    span = static_cast<size_t>(ordered.strides[i]) * ordered.dimensions[i];
  }
  return ordered;
}

/// The only alpha and beta that most of MIOpen's functions take.
inline const float one = 1, zero = 0;

inline float number(const void *scale) {
  return *static_cast<const float *>(scale);
}

/// After the first failure, every step does nothing. What the steps have made
/// lasts until the call ends.
class call {
public:
  /// `needed` are the descriptors and scales that the call will read.
  call(cudnnHandle_t handle, std::initializer_list<const void *> needed)
      : context(handle) {
    require(handle != nullptr &&
            std::count(needed.begin(), needed.end(), nullptr) == 0);
  }
  call(const call &) = delete;
  ~call() { finish(); }

  bool is_sound() const { return status == CUDNN_STATUS_SUCCESS; }

  bool require(bool holds, cudnnStatus_t otherwise = CUDNN_STATUS_BAD_PARAM) {
    if (is_sound() && !holds)
      status = otherwise;
    return is_sound();
  }

  template <class Function, class... Arguments>
  void step(Function function, Arguments... arguments) {
    if (is_sound())
      status = status_of(function(arguments...));
  }

  /// A step whose first argument is MIOpen's handle.
  template <class Function, class... Arguments>
  void run(Function function, Arguments... arguments) {
    if (is_sound())
      step(function, context->library, arguments...);
  }

  template <class Descriptor>
  Descriptor make(miopenStatus_t (*create)(Descriptor *),
                  miopenStatus_t (*destroy)(Descriptor)) {
    Descriptor made = nullptr;
    step(create, &made);
    if (is_sound())
      cleanups.emplace_back([=] { return status_of(destroy(made)); });
    return made;
  }

  miopenTensorDescriptor_t describe(const tensor &shape) {
    require(element_bytes(shape.type) == 2 || shape.type == CUDNN_DATA_FLOAT,
            CUDNN_STATUS_NOT_SUPPORTED);
    auto *const made =
        make(miopenCreateTensorDescriptor, miopenDestroyTensorDescriptor);
    step(miopenSetTensorDescriptor, made,
         shape.type == CUDNN_DATA_FLOAT  ? miopenFloat
         : shape.type == CUDNN_DATA_HALF ? miopenHalf
                                         : miopenBFloat16,
         static_cast<int>(shape.dimensions.size()), shape.dimensions.data(),
         shape.strides.data());
    return made;
  }

  /// Device memory for the work that this call puts on the stream.
  void *borrow(size_t bytes) {
    void *memory = nullptr;
    if (bytes != 0 && is_sound())
      status = status_of(hipMallocAsync(&memory, bytes, context->stream));
    if (memory != nullptr)
      cleanups.emplace_back([=, stream = context->stream] {
        return status_of(hipFreeAsync(memory, stream));
      });
    return memory;
  }

  /// c = operation(a_scale * a, b_scale * b) + c_scale * c, with b broadcast.
  void combine(miopenTensorOp_t operation, float a_scale, const tensor &a_shape,
               const void *a, float b_scale, const tensor &b_shape,
               const void *b, float c_scale, const tensor &c_shape, void *c) {
    run(miopenOpTensor, operation, &a_scale,
        describe(in_order_of(c_shape, a_shape)), a, &b_scale,
        describe(in_order_of(c_shape, b_shape)), b, &c_scale,
        describe(in_order_of(c_shape, c_shape)), c);
  }

  /// In two halves, since a zero times an infinity would be NaN.
  void scale(float by, const tensor &shape, void *y) {
    if (by != 1)
      combine(miopenTensorOpAdd, by / 2, shape, y, by / 2, shape, y, 0, shape,
              y);
  }

  /// cuDNN's y = alpha * result + beta * y, in which a beta of 0 reads no y.
  /// `compute` writes the result to the memory that it is given.
  template <class Compute>
  void blend(const void *alpha, const void *beta, const tensor &shape, void *y,
             Compute compute) {
    if (!is_sound())
      return;
    if (number(beta) == 0) {
      compute(y);
      return scale(number(alpha), shape, y);
    }
    void *result = borrow(bytes_of(shape));
    compute(result);
    combine(miopenTensorOpAdd, number(beta), shape, y, number(alpha), shape,
            result, 0, shape, y);
  }

  cudnnStatus_t finish() {
    for (; !cleanups.empty(); cleanups.pop_back()) {
      const cudnnStatus_t outcome = cleanups.back()();
      require(outcome == CUDNN_STATUS_SUCCESS, outcome);
    }
    return status;
  }

  cudnnContext *const context;

private:
  cudnnStatus_t status = CUDNN_STATUS_SUCCESS;
  std::vector<std::function<cudnnStatus_t()>> cleanups;
};

/// A whole call that gives y = alpha * result + beta * y. `compute` takes the
/// call and the memory for the result, and reads the descriptors in `needed`.
template <class Compute>
cudnnStatus_t blended(cudnnHandle_t handle,
                      std::initializer_list<const void *> needed,
                      const void *alpha, const void *beta, const tensor *shape,
                      void *y, Compute compute) {
  call work(handle, needed);
  if (work.require(alpha != nullptr && beta != nullptr && shape != nullptr))
    work.blend(alpha, beta, *shape, y,
               [&](void *result) { compute(work, result); });
  return work.finish();
}

} // namespace hipify_half::dnn

/// A new cuDNN handle works on the null stream.
inline cudnnStatus_t cudnnCreate(cudnnHandle_t *created) {
  auto *context = new (std::nothrow) cudnnContext();
  if (context == nullptr)
    return CUDNN_STATUS_ALLOC_FAILED;
  const miopenStatus_t status =
      miopenCreateWithStream(&context->library, nullptr);
  if (status == miopenStatusSuccess)
    *created = context;
  else
    delete context;
  return hipify_half::dnn::status_of(status);
}

inline cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) {
  const miopenStatus_t status =
      handle != nullptr ? miopenDestroy(handle->library) : miopenStatusSuccess;
  delete handle;
  return hipify_half::dnn::status_of(status);
}

inline cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, hipStream_t stream) {
  hipify_half::dnn::call work(handle, {});
  work.run(miopenSetStream, stream);
  if (work.is_sound())
    handle->stream = stream;
  return work.finish();
}

inline cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, hipStream_t *stream) {
  if (handle != nullptr)
    *stream = handle->stream;
  return hipify_half::dnn::bad_unless(handle != nullptr);
}

#endif // HIPIFY_HALF_DNN_CALL_H
