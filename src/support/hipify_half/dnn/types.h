// cuDNN's enumerations and descriptors. A descriptor only keeps what it was
// given; each call makes MIOpen's from it.

#ifndef HIPIFY_HALF_DNN_TYPES_H
#define HIPIFY_HALF_DNN_TYPES_H

#include <hip/hip_runtime_api.h>
#include <map>
#include <miopen/miopen.h>
#include <vector>

// NOLINTBEGIN(modernize-macro-to-enum): programs test these with #if.
// The last release that did not deprecate this API.
#define CUDNN_MAJOR 8
#define CUDNN_MINOR 9
#define CUDNN_PATCHLEVEL 7
#define CUDNN_VERSION 8907

#define CUDNN_DIM_MAX 8
#define CUDNN_BN_MIN_EPSILON 0.0
// NOLINTEND(modernize-macro-to-enum)

enum cudnnStatus_t {
  CUDNN_STATUS_SUCCESS,
  CUDNN_STATUS_NOT_INITIALIZED,
  CUDNN_STATUS_ALLOC_FAILED,
  CUDNN_STATUS_BAD_PARAM,
  CUDNN_STATUS_INTERNAL_ERROR,
  CUDNN_STATUS_INVALID_VALUE,
  CUDNN_STATUS_ARCH_MISMATCH,
  CUDNN_STATUS_MAPPING_ERROR,
  CUDNN_STATUS_EXECUTION_FAILED,
  CUDNN_STATUS_NOT_SUPPORTED,
  CUDNN_STATUS_LICENSE_ERROR,
  CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING,
  CUDNN_STATUS_RUNTIME_IN_PROGRESS,
  CUDNN_STATUS_RUNTIME_FP_OVERFLOW,
  CUDNN_STATUS_VERSION_MISMATCH,
};

enum cudnnDataType_t {
  CUDNN_DATA_FLOAT,
  CUDNN_DATA_DOUBLE,
  CUDNN_DATA_HALF,
  CUDNN_DATA_INT8,
  CUDNN_DATA_INT32,
  CUDNN_DATA_INT8x4,
  CUDNN_DATA_UINT8,
  CUDNN_DATA_UINT8x4,
  CUDNN_DATA_INT8x32,
  CUDNN_DATA_BFLOAT16,
  CUDNN_DATA_INT64,
  CUDNN_DATA_BOOLEAN,
  CUDNN_DATA_FP8_E4M3,
  CUDNN_DATA_FP8_E5M2
};
enum cudnnTensorFormat_t {
  CUDNN_TENSOR_NCHW,
  CUDNN_TENSOR_NHWC,
  CUDNN_TENSOR_NCHW_VECT_C
};
enum cudnnMathType_t {
  CUDNN_DEFAULT_MATH,
  CUDNN_TENSOR_OP_MATH,
  CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION,
  CUDNN_FMA_MATH
};
enum cudnnNanPropagation_t { CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN };
enum cudnnDeterminism_t { CUDNN_NON_DETERMINISTIC, CUDNN_DETERMINISTIC };
enum cudnnConvolutionMode_t { CUDNN_CONVOLUTION, CUDNN_CROSS_CORRELATION };
enum cudnnOpTensorOp_t {
  CUDNN_OP_TENSOR_ADD,
  CUDNN_OP_TENSOR_MUL,
  CUDNN_OP_TENSOR_MIN,
  CUDNN_OP_TENSOR_MAX
};
enum cudnnActivationMode_t {
  CUDNN_ACTIVATION_SIGMOID,
  CUDNN_ACTIVATION_RELU,
  CUDNN_ACTIVATION_TANH,
  CUDNN_ACTIVATION_CLIPPED_RELU,
  CUDNN_ACTIVATION_ELU,
  CUDNN_ACTIVATION_IDENTITY
};
enum cudnnSoftmaxAlgorithm_t {
  CUDNN_SOFTMAX_FAST,
  CUDNN_SOFTMAX_ACCURATE,
  CUDNN_SOFTMAX_LOG
};
enum cudnnSoftmaxMode_t {
  CUDNN_SOFTMAX_MODE_INSTANCE,
  CUDNN_SOFTMAX_MODE_CHANNEL
};
enum cudnnPoolingMode_t {
  CUDNN_POOLING_MAX,
  CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
  CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING,
  CUDNN_POOLING_MAX_DETERMINISTIC
};
enum cudnnBatchNormMode_t {
  CUDNN_BATCHNORM_PER_ACTIVATION,
  CUDNN_BATCHNORM_SPATIAL,
  CUDNN_BATCHNORM_SPATIAL_PERSISTENT
};
enum cudnnConvolutionFwdAlgo_t {
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
  CUDNN_CONVOLUTION_FWD_ALGO_GEMM,
  CUDNN_CONVOLUTION_FWD_ALGO_DIRECT,
  CUDNN_CONVOLUTION_FWD_ALGO_FFT,
  CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING,
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD,
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED,
  CUDNN_CONVOLUTION_FWD_ALGO_COUNT
};
enum cudnnConvolutionBwdDataAlgo_t {
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_0,
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_1,
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT,
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING,
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD,
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED,
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
};
enum cudnnConvolutionBwdFilterAlgo_t {
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0,
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1,
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT,
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3,
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD,
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED,
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING,
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT
};
enum cudnnConvolutionFwdPreference_t {
  CUDNN_CONVOLUTION_FWD_NO_WORKSPACE,
  CUDNN_CONVOLUTION_FWD_PREFER_FASTEST,
  CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT
};
enum cudnnConvolutionBwdDataPreference_t {
  CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE,
  CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST,
  CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT
};
enum cudnnConvolutionBwdFilterPreference_t {
  CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE,
  CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST,
  CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT
};

