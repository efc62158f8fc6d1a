// Each of cuDNN's layers gives in half and bf16, in mixed layouts and in slices what it gives on packed floats, and
// writes nothing between a slice's elements. With an argument, only the statuses count.

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <cudnn.h>
#include <vector>

enum Layout { Nchw, Nhwc, Slice };
struct Variant {
  const char *Name;
  cudnnDataType_t Type;
  /// Of what a call reads first, of what else it reads, and of its result.
  Layout First, Second, Result;
  float Tolerance;
};

static cudnnHandle_t Handle;
static Variant Now;
static std::vector<std::vector<float>> Wanted;
static size_t Step;
static int Faults;
static bool ChecksValues;
static const float One = 1, Zero = 0, Two = 2, Half = 0.5;

/// Starts with multiples of a quarter that depend only on the element's place and `Seed`.
struct Tensor {
  static constexpr unsigned char Gap = 0x5a;
  cudnnTensorDescriptor_t Shape;
  cudnnDataType_t Type;
  std::vector<unsigned char> Memory;
  std::vector<size_t> Offsets;
  void *At;

  Tensor(Layout Order, int N, int C, int H, int W, int Seed, cudnnDataType_t Type = Now.Type) : Type(Type) {
    const int Row = Order == Slice ? W + 1 : Order == Nhwc ? W * C : W, Channel = Order == Nhwc ? 1 : H * Row,
              Image = Order == Slice ? (C + 2) * Channel : C * H * W, Column = Order == Nhwc ? C : 1;
    cudnnCreateTensorDescriptor(&Shape);
    cudnnSetTensor4dDescriptorEx(Shape, Type, N, C, H, W, Image, Channel, Row, Column);
    Memory.assign(N * Image * bytes(), Gap);
    At = Memory.data();
    for (int I = 0; I < N * C * H * W; ++I) {
      Offsets.push_back(bytes() * (I / W / H / C * Image + I / W / H % C * Channel + I / W % H * Row + I % W * Column));
      const float Value = float((I * 7 + Seed) % 11 - 5) / 4;
      const _Float16 Narrow = Value;
      const char *Bits = Type == CUDNN_DATA_HALF ? (const char *)&Narrow : (const char *)&Value + 4 - bytes();
      memcpy(&Memory[Offsets.back()], Bits, bytes());
    }
  }
  ~Tensor() { cudnnDestroyTensorDescriptor(Shape); }

  size_t bytes() const { return Type == CUDNN_DATA_FLOAT ? 4 : 2; }
  float operator[](size_t I) const {
    float Value = 0;
    _Float16 Narrow;
    memcpy(Type == CUDNN_DATA_HALF ? (char *)&Narrow : (char *)&Value + 4 - bytes(), &Memory[Offsets[I]], bytes());
    return Type == CUDNN_DATA_HALF ? float(Narrow) : Value;
  }
};

/// The first variant records what the others must give.
static void expect(const char *Name, cudnnStatus_t Status, const Tensor &Result) {
  if (Step == Wanted.size()) {
    Wanted.emplace_back();
    for (size_t I = 0; I < Result.Offsets.size(); ++I)
      Wanted.back().push_back(Result[I]);
  }
  const std::vector<float> &Right = Wanted[Step++];
  std::vector<unsigned char> Gaps = Result.Memory;
  float Largest = 0;
  bool Agrees = true;
  for (const float Value : Right)
    Largest = std::fmax(Largest, std::fabs(Value));
  for (size_t I = 0; I < Right.size(); ++I) {
    Agrees &= std::fabs(Result[I] - Right[I]) <= Now.Tolerance * Largest;
    memset(&Gaps[Result.Offsets[I]], Tensor::Gap, Result.bytes());
  }
  Agrees &= Largest > 0 && Gaps == std::vector<unsigned char>(Gaps.size(), Tensor::Gap);
  if (Status != CUDNN_STATUS_SUCCESS || (ChecksValues && !Agrees))
    ++Faults, printf("%s, %s: %s\n", Now.Name, Name, Status ? cudnnGetErrorString(Status) : "other values");
}
#define EXPECT(Result, Function, ...) expect(#Function, Function(Handle, __VA_ARGS__), Result)
#define BOTH(T) T.Shape, T.At

