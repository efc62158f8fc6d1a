// cuDNN's arithmetic on each element of a tensor, which our own kernel does.

#ifndef HIPIFY_HALF_DNN_TENSOR_MATH_H
#define HIPIFY_HALF_DNN_TENSOR_MATH_H

#include "call.h"

#include <cstring>
#include <hip/hip_fp16.h>

namespace hipify_half::dnn {

inline elementwise::formula scaled(float first, float second,
                                   const void *beta) {
  elementwise::formula how;
  how.scales[0] = first;
  how.scales[1] = second;
  how.beta = number(beta);
  return how;
}

inline elementwise::formula activated(call &work,
                                      const cudnnActivationStruct &given,
                                      const void *alpha, const void *beta) {
  using elementwise::activation;
  // In the order of cuDNN's modes.
  const activation curves[] = {activation::sigmoid, activation::relu,
                               activation::tanh,    activation::clipped_relu,
                               activation::elu,     activation::identity};
  elementwise::formula how;
  if (work.require(static_cast<size_t>(given.mode) < std::size(curves)))
    how.curve = curves[given.mode];
  how.coefficient = static_cast<float>(given.coefficient);
  how.propagates_nan = given.nans == CUDNN_PROPAGATE_NAN;
  how.alpha = number(alpha);
  how.beta = number(beta);
  return how;
}

inline float widened(cudnnDataType_t type, const void *value) {
  if (element_bytes(type) != 2)
    return number(value);
  if (type == CUDNN_DATA_HALF)
    return __half2float(*static_cast<const __half *>(value));
  unsigned short bits;
  std::memcpy(&bits, value, sizeof bits);
  const unsigned upper = unsigned{bits} << 16;
  float wide;
  std::memcpy(&wide, &upper, sizeof wide);
  return wide;
}

} // namespace hipify_half::dnn

inline cudnnStatus_t cudnnAddTensor(cudnnHandle_t handle, const void *alpha,
                                    cudnnTensorDescriptor_t a_shape,
                                    const void *a, const void *beta,
                                    cudnnTensorDescriptor_t c_shape, void *c) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(handle, {alpha, a_shape, beta, c_shape},
                      [&](dnn::call &work) {
                        work.compute(dnn::scaled(dnn::number(alpha), 1, beta),
                                     {*c_shape, c}, {*a_shape, a});
                      });
}

inline cudnnStatus_t cudnnTransformTensor(
    cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t x_shape,
    const void *x, const void *beta, cudnnTensorDescriptor_t y_shape, void *y) {
  if (x_shape != nullptr && y_shape != nullptr &&
      x_shape->dimensions != y_shape->dimensions)
    return CUDNN_STATUS_BAD_PARAM;
  return cudnnAddTensor(handle, alpha, x_shape, x, beta, y_shape, y);
}

inline cudnnStatus_t cudnnScaleTensor(cudnnHandle_t handle,
                                      cudnnTensorDescriptor_t shape, void *y,
                                      const void *alpha) {
  return cudnnAddTensor(handle, alpha, shape, y, &hipify_half::dnn::zero, shape,
                        y);
}

inline cudnnStatus_t
cudnnOpTensor(cudnnHandle_t handle, cudnnOpTensorDescriptor_t given,
              const void *alpha_a, cudnnTensorDescriptor_t a_shape,
              const void *a, const void *alpha_b,
              cudnnTensorDescriptor_t b_shape, const void *b, const void *beta,
              cudnnTensorDescriptor_t c_shape, void *c) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(
      handle, {given, alpha_a, a_shape, alpha_b, b_shape, beta, c_shape},
      [&](dnn::call &work) {
        auto how =
            dnn::scaled(dnn::number(alpha_a), dnn::number(alpha_b), beta);
        work.require(static_cast<unsigned>(given->operation) <=
                         CUDNN_OP_TENSOR_MAX,
                     CUDNN_STATUS_NOT_SUPPORTED);
        // These four are numbered alike.
        how.combine = static_cast<hipify_half::elementwise::combination>(
            given->operation);
        how.propagates_nan = given->nans == CUDNN_PROPAGATE_NAN;
        work.compute(how, {*c_shape, c}, {*a_shape, a}, {*b_shape, b});
      });
}

/// `value` has the tensor's type.
inline cudnnStatus_t cudnnSetTensor(cudnnHandle_t handle,
                                    cudnnTensorDescriptor_t shape, void *y,
                                    const void *value) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(handle, {shape, value}, [&](dnn::call &work) {
    if (work.require_known_type(*shape))
      work.compute(dnn::scaled(dnn::widened(shape->type, value), 1, &dnn::zero),
                   {*shape, y});
  });
}

inline cudnnStatus_t
cudnnActivationForward(cudnnHandle_t handle, cudnnActivationDescriptor_t how,
                       const void *alpha, cudnnTensorDescriptor_t x_shape,
                       const void *x, const void *beta,
                       cudnnTensorDescriptor_t y_shape, void *y) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(
      handle, {how, alpha, x_shape, beta, y_shape}, [&](dnn::call &work) {
        work.require(x_shape->dimensions == y_shape->dimensions);
        work.compute(dnn::activated(work, *how, alpha, beta), {*y_shape, y},
                     {*x_shape, x});
      });
}

inline cudnnStatus_t
cudnnActivationBackward(cudnnHandle_t handle, cudnnActivationDescriptor_t given,
                        const void *alpha, cudnnTensorDescriptor_t y_shape,
                        const void *y, cudnnTensorDescriptor_t dy_shape,
                        const void *dy, cudnnTensorDescriptor_t x_shape,
                        const void *x, const void *beta,
                        cudnnTensorDescriptor_t dx_shape, void *dx) {
  namespace dnn = hipify_half::dnn;
  return dnn::perform(
      handle, {given, alpha, y_shape, dy_shape, x_shape, beta, dx_shape},
      [&](dnn::call &work) {
        auto how = dnn::activated(work, *given, alpha, beta);
        how.combine = hipify_half::elementwise::combination::slope;
        work.require(dy_shape->dimensions == dx_shape->dimensions);
        work.compute(how, {*dx_shape, dx}, {*dy_shape, dy}, {*x_shape, x},
                     {*y_shape, y});
      });
}

#endif // HIPIFY_HALF_DNN_TENSOR_MATH_H