namespace hipify_half::dnn {

using sizes = std::vector<int>;

/// Sizes are in the order N, C, H, W, whatever the order in memory.
struct tensor {
  cudnnDataType_t type = CUDNN_DATA_FLOAT;
  sizes dimensions, strides;
};

template <class Algorithm> struct performance {
  Algorithm algo;
  cudnnStatus_t status;
  float time;
  size_t memory;
  cudnnDeterminism_t determinism;
  cudnnMathType_t mathType;
  int reserved[3];
};

} // namespace hipify_half::dnn

struct cudnnContext {
  miopenHandle_t library = nullptr;
  hipStream_t stream = nullptr;
  /// MIOpen's way to do each convolution so far, by all that describes it.
  std::map<hipify_half::dnn::sizes, miopenConvSolution_t> solutions;
};
struct cudnnTensorStruct : hipify_half::dnn::tensor {};
struct cudnnFilterStruct : hipify_half::dnn::tensor {
  cudnnTensorFormat_t format = CUDNN_TENSOR_NCHW;
};
struct cudnnConvolutionStruct {
  hipify_half::dnn::sizes padding, strides, dilations;
  cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;
  cudnnDataType_t compute_type = CUDNN_DATA_FLOAT;
  cudnnMathType_t math = CUDNN_DEFAULT_MATH;
  int groups = 1;
};
struct cudnnPoolingStruct {
  cudnnPoolingMode_t mode;
  cudnnNanPropagation_t nans;
  hipify_half::dnn::sizes window, padding, strides;
};
struct cudnnActivationStruct {
  cudnnActivationMode_t mode;
  cudnnNanPropagation_t nans;
  double coefficient;
};
struct cudnnOpTensorStruct {
  cudnnOpTensorOp_t operation;
  cudnnDataType_t compute_type;
  cudnnNanPropagation_t nans;
};
struct cudnnDropoutStruct {
  float probability;
  void *states;
  size_t state_bytes;
  unsigned long long seed, masks_drawn;
};

using cudnnHandle_t = cudnnContext *;
using cudnnTensorDescriptor_t = cudnnTensorStruct *;
using cudnnFilterDescriptor_t = cudnnFilterStruct *;
using cudnnConvolutionDescriptor_t = cudnnConvolutionStruct *;
using cudnnPoolingDescriptor_t = cudnnPoolingStruct *;
using cudnnActivationDescriptor_t = cudnnActivationStruct *;
using cudnnOpTensorDescriptor_t = cudnnOpTensorStruct *;
using cudnnDropoutDescriptor_t = cudnnDropoutStruct *;
using cudnnConvolutionFwdAlgoPerf_t =
    hipify_half::dnn::performance<cudnnConvolutionFwdAlgo_t>;
using cudnnConvolutionBwdDataAlgoPerf_t =
    hipify_half::dnn::performance<cudnnConvolutionBwdDataAlgo_t>;
using cudnnConvolutionBwdFilterAlgoPerf_t =
    hipify_half::dnn::performance<cudnnConvolutionBwdFilterAlgo_t>;

#endif // HIPIFY_HALF_DNN_TYPES_H
