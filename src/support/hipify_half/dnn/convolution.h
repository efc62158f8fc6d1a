// cuDNN's convolutions. MIOpen picks the algorithm, so a search gives one
// result, and the algorithm that a call names is not used.

#ifndef HIPIFY_HALF_DNN_CONVOLUTION_H
#define HIPIFY_HALF_DNN_CONVOLUTION_H

#include "layers.h"
#include "tensor_math.h"

namespace hipify_half::dnn {

/// Which of a convolution's three tensors is computed from the other two.
enum class pass { forward, data, filter };

class convolution {
public:
  /// The gradients have the shapes of x, w and y.
  convolution(cudnnHandle_t handle, pass which,
              cudnnConvolutionDescriptor_t how, cudnnTensorDescriptor_t x,
              cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t y)
      : work(handle, {how, x, w, y}), which(which), how(how), x_shape(x),
        w_shape(w), y_shape(y) {
    if (!work.is_sound())
      return;
    of_x = work.describe(*x);
    of_w = work.describe(*w);
    of_y = work.describe(*y);
    window = work.make(miopenCreateConvolutionDescriptor,
                       miopenDestroyConvolutionDescriptor);
    work.step(miopenInitConvolutionNdDescriptor, window,
              static_cast<int>(how->padding.size()), how->padding.data(),
              how->strides.data(), how->dilations.data(), miopenConvolution);
    work.step(miopenSetConvolutionGroupCount, window, how->groups);
  }

  /// Computes `result` from the other two tensors, in the order x, w, y.
  void run(const void *alpha, const void *first, const void *second,
           void *workspace, size_t bytes, const void *beta, void *result) {
    const miopenConvSolution_t best = solution();
    if (!work.require(alpha != nullptr && beta != nullptr))
      return;
    if (workspace == nullptr || bytes < best.workspace_size)
      workspace = work.borrow(bytes = best.workspace_size);
    const bool is_flipped = how->mode == CUDNN_CONVOLUTION;
    const auto filter = [&](const void *w) {
      return is_flipped ? flip(w, work.borrow(bytes_of(*w_shape))) : w;
    };
    work.blend(alpha, beta, result_shape(), result, [&](void *to) {
      if (which == pass::forward) {
        work.run(miopenConvolutionForwardImmediate, of_w, filter(second), of_x,
                 first, window, of_y, to, workspace, bytes, best.solution_id);
      } else if (which == pass::data) {
        work.run(miopenConvolutionBackwardDataImmediate, of_y, second, of_w,
                 filter(first), window, of_x, to, workspace, bytes,
                 best.solution_id);
      } else {
        void *dw = is_flipped ? work.borrow(bytes_of(*w_shape)) : to;
        work.run(miopenConvolutionBackwardWeightsImmediate, of_y, second, of_x,
                 first, window, of_w, dw, workspace, bytes, best.solution_id);
        if (is_flipped)
          flip(dw, to);
      }
    });
  }

  cudnnStatus_t workspace_size(size_t *bytes) {
    give(bytes, solution().workspace_size);
    return work.finish();
  }

  /// With `measure`, MIOpen first times its algorithms on memory of our own.
  template <class Algorithm>
  cudnnStatus_t search(bool measure, int wanted, int *found,
                       performance<Algorithm> *results) {
    work.require(wanted > 0 && found != nullptr && results != nullptr);
    if (measure && work.is_sound())
      time_algorithms();
    const miopenConvSolution_t best = solution();
    if (work.is_sound()) {
      *found = 1;
      // Algorithm 1 is one that cuDNN has for nearly every convolution too.
      *results = {static_cast<Algorithm>(1),
                  CUDNN_STATUS_SUCCESS,
                  best.time,
                  best.workspace_size,
                  CUDNN_NON_DETERMINISTIC,
                  how->math,
                  {}};
    }
    return work.finish();
  }

  call work;

private:
  const tensor &result_shape() const {
    if (which == pass::filter)
      return *w_shape;
    return which == pass::data ? *x_shape : *y_shape;
  }

  sizes key() const {
    sizes all = {static_cast<int>(which), how->groups, x_shape->type,
                 w_shape->type, y_shape->type};
    for (const sizes *part :
         {&how->padding, &how->strides, &how->dilations, &x_shape->dimensions,
          &x_shape->strides, &w_shape->dimensions, &w_shape->strides,
          &y_shape->dimensions, &y_shape->strides})
      all.insert(all.end(), part->begin(), part->end());
    return all;
  }

  miopenConvSolution_t solution() {
    miopenConvSolution_t best{};
    if (!work.is_sound())
      return best;
    auto &known = work.context->solutions;
    if (const auto earlier = known.find(key()); earlier != known.end())
      return earlier->second;
    const size_t most = 1;
    size_t count = 0;
    if (which == pass::forward)
      work.run(miopenConvolutionForwardGetSolution, of_w, of_x, window, of_y,
               most, &count, &best);
    else if (which == pass::data)
      work.run(miopenConvolutionBackwardDataGetSolution, of_y, of_w, window,
               of_x, most, &count, &best);
    else
      work.run(miopenConvolutionBackwardWeightsGetSolution, of_y, of_x, window,
               of_w, most, &count, &best);
    if (work.require(count != 0, CUDNN_STATUS_NOT_SUPPORTED))
      known.emplace(key(), best);
    return best;
  }

