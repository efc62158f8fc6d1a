// cuDNN's legacy calls, with the scales, layouts and modes that MIOpen lacks.
// Each prints a weighted sum of its result.

#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <cudnn.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) check(call, #call)
static void check(cudnnStatus_t Status, const char *Call) {
  if (Status != CUDNN_STATUS_SUCCESS)
    printf("%s: %s\n", Call, cudnnGetErrorString(Status));
}

static cudnnHandle_t Handle;
static cudnnTensorFormat_t Format;
static const float One = 1, Zero = 0, Two = 2, Half = 0.5;

/// Multiples of a quarter, which differ within each 2x2 window.
template <class T> struct Tensor {
  static constexpr cudnnDataType_t Type = sizeof(T) == 2 ? CUDNN_DATA_HALF : CUDNN_DATA_FLOAT;
  cudnnTensorDescriptor_t Shape;
  T *At;
  int Count;

  Tensor(int N, int C, int H, int W, int Least = -5) : Count(N * C * H * W) {
    static int Next;
    if (cudaMallocManaged(&At, Count * sizeof(T)) != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess)
      exit(1);
    for (int I = 0; I < Count; ++I)
      At[I] = T(float(Next++ * 7 % 11 + Least) / 4);
    CHECK(cudnnCreateTensorDescriptor(&Shape));
    CHECK(cudnnSetTensor4dDescriptor(Shape, Format, Type, N, C, H, W));
  }
  ~Tensor() { CHECK(cudnnDestroyTensorDescriptor(Shape)); }

  void show(const char *Name) const {
    double Sum = cudaDeviceSynchronize();
    for (int I = 0; I < Count; ++I)
      Sum += float(At[I]) * (1 + I % 13);
    printf("  %s %.2f\n", Name, Sum + 0.0011);
  }
};

template <class T> void convolution(cudnnConvolutionMode_t Mode, int Groups) {
  Tensor<T> X(2, 4, 6, 5), W(8, 4 / Groups, 3, 2), Bias(1, 8, 1, 1);
  cudnnFilterDescriptor_t Filter;
  cudnnConvolutionDescriptor_t How;
  CHECK(cudnnCreateFilterDescriptor(&Filter));
  CHECK(cudnnSetFilter4dDescriptor(Filter, X.Type, Format, 8, 4 / Groups, 3, 2));
  CHECK(cudnnCreateConvolutionDescriptor(&How));
  CHECK(cudnnSetConvolution2dDescriptor(How, 1, 0, 2, 1, 1, 2, Mode, CUDNN_DATA_FLOAT));
  CHECK(cudnnSetConvolutionGroupCount(How, Groups));
  int N, C, H, Width, Found;
  CHECK(cudnnGetConvolution2dForwardOutputDim(How, X.Shape, Filter, &N, &C, &H, &Width));
  printf("convolution to %d %d %d %d\n", N, C, H, Width);
  Tensor<T> Y(N, C, H, Width), Dy(N, C, H, Width), Dx(2, 4, 6, 5), Dw(8, 4 / Groups, 3, 2);
  Tensor<float> Room(1, 1, 1024, 1024);
  const size_t Bytes = Room.Count * sizeof(float);

  CHECK(cudnnConvolutionForward(Handle, &Two, X.Shape, X.At, Filter, W.At, How, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
                                nullptr, 0, &Half, Y.Shape, Y.At));
  Y.show("forward");
  cudnnConvolutionBwdDataAlgoPerf_t Data;
  CHECK(cudnnFindConvolutionBackwardDataAlgorithm(Handle, Filter, Dy.Shape, How, Dx.Shape, 1, &Found, &Data));
  CHECK(cudnnConvolutionBackwardData(Handle, &Two, Filter, W.At, Dy.Shape, Dy.At, How, Data.algo, Room.At, Bytes, &Zero,
                                     Dx.Shape, Dx.At));
  Dx.show("data");
  cudnnConvolutionBwdFilterAlgoPerf_t Weights;
  CHECK(cudnnGetConvolutionBackwardFilterAlgorithm_v7(Handle, X.Shape, Dy.Shape, How, Filter, 1, &Found, &Weights));
  CHECK(cudnnConvolutionBackwardFilter(Handle, &One, X.Shape, X.At, Dy.Shape, Dy.At, How, Weights.algo, Room.At, Bytes,
                                       &One, Filter, Dw.At));
  Dw.show("filter");
  CHECK(cudnnAddTensor(Handle, &Two, Bias.Shape, Bias.At, &Half, Y.Shape, Y.At));
  Y.show("with bias");
  CHECK(cudnnConvolutionBackwardBias(Handle, &One, Dy.Shape, Dy.At, &Two, Bias.Shape, Bias.At));
  Bias.show("bias");

  if (Mode == CUDNN_CROSS_CORRELATION) {
    cudnnActivationDescriptor_t Relu;
    CHECK(cudnnCreateActivationDescriptor(&Relu));
    CHECK(cudnnSetActivationDescriptor(Relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0));
    CHECK(cudnnConvolutionBiasActivationForward(Handle, &One, X.Shape, X.At, Filter, W.At, How,
                                                CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, Room.At, Bytes, &Two,
                                                Dy.Shape, Dy.At, Bias.Shape, Bias.At, Relu, Y.Shape, Y.At));
    Y.show("fused");
  }
}

