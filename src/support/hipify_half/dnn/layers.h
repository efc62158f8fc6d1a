// cuDNN's activation, softmax, pooling, batch normalization and dropout.

#ifndef HIPIFY_HALF_DNN_LAYERS_H
#define HIPIFY_HALF_DNN_LAYERS_H

#include "call.h"

namespace hipify_half::dnn {

inline miopenActivationDescriptor_t
activation(call &work, const cudnnActivationStruct &how) {
  // In the order of cuDNN's modes.
  const miopenActivationMode_t modes[] = {
      miopenActivationLOGISTIC, miopenActivationRELU,
      miopenActivationTANH,     miopenActivationCLIPPEDRELU,
      miopenActivationELU,      miopenActivationPASTHRU};
  if (!work.require(static_cast<size_t>(how.mode) < std::size(modes)))
    return nullptr;
  auto *const made = work.make(miopenCreateActivationDescriptor,
                               miopenDestroyActivationDescriptor);
  // MIOpen's tanh is beta * tanh(alpha * x).
  work.step(miopenSetActivationDescriptor, made, modes[how.mode],
            how.mode == CUDNN_ACTIVATION_TANH ? 1 : how.coefficient, 1.0, 1.0);
  return made;
}

inline void activate(call &work, const cudnnActivationStruct &how,
                     const tensor &x_shape, const void *x,
                     const tensor &y_shape, void *y) {
  work.run(miopenActivationForward, activation(work, how), &one,
           work.describe(in_order_of(y_shape, x_shape)), x, &zero,
           work.describe(in_order_of(y_shape, y_shape)), y);
}

/// MIOpen sums over and within channels only in four packed dimensions, with
/// the channels second. This views `shape` so, if it lies in memory as `model`
/// does.
inline miopenTensorDescriptor_t by_channel(call &work, cudnnSoftmaxMode_t mode,
                                           const tensor &shape,
                                           const tensor &model) {
  const sizes &all = shape.dimensions;
  const auto is_packed_as = [&](cudnnTensorFormat_t format) {
    const tensor packed{shape.type, all, packed_strides(all, format)};
    return in_order_of(packed, shape).strides ==
               in_order_of(packed, packed).strides &&
           in_order_of(packed, model).strides ==
               in_order_of(packed, packed).strides;
  };
  if (!work.require(all.size() >= 2 && all == model.dimensions))
    return nullptr;
  const int places =
      std::accumulate(all.begin() + 2, all.end(), 1, std::multiplies<>());
  const bool channels_last = !is_packed_as(CUDNN_TENSOR_NCHW);
  work.require(!channels_last || is_packed_as(CUDNN_TENSOR_NHWC),
               CUDNN_STATUS_NOT_SUPPORTED);
  const sizes rows = mode == CUDNN_SOFTMAX_MODE_INSTANCE
                         ? sizes{all[0], all[1] * places, 1, 1}
                     : channels_last ? sizes{all[0] * places, all[1], 1, 1}
                                     : sizes{all[0], all[1], places, 1};
  return work.describe(
      {shape.type, rows, packed_strides(rows, CUDNN_TENSOR_NCHW)});
}

inline miopenPoolingDescriptor_t pooling(call &work,
                                         const cudnnPoolingStruct &how) {
  auto *const made =
      work.make(miopenCreatePoolingDescriptor, miopenDestroyPoolingDescriptor);
  work.step(miopenSetNdPoolingDescriptor, made,
            how.mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
                ? miopenPoolingAverageInclusive
            : how.mode == CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING
                ? miopenPoolingAverage
                : miopenPoolingMax,
            static_cast<int>(how.window.size()), how.window.data(),
            how.padding.data(), how.strides.data());
  // The default index has 8 bits, too few for large windows.
  work.step(miopenSetPoolingIndexType, made, miopenIndexUint32);
  work.step(miopenSetPoolingWorkSpaceIndexMode, made,
            miopenPoolingWorkspaceIndexImage);
  return made;
}

inline miopenBatchNormMode_t mode_of(cudnnBatchNormMode_t mode) {
  return mode == CUDNN_BATCHNORM_PER_ACTIVATION ? miopenBNPerActivation
                                                : miopenBNSpatial;
}

/// MIOpen's batch normalization takes its inputs without `const`.
inline void *input(const void *pointer) { return const_cast<void *>(pointer); }

/// With `saved_mask`, the mask comes from the reserved memory.
inline miopenDropoutDescriptor_t dropout(call &work,
                                         const cudnnDropoutStruct &how,
                                         const tensor &shape, bool saved_mask) {
  // MIOpen would take bf16 for float.
  work.require(shape.type != CUDNN_DATA_BFLOAT16, CUDNN_STATUS_NOT_SUPPORTED);
  auto *const made =
      work.make(miopenCreateDropoutDescriptor, miopenDestroyDropoutDescriptor);
  work.step(miopenRestoreDropoutDescriptor, made, work.context->library,
            how.probability, how.states, how.state_bytes, how.seed, saved_mask,
            false, MIOPEN_RNG_PSEUDO_XORWOW);
  return made;
}

/// MIOpen's states do not move on, so each mask needs a seed of its own. It is
/// set through another descriptor, since MIOpen builds a kernel for each seed
/// that it finds in the one that it runs.
inline void reseed(call &work, cudnnDropoutStruct &how) {
  auto *const seeding =
      work.make(miopenCreateDropoutDescriptor, miopenDestroyDropoutDescriptor);
  work.step(miopenSetDropoutDescriptor, seeding, work.context->library,
            how.probability, how.states, how.state_bytes,
            how.seed + 0x9e3779b97f4a7c15ULL * how.masks_drawn++, false, false,
            MIOPEN_RNG_PSEUDO_XORWOW);
}

} // namespace hipify_half::dnn