  /// MIOpen keeps the times, and ranks its solutions by them from then on.
  void time_algorithms() {
    void *x = work.borrow(bytes_of(*x_shape)),
         *w = work.borrow(bytes_of(*w_shape)),
         *y = work.borrow(bytes_of(*y_shape));
    miopenConvAlgoPerf_t fastest;
    size_t bytes = 0;
    int count = 0;
    if (which == pass::forward) {
      work.run(miopenConvolutionForwardGetWorkSpaceSize, of_w, of_x, window,
               of_y, &bytes);
      work.run(miopenFindConvolutionForwardAlgorithm, of_x, x, of_w, w, window,
               of_y, y, 1, &count, &fastest, work.borrow(bytes), bytes, false);
    } else if (which == pass::data) {
      work.run(miopenConvolutionBackwardDataGetWorkSpaceSize, of_y, of_w,
               window, of_x, &bytes);
      work.run(miopenFindConvolutionBackwardDataAlgorithm, of_y, y, of_w, w,
               window, of_x, x, 1, &count, &fastest, work.borrow(bytes), bytes,
               false);
    } else {
      work.run(miopenConvolutionBackwardWeightsGetWorkSpaceSize, of_y, of_x,
               window, of_w, &bytes);
      work.run(miopenFindConvolutionBackwardWeightsAlgorithm, of_y, y, of_x, x,
               window, of_w, w, 1, &count, &fastest, work.borrow(bytes), bytes,
               false);
    }
    work.context->solutions.erase(key());
  }

  /// MIOpen only correlates, and a convolution is that with each filter's
  /// places in reverse.
  const void *flip(const void *from, void *to) {
    const size_t cell = element_bytes(w_shape->type) * w_shape->strides.back();
    const size_t places = std::accumulate(w_shape->dimensions.begin() + 2,
                                          w_shape->dimensions.end(), size_t{1},
                                          std::multiplies<>());
    const size_t pitch = cell * places;
    for (size_t i = 0; i < places && work.is_sound(); ++i)
      work.step(hipMemcpy2DAsync, static_cast<char *>(to) + i * cell, pitch,
                static_cast<const char *>(from) + (places - 1 - i) * cell,
                pitch, cell, bytes_of(*w_shape) / pitch,
                hipMemcpyDeviceToDevice, work.context->stream);
    return to;
  }

  pass which;
  cudnnConvolutionDescriptor_t how;
  cudnnTensorDescriptor_t x_shape;
  cudnnFilterDescriptor_t w_shape;
  cudnnTensorDescriptor_t y_shape;
  miopenTensorDescriptor_t of_x = nullptr, of_w = nullptr, of_y = nullptr;
  miopenConvolutionDescriptor_t window = nullptr;
};

} // namespace hipify_half::dnn

// Each pass takes the descriptors of its two inputs, and then of its result.
// The last arguments put them in the order x, w, y.
#define HIPIFY_HALF_PASS(Name, Short, which, First, Second, Result, ...)       \
  inline cudnnStatus_t cudnnConvolution##Name(                                 \
      cudnnHandle_t handle, const void *alpha, First a, const void *first,     \
      Second b, const void *second, cudnnConvolutionDescriptor_t how,          \
      cudnnConvolution##Short##Algo_t, void *workspace, size_t bytes,          \
      const void *beta, Result c, void *result) {                              \
    hipify_half::dnn::convolution own(handle, which, how, __VA_ARGS__);        \
    own.run(alpha, first, second, workspace, bytes, beta, result);             \
    return own.work.finish();                                                  \
  }                                                                            \
  inline cudnnStatus_t cudnnGetConvolution##Name##WorkspaceSize(               \
      cudnnHandle_t handle, First a, Second b,                                 \
      cudnnConvolutionDescriptor_t how, Result c,                              \
      cudnnConvolution##Short##Algo_t, size_t *bytes) {                        \
    return hipify_half::dnn::convolution(handle, which, how, __VA_ARGS__)      \
        .workspace_size(bytes);                                                \
  }                                                                            \
  inline cudnnStatus_t cudnnGetConvolution##Name##AlgorithmMaxCount(           \
      cudnnHandle_t, int *count) {                                             \
    *count = 1;                                                                \
    return CUDNN_STATUS_SUCCESS;                                               \
  }                                                                            \
  inline cudnnStatus_t cudnnGetConvolution##Name##Algorithm_v7(                \
      cudnnHandle_t handle, First a, Second b,                                 \
      cudnnConvolutionDescriptor_t how, Result c, int wanted, int *found,      \
      cudnnConvolution##Short##AlgoPerf_t *results) {                          \
    return hipify_half::dnn::convolution(handle, which, how, __VA_ARGS__)      \
        .search(false, wanted, found, results);                                \
  }                                                                            \
  inline cudnnStatus_t cudnnGetConvolution##Name##Algorithm(                   \
      cudnnHandle_t handle, First a, Second b,                                 \
      cudnnConvolutionDescriptor_t how, Result c,                              \
      cudnnConvolution##Short##Preference_t, size_t,                           \
      cudnnConvolution##Short##Algo_t *algorithm) {                            \
    cudnnConvolution##Short##AlgoPerf_t best{};                                \
    int found = 0;                                                             \
    const cudnnStatus_t status = cudnnGetConvolution##Name##Algorithm_v7(      \
        handle, a, b, how, c, 1, &found, &best);                               \
    hipify_half::dnn::give(algorithm, best.algo);                              \
    return status;                                                             \
  }                                                                            \
  inline cudnnStatus_t cudnnFindConvolution##Name##Algorithm(                  \
      cudnnHandle_t handle, First a, Second b,                                 \
      cudnnConvolutionDescriptor_t how, Result c, int wanted, int *found,      \
      cudnnConvolution##Short##AlgoPerf_t *results) {                          \
    return hipify_half::dnn::convolution(handle, which, how, __VA_ARGS__)      \
        .search(true, wanted, found, results);                                 \
  }                                                                            \
  inline cudnnStatus_t cudnnFindConvolution##Name##AlgorithmEx(                \
      cudnnHandle_t handle, First a, const void *, Second b, const void *,     \
      cudnnConvolutionDescriptor_t how, Result c, void *, int wanted,          \
      int *found, cudnnConvolution##Short##AlgoPerf_t *results, void *,        \
      size_t) {                                                                \
    return cudnnFindConvolution##Name##Algorithm(handle, a, b, how, c, wanted, \
                                                 found, results);              \
  }
