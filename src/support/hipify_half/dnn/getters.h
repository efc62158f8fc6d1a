// The functions of cuDNN that read descriptors.

#ifndef HIPIFY_HALF_DNN_GETTERS_H
#define HIPIFY_HALF_DNN_GETTERS_H

#include "descriptors.h"

namespace hipify_half::dnn {

template <class Read> cudnnStatus_t read(const void *source, Read fields) {
  if (source != nullptr)
    fields();
  return bad_unless(source != nullptr);
}

} // namespace hipify_half::dnn

inline cudnnStatus_t cudnnGetTensor4dDescriptor(cudnnTensorDescriptor_t source,
                                                cudnnDataType_t *type, int *n,
                                                int *c, int *h, int *w,
                                                int *n_stride, int *c_stride,
                                                int *h_stride, int *w_stride) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(type, source->type);
    hipify_half::dnn::give({n, c, h, w}, source->dimensions);
    hipify_half::dnn::give({n_stride, c_stride, h_stride, w_stride},
                           source->strides);
  });
}

inline cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t source,
                                                int most, cudnnDataType_t *type,
                                                int *count, int *dimensions,
                                                int *strides) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(type, source->type);
    hipify_half::dnn::give(count, source->dimensions.size());
    hipify_half::dnn::give(dimensions, most, source->dimensions);
    hipify_half::dnn::give(strides, most, source->strides);
  });
}

inline cudnnStatus_t cudnnGetTensorSizeInBytes(cudnnTensorDescriptor_t source,
                                               size_t *bytes) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(bytes, hipify_half::dnn::bytes_of(*source));
  });
}

inline cudnnStatus_t cudnnGetFilter4dDescriptor(cudnnFilterDescriptor_t source,
                                                cudnnDataType_t *type,
                                                cudnnTensorFormat_t *format,
                                                int *k, int *c, int *h,
                                                int *w) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(type, source->type);
    hipify_half::dnn::give(format, source->format);
    hipify_half::dnn::give({k, c, h, w}, source->dimensions);
  });
}

inline cudnnStatus_t cudnnGetFilterNdDescriptor(cudnnFilterDescriptor_t source,
                                                int most, cudnnDataType_t *type,
                                                cudnnTensorFormat_t *format,
                                                int *count, int *dimensions) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(type, source->type);
    hipify_half::dnn::give(format, source->format);
    hipify_half::dnn::give(count, source->dimensions.size());
    hipify_half::dnn::give(dimensions, most, source->dimensions);
  });
}

inline cudnnStatus_t cudnnGetFilterSizeInBytes(cudnnFilterDescriptor_t source,
                                               size_t *bytes) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(bytes, hipify_half::dnn::bytes_of(*source));
  });
}

inline cudnnStatus_t cudnnGetConvolution2dDescriptor(
    cudnnConvolutionDescriptor_t source, int *pad_h, int *pad_w, int *stride_h,
    int *stride_w, int *dilation_h, int *dilation_w,
    cudnnConvolutionMode_t *mode, cudnnDataType_t *compute_type) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give({pad_h, pad_w}, source->padding);
    hipify_half::dnn::give({stride_h, stride_w}, source->strides);
    hipify_half::dnn::give({dilation_h, dilation_w}, source->dilations);
    hipify_half::dnn::give(mode, source->mode);
    hipify_half::dnn::give(compute_type, source->compute_type);
  });
}

inline cudnnStatus_t
cudnnGetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t source, int most,
                                int *count, int *padding, int *strides,
                                int *dilations, cudnnConvolutionMode_t *mode,
                                cudnnDataType_t *compute_type) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(count, source->padding.size());
    hipify_half::dnn::give(padding, most, source->padding);
    hipify_half::dnn::give(strides, most, source->strides);
    hipify_half::dnn::give(dilations, most, source->dilations);
    hipify_half::dnn::give(mode, source->mode);
    hipify_half::dnn::give(compute_type, source->compute_type);
  });
}

inline cudnnStatus_t
cudnnGetConvolutionGroupCount(cudnnConvolutionDescriptor_t source,
                              int *groups) {
  return hipify_half::dnn::read(
      source, [&] { hipify_half::dnn::give(groups, source->groups); });
}

inline cudnnStatus_t
cudnnGetConvolutionMathType(cudnnConvolutionDescriptor_t source,
                            cudnnMathType_t *math) {
  return hipify_half::dnn::read(
      source, [&] { hipify_half::dnn::give(math, source->math); });
}

inline cudnnStatus_t cudnnGetPooling2dDescriptor(
    cudnnPoolingDescriptor_t source, cudnnPoolingMode_t *mode,
    cudnnNanPropagation_t *nans, int *height, int *width, int *pad_h,
    int *pad_w, int *stride_h, int *stride_w) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(mode, source->mode);
    hipify_half::dnn::give(nans, source->nans);
    hipify_half::dnn::give({height, width}, source->window);
    hipify_half::dnn::give({pad_h, pad_w}, source->padding);
    hipify_half::dnn::give({stride_h, stride_w}, source->strides);
  });
}

inline cudnnStatus_t
cudnnGetPoolingNdDescriptor(cudnnPoolingDescriptor_t source, int most,
                            cudnnPoolingMode_t *mode,
                            cudnnNanPropagation_t *nans, int *count,
                            int *window, int *padding, int *strides) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(mode, source->mode);
    hipify_half::dnn::give(nans, source->nans);
    hipify_half::dnn::give(count, source->window.size());
    hipify_half::dnn::give(window, most, source->window);
    hipify_half::dnn::give(padding, most, source->padding);
    hipify_half::dnn::give(strides, most, source->strides);
  });
}

inline cudnnStatus_t
cudnnGetActivationDescriptor(cudnnActivationDescriptor_t source,
                             cudnnActivationMode_t *mode,
                             cudnnNanPropagation_t *nans, double *coefficient) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(mode, source->mode);
    hipify_half::dnn::give(nans, source->nans);
    hipify_half::dnn::give(coefficient, source->coefficient);
  });
}

inline cudnnStatus_t cudnnGetOpTensorDescriptor(
    cudnnOpTensorDescriptor_t source, cudnnOpTensorOp_t *operation,
    cudnnDataType_t *compute_type, cudnnNanPropagation_t *nans) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(operation, source->operation);
    hipify_half::dnn::give(compute_type, source->compute_type);
    hipify_half::dnn::give(nans, source->nans);
  });
}

inline cudnnStatus_t cudnnGetDropoutDescriptor(cudnnDropoutDescriptor_t source,
                                               cudnnHandle_t,
                                               float *probability,
                                               void **states,
                                               unsigned long long *seed) {
  return hipify_half::dnn::read(source, [&] {
    hipify_half::dnn::give(probability, source->probability);
    hipify_half::dnn::give(states, source->states);
    hipify_half::dnn::give(seed, source->seed);
  });
}

#endif // HIPIFY_HALF_DNN_GETTERS_H
