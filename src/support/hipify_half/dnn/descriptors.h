// The functions of cuDNN that make and fill descriptors.

#ifndef HIPIFY_HALF_DNN_DESCRIPTORS_H
#define HIPIFY_HALF_DNN_DESCRIPTORS_H

#include "types.h"

#include <algorithm>
#include <initializer_list>
#include <new>

namespace hipify_half::dnn {

inline size_t element_bytes(cudnnDataType_t type) {
  switch (type) {
  case CUDNN_DATA_DOUBLE:
  case CUDNN_DATA_INT64:
    return 8;
  case CUDNN_DATA_FLOAT:
  case CUDNN_DATA_INT32:
    return 4;
  case CUDNN_DATA_HALF:
  case CUDNN_DATA_BFLOAT16:
    return 2;
  default:
    return 1;
  }
}

/// From the first element to the last.
inline size_t bytes_of(const tensor &shape) {
  size_t last = 0;
  for (size_t i = 0; i < shape.dimensions.size(); ++i)
    last += static_cast<size_t>(shape.dimensions[i] - 1) * shape.strides[i];
  return (last + 1) * element_bytes(shape.type);
}

inline sizes packed_strides(const sizes &dimensions,
                            cudnnTensorFormat_t format) {
  sizes strides(dimensions.size());
  const bool channels_last = format == CUDNN_TENSOR_NHWC && strides.size() > 1;
  unsigned step = channels_last ? dimensions[1] : 1;
  for (size_t i = strides.size(); i-- > 0;) {
    const bool is_innermost = channels_last && i == 1;
    strides[i] = is_innermost ? 1 : static_cast<int>(step);
    step *= is_innermost ? 1 : dimensions[i];
  }
  return strides;
}

inline bool are_at_least(int least, const sizes &values) {
  return std::all_of(values.begin(), values.end(),
                     [&](int value) { return value >= least; });
}

inline cudnnStatus_t bad_unless(bool holds) {
  return holds ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_BAD_PARAM;
}

/// Empty where `count` is no number of dimensions.
inline sizes list(const int *values, int count) {
  return values != nullptr && count > 0 && count <= CUDNN_DIM_MAX
             ? sizes(values, values + count)
             : sizes();
}

inline cudnnStatus_t set(tensor *target, cudnnDataType_t type,
                         const sizes &dimensions, const sizes &strides) {
  if (target == nullptr || dimensions.empty() ||
      dimensions.size() != strides.size() || !are_at_least(1, dimensions) ||
      !are_at_least(1, strides))
    return CUDNN_STATUS_BAD_PARAM;
  *target = {type, dimensions, strides};
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t set(tensor *target, cudnnDataType_t type,
                         const sizes &dimensions, cudnnTensorFormat_t format) {
  return format == CUDNN_TENSOR_NCHW_VECT_C
             ? CUDNN_STATUS_NOT_SUPPORTED
             : set(target, type, dimensions,
                   packed_strides(dimensions, format));
}

/// Callers may pass null for what they do not want.
template <class T, class Value> void give(T *target, Value value) {
  if (target != nullptr)
    *target = static_cast<T>(value);
}

inline void give(std::initializer_list<int *> targets, const sizes &values) {
  for (size_t i = 0; i < targets.size(); ++i)
    give(targets.begin()[i], i < values.size() ? values[i] : 1);
}

inline void give(int *target, int most, const sizes &values) {
  if (target != nullptr)
    std::copy_n(values.begin(), std::min(most, static_cast<int>(values.size())),
                target);
}

/// How many places a window of this span has along one dimension.
inline int places(int size, int padding, int span, int stride) {
  return 1 + (size + 2 * padding - span) / stride;
}

} // namespace hipify_half::dnn

#define HIPIFY_HALF_DESCRIPTOR(Kind)                                           \
  inline cudnnStatus_t cudnnCreate##Kind##Descriptor(                          \
      cudnn##Kind##Struct **created) {                                         \
    *created = new (std::nothrow) cudnn##Kind##Struct();                       \
    return *created != nullptr ? CUDNN_STATUS_SUCCESS                          \
                               : CUDNN_STATUS_ALLOC_FAILED;                    \
  }                                                                            \
  inline cudnnStatus_t cudnnDestroy##Kind##Descriptor(                         \
      cudnn##Kind##Struct *descriptor) {                                       \
    delete descriptor;                                                         \
    return CUDNN_STATUS_SUCCESS;                                               \
  }
