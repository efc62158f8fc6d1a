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
        library(functions_of(which)), how(how) {
    if (!work.is_sound())
      return;
    const tensor *const orders[][3] = {{w, x, y}, {y, w, x}, {y, x, w}};
    std::copy_n(orders[static_cast<int>(which)], 3, shapes);
    type =
        x->type == w->type && x->type == y->type ? x->type : CUDNN_DATA_FLOAT;
    format = format_of(*x);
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
    if (!work.is_sound())
      return;
    if (workspace == nullptr || bytes < best.workspace_size)
      workspace = work.borrow(bytes = best.workspace_size);
    work.blend(alpha, beta, correlating(2, result), working[2], [&](void *to) {
      work.run(library.compute, of[0],
               work.staged(correlating(0, second), working[0]), of[1],
               work.staged(correlating(1, first), working[1]), window, of[2],
               to, workspace, bytes, best.solution_id);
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
    miopenConvSolution_t best = solution();
    if (measure && work.is_sound()) {
      time_algorithms();
      best = solution();
    }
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
    for (const tensor &shape : working) {
      all.push_back(shape.type);
      add(shape.dimensions);
      add(shape.strides);
    }
    return all;
  }

  /// MIOpen's best way in the current format; its id is 0 if it has none.
  miopenConvSolution_t solution_in_format() {
    for (int i = 0; i < 3; ++i)
      of[i] = work.describe(working[i] = packed(*shapes[i], type, format));
    if (!work.is_sound())
      return {};
    auto &known = work.context->solutions;
    if (const auto earlier = known.find(key()); earlier != known.end())
      return earlier->second;
    miopenConvSolution_t best{};
    size_t count = 0;
    work.run(library.solve, of[0], of[1], window, of[2], size_t{1}, &count,
             &best);
    if (work.is_sound())
      known.emplace(key(), best);
    return best;
  }

  /// Settles the format too. Every GPU has a way for NCHW.
  miopenConvSolution_t solution() {
    if (!work.is_sound())
      return {};
    miopenConvSolution_t best = solution_in_format();
    if (best.solution_id == 0 && format != CUDNN_TENSOR_NCHW) {
      format = CUDNN_TENSOR_NCHW;
      best = solution_in_format();
    }
    work.require(best.solution_id != 0, CUDNN_STATUS_NOT_SUPPORTED);
    return best;
  }

  /// MIOpen keeps the times, and ranks its solutions by them from then on.
  void time_algorithms() {
    void *memory[3];
    for (int i = 0; i < 3; ++i)
      memory[i] = work.borrow(bytes_of(working[i]));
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

  /// Tensor `index` as MIOpen must see it. MIOpen only correlates, and a
  /// convolution is that with each filter's places in reverse.
  view correlating(int index, const void *data) const {
    view seen{*shapes[index], data};
    // The filter is the first, second or third tensor in the three passes.
    if (how->mode != CUDNN_CONVOLUTION || index != static_cast<int>(which) ||
        data == nullptr)
      return seen;
    auto &[own_type, dimensions, strides] = seen.shape;
    for (size_t i = 2; i < strides.size(); ++i) {
      seen.data = static_cast<const char *>(seen.data) +
                  element_bytes(own_type) * (dimensions[i] - 1) * strides[i];
      strides[i] = -strides[i];
    }
    return seen;
  }

  pass which;
  pass_functions library;
  cudnnConvolutionDescriptor_t how;
  /// In the order of pass_functions, whose inputs are cuDNN's in reverse.
  const tensor *shapes[3] = {};
  /// What MIOpen is given for them: one type and one packed format for all.
  cudnnDataType_t type = CUDNN_DATA_FLOAT;
  cudnnTensorFormat_t format = CUDNN_TENSOR_NCHW;
  tensor working[3];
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
  return dnn::perform(handle, {dy_shape, db_shape}, [&](dnn::call &work) {
    const dnn::channel_rows terms(work, CUDNN_SOFTMAX_MODE_CHANNEL, *dy_shape),
        sums(work, CUDNN_SOFTMAX_MODE_CHANNEL, *db_shape);
    work.blend(alpha, beta, {*db_shape, db}, sums.working, [&](void *result) {
      work.run(miopenConvolutionBackwardBias, &dnn::one, terms.described,
               work.staged({*dy_shape, dy}, terms.working), &dnn::zero,
               sums.described, result);
    });
  });
}

/// y = activation(alpha * convolution + z_alpha * z + bias), in two steps.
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
  if (!own.work.is_sound())
    return own.work.finish();
  auto rest = dnn::activated(own.work, *activation, &dnn::one, &dnn::zero);
  rest.scales[2] = dnn::number(z_alpha);
  own.work.compute(rest, {*y_shape, y}, {*y_shape, y}, {*bias_shape, bias},
                   z != y && rest.scales[2] != 0 ? dnn::view{*z_shape, z}
                                                 : dnn::view{});
  return own.work.finish();
}

#endif // HIPIFY_HALF_DNN_CONVOLUTION_H
