// cuDNN's convolutions. MIOpen picks the algorithm, so a search gives one
// result, and the algorithm that a call names is not used.

#ifndef HIPIFY_HALF_DNN_CONVOLUTION_H
#define HIPIFY_HALF_DNN_CONVOLUTION_H

#include "layers.h"
#include "tensor_math.h"

namespace hipify_half::dnn {

/// Which of a convolution's three tensors is computed from the other two.
enum class pass { forward, data, filter };

/// MIOpen's functions for a pass. Each takes two inputs and then the result.
struct pass_functions {
  decltype(&miopenConvolutionForwardGetSolution) solve;
  decltype(&miopenConvolutionForwardGetWorkSpaceSize) workspace_size;
  decltype(&miopenFindConvolutionForwardAlgorithm) find;
  decltype(&miopenConvolutionForwardImmediate) compute;
};

#define HIPIFY_HALF_FUNCTIONS(Pass)                                            \
  {miopenConvolution##Pass##GetSolution,                                       \
   miopenConvolution##Pass##GetWorkSpaceSize,                                  \
   miopenFindConvolution##Pass##Algorithm, miopenConvolution##Pass##Immediate}
inline pass_functions functions_of(pass which) {
  const pass_functions all[] = {HIPIFY_HALF_FUNCTIONS(Forward),
                                HIPIFY_HALF_FUNCTIONS(BackwardData),
                                HIPIFY_HALF_FUNCTIONS(BackwardWeights)};
  return all[static_cast<int>(which)];
}
#undef HIPIFY_HALF_FUNCTIONS

class convolution {
public:
  /// The gradients have the shapes of x, w and y.
  convolution(cudnnHandle_t handle, pass which,
              cudnnConvolutionDescriptor_t how, cudnnTensorDescriptor_t x,
              cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t y)
      : work(handle, {how, x, w, y}), which(which),
        library(functions_of(which)), how(how), w_shape(w) {
    if (!work.is_sound())
      return;
    const tensor *const orders[][3] = {{w, x, y}, {y, w, x}, {y, x, w}};
    for (int i = 0; i < 3; ++i) {
      shapes[i] = orders[static_cast<int>(which)][i];
      of[i] = work.describe(*shapes[i]);
    }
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
    void *const flipped =
        is_flipped ? work.borrow(bytes_of(*w_shape)) : nullptr;
    const bool flips_result = is_flipped && which == pass::filter;
    if (is_flipped && !flips_result) {
      const void *&w = which == pass::forward ? second : first;
      w = flip(w, flipped);
    }
    work.blend(alpha, beta, *shapes[2], result, [&](void *to) {
      work.run(library.compute, of[0], second, of[1], first, window, of[2],
               flips_result ? flipped : to, workspace, bytes, best.solution_id);
      if (flips_result)
        flip(flipped, to);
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
  sizes key() const {
    sizes all = {static_cast<int>(which), how->groups};
    const auto add = [&](const sizes &part) {
      all.insert(all.end(), part.begin(), part.end());
    };
    for (const sizes *part : {&how->padding, &how->strides, &how->dilations})
      add(*part);
    for (const tensor *shape : shapes) {
      all.push_back(shape->type);
      add(shape->dimensions);
      add(shape->strides);
    }
    return all;
  }

  miopenConvSolution_t solution() {
    miopenConvSolution_t best{};
    if (!work.is_sound())
      return best;
    auto &known = work.context->solutions;
    if (const auto earlier = known.find(key()); earlier != known.end())
      return earlier->second;
    size_t count = 0;
    work.run(library.solve, of[0], of[1], window, of[2], size_t{1}, &count,
             &best);
    if (work.require(count != 0, CUDNN_STATUS_NOT_SUPPORTED))
      known.emplace(key(), best);
    return best;
  }

  /// MIOpen keeps the times, and ranks its solutions by them from then on.
  void time_algorithms() {
    void *memory[3];
    for (int i = 0; i < 3; ++i)
      memory[i] = work.borrow(bytes_of(*shapes[i]));
    miopenConvAlgoPerf_t fastest;
    size_t bytes = 0;
    int count = 0;
    work.run(library.workspace_size, of[0], of[1], window, of[2], &bytes);
    // The forward search alone takes its inputs in the other order.
    const int a = which == pass::forward ? 1 : 0, b = 1 - a;
    work.run(library.find, of[a], memory[a], of[b], memory[b], window, of[2],
             memory[2], 1, &count, &fastest, work.borrow(bytes), bytes, false);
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
  pass_functions library;
  cudnnConvolutionDescriptor_t how;
  cudnnFilterDescriptor_t w_shape;
  /// In the order of pass_functions, whose inputs are cuDNN's in reverse.
  const tensor *shapes[3] = {};
  miopenTensorDescriptor_t of[3] = {};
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
  return dnn::blended(handle, {dy_shape}, alpha, beta, db_shape, db,
                      [&](dnn::call &work, void *result) {
                        work.run(
                            miopenConvolutionBackwardBias, &dnn::one,
                            dnn::by_channel(work, CUDNN_SOFTMAX_MODE_CHANNEL,
                                            *dy_shape, *dy_shape),
                            dy, &dnn::zero,
                            dnn::by_channel(work, CUDNN_SOFTMAX_MODE_CHANNEL,
                                            *db_shape, *db_shape),
                            result);
                      });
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