HIPIFY_HALF_DESCRIPTOR(Tensor)
HIPIFY_HALF_DESCRIPTOR(Filter)
HIPIFY_HALF_DESCRIPTOR(Convolution)
HIPIFY_HALF_DESCRIPTOR(Pooling)
HIPIFY_HALF_DESCRIPTOR(Activation)
HIPIFY_HALF_DESCRIPTOR(OpTensor)
HIPIFY_HALF_DESCRIPTOR(Dropout)
#undef HIPIFY_HALF_DESCRIPTOR

inline size_t cudnnGetVersion() { return CUDNN_VERSION; }

inline const char *cudnnGetErrorString(cudnnStatus_t status) {
  switch (status) {
  case CUDNN_STATUS_SUCCESS:
    return "CUDNN_STATUS_SUCCESS";
  case CUDNN_STATUS_NOT_INITIALIZED:
    return "CUDNN_STATUS_NOT_INITIALIZED";
  case CUDNN_STATUS_ALLOC_FAILED:
    return "CUDNN_STATUS_ALLOC_FAILED";
  case CUDNN_STATUS_BAD_PARAM:
    return "CUDNN_STATUS_BAD_PARAM";
  case CUDNN_STATUS_INTERNAL_ERROR:
    return "CUDNN_STATUS_INTERNAL_ERROR";
  case CUDNN_STATUS_EXECUTION_FAILED:
    return "CUDNN_STATUS_EXECUTION_FAILED";
  case CUDNN_STATUS_NOT_SUPPORTED:
    return "CUDNN_STATUS_NOT_SUPPORTED";
  default:
    return "CUDNN_UNKNOWN_STATUS";
  }
}

// Tensors and filters.

inline cudnnStatus_t cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t target,
                                                cudnnDataType_t type, int count,
                                                const int *dimensions,
                                                const int *strides) {
  namespace dnn = hipify_half::dnn;
  return dnn::set(target, type, dnn::list(dimensions, count),
                  dnn::list(strides, count));
}

inline cudnnStatus_t
cudnnSetTensorNdDescriptorEx(cudnnTensorDescriptor_t target,
                             cudnnTensorFormat_t format, cudnnDataType_t type,
                             int count, const int *dimensions) {
  namespace dnn = hipify_half::dnn;
  return dnn::set(target, type, dnn::list(dimensions, count), format);
}

inline cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t target,
                                                cudnnTensorFormat_t format,
                                                cudnnDataType_t type, int n,
                                                int c, int h, int w) {
  const int dimensions[] = {n, c, h, w};
  return cudnnSetTensorNdDescriptorEx(target, format, type, 4, dimensions);
}

inline cudnnStatus_t cudnnSetTensor4dDescriptorEx(
    cudnnTensorDescriptor_t target, cudnnDataType_t type, int n, int c, int h,
    int w, int n_stride, int c_stride, int h_stride, int w_stride) {
  return hipify_half::dnn::set(target, type, {n, c, h, w},
                               {n_stride, c_stride, h_stride, w_stride});
}

inline cudnnStatus_t cudnnSetFilterNdDescriptor(cudnnFilterDescriptor_t target,
                                                cudnnDataType_t type,
                                                cudnnTensorFormat_t format,
                                                int count,
                                                const int *dimensions) {
  namespace dnn = hipify_half::dnn;
  if (target != nullptr)
    target->format = format;
  return dnn::set(target, type, dnn::list(dimensions, count), format);
}

