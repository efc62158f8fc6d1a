// One call of cuDNN, as a series of calls of MIOpen and of our own kernel.
//
// Many of MIOpen's kernels ignore strides, refuse bf16 or round alpha to half.
// So it only ever sees packed tensors of one layout and type, with an alpha of
// 1 and a beta of 0, and our kernel converts on the way in and out.

#ifndef HIPIFY_HALF_DNN_CALL_H
#define HIPIFY_HALF_DNN_CALL_H

#include "../detail/libraries/elementwise.h"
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

inline tensor packed(const tensor &shape, cudnnDataType_t type,
                     cudnnTensorFormat_t format) {
  return {type, shape.dimensions, packed_strides(shape.dimensions, format)};
}

/// The packed format that is nearest to the order of `shape` in memory.
inline cudnnTensorFormat_t format_of(const tensor &shape) {
  for (size_t i = 2; i < shape.dimensions.size(); ++i)
    if (shape.dimensions[1] > 1 && shape.dimensions[i] > 1 &&
        shape.strides[1] < shape.strides[i])
      return CUDNN_TENSOR_NHWC;
  return CUDNN_TENSOR_NCHW;
}

/// The stride of a dimension of size 1 means nothing.
inline bool are_alike(const tensor &a, const tensor &b) {
  if (a.type != b.type || a.dimensions != b.dimensions)
    return false;
  for (size_t i = 0; i < a.strides.size(); ++i)
    if (a.dimensions[i] > 1 && a.strides[i] != b.strides[i])
      return false;
  return true;
}

/// A tensor in memory.
struct view {
  tensor shape;
  const void *data = nullptr;
};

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

  bool require_known_type(const tensor &shape) {
    return require(element_bytes(shape.type) == 2 ||
                       shape.type == CUDNN_DATA_FLOAT,
                   CUDNN_STATUS_NOT_SUPPORTED);
  }

  miopenTensorDescriptor_t describe(const tensor &shape) {
    require_known_type(shape);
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

  /// Runs our kernel. An input's dimensions of size 1 are broadcast, and one
  /// without dimensions is left out.
  void compute(const elementwise::formula &how, const view &result,
               const view &first = {}, const view &second = {},
               const view &third = {}) {
    const sizes &all = result.shape.dimensions;
    elementwise::job job{how, static_cast<int>(all.size()), 0, {}, {}};
    std::copy(all.begin(), all.end(), job.sizes);
    require(!all.empty());
    elementwise::array *next = job.arrays;
    for (const view *each : {&first, &second, &third, &result})
      *next++ = each->shape.dimensions.empty() ? elementwise::array{}
                                               : spread(*each, all);
    if (is_sound())
      step(elementwise::launch, job, context->stream);
  }

  /// The values of `given` in the layout and type of `wanted`, copied only if
  /// they lie otherwise.
  const void *staged(const view &given, const tensor &wanted) {
    if (!require(given.shape.dimensions == wanted.dimensions) ||
        are_alike(given.shape, wanted))
      return given.data;
    const view copy{wanted, borrow(bytes_of(wanted))};
    compute({}, copy, given);
    return copy.data;
  }

  /// cuDNN's y = alpha * result + beta * y, in which a beta of 0 reads no y.
  /// `write` puts the result, as `working` describes it, where it is told.
  template <class Write>
  void blend(const void *alpha, const void *beta, const view &y,
             const tensor &working, Write write) {
    if (!require(alpha != nullptr && beta != nullptr &&
                 y.shape.dimensions == working.dimensions))
      return;
    elementwise::formula how;
    how.alpha = number(alpha);
    how.beta = number(beta);
    const bool is_direct = how.beta == 0 && are_alike(y.shape, working);
    void *result =
        is_direct ? const_cast<void *>(y.data) : borrow(bytes_of(working));
    write(result);
    if (!is_direct || how.alpha != 1)
      compute(how, y, {working, result});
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
  elementwise::array spread(const view &given, const sizes &all) {
    const auto &[type, own, strides] = given.shape;
    elementwise::array made{given.data,
                            type == CUDNN_DATA_FLOAT ? elementwise::number::f32
                            : type == CUDNN_DATA_HALF
                                ? elementwise::number::f16
                                : elementwise::number::bf16,
                            {}};
    require_known_type(given.shape);
    require(given.data != nullptr && own.size() == all.size());
    for (size_t i = 0; i < own.size() && is_sound(); ++i)
      if (require(own[i] == all[i] || own[i] == 1) && own[i] != 1)
        made.strides[i] = strides[i];
    return made;
  }

  cudnnStatus_t status = CUDNN_STATUS_SUCCESS;
  std::vector<std::function<cudnnStatus_t()>> cleanups;
};

/// A whole call. `steps` runs only if the descriptors and scales in `needed`
/// are there.
template <class Steps>
cudnnStatus_t perform(cudnnHandle_t handle,
                      std::initializer_list<const void *> needed, Steps steps) {
  call work(handle, needed);
  if (work.is_sound())
    steps(work);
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
