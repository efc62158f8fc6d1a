// cuDNN's arithmetic on whole tensors.

#ifndef HIPIFY_HALF_DNN_TENSOR_MATH_H
#define HIPIFY_HALF_DNN_TENSOR_MATH_H

#include "call.h"

#include <cstring>
#include <hip/hip_fp16.h>

namespace hipify_half::dnn {

/// c = alpha * a + beta * c, with a broadcast.
inline void add(call &work, float alpha, const tensor &a_shape, const void *a,
                float beta, const tensor &c_shape, void *c) {
  if (beta == 0)
    work.run(miopenSetTensor, work.describe(in_order_of(c_shape, c_shape)), c,
             &zero);
  work.combine(miopenTensorOpAdd, beta, c_shape, c, alpha, a_shape, a, 0,
               c_shape, c);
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
  dnn::call work(handle, {alpha, a_shape, beta, c_shape});
  if (work.is_sound())
    dnn::add(work, dnn::number(alpha), *a_shape, a, dnn::number(beta), *c_shape,
             c);
  return work.finish();
}

inline cudnnStatus_t
cudnnOpTensor(cudnnHandle_t handle, cudnnOpTensorDescriptor_t how,
              const void *alpha_a, cudnnTensorDescriptor_t a_shape,
              const void *a, const void *alpha_b,
              cudnnTensorDescriptor_t b_shape, const void *b, const void *beta,
              cudnnTensorDescriptor_t c_shape, void *c) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle,
                 {how, alpha_a, a_shape, alpha_b, b_shape, beta, c_shape});
  if (!work.is_sound())
    return work.finish();
  if (dnn::number(beta) == 0 && c != a && c != b)
    work.run(miopenSetTensor,
             work.describe(dnn::in_order_of(*c_shape, *c_shape)), c,
             &dnn::zero);
  // The libraries number these four operations alike.
  work.combine(static_cast<miopenTensorOp_t>(how->operation),
               dnn::number(alpha_a), *a_shape, a, dnn::number(alpha_b),
               *b_shape, b, dnn::number(beta), *c_shape, c);
  return work.finish();
}

inline cudnnStatus_t cudnnScaleTensor(cudnnHandle_t handle,
                                      cudnnTensorDescriptor_t shape, void *y,
                                      const void *alpha) {
  hipify_half::dnn::call work(handle, {shape, alpha});
  if (work.is_sound())
    work.scale(hipify_half::dnn::number(alpha), *shape, y);
  return work.finish();
}

/// cuDNN takes the value in the tensor's type, and MIOpen as a float.
inline cudnnStatus_t cudnnSetTensor(cudnnHandle_t handle,
                                    cudnnTensorDescriptor_t shape, void *y,
                                    const void *value) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle, {shape, value});
  if (!work.is_sound())
    return work.finish();
  const float wide = dnn::widened(shape->type, value);
  work.run(miopenSetTensor, work.describe(dnn::in_order_of(*shape, *shape)), y,
           &wide);
  return work.finish();
}

/// MIOpen cannot convert between types here.
inline cudnnStatus_t cudnnTransformTensor(
    cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t x_shape,
    const void *x, const void *beta, cudnnTensorDescriptor_t y_shape, void *y) {
  namespace dnn = hipify_half::dnn;
  dnn::call work(handle, {alpha, x_shape, beta, y_shape});
  if (work.is_sound() && work.require(x_shape->type == y_shape->type &&
                                          x_shape->type != CUDNN_DATA_BFLOAT16,
                                      CUDNN_STATUS_NOT_SUPPORTED))
    work.blend(alpha, beta, *y_shape, y, [&](void *result) {
      work.run(miopenTransformTensor, &dnn::one, work.describe(*x_shape), x,
               &dnn::zero, work.describe(*y_shape), result);
    });
  return work.finish();
}

#endif // HIPIFY_HALF_DNN_TENSOR_MATH_H