inline cudnnStatus_t cudnnSetFilter4dDescriptor(cudnnFilterDescriptor_t target,
                                                cudnnDataType_t type,
                                                cudnnTensorFormat_t format,
                                                int k, int c, int h, int w) {
  const int dimensions[] = {k, c, h, w};
  return cudnnSetFilterNdDescriptor(target, type, format, 4, dimensions);
}

// Convolutions.

inline cudnnStatus_t cudnnSetConvolutionNdDescriptor(
    cudnnConvolutionDescriptor_t target, int count, const int *padding,
    const int *strides, const int *dilations, cudnnConvolutionMode_t mode,
    cudnnDataType_t compute_type) {
  namespace dnn = hipify_half::dnn;
  if (target == nullptr)
    return CUDNN_STATUS_BAD_PARAM;
  const cudnnConvolutionStruct given{dnn::list(padding, count),
                                     dnn::list(strides, count),
                                     dnn::list(dilations, count),
                                     mode,
                                     compute_type,
                                     target->math,
                                     target->groups};
  if (given.padding.empty() || given.strides.empty() ||
      given.dilations.empty() || !dnn::are_at_least(0, given.padding) ||
      !dnn::are_at_least(1, given.strides) ||
      !dnn::are_at_least(1, given.dilations))
    return CUDNN_STATUS_BAD_PARAM;
  *target = given;
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t cudnnSetConvolution2dDescriptor(
    cudnnConvolutionDescriptor_t target, int pad_h, int pad_w, int stride_h,
    int stride_w, int dilation_h, int dilation_w, cudnnConvolutionMode_t mode,
    cudnnDataType_t compute_type) {
  const int padding[] = {pad_h, pad_w}, strides[] = {stride_h, stride_w},
            dilations[] = {dilation_h, dilation_w};
  return cudnnSetConvolutionNdDescriptor(target, 2, padding, strides, dilations,
                                         mode, compute_type);
}

/// MIOpen uses the matrix cores wherever it can.
inline cudnnStatus_t
cudnnSetConvolutionMathType(cudnnConvolutionDescriptor_t target,
                            cudnnMathType_t math) {
  if (target != nullptr)
    target->math = math;
  return hipify_half::dnn::bad_unless(target != nullptr);
}

inline cudnnStatus_t
cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t target, int groups) {
  if (target == nullptr || groups < 1)
    return CUDNN_STATUS_BAD_PARAM;
  target->groups = groups;
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(
    cudnnConvolutionDescriptor_t how, cudnnTensorDescriptor_t x,
    cudnnFilterDescriptor_t w, int count, int *dimensions) {
  if (how == nullptr || x == nullptr || w == nullptr ||
      x->dimensions.size() != how->padding.size() + 2 ||
      w->dimensions.size() != x->dimensions.size() ||
      static_cast<size_t>(count) != x->dimensions.size() ||
      x->dimensions[1] != w->dimensions[1] * how->groups)
    return CUDNN_STATUS_BAD_PARAM;
  dimensions[0] = x->dimensions[0];
  dimensions[1] = w->dimensions[0];
  for (int i = 0; i < count - 2; ++i)
    dimensions[i + 2] = hipify_half::dnn::places(
        x->dimensions[i + 2], how->padding[i],
        (w->dimensions[i + 2] - 1) * how->dilations[i] + 1, how->strides[i]);
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(
    cudnnConvolutionDescriptor_t how, cudnnTensorDescriptor_t x,
    cudnnFilterDescriptor_t filter, int *n, int *c, int *h, int *w) {
  hipify_half::dnn::sizes all(4);
  const cudnnStatus_t status =
      cudnnGetConvolutionNdForwardOutputDim(how, x, filter, 4, all.data());
  hipify_half::dnn::give({n, c, h, w}, all);
  return status;
}

// Other layers.

inline cudnnStatus_t
cudnnSetPoolingNdDescriptor(cudnnPoolingDescriptor_t target,
                            cudnnPoolingMode_t mode, cudnnNanPropagation_t nans,
                            int count, const int *window, const int *padding,
                            const int *strides) {
  namespace dnn = hipify_half::dnn;
  const cudnnPoolingStruct given{mode, nans, dnn::list(window, count),
                                 dnn::list(padding, count),
                                 dnn::list(strides, count)};
  if (target == nullptr || given.window.empty() || given.padding.empty() ||
      given.strides.empty() || !dnn::are_at_least(1, given.window) ||
      !dnn::are_at_least(0, given.padding) ||
      !dnn::are_at_least(1, given.strides))
    return CUDNN_STATUS_BAD_PARAM;
  *target = given;
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t
cudnnSetPooling2dDescriptor(cudnnPoolingDescriptor_t target,
                            cudnnPoolingMode_t mode, cudnnNanPropagation_t nans,
                            int height, int width, int pad_h, int pad_w,
                            int stride_h, int stride_w) {
  const int window[] = {height, width}, padding[] = {pad_h, pad_w},
            strides[] = {stride_h, stride_w};
  return cudnnSetPoolingNdDescriptor(target, mode, nans, 2, window, padding,
                                     strides);
}

inline cudnnStatus_t
cudnnGetPoolingNdForwardOutputDim(cudnnPoolingDescriptor_t how,
                                  cudnnTensorDescriptor_t x, int count,
                                  int *dimensions) {
  if (how == nullptr || x == nullptr ||
      x->dimensions.size() != how->window.size() + 2 ||
      static_cast<size_t>(count) != x->dimensions.size())
    return CUDNN_STATUS_BAD_PARAM;
  hipify_half::dnn::give(dimensions, 2, x->dimensions);
  for (int i = 0; i < count - 2; ++i)
    dimensions[i + 2] = hipify_half::dnn::places(
        x->dimensions[i + 2], how->padding[i], how->window[i], how->strides[i]);
  return CUDNN_STATUS_SUCCESS;
}

inline cudnnStatus_t
cudnnGetPooling2dForwardOutputDim(cudnnPoolingDescriptor_t how,
                                  cudnnTensorDescriptor_t x, int *n, int *c,
                                  int *h, int *w) {
  hipify_half::dnn::sizes all(4);
  const cudnnStatus_t status =
      cudnnGetPoolingNdForwardOutputDim(how, x, 4, all.data());
  hipify_half::dnn::give({n, c, h, w}, all);
  return status;
}

inline cudnnStatus_t
cudnnSetActivationDescriptor(cudnnActivationDescriptor_t target,
                             cudnnActivationMode_t mode,
                             cudnnNanPropagation_t nans, double coefficient) {
  if (target != nullptr)
    *target = {mode, nans, coefficient};
  return hipify_half::dnn::bad_unless(target != nullptr);
}

inline cudnnStatus_t cudnnSetOpTensorDescriptor(
    cudnnOpTensorDescriptor_t target, cudnnOpTensorOp_t operation,
    cudnnDataType_t compute_type, cudnnNanPropagation_t nans) {
  if (target != nullptr)
    *target = {operation, compute_type, nans};
  return hipify_half::dnn::bad_unless(target != nullptr);
}

/// The scales and means of 16-bit data are floats.
inline cudnnStatus_t
cudnnDeriveBNTensorDescriptor(cudnnTensorDescriptor_t target,
                              cudnnTensorDescriptor_t x,
                              cudnnBatchNormMode_t mode) {
  namespace dnn = hipify_half::dnn;
  if (x == nullptr)
    return CUDNN_STATUS_BAD_PARAM;
  dnn::sizes all = x->dimensions;
  for (size_t i = 0; i < all.size(); ++i)
    if (i == 0 || (i > 1 && mode != CUDNN_BATCHNORM_PER_ACTIVATION))
      all[i] = 1;
  return dnn::set(target,
                  x->type == CUDNN_DATA_DOUBLE ? x->type : CUDNN_DATA_FLOAT,
                  all, CUDNN_TENSOR_NCHW);
}

#endif // HIPIFY_HALF_DNN_DESCRIPTORS_H