HIPIFY_HALF_PASS(Forward, Fwd, hipify_half::dnn::pass::forward,
                 cudnnTensorDescriptor_t, cudnnFilterDescriptor_t,
                 cudnnTensorDescriptor_t, a, b, c)
HIPIFY_HALF_PASS(BackwardData, BwdData, hipify_half::dnn::pass::data,
                 cudnnFilterDescriptor_t, cudnnTensorDescriptor_t,
                 cudnnTensorDescriptor_t, c, a, b)
HIPIFY_HALF_PASS(BackwardFilter, BwdFilter, hipify_half::dnn::pass::filter,
                 cudnnTensorDescriptor_t, cudnnTensorDescriptor_t,
                 cudnnFilterDescriptor_t, a, c, b)
#undef HIPIFY_HALF_PASS

inline cudnnStatus_t
cudnnConvolutionBackwardBias(cudnnHandle_t handle, const void *alpha,
                             cudnnTensorDescriptor_t dy_shape, const void *dy,
                             const void *beta, cudnnTensorDescriptor_t db_shape,
                             void *db) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle, {alpha, dy_shape, beta, db_shape});
  if (work.is_sound())
    work.blend(alpha, beta, *db_shape, db, [&](void *result) {
      work.run(miopenConvolutionBackwardBias, &dnn::one,
               dnn::by_channel(work, CUDNN_SOFTMAX_MODE_CHANNEL, *dy_shape,
                               *dy_shape),
               dy, &dnn::zero,
               dnn::by_channel(work, CUDNN_SOFTMAX_MODE_CHANNEL, *db_shape,
                               *db_shape),
               result);
    });
  return work.finish();
}

/// y = activation(alpha * convolution + z_alpha * z + bias), in three steps.
inline cudnnStatus_t cudnnConvolutionBiasActivationForward(
    cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t x_shape,
    const void *x, cudnnFilterDescriptor_t w_shape, const void *w,
    cudnnConvolutionDescriptor_t how, cudnnConvolutionFwdAlgo_t,
    void *workspace, size_t bytes, const void *z_alpha,
    cudnnTensorDescriptor_t z_shape, const void *z,
    cudnnTensorDescriptor_t bias_shape, const void *bias,
    cudnnActivationDescriptor_t activation, cudnnTensorDescriptor_t y_shape,
    void *y) {
  namespace dnn = hipify_half::dnn;
  dnn::convolution own(handle, dnn::pass::forward, how, x_shape, w_shape,
                       y_shape);
  if (!own.work.require(z_alpha != nullptr && z_shape != nullptr &&
                        bias_shape != nullptr && activation != nullptr))
    return own.work.finish();
  own.run(alpha, x, w, workspace, bytes, z == y ? z_alpha : &dnn::zero, y);
  if (z != y && dnn::number(z_alpha) != 0)
    dnn::add(own.work, dnn::number(z_alpha), *z_shape, z, 1, *y_shape, y);
  dnn::add(own.work, 1, *bias_shape, bias, 1, *y_shape, y);
  if (activation->mode != CUDNN_ACTIVATION_IDENTITY)
    dnn::activate(own.work, *activation, *y_shape, y, *y_shape, y);
  return own.work.finish();
}

#endif // HIPIFY_HALF_DNN_CONVOLUTION_H