void elementwise() {
  Tensor<float> X(2, 3, 4, 4), Y(2, 3, 4, 4), Dy(2, 3, 4, 4), Dx(2, 3, 4, 4), Row(1, 3, 1, 1);
  puts("activation");
  cudnnActivationDescriptor_t How;
  CHECK(cudnnCreateActivationDescriptor(&How));
  for (const auto Mode : {CUDNN_ACTIVATION_SIGMOID, CUDNN_ACTIVATION_RELU, CUDNN_ACTIVATION_TANH,
                          CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_ACTIVATION_ELU}) {
    CHECK(cudnnSetActivationDescriptor(How, Mode, CUDNN_NOT_PROPAGATE_NAN, 0.6));
    CHECK(cudnnActivationForward(Handle, How, &One, X.Shape, X.At, &Zero, Y.Shape, Y.At));
    Y.show("forward");
    CHECK(cudnnActivationBackward(Handle, How, &Two, Y.Shape, Y.At, Dy.Shape, Dy.At, X.Shape, X.At, &Half, Dx.Shape, Dx.At));
    Dx.show("backward");
  }
  puts("softmax");
  for (const auto Mode : {CUDNN_SOFTMAX_MODE_CHANNEL, CUDNN_SOFTMAX_MODE_INSTANCE})
    for (const auto Algorithm : {CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_LOG}) {
      CHECK(cudnnSoftmaxForward(Handle, Algorithm, Mode, &One, X.Shape, X.At, &Zero, Y.Shape, Y.At));
      Y.show("forward");
      CHECK(cudnnSoftmaxBackward(Handle, Algorithm, Mode, &Two, Y.Shape, Y.At, Dy.Shape, Dy.At, &Zero, Dx.Shape, Dx.At));
      Dx.show("backward");
    }
  puts("tensors");
  cudnnOpTensorDescriptor_t Operation;
  CHECK(cudnnCreateOpTensorDescriptor(&Operation));
  CHECK(cudnnSetOpTensorDescriptor(Operation, CUDNN_OP_TENSOR_MAX, CUDNN_DATA_FLOAT, CUDNN_NOT_PROPAGATE_NAN));
  CHECK(cudnnSetTensor(Handle, Y.Shape, Y.At, &Two));
  CHECK(cudnnOpTensor(Handle, Operation, &Two, X.Shape, X.At, &Half, Row.Shape, Row.At, &One, Y.Shape, Y.At));
  CHECK(cudnnScaleTensor(Handle, Y.Shape, Y.At, &Half));
  Y.show("maximum");
  CHECK(cudnnSetTensor4dDescriptorEx(Y.Shape, CUDNN_DATA_FLOAT, 2, 3, 4, 4, 48, 4, 1, 12));
  CHECK(cudnnTransformTensor(Handle, &Two, X.Shape, X.At, &One, Y.Shape, Y.At));
  Y.show("transformed");
}

void pooling() {
  cudnnPoolingDescriptor_t How;
  CHECK(cudnnCreatePoolingDescriptor(&How));
  for (const auto Mode :
       {CUDNN_POOLING_MAX, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING}) {
    Tensor<float> X(2, 3, 4, 4), Dx(2, 3, 4, 4);
    CHECK(cudnnSetPooling2dDescriptor(How, Mode, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 1, 0, 2, 1));
    int N, C, H, W;
    CHECK(cudnnGetPooling2dForwardOutputDim(How, X.Shape, &N, &C, &H, &W));
    printf("pooling to %d %d %d %d\n", N, C, H, W);
    Tensor<float> Y(N, C, H, W), Dy(N, C, H, W);
    CHECK(cudnnPoolingForward(Handle, How, &One, X.Shape, X.At, &Zero, Y.Shape, Y.At));
    Y.show("forward");
    CHECK(cudnnPoolingBackward(Handle, How, &Two, Y.Shape, Y.At, Dy.Shape, Dy.At, X.Shape, X.At, &One, Dx.Shape, Dx.At));
    Dx.show("backward");
  }
}

