// cuDNN's softmax, pooling, batch normalization and dropout.

#ifndef HIPIFY_HALF_DNN_LAYERS_H
#define HIPIFY_HALF_DNN_LAYERS_H

#include "call.h"

namespace hipify_half::dnn {

/// How pooling, batch normalization and dropout are given `shape`. They keep to
/// half if `model`, the call's main tensor, has that type.
inline tensor for_layer(const tensor &shape, const tensor &model) {
  return packed(
      shape, model.type == CUDNN_DATA_HALF ? CUDNN_DATA_HALF : CUDNN_DATA_FLOAT,
      CUDNN_TENSOR_NCHW);
}

/// How sums over or within channels are given their tensors: in float, since
/// MIOpen would add halves as halves.
struct channel_rows {
  channel_rows(call &work, cudnnSoftmaxMode_t mode, const tensor &model)
      : working(packed(model, CUDNN_DATA_FLOAT, format_of(model))) {
    const sizes &all = model.dimensions;
    if (!work.require(all.size() >= 2))
      return;
    const int places =
        std::accumulate(all.begin() + 2, all.end(), 1, std::multiplies<>());
    const sizes rows = mode == CUDNN_SOFTMAX_MODE_INSTANCE
                           ? sizes{all[0], all[1] * places, 1, 1}
                       : format_of(model) == CUDNN_TENSOR_NHWC
                           ? sizes{all[0] * places, all[1], 1, 1}
                           : sizes{all[0], all[1], places, 1};
    described = work.describe(
        {CUDNN_DATA_FLOAT, rows, packed_strides(rows, CUDNN_TENSOR_NCHW)});
  }

  tensor working;
  /// The same memory in four dimensions with the channels second, which is all
  /// that MIOpen takes.
  miopenTensorDescriptor_t described = nullptr;
};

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

/// The scales, means and their like, which MIOpen reads and updates in place.
inline miopenTensorDescriptor_t describe_statistics(call &work,
                                                    const tensor &shape) {
  const tensor working = packed(shape, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW);
  work.require(are_alike(shape, working), CUDNN_STATUS_NOT_SUPPORTED);
  return work.describe(working);
}

/// With `saved_mask`, the mask comes from the reserved memory.
inline miopenDropoutDescriptor_t
dropout(call &work, const cudnnDropoutStruct &how, bool saved_mask) {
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

// The libraries number the softmax algorithms alike.

inline cudnnStatus_t cudnnSoftmaxForward(
    cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
    cudnnSoftmaxMode_t mode, const void *alpha, cudnnTensorDescriptor_t x_shape,
    const void *x, const void *beta, cudnnTensorDescriptor_t y_shape, void *y) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(handle, {x_shape, y_shape}, [&](dnn::call &work) {
    const dnn::channel_rows rows(work, mode, *y_shape);
    work.blend(alpha, beta, {*y_shape, y}, rows.working, [&](void *result) {
      work.run(miopenSoftmaxForward_V2, &dnn::one, rows.described,
               work.staged({*x_shape, x}, rows.working), &dnn::zero,
               rows.described, result,
               static_cast<miopenSoftmaxAlgorithm_t>(algorithm),
               MIOPEN_SOFTMAX_MODE_CHANNEL);
    });
  });
}

inline cudnnStatus_t cudnnSoftmaxBackward(
    cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
    cudnnSoftmaxMode_t mode, const void *alpha, cudnnTensorDescriptor_t y_shape,
    const void *y, cudnnTensorDescriptor_t dy_shape, const void *dy,
    const void *beta, cudnnTensorDescriptor_t dx_shape, void *dx) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(
      handle, {y_shape, dy_shape, dx_shape}, [&](dnn::call &work) {
        const dnn::channel_rows rows(work, mode, *dx_shape);
        work.blend(
            alpha, beta, {*dx_shape, dx}, rows.working, [&](void *result) {
              work.run(miopenSoftmaxBackward_V2, &dnn::one, rows.described,
                       work.staged({*y_shape, y}, rows.working), rows.described,
                       work.staged({*dy_shape, dy}, rows.working), &dnn::zero,
                       rows.described, result,
                       static_cast<miopenSoftmaxAlgorithm_t>(algorithm),
                       MIOPEN_SOFTMAX_MODE_CHANNEL);
            });
      });
}