static void convolution(cudnnConvolutionMode_t Mode, int C, int Side) {
  const Layout OfFilter = Now.Second == Nhwc ? Nhwc : Nchw;
  Tensor X(Now.First, 2, C, 6, 5, 0), W(OfFilter, 8, C, Side, Side, 1), Y(Now.Result, 2, 8, 6, 5, 2), Dy(Now.Second, 2, 8, 6, 5, 3),
      Dx(Now.Result, 2, C, 6, 5, 4), Dw(OfFilter, 8, C, Side, Side, 5), Bias(Now.Result, 1, 8, 1, 1, 6);
  cudnnFilterDescriptor_t Filter;
  cudnnConvolutionDescriptor_t How;
  cudnnActivationDescriptor_t Relu;
  cudnnCreateFilterDescriptor(&Filter);
  cudnnSetFilter4dDescriptor(Filter, Now.Type, OfFilter == Nhwc ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW, 8, C, Side, Side);
  cudnnCreateConvolutionDescriptor(&How);
  cudnnSetConvolution2dDescriptor(How, Side / 2, Side / 2, 1, 1, 1, 1, Mode, CUDNN_DATA_FLOAT);
  cudnnCreateActivationDescriptor(&Relu);
  cudnnSetActivationDescriptor(Relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0);
  EXPECT(Y, cudnnConvolutionForward, &One, BOTH(X), Filter, W.At, How, {}, nullptr, 0, &Zero, BOTH(Y));
  EXPECT(Y, cudnnConvolutionBiasActivationForward, &Half, BOTH(X), Filter, W.At, How, {}, nullptr, 0, &Two, BOTH(Dy), BOTH(Bias),
         Relu, BOTH(Y));
  EXPECT(Dx, cudnnConvolutionBackwardData, &Two, Filter, W.At, BOTH(Dy), How, {}, nullptr, 0, &Half, BOTH(Dx));
  EXPECT(Dw, cudnnConvolutionBackwardFilter, &Half, BOTH(X), BOTH(Dy), How, {}, nullptr, 0, &Zero, Filter, Dw.At);
  EXPECT(Bias, cudnnConvolutionBackwardBias, &One, BOTH(Dy), &Zero, BOTH(Bias));
}

static void elementwise() {
  Tensor X(Now.First, 2, 3, 4, 6, 0), Dy(Now.Second, 2, 3, 4, 6, 1), Y(Now.Result, 2, 3, 4, 6, 2), Dx(Now.Result, 2, 3, 4, 6, 3),
      Row(Now.Second, 1, 3, 1, 6, 4), Wide(Now.Result, 2, 3, 4, 6, 5, CUDNN_DATA_FLOAT);
  cudnnActivationDescriptor_t Curve;
  cudnnOpTensorDescriptor_t Operation;
  cudnnCreateActivationDescriptor(&Curve);
  cudnnSetActivationDescriptor(Curve, CUDNN_ACTIVATION_TANH, CUDNN_NOT_PROPAGATE_NAN, 0);
  cudnnCreateOpTensorDescriptor(&Operation);
  cudnnSetOpTensorDescriptor(Operation, CUDNN_OP_TENSOR_MUL, CUDNN_DATA_FLOAT, CUDNN_NOT_PROPAGATE_NAN);
  EXPECT(Y, cudnnAddTensor, &Two, BOTH(X), &One, BOTH(Y));
  EXPECT(Y, cudnnOpTensor, Operation, &Two, BOTH(X), &Half, BOTH(Row), &One, BOTH(Y));
  EXPECT(Wide, cudnnTransformTensor, &One, BOTH(X), &Zero, BOTH(Wide));
  EXPECT(Y, cudnnActivationForward, Curve, &One, BOTH(X), &Zero, BOTH(Y));
  EXPECT(Dx, cudnnActivationBackward, Curve, &One, BOTH(Y), BOTH(Dy), BOTH(X), &Zero, BOTH(Dx));
  for (const auto Mode : {CUDNN_SOFTMAX_MODE_CHANNEL, CUDNN_SOFTMAX_MODE_INSTANCE}) {
    EXPECT(Y, cudnnSoftmaxForward, CUDNN_SOFTMAX_ACCURATE, Mode, &One, BOTH(X), &Zero, BOTH(Y));
    EXPECT(Dx, cudnnSoftmaxBackward, CUDNN_SOFTMAX_ACCURATE, Mode, &One, BOTH(Y), BOTH(Dy), &Zero, BOTH(Dx));
  }
  // As halves, these scales would be 0 and infinite.
  const float Large = 16384, Tiny = 1e-8f, Huge = 1e6f;
  EXPECT(Dy, cudnnScaleTensor, BOTH(Dy), &Large);
  EXPECT(Dy, cudnnScaleTensor, BOTH(Dy), &Tiny);
  EXPECT(Dy, cudnnScaleTensor, BOTH(Dy), &Huge);
}

