# cuDNN's legacy API, which dnn.h provides on MIOpen under the same names. See docs/cudnn.md.
format: 1
headers:
  - library: cudnn
    hip: miopen/miopen.h
    support: dnn.h
    each: [cudnn.h, cudnn_adv.h, cudnn_adv_infer.h, cudnn_adv_train.h, cudnn_cnn.h, cudnn_cnn_infer.h, cudnn_cnn_train.h,
           cudnn_ops.h, cudnn_ops_infer.h, cudnn_ops_train.h, cudnn_version.h]

hip_headers:
  - {path: miopen/miopen.h, library: cudnn}

names:
  - library: cudnn
    hip: =
    header: miopen/miopen.h
    support: dnn.h
    each:
      - kind: type
        each:
          [cudnnActivationDescriptor_t, cudnnActivationMode_t, cudnnActivationStruct, cudnnBatchNormMode_t,
           cudnnContext, cudnnConvolutionBwdDataAlgoPerf_t, cudnnConvolutionBwdDataAlgo_t,
           cudnnConvolutionBwdDataPreference_t, cudnnConvolutionBwdFilterAlgoPerf_t, cudnnConvolutionBwdFilterAlgo_t,
           cudnnConvolutionBwdFilterPreference_t, cudnnConvolutionDescriptor_t, cudnnConvolutionFwdAlgoPerf_t,
           cudnnConvolutionFwdAlgo_t, cudnnConvolutionFwdPreference_t, cudnnConvolutionMode_t, cudnnConvolutionStruct,
           cudnnDataType_t, cudnnDeterminism_t, cudnnDropoutDescriptor_t, cudnnDropoutStruct, cudnnFilterDescriptor_t,
           cudnnFilterStruct, cudnnHandle_t, cudnnMathType_t, cudnnNanPropagation_t, cudnnOpTensorDescriptor_t,
           cudnnOpTensorOp_t, cudnnOpTensorStruct, cudnnPoolingDescriptor_t, cudnnPoolingMode_t, cudnnPoolingStruct,
           cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, cudnnStatus_t, cudnnTensorDescriptor_t, cudnnTensorFormat_t,
           cudnnTensorStruct]
      - kind: macro
        each:
          [CUDNN_BN_MIN_EPSILON, CUDNN_DIM_MAX, CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL, CUDNN_VERSION]
      - kind: constant
        each:
          [CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_ACTIVATION_ELU, CUDNN_ACTIVATION_IDENTITY, CUDNN_ACTIVATION_RELU,
           CUDNN_ACTIVATION_SIGMOID, CUDNN_ACTIVATION_TANH, CUDNN_BATCHNORM_PER_ACTIVATION, CUDNN_BATCHNORM_SPATIAL,
           CUDNN_BATCHNORM_SPATIAL_PERSISTENT, CUDNN_CONVOLUTION, CUDNN_CONVOLUTION_BWD_DATA_ALGO_0,
           CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT,
           CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT, CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING,
           CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD, CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED,
           CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE, CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST,
           CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0,
           CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3,
           CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT,
           CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD,
           CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED, CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE,
           CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST, CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT,
           CUDNN_CONVOLUTION_FWD_ALGO_COUNT, CUDNN_CONVOLUTION_FWD_ALGO_DIRECT, CUDNN_CONVOLUTION_FWD_ALGO_FFT,
           CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING, CUDNN_CONVOLUTION_FWD_ALGO_GEMM,
           CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
           CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD, CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED,
           CUDNN_CONVOLUTION_FWD_NO_WORKSPACE, CUDNN_CONVOLUTION_FWD_PREFER_FASTEST,
           CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, CUDNN_CROSS_CORRELATION, CUDNN_DATA_BFLOAT16,
           CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DEFAULT_MATH, CUDNN_DETERMINISTIC, CUDNN_FMA_MATH,
           CUDNN_NON_DETERMINISTIC, CUDNN_NOT_PROPAGATE_NAN, CUDNN_OP_TENSOR_ADD, CUDNN_OP_TENSOR_MAX,
           CUDNN_OP_TENSOR_MIN, CUDNN_OP_TENSOR_MUL, CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING,
           CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, CUDNN_POOLING_MAX, CUDNN_POOLING_MAX_DETERMINISTIC,
           CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL,
           CUDNN_SOFTMAX_MODE_INSTANCE, CUDNN_STATUS_ALLOC_FAILED, CUDNN_STATUS_ARCH_MISMATCH, CUDNN_STATUS_BAD_PARAM,
           CUDNN_STATUS_EXECUTION_FAILED, CUDNN_STATUS_INTERNAL_ERROR, CUDNN_STATUS_INVALID_VALUE,
           CUDNN_STATUS_LICENSE_ERROR, CUDNN_STATUS_MAPPING_ERROR, CUDNN_STATUS_NOT_INITIALIZED,
           CUDNN_STATUS_NOT_SUPPORTED, CUDNN_STATUS_RUNTIME_FP_OVERFLOW, CUDNN_STATUS_RUNTIME_IN_PROGRESS,
           CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING, CUDNN_STATUS_SUCCESS, CUDNN_STATUS_VERSION_MISMATCH,
           CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC, CUDNN_TENSOR_OP_MATH, CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION]
      - kind: constant
        fidelity: emulated
        each:
          - note: calls on tensors of this type answer CUDNN_STATUS_NOT_SUPPORTED; float, half and bf16 work
            each:
              [CUDNN_DATA_BOOLEAN, CUDNN_DATA_DOUBLE, CUDNN_DATA_FP8_E4M3, CUDNN_DATA_FP8_E5M2, CUDNN_DATA_INT32,
               CUDNN_DATA_INT64, CUDNN_DATA_INT8, CUDNN_DATA_INT8x32, CUDNN_DATA_INT8x4, CUDNN_DATA_UINT8,
               CUDNN_DATA_UINT8x4]
          - {cuda: CUDNN_TENSOR_NCHW_VECT_C, note: "setting a descriptor to this layout answers CUDNN_STATUS_NOT_SUPPORTED"}
          - {cuda: CUDNN_PROPAGATE_NAN, note: "MIOpen has no such switch, so max pooling may drop a NaN"}
      - each:
          [cudnnCreate, cudnnCreateActivationDescriptor, cudnnCreateConvolutionDescriptor, cudnnCreateDropoutDescriptor,
           cudnnCreateFilterDescriptor, cudnnCreateOpTensorDescriptor, cudnnCreatePoolingDescriptor,
           cudnnCreateTensorDescriptor, cudnnDeriveBNTensorDescriptor, cudnnDestroy, cudnnDestroyActivationDescriptor,
           cudnnDestroyConvolutionDescriptor, cudnnDestroyDropoutDescriptor, cudnnDestroyFilterDescriptor,
           cudnnDestroyOpTensorDescriptor, cudnnDestroyPoolingDescriptor, cudnnDestroyTensorDescriptor,
           cudnnDropoutGetReserveSpaceSize, cudnnDropoutGetStatesSize, cudnnGetActivationDescriptor,
           cudnnGetConvolution2dDescriptor, cudnnGetConvolution2dForwardOutputDim,
           cudnnGetConvolutionBackwardDataAlgorithmMaxCount, cudnnGetConvolutionBackwardDataWorkspaceSize,
           cudnnGetConvolutionBackwardFilterAlgorithmMaxCount, cudnnGetConvolutionBackwardFilterWorkspaceSize,
           cudnnGetConvolutionForwardAlgorithmMaxCount, cudnnGetConvolutionForwardWorkspaceSize,
           cudnnGetConvolutionGroupCount, cudnnGetConvolutionMathType, cudnnGetConvolutionNdDescriptor,
           cudnnGetConvolutionNdForwardOutputDim, cudnnGetDropoutDescriptor, cudnnGetErrorString,
           cudnnGetFilter4dDescriptor, cudnnGetFilterNdDescriptor, cudnnGetFilterSizeInBytes,
           cudnnGetOpTensorDescriptor, cudnnGetPooling2dDescriptor, cudnnGetPooling2dForwardOutputDim,
           cudnnGetPoolingNdDescriptor, cudnnGetPoolingNdForwardOutputDim, cudnnGetStream, cudnnGetTensor4dDescriptor,
           cudnnGetTensorNdDescriptor, cudnnGetTensorSizeInBytes, cudnnGetVersion, cudnnSetActivationDescriptor,
           cudnnSetConvolution2dDescriptor, cudnnSetConvolutionGroupCount, cudnnSetConvolutionMathType,
           cudnnSetConvolutionNdDescriptor, cudnnSetDropoutDescriptor, cudnnSetFilter4dDescriptor,
           cudnnSetFilterNdDescriptor, cudnnSetOpTensorDescriptor, cudnnSetPooling2dDescriptor,
           cudnnSetPoolingNdDescriptor, cudnnSetStream, cudnnSetTensor, cudnnSetTensor4dDescriptor,
           cudnnSetTensor4dDescriptorEx, cudnnSetTensorNdDescriptor, cudnnSetTensorNdDescriptorEx]
      - fidelity: emulated
        each:
          - note: MIOpen computes it, and may round differently or refuse a shape that cuDNN takes
            each:
              [cudnnBatchNormalizationBackward, cudnnBatchNormalizationForwardInference,
               cudnnBatchNormalizationForwardTraining, cudnnConvolutionBackwardBias, cudnnConvolutionBackwardData,
               cudnnConvolutionBackwardFilter, cudnnConvolutionBiasActivationForward, cudnnConvolutionForward,
               cudnnPoolingBackward, cudnnPoolingForward, cudnnSoftmaxBackward, cudnnSoftmaxForward]
          - note: it is computed in float, and may differ from cuDNN's result in the last bits
            each:
              [cudnnActivationBackward, cudnnActivationForward, cudnnAddTensor, cudnnOpTensor, cudnnScaleTensor,
               cudnnTransformTensor]
          - note: MIOpen picks the algorithm itself, so the search gives one result
            each:
              [cudnnFindConvolutionBackwardDataAlgorithm, cudnnFindConvolutionBackwardDataAlgorithmEx,
               cudnnFindConvolutionBackwardFilterAlgorithm, cudnnFindConvolutionBackwardFilterAlgorithmEx,
               cudnnFindConvolutionForwardAlgorithm, cudnnFindConvolutionForwardAlgorithmEx,
               cudnnGetConvolutionBackwardDataAlgorithm, cudnnGetConvolutionBackwardDataAlgorithm_v7,
               cudnnGetConvolutionBackwardFilterAlgorithm, cudnnGetConvolutionBackwardFilterAlgorithm_v7,
               cudnnGetConvolutionForwardAlgorithm, cudnnGetConvolutionForwardAlgorithm_v7]
          - note: MIOpen drops other elements than cuDNN for the same seed
            each:
              [cudnnDropoutBackward, cudnnDropoutForward]