inline cudnnStatus_t
cudnnPoolingForward(cudnnHandle_t handle, cudnnPoolingDescriptor_t how,
                    const void *alpha, cudnnTensorDescriptor_t x_shape,
                    const void *x, const void *beta,
                    cudnnTensorDescriptor_t y_shape, void *y) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(handle, {how, x_shape, y_shape}, [&](dnn::call &work) {
    const dnn::tensor whole = dnn::for_layer(*x_shape, *x_shape),
                      pooled = dnn::for_layer(*y_shape, *x_shape);
    work.blend(alpha, beta, {*y_shape, y}, pooled, [&](void *result) {
      work.run(miopenPoolingForward, dnn::pooling(work, *how), &dnn::one,
               work.describe(whole), work.staged({*x_shape, x}, whole),
               &dnn::zero, work.describe(pooled), result, false, nullptr,
               size_t{0});
    });
  });
}

/// MIOpen needs the places of the maxima from a forward pass, so this makes
/// one.
inline cudnnStatus_t cudnnPoolingBackward(
    cudnnHandle_t handle, cudnnPoolingDescriptor_t how, const void *alpha,
    cudnnTensorDescriptor_t, const void *, cudnnTensorDescriptor_t dy_shape,
    const void *dy, cudnnTensorDescriptor_t x_shape, const void *x,
    const void *beta, cudnnTensorDescriptor_t dx_shape, void *dx) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(handle, {how, dy_shape, dx_shape}, [&](dnn::call &work) {
    const dnn::tensor whole = dnn::for_layer(*dx_shape, *dx_shape),
                      pooled = dnn::for_layer(*dy_shape, *dx_shape);
    auto *const window = dnn::pooling(work, *how);
    auto *const of_x = work.describe(whole), *const of_y =
                                                 work.describe(pooled);
    void *maxima = nullptr;
    // Averages need no x, which may then be null.
    if ((how->mode == CUDNN_POOLING_MAX ||
         how->mode == CUDNN_POOLING_MAX_DETERMINISTIC) &&
        work.require(x_shape != nullptr)) {
      size_t bytes = 0;
      work.step(miopenPoolingGetWorkSpaceSizeV2, window, of_y, &bytes);
      maxima = work.borrow(bytes);
      work.run(miopenPoolingForward, window, &dnn::one, of_x,
               work.staged({*x_shape, x}, whole), &dnn::zero, of_y,
               work.borrow(dnn::bytes_of(pooled)), true, maxima, bytes);
    }
    // MIOpen reads neither x nor y here.
    work.blend(alpha, beta, {*dx_shape, dx}, whole, [&](void *result) {
      work.run(miopenPoolingBackward, window, &dnn::one, of_y, nullptr, of_y,
               work.staged({*dy_shape, dy}, pooled), of_x, nullptr, &dnn::zero,
               of_x, result, maxima);
    });
  });
}