inline cudnnStatus_t
cudnnActivationForward(cudnnHandle_t handle, cudnnActivationDescriptor_t how,
                       const void *alpha, cudnnTensorDescriptor_t x_shape,
                       const void *x, const void *beta,
                       cudnnTensorDescriptor_t y_shape, void *y) {
  return hipify_half::dnn::blended(
      handle, {how, x_shape}, alpha, beta, y_shape, y,
      [&](hipify_half::dnn::call &work, void *result) {
        hipify_half::dnn::activate(work, *how, *x_shape, x, *y_shape, result);
      });
}

inline cudnnStatus_t
cudnnActivationBackward(cudnnHandle_t handle, cudnnActivationDescriptor_t how,
                        const void *alpha, cudnnTensorDescriptor_t y_shape,
                        const void *y, cudnnTensorDescriptor_t dy_shape,
                        const void *dy, cudnnTensorDescriptor_t x_shape,
                        const void *x, const void *beta,
                        cudnnTensorDescriptor_t dx_shape, void *dx) {
  namespace dnn = hipify_half::dnn;
  return dnn::blended(
      handle, {how, y_shape, dy_shape, x_shape}, alpha, beta, dx_shape, dx,
      [&](dnn::call &work, void *result) {
        const auto ordered = [&](cudnnTensorDescriptor_t shape) {
          return work.describe(dnn::in_order_of(*dx_shape, *shape));
        };
        work.run(miopenActivationBackward, dnn::activation(work, *how),
                 &dnn::one, ordered(y_shape), y, ordered(dy_shape), dy,
                 ordered(x_shape), x, &dnn::zero, ordered(dx_shape), result);
      });
}

// The libraries number the softmax algorithms alike.

inline cudnnStatus_t cudnnSoftmaxForward(
    cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
    cudnnSoftmaxMode_t mode, const void *alpha, cudnnTensorDescriptor_t x_shape,
    const void *x, const void *beta, cudnnTensorDescriptor_t y_shape, void *y) {
  namespace dnn = hipify_half::dnn;
  return dnn::blended(handle, {x_shape}, alpha, beta, y_shape, y,
                      [&](dnn::call &work, void *result) {
                        const auto rows = [&](cudnnTensorDescriptor_t shape) {
                          return dnn::by_channel(work, mode, *shape, *y_shape);
                        };
                        work.run(
                            miopenSoftmaxForward_V2, &dnn::one, rows(x_shape),
                            x, &dnn::zero, rows(y_shape), result,
                            static_cast<miopenSoftmaxAlgorithm_t>(algorithm),
                            MIOPEN_SOFTMAX_MODE_CHANNEL);
                      });
}

inline cudnnStatus_t cudnnSoftmaxBackward(
    cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
    cudnnSoftmaxMode_t mode, const void *alpha, cudnnTensorDescriptor_t y_shape,
    const void *y, cudnnTensorDescriptor_t dy_shape, const void *dy,
    const void *beta, cudnnTensorDescriptor_t dx_shape, void *dx) {
  namespace dnn = hipify_half::dnn;
  return dnn::blended(
      handle, {y_shape, dy_shape}, alpha, beta, dx_shape, dx,
      [&](dnn::call &work, void *result) {
        const auto rows = [&](cudnnTensorDescriptor_t shape) {
          return dnn::by_channel(work, mode, *shape, *dx_shape);
        };
        work.run(miopenSoftmaxBackward_V2, &dnn::one, rows(y_shape), y,
                 rows(dy_shape), dy, &dnn::zero, rows(dx_shape), result,
                 static_cast<miopenSoftmaxAlgorithm_t>(algorithm),
                 MIOPEN_SOFTMAX_MODE_CHANNEL);
      });
}