void normalization() {
  Tensor<float> X(2, 3, 4, 4), Y(2, 3, 4, 4), Dy(2, 3, 4, 4), Scale(1, 3, 1, 1), Bias(1, 3, 1, 1), Mean(1, 3, 1, 1),
      Variance(1, 3, 1, 1, 1), SavedMean(1, 3, 1, 1), SavedInverse(1, 3, 1, 1), DScale(1, 3, 1, 1), DBias(1, 3, 1, 1);
  const auto Mode = CUDNN_BATCHNORM_SPATIAL;
  puts("batch normalization");
  CHECK(cudnnDeriveBNTensorDescriptor(Scale.Shape, X.Shape, Mode));
  CHECK(cudnnBatchNormalizationForwardTraining(Handle, Mode, &Two, &Half, X.Shape, X.At, Y.Shape, Y.At, Scale.Shape, Scale.At,
                                               Bias.At, 0.25, Mean.At, Variance.At, 1e-3, SavedMean.At, SavedInverse.At));
  Y.show("training"), Mean.show("mean"), Variance.show("variance");
  CHECK(cudnnBatchNormalizationBackward(Handle, Mode, &Two, &Zero, &Half, &One, X.Shape, X.At, Dy.Shape, Dy.At, Y.Shape, Y.At,
                                        Scale.Shape, Scale.At, DScale.At, DBias.At, 1e-3, SavedMean.At, SavedInverse.At));
  Y.show("data"), DScale.show("scale"), DBias.show("bias");
  CHECK(cudnnBatchNormalizationForwardInference(Handle, Mode, &One, &Zero, X.Shape, X.At, Y.Shape, Y.At, Scale.Shape, Scale.At,
                                                Bias.At, Mean.At, Variance.At, 1e-3));
  Y.show("inference");
}

void dropout() {
  Tensor<float> X(2, 8, 4, 4, 1), First(2, 8, 4, 4), Second(2, 8, 4, 4), Dx(2, 8, 4, 4);
  size_t StateBytes, MaskBytes;
  void *States, *Masks[2];
  CHECK(cudnnDropoutGetStatesSize(Handle, &StateBytes));
  CHECK(cudnnDropoutGetReserveSpaceSize(X.Shape, &MaskBytes));
  if (cudaMalloc(&States, StateBytes) || cudaMalloc(Masks, MaskBytes) || cudaMalloc(Masks + 1, MaskBytes))
    exit(1);
  cudnnDropoutDescriptor_t How;
  CHECK(cudnnCreateDropoutDescriptor(&How));
  CHECK(cudnnSetDropoutDescriptor(How, Handle, 0.5f, States, StateBytes, 7));
  CHECK(cudnnDropoutForward(Handle, How, X.Shape, X.At, First.Shape, First.At, Masks[0], MaskBytes));
  CHECK(cudnnDropoutForward(Handle, How, X.Shape, X.At, Second.Shape, Second.At, Masks[1], MaskBytes));
  CHECK(cudnnDropoutBackward(Handle, How, X.Shape, X.At, Dx.Shape, Dx.At, Masks[0], MaskBytes));
  bool Scaled = cudaDeviceSynchronize() == cudaSuccess, Fresh = false, Remembered = true;
  for (int I = 0; I < X.Count; ++I) {
    Scaled &= First.At[I] == 0 || First.At[I] == 2 * X.At[I];
    Fresh |= First.At[I] != Second.At[I];
    Remembered &= Dx.At[I] == First.At[I];
  }
  printf("dropout: scaled %d, fresh %d, remembered %d\n", Scaled, Fresh, Remembered);
}

int main() {
  CHECK(cudnnCreate(&Handle));
  for (const auto Layout : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC}) {
    Format = Layout;
    convolution<float>(CUDNN_CONVOLUTION, 1);
    convolution<float>(CUDNN_CROSS_CORRELATION, 2);
    convolution<half>(CUDNN_CROSS_CORRELATION, 1);
    elementwise();
    pooling();
    normalization();
    dropout();
  }
  CHECK(cudnnDestroy(Handle));
}