inline cudnnStatus_t cudnnBatchNormalizationForwardInference(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha,
    const void *beta, cudnnTensorDescriptor_t x_shape, const void *x,
    cudnnTensorDescriptor_t y_shape, void *y,
    cudnnTensorDescriptor_t scale_shape, const void *scale, const void *bias,
    const void *mean, const void *variance, double epsilon) {
  namespace dnn = hipify_half::dnn;
  using dnn::input;
  return dnn::perform(
      handle, {x_shape, y_shape, scale_shape}, [&](dnn::call &work) {
        const dnn::tensor working = dnn::for_layer(*x_shape, *x_shape);
        auto *const of_data = work.describe(working);
        work.blend(alpha, beta, {*y_shape, y}, working, [&](void *result) {
          work.run(miopenBatchNormalizationForwardInference, dnn::mode_of(mode),
                   input(&dnn::one), input(&dnn::zero), of_data,
                   work.staged({*x_shape, x}, working), of_data, result,
                   dnn::describe_statistics(work, *scale_shape), input(scale),
                   input(bias), input(mean), input(variance), epsilon);
        });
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
  return dnn::perform(
      handle, {x_shape, y_shape, scale_shape}, [&](dnn::call &work) {
        const dnn::tensor working = dnn::for_layer(*x_shape, *x_shape);
        auto *const of_data = work.describe(working);
        work.blend(alpha, beta, {*y_shape, y}, working, [&](void *result) {
          work.run(miopenBatchNormalizationForwardTraining, dnn::mode_of(mode),
                   input(&dnn::one), input(&dnn::zero), of_data,
                   work.staged({*x_shape, x}, working), of_data, result,
                   dnn::describe_statistics(work, *scale_shape), input(scale),
                   input(bias), momentum, running_mean, running_variance,
                   epsilon, saved_mean, saved_inverse_deviation);
        });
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
  return dnn::perform(
      handle, {x_shape, dy_shape, dx_shape, scale_shape}, [&](dnn::call &work) {
        const dnn::tensor working = dnn::for_layer(*x_shape, *x_shape);
        auto *const of_data = work.describe(working);
        const auto into_row = [&](void *row, auto write) {
          work.blend(scale_alpha, scale_beta, {*scale_shape, row}, *scale_shape,
                     write);
        };
        work.blend(
            data_alpha, data_beta, {*dx_shape, dx}, working, [&](void *data) {
              into_row(d_scale, [&](void *scales) {
                into_row(d_bias, [&](void *biases) {
                  work.run(miopenBatchNormalizationBackward, dnn::mode_of(mode),
                           &dnn::one, &dnn::zero, &dnn::one, &dnn::zero,
                           of_data, work.staged({*x_shape, x}, working),
                           of_data, work.staged({*dy_shape, dy}, working),
                           of_data, data,
                           dnn::describe_statistics(work, *scale_shape), scale,
                           scales, biases, epsilon, saved_mean,
                           saved_inverse_deviation);
                });
              });
            });
      });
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
  return dnn::perform(handle, {how, x_shape, y_shape}, [&](dnn::call &work) {
    const dnn::tensor working = dnn::for_layer(*x_shape, *x_shape);
    auto *const of_data = work.describe(working);
    dnn::reseed(work, *how);
    work.blend(&dnn::one, &dnn::zero, {*y_shape, y}, working,
               [&](void *result) {
                 work.run(miopenDropoutForward, dnn::dropout(work, *how, false),
                          of_data, of_data, work.staged({*x_shape, x}, working),
                          of_data, result, mask, mask_bytes);
               });
  });
}

inline cudnnStatus_t
cudnnDropoutBackward(cudnnHandle_t handle, cudnnDropoutDescriptor_t how,
                     cudnnTensorDescriptor_t dy_shape, const void *dy,
                     cudnnTensorDescriptor_t dx_shape, void *dx, void *mask,
                     size_t mask_bytes) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(
      handle, {how, dy_shape, dx_shape, mask}, [&](dnn::call &work) {
        const dnn::tensor working = dnn::for_layer(*dx_shape, *dx_shape);
        auto *const of_data = work.describe(working);
        work.blend(
            &dnn::one, &dnn::zero, {*dx_shape, dx}, working, [&](void *result) {
              work.run(miopenDropoutBackward, dnn::dropout(work, *how, true),
                       of_data, of_data, work.staged({*dy_shape, dy}, working),
                       of_data, result, mask, mask_bytes);
            });
      });
}

#endif // HIPIFY_HALF_DNN_LAYERS_H
