// A descriptor gives back what it was given, and the types and layouts that MIOpen lacks are refused.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/port.cpp 2> /dev/null
// RUN: clang++-22 -std=c++17 -D__HIP_PLATFORM_AMD__ -isystem %sdk/rocm-7.2/include %t/port.cpp \
// RUN:   %S/Inputs/miopen_double.cpp %S/Inputs/hip_double.cpp -o %t/program
// RUN: %t/program | FileCheck %s

#include <cudnn.h>
#include <stdio.h>

int main() {
  int n, a[3], b[3], c[3];
  cudnnDataType_t type;
  cudnnNanPropagation_t nans;

  cudnnConvolutionDescriptor_t convolution;
  cudnnConvolutionMode_t mode;
  cudnnMathType_t math;
  cudnnCreateConvolutionDescriptor(&convolution);
  cudnnSetConvolution2dDescriptor(convolution, 1, 2, 3, 4, 5, 6, CUDNN_CROSS_CORRELATION, CUDNN_DATA_HALF);
  cudnnSetConvolutionGroupCount(convolution, 7);
  cudnnSetConvolutionMathType(convolution, CUDNN_FMA_MATH);
  cudnnGetConvolution2dDescriptor(convolution, a, a + 1, b, b + 1, c, c + 1, &mode, &type);
  cudnnGetConvolutionGroupCount(convolution, &n);
  cudnnGetConvolutionMathType(convolution, &math);
  // CHECK: 1 2 3 4 5 6 mode 1 type 2 groups 7 math 3
  printf("%d %d %d %d %d %d mode %d type %d groups %d math %d\n", a[0], a[1], b[0], b[1], c[0], c[1], mode, type, n, math);
  cudnnGetConvolutionNdDescriptor(convolution, 3, &n, c, a, b, &mode, &type);
  // CHECK-NEXT: 2: 2 4 6
  printf("%d: %d %d %d\n", n, c[1], a[1], b[1]);

  cudnnPoolingDescriptor_t pooling;
  cudnnPoolingMode_t kind;
  cudnnCreatePoolingDescriptor(&pooling);
  cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX_DETERMINISTIC, CUDNN_PROPAGATE_NAN, 6, 5, 1, 2, 3, 4);
  cudnnGetPooling2dDescriptor(pooling, &kind, &nans, a, a + 1, b, b + 1, c, c + 1);
  // CHECK-NEXT: 6 5 1 2 3 4 mode 3 nans 1
  printf("%d %d %d %d %d %d mode %d nans %d\n", a[0], a[1], b[0], b[1], c[0], c[1], kind, nans);
  cudnnGetPoolingNdDescriptor(pooling, 3, &kind, &nans, &n, c, a, b);
  // CHECK-NEXT: 2: 5 2 4
  printf("%d: %d %d %d\n", n, c[1], a[1], b[1]);

  cudnnActivationDescriptor_t activation;
  cudnnActivationMode_t curve;
  double ceiling;
  cudnnCreateActivationDescriptor(&activation);
  cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_NOT_PROPAGATE_NAN, 6);
  cudnnGetActivationDescriptor(activation, &curve, &nans, &ceiling);
  // CHECK-NEXT: activation 3 0 6
  printf("activation %d %d %g\n", curve, nans, ceiling);

  cudnnOpTensorDescriptor_t product;
  cudnnOpTensorOp_t operation;
  cudnnCreateOpTensorDescriptor(&product);
  cudnnSetOpTensorDescriptor(product, CUDNN_OP_TENSOR_MAX, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN);
  cudnnGetOpTensorDescriptor(product, &operation, &type, &nans);
  // CHECK-NEXT: operation 3 0 1
  printf("operation %d %d %d\n", operation, type, nans);

  cudnnHandle_t handle;
  cudnnDropoutDescriptor_t dropout;
  float probability, one = 1;
  void *states;
  unsigned long long seed;
  cudnnCreate(&handle);
  cudnnCreateDropoutDescriptor(&dropout);
  cudnnSetDropoutDescriptor(dropout, handle, 0.25f, a, sizeof a, 11);
  cudnnGetDropoutDescriptor(dropout, handle, &probability, &states, &seed);
  // CHECK-NEXT: dropout 0.25 1 11
  printf("dropout %g %d %llu\n", probability, states == a, seed);

  cudnnFilterDescriptor_t filter;
  size_t bytes;
  cudnnCreateFilterDescriptor(&filter);
  cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_UINT8, CUDNN_TENSOR_NHWC, 2, 3, 5, 7);
  cudnnGetFilterSizeInBytes(filter, &bytes);
  // CHECK-NEXT: 210 bytes; CUDNN_STATUS_BAD_PARAM
  printf("%zu bytes; %s\n", bytes, cudnnGetErrorString(cudnnGetFilterSizeInBytes(nullptr, &bytes)));

  cudnnTensorDescriptor_t x;
  cudnnCreateTensorDescriptor(&x);
  // CHECK-COUNT-4: CUDNN_STATUS_NOT_SUPPORTED
  puts(cudnnGetErrorString(cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW_VECT_C, CUDNN_DATA_INT8x4, 1, 4, 1, 1)));
  const cudnnDataType_t others[] = {CUDNN_DATA_UINT8, CUDNN_DATA_INT64, CUDNN_DATA_FP8_E4M3};
  for (cudnnDataType_t other : others) {
    cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, other, 1, 1, 1, 1);
    puts(cudnnGetErrorString(cudnnActivationForward(handle, activation, &one, x, a, &one, x, b)));
  }
}