inline cudnnStatus_t
cudnnPoolingForward(cudnnHandle_t handle, cudnnPoolingDescriptor_t how,
                    const void *alpha, cudnnTensorDescriptor_t x_shape,
                    const void *x, const void *beta,
                    cudnnTensorDescriptor_t y_shape, void *y) {
  namespace dnn = hipify_half::dnn;
  return dnn::blended(handle, {how, x_shape}, alpha, beta, y_shape, y,
                      [&](dnn::call &work, void *result) {
                        work.run(miopenPoolingForward, dnn::pooling(work, *how),
                                 &dnn::one, work.describe(*x_shape), x,
                                 &dnn::zero, work.describe(*y_shape), result,
                                 false, nullptr, size_t{0});
                      });
}

/// MIOpen needs the places of the maxima from a forward pass, so this makes
/// one.
inline cudnnStatus_t
cudnnPoolingBackward(cudnnHandle_t handle, cudnnPoolingDescriptor_t how,
                     const void *alpha, cudnnTensorDescriptor_t y_shape,
                     const void *y, cudnnTensorDescriptor_t dy_shape,
                     const void *dy, cudnnTensorDescriptor_t x_shape,
                     const void *x, const void *beta,
                     cudnnTensorDescriptor_t dx_shape, void *dx) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle, {how, alpha, dy_shape, beta, dx_shape});
  if (!work.is_sound())
    return work.finish();
  auto *const window = dnn::pooling(work, *how);
  // Averages need neither x nor y, which may then be null.
  auto *const of_x = work.describe(x_shape != nullptr ? *x_shape : *dx_shape);
  const dnn::tensor &pooled = y_shape != nullptr ? *y_shape : *dy_shape;
  auto *const of_y = work.describe(pooled);
  void *maxima = nullptr;
  if (how->mode == CUDNN_POOLING_MAX ||
      how->mode == CUDNN_POOLING_MAX_DETERMINISTIC) {
    size_t bytes = 0;
    work.step(miopenPoolingGetWorkSpaceSizeV2, window, of_y, &bytes);
    maxima = work.borrow(bytes);
    work.run(miopenPoolingForward, window, &dnn::one, of_x, x, &dnn::zero, of_y,
             work.borrow(dnn::bytes_of(pooled)), true, maxima, bytes);
  }
  work.blend(alpha, beta, *dx_shape, dx, [&](void *result) {
    work.run(miopenPoolingBackward, window, &dnn::one, of_y, y,
             work.describe(*dy_shape), dy, of_x, x, &dnn::zero,
             work.describe(*dx_shape), result, maxima);
  });
  return work.finish();
}

inline cudnnStatus_t cudnnBatchNormalizationForwardInference(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha,
    const void *beta, cudnnTensorDescriptor_t x_shape, const void *x,
    cudnnTensorDescriptor_t y_shape, void *y,
    cudnnTensorDescriptor_t scale_shape, const void *scale, const void *bias,
    const void *mean, const void *variance, double epsilon) {
  namespace dnn = hipify_half::dnn;
  using dnn::input;
  return dnn::blended(
      handle, {x_shape, scale_shape}, alpha, beta, y_shape, y,
      [&](dnn::call &work, void *result) {
        work.run(miopenBatchNormalizationForwardInference, dnn::mode_of(mode),
                 input(&dnn::one), input(&dnn::zero), work.describe(*x_shape),
                 x, work.describe(*y_shape), result,
                 work.describe(*scale_shape), input(scale), input(bias),
                 input(mean), input(variance), epsilon);
      });
}

inline cudnnStatus_t cudnnBatchNormalizationForwardTraining(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha,
    const void *beta, cudnnTensorDescriptor_t x_shape, const void *x,
    cudnnTensorDescriptor_t y_shape, void *y,
    cudnnTensorDescriptor_t scale_shape, const void *scale, const void *bias,
    double momentum, void *running_mean, void *running_variance, double epsilon,
    void *saved_mean, void *saved_inverse_deviation) {
  namespace dnn = hipify_half::dnn;
  using dnn::input;
  return dnn::blended(
      handle, {x_shape, scale_shape}, alpha, beta, y_shape, y,
      [&](dnn::call &work, void *result) {
        work.run(miopenBatchNormalizationForwardTraining, dnn::mode_of(mode),
                 input(&dnn::one), input(&dnn::zero), work.describe(*x_shape),
                 x, work.describe(*y_shape), result,
                 work.describe(*scale_shape), input(scale), input(bias),
                 momentum, running_mean, running_variance, epsilon, saved_mean,
                 saved_inverse_deviation);
      });
}