static void pooling(cudnnPoolingMode_t Mode) {
  Tensor X(Now.First, 2, 3, 4, 6, 0), Y(Now.Result, 2, 3, 2, 3, 1), Dy(Now.Second, 2, 3, 2, 3, 2), Dx(Now.Result, 2, 3, 4, 6, 3);
  cudnnPoolingDescriptor_t How;
  cudnnCreatePoolingDescriptor(&How);
  cudnnSetPooling2dDescriptor(How, Mode, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2);
  EXPECT(Y, cudnnPoolingForward, How, &One, BOTH(X), &Zero, BOTH(Y));
  EXPECT(Dx, cudnnPoolingBackward, How, &One, BOTH(Y), BOTH(Dy), BOTH(X), &Zero, BOTH(Dx));
}

static void normalization() {
  Tensor X(Now.First, 2, 3, 4, 6, 0), Dy(Now.Second, 2, 3, 4, 6, 1), Y(Now.Result, 2, 3, 4, 6, 2);
  const auto Row = [](int Seed) { return Tensor(Nchw, 1, 3, 1, 1, Seed, CUDNN_DATA_FLOAT); };
  Tensor Scale = Row(1), Bias = Row(2), Mean = Row(3), Variance = Row(4), Saved = Row(5), Inverse = Row(6), DScale = Row(7),
         DBias = Row(8);
  const auto Mode = CUDNN_BATCHNORM_SPATIAL;
  EXPECT(Y, cudnnBatchNormalizationForwardTraining, Mode, &One, &Zero, BOTH(X), BOTH(Y), BOTH(Scale), Bias.At, 1, Mean.At,
         Variance.At, 1e-3, Saved.At, Inverse.At);
  EXPECT(Y, cudnnBatchNormalizationForwardInference, Mode, &One, &Zero, BOTH(Dy), BOTH(Y), BOTH(Scale), Bias.At, Mean.At,
         Variance.At, 1e-3);
  EXPECT(Y, cudnnBatchNormalizationBackward, Mode, &One, &Zero, &One, &Zero, BOTH(X), BOTH(Dy), BOTH(Y), BOTH(Scale), DScale.At,
         DBias.At, 1e-3, Saved.At, Inverse.At);
}

static void dropout() {
  Tensor X(Now.First, 2, 3, 4, 6, 0), Dy(Now.Second, 2, 3, 4, 6, 1), Y(Now.Result, 2, 3, 4, 6, 2);
  size_t StateBytes = 0, MaskBytes = 0;
  cudnnDropoutGetStatesSize(Handle, &StateBytes);
  cudnnDropoutGetReserveSpaceSize(X.Shape, &MaskBytes);
  std::vector<char> States(StateBytes), Mask(MaskBytes);
  cudnnDropoutDescriptor_t How;
  cudnnCreateDropoutDescriptor(&How);
  cudnnSetDropoutDescriptor(How, Handle, 0.5f, States.data(), StateBytes, 7);
  EXPECT(Y, cudnnDropoutForward, How, BOTH(X), BOTH(Y), Mask.data(), MaskBytes);
  EXPECT(Y, cudnnDropoutBackward, How, BOTH(Dy), BOTH(Y), Mask.data(), MaskBytes);
}

int main(int Count, char **) {
  ChecksValues = Count == 1;
  if (cudnnCreate(&Handle) != CUDNN_STATUS_SUCCESS)
    return 1;
  for (const Variant &Each : {Variant{"packed", CUDNN_DATA_FLOAT, Nchw, Nchw, Nchw, 0},
                              {"mixed", CUDNN_DATA_FLOAT, Nhwc, Nchw, Nhwc, 1e-5f},
                              {"slices", CUDNN_DATA_FLOAT, Slice, Nhwc, Slice, 1e-5f},
                              {"half", CUDNN_DATA_HALF, Nchw, Nchw, Nchw, 3e-3f},
                              {"half, mixed", CUDNN_DATA_HALF, Nhwc, Slice, Nchw, 3e-3f},
                              {"bf16", CUDNN_DATA_BFLOAT16, Nchw, Nchw, Nchw, 2e-2f},
                              {"bf16, NHWC", CUDNN_DATA_BFLOAT16, Nhwc, Nhwc, Nhwc, 2e-2f},
                              {"bf16, slices", CUDNN_DATA_BFLOAT16, Nchw, Slice, Slice, 2e-2f}}) {
    Now = Each, Step = 0;
    convolution(CUDNN_CONVOLUTION, 4, 3);
    // With one channel or one place, strides alone do not tell the layout.
    convolution(CUDNN_CROSS_CORRELATION, 1, 3);
    convolution(CUDNN_CROSS_CORRELATION, 4, 1);
    elementwise();
    pooling(CUDNN_POOLING_MAX);
    pooling(CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING);
    normalization();
    dropout();
  }
  printf("%zu calls in each variant, %d faults\n", Step, Faults);
}