inline cudnnStatus_t cudnnBatchNormalizationBackward(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *data_alpha,
    const void *data_beta, const void *scale_alpha, const void *scale_beta,
    cudnnTensorDescriptor_t x_shape, const void *x,
    cudnnTensorDescriptor_t dy_shape, const void *dy,
    cudnnTensorDescriptor_t dx_shape, void *dx,
    cudnnTensorDescriptor_t scale_shape, const void *scale, void *d_scale,
    void *d_bias, double epsilon, const void *saved_mean,
    const void *saved_inverse_deviation) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle, {data_alpha, data_beta, scale_alpha, scale_beta,
                          x_shape, dy_shape, dx_shape, scale_shape});
  if (work.is_sound())
    work.blend(data_alpha, data_beta, *dx_shape, dx, [&](void *data) {
      work.blend(
          scale_alpha, scale_beta, *scale_shape, d_scale, [&](void *scales) {
            work.blend(
                scale_alpha, scale_beta, *scale_shape, d_bias,
                [&](void *biases) {
                  work.run(miopenBatchNormalizationBackward, dnn::mode_of(mode),
                           &dnn::one, &dnn::zero, &dnn::one, &dnn::zero,
                           work.describe(*x_shape), x, work.describe(*dy_shape),
                           dy, work.describe(*dx_shape), data,
                           work.describe(*scale_shape), scale, scales, biases,
                           epsilon, saved_mean, saved_inverse_deviation);
                });
          });
    });
  return work.finish();
}

inline cudnnStatus_t cudnnDropoutGetStatesSize(cudnnHandle_t handle,
                                               size_t *bytes) {
  hipify_half::dnn::call work(handle, {bytes});
  work.run(miopenDropoutGetStatesSize, bytes);
  return work.finish();
}

/// A byte of the mask for each element.
inline cudnnStatus_t
cudnnDropoutGetReserveSpaceSize(cudnnTensorDescriptor_t shape, size_t *bytes) {
  if (shape != nullptr)
    *bytes = std::accumulate(shape->dimensions.begin(), shape->dimensions.end(),
                             size_t{1}, std::multiplies<>());
  return hipify_half::dnn::bad_unless(shape != nullptr);
}

/// Without states, this only changes the probability.
inline cudnnStatus_t cudnnSetDropoutDescriptor(cudnnDropoutDescriptor_t target,
                                               cudnnHandle_t, float probability,
                                               void *states, size_t bytes,
                                               unsigned long long seed) {
  const bool is_probability = probability >= 0 && probability <= 1;
  if (target == nullptr || !is_probability)
    return CUDNN_STATUS_BAD_PARAM;
  if (states != nullptr)
    *target = {probability, states, bytes, seed, 0};
  target->probability = probability;
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t
cudnnDropoutForward(cudnnHandle_t handle, cudnnDropoutDescriptor_t how,
                    cudnnTensorDescriptor_t x_shape, const void *x,
                    cudnnTensorDescriptor_t y_shape, void *y, void *mask,
                    size_t mask_bytes) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle, {how, x_shape, y_shape});
  if (!work.is_sound())
    return work.finish();
  auto *const of_x = work.describe(dnn::in_order_of(*x_shape, *x_shape));
  dnn::reseed(work, *how);
  work.run(miopenDropoutForward, dnn::dropout(work, *how, *x_shape, false),
           of_x, of_x, x, work.describe(dnn::in_order_of(*x_shape, *y_shape)),
           y, mask, mask_bytes);
  return work.finish();
}

inline cudnnStatus_t
cudnnDropoutBackward(cudnnHandle_t handle, cudnnDropoutDescriptor_t how,
                     cudnnTensorDescriptor_t dy_shape, const void *dy,
                     cudnnTensorDescriptor_t dx_shape, void *dx, void *mask,
                     size_t mask_bytes) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle, {how, dy_shape, dx_shape, mask});
  if (!work.is_sound())
    return work.finish();
  auto *const of_dx = work.describe(dnn::in_order_of(*dx_shape, *dx_shape));
  work.run(miopenDropoutBackward, dnn::dropout(work, *how, *dx_shape, true),
           of_dx, work.describe(dnn::in_order_of(*dx_shape, *dy_shape)), dy,
           of_dx, dx, mask, mask_bytes);
  return work.finish();
}

#endif // HIPIFY_HALF_DNN_LAYERS_H
