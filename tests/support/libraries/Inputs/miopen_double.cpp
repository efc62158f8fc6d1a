// MIOpen's functions as its header describes them, in plain loops on host memory.
// It stops at what the real library refuses or gets wrong: scales, strides, mixed layouts, and bf16 outside convolutions.

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <miopen/miopen.h>
#include <random>
#include <vector>

#define REQUIRE(holds) ((holds) ? void() : (printf("%s needs %s\n", __func__, #holds), exit(1)))
#define PLAIN_SCALES(alpha, beta) REQUIRE(*(const float *)(alpha) == 1 && *(const float *)(beta) == 0)
#define OK return miopenStatusSuccess

namespace {

using Handle = miopenHandle_t;
using Described = miopenTensorDescriptor_t;
using Status = miopenStatus_t;
constexpr size_t WorkspaceBytes = 48;

struct Shape : miopenTensorDescriptor {
  miopenDataType_t Type;
  int Sizes[4], Strides[4];
};
struct Window : miopenConvolutionDescriptor, miopenPoolingDescriptor {
  int Size[2], Padding[2], Strides[2], Dilations[2], Groups = 1;
  miopenPoolingMode_t Mode;
};
struct Dropout : miopenDropoutDescriptor {
  float Probability;
  unsigned long long *Seed;
};

struct Place {
  int N, C, H, W;
};

/// Dimensions of size 1 are broadcast.
struct View {
  const Shape &Is;
  void *Data;
  View(Described Given, const void *Data, bool IsOfConvolution = false)
      : Is(*static_cast<Shape *>(Given)), Data(const_cast<void *>(Data)) {
    REQUIRE(IsOfConvolution || (Is.Type != miopenBFloat16 && isPacked(false)));
  }

  int index(Place At) const {
    return At.N % Is.Sizes[0] * Is.Strides[0] + At.C % Is.Sizes[1] * Is.Strides[1] + At.H % Is.Sizes[2] * Is.Strides[2] +
           At.W % Is.Sizes[3] * Is.Strides[3];
  }
  double operator[](Place At) const {
    if (Is.Type == miopenBFloat16)
      return __builtin_bit_cast(float, unsigned(((uint16_t *)Data)[index(At)]) << 16);
    return Is.Type == miopenHalf ? double(((_Float16 *)Data)[index(At)]) : ((float *)Data)[index(At)];
  }
  void set(Place At, double Value) const {
    if (Is.Type == miopenHalf)
      ((_Float16 *)Data)[index(At)] = _Float16(Value);
    else if (Is.Type == miopenBFloat16)
      ((uint16_t *)Data)[index(At)] = (__builtin_bit_cast(unsigned, float(Value)) + 0x8000) >> 16;
    else
      ((float *)Data)[index(At)] = float(Value);
  }
  void add(Place At, double Value) const { set(At, (*this)[At] + Value); }
  bool has(Place At) const { return At.H >= 0 && At.H < Is.Sizes[2] && At.W >= 0 && At.W < Is.Sizes[3]; }
  bool isPacked(bool ChannelsLast) const {
    const int C = Is.Sizes[1], H = Is.Sizes[2], W = Is.Sizes[3], *Steps = Is.Strides;
    return Steps[0] == C * H * W &&
           (ChannelsLast ? Steps[1] == 1 && Steps[2] == W * C && Steps[3] == C : Steps[1] == H * W && Steps[2] == W && Steps[3] == 1);
  }

  std::vector<Place> places() const {
    std::vector<Place> All;
    const int *S = Is.Sizes;
    for (int I = 0; I < S[0] * S[1] * S[2] * S[3]; ++I)
      All.push_back({I / S[3] / S[2] / S[1], I / S[3] / S[2] % S[1], I / S[3] % S[2], I % S[3]});
    return All;
  }
  template <class Value> void fill(Value Of) const {
    for (const Place At : places())
      set(At, Of(At));
  }
  template <class Term> double overChannels(Place At, Term Of) const {
    double Sum = 0;
    for (At.C = 0; At.C < Is.Sizes[1]; ++At.C)
      Sum += Of(At);
    return Sum;
  }
  template <class Term> double meanOfChannel(int C, Term Of) const {
    double Sum = 0;
    for (const Place At : places())
      Sum += At.C == C ? Of(At) : 0;
    return Sum / perChannel();
  }
  int perChannel() const { return Is.Sizes[0] * Is.Sizes[2] * Is.Sizes[3]; }
};

/// Fills `Result` with the sums of the convolution's terms. `Term` gives each one's place there, and its value.
template <class Function>
Status convolve(miopenConvolutionDescriptor_t Given, View X, View W, View Y, View Result, void *Workspace, size_t Bytes,
                uint64_t Solution, Function Term) {
  REQUIRE(Workspace != nullptr && Bytes >= WorkspaceBytes && Solution == 85);
  REQUIRE(X.Is.Type == W.Is.Type && X.Is.Type == Y.Is.Type);
  const auto AllAre = [&](bool Last) { return X.isPacked(Last) && W.isPacked(Last) && Y.isPacked(Last); };
  REQUIRE(AllAre(false) || AllAre(true));
  const Window &How = *static_cast<Window *>(Given);
  std::vector<double> Sums(Result.places().size());
  for (const Place Out : Y.places())
    for (const Place Tap : W.places()) {
      const Place In{Out.N, Out.C / (Y.Is.Sizes[1] / How.Groups) * W.Is.Sizes[1] + Tap.C,
                     Out.H * How.Strides[0] - How.Padding[0] + Tap.H * How.Dilations[0],
                     Out.W * How.Strides[1] - How.Padding[1] + Tap.W * How.Dilations[1]};
      if (Tap.N == Out.C && X.has(In)) {
        const auto [At, Value] = Term(In, Tap, Out);
        Sums[Result.index(At)] += Value;
      }
    }
  Result.fill([&](Place At) { return Sums[Result.index(At)]; });
  OK;
}

Status solve(Described X, Described W, Described Y, size_t *Count, miopenConvSolution_t *Best) {
  const int *OfX = View(X, nullptr, true).Is.Sizes, *OfW = View(W, nullptr, true).Is.Sizes, *OfY = View(Y, nullptr, true).Is.Sizes;
  REQUIRE(OfX[0] == OfY[0] && OfW[0] == OfY[1] && OfX[1] % OfW[1] == 0);
  *Count = 1;
  *Best = {1, WorkspaceBytes, 85, miopenConvolutionAlgoDirect};
  OK;
}

std::vector<Place> under(const Window &How, const View &X, Place Out) {
  std::vector<Place> All;
  for (int I = 0; I < How.Size[0] * How.Size[1]; ++I)
    if (const Place In{Out.N, Out.C, Out.H * How.Strides[0] - How.Padding[0] + I / How.Size[1],
                       Out.W * How.Strides[1] - How.Padding[1] + I % How.Size[1]};
        X.has(In))
      All.push_back(In);
  return All;
}

double divisor(const Window &How, size_t Inside) {
  return How.Mode == miopenPoolingAverage ? double(Inside) : How.Size[0] * How.Size[1];
}

} // namespace

#define DESCRIPTOR(Kind, Own)                                                                                          \
  Status miopenCreate##Kind##Descriptor(miopen##Kind##Descriptor_t *Made) { *Made = new Own(); OK; }                   \
  Status miopenDestroy##Kind##Descriptor(miopen##Kind##Descriptor_t Made) { delete static_cast<Own *>(Made); OK; }

extern "C" {

Status miopenCreateWithStream(Handle *Made, hipStream_t) { *Made = new miopenHandle(); OK; }
Status miopenDestroy(Handle Made) { delete Made; OK; }
DESCRIPTOR(Tensor, Shape)
DESCRIPTOR(Convolution, Window)
DESCRIPTOR(Pooling, Window)
DESCRIPTOR(Dropout, Dropout)

Status miopenSetTensorDescriptor(Described Made, miopenDataType_t Type, int Count, const int *Sizes, const int *Strides) {
  REQUIRE(Count == 4);
  *static_cast<Shape *>(Made) = {{}, Type, {Sizes[0], Sizes[1], Sizes[2], Sizes[3]}, {Strides[0], Strides[1], Strides[2], Strides[3]}};
  OK;
}

Status miopenInitConvolutionNdDescriptor(miopenConvolutionDescriptor_t Made, int, const int *Padding, const int *Strides,
                                         const int *Dilations, miopenConvolutionMode_t Mode) {
  REQUIRE(Mode == miopenConvolution);
  *static_cast<Window *>(Made) = {{}, {}, {}, {Padding[0], Padding[1]}, {Strides[0], Strides[1]}, {Dilations[0], Dilations[1]}};
  OK;
}
Status miopenSetConvolutionGroupCount(miopenConvolutionDescriptor_t Made, int Groups) {
  static_cast<Window *>(Made)->Groups = Groups;
  OK;
}

#define SEARCH(Name, First, Second, Third, FindFirst, FindSecond)                                                      \
  Status miopenConvolution##Name##GetSolution(Handle, Described First, Described Second, miopenConvolutionDescriptor_t, \
                                              Described Third, size_t, size_t *Count, miopenConvSolution_t *Best) {    \
    return solve(X, W, Y, Count, Best);                                                                                \
  }                                                                                                                    \
  Status miopenConvolution##Name##GetWorkSpaceSize(Handle, Described First, Described Second,                          \
                                                   miopenConvolutionDescriptor_t, Described Third, size_t *Bytes) {    \
    miopenConvSolution_t Best;                                                                                         \
    solve(X, W, Y, Bytes, &Best);                                                                                      \
    *Bytes = WorkspaceBytes;                                                                                           \
    OK;                                                                                                                \
  }                                                                                                                    \
  Status miopenFindConvolution##Name##Algorithm(Handle, Described FindFirst, const void *, Described FindSecond,       \
                                                const void *, miopenConvolutionDescriptor_t, Described Third, void *,  \
                                                int, int *, miopenConvAlgoPerf_t *, void *, size_t Bytes, bool) {      \
    REQUIRE(Bytes >= WorkspaceBytes);                                                                                  \
    miopenConvSolution_t Best;                                                                                         \
    return solve(X, W, Y, &Bytes, &Best);                                                                              \
  }
SEARCH(Forward, W, X, Y, X, W)
SEARCH(BackwardData, Y, W, X, Y, W)
SEARCH(BackwardWeights, Y, X, W, Y, X)

#define PASS(Name, First, Second, Result, ...)                                                                         \
  Status miopenConvolution##Name##Immediate(Handle, Described Of##First, const void *Data##First, Described Of##Second, \
                                            const void *Data##Second, miopenConvolutionDescriptor_t How,               \
                                            Described Of##Result, void *Data##Result, void *Workspace, size_t Bytes,   \
                                            uint64_t Solution) {                                                       \
    const View X(OfX, DataX, true), W(OfW, DataW, true), Y(OfY, DataY, true);                                          \
    return convolve(How, X, W, Y, Result, Workspace, Bytes, Solution,                                              \
                    [&](Place In, Place Tap, Place Out) { return std::pair{__VA_ARGS__}; });                           \
  }
PASS(Forward, W, X, Y, Out, X[In] * W[Tap])
PASS(BackwardData, Y, W, X, In, Y[Out] * W[Tap])
PASS(BackwardWeights, Y, X, W, Tap, Y[Out] * X[In])

Status miopenConvolutionBackwardBias(Handle, const void *Alpha, Described OfDy, const void *Data, const void *Beta,
                                     Described OfDb, void *Db) {
  const View Dy(OfDy, Data);
  PLAIN_SCALES(Alpha, Beta);
  View(OfDb, Db).fill([&](Place At) { return Dy.perChannel() * Dy.meanOfChannel(At.C, [&](Place In) { return Dy[In]; }); });
  OK;
}

Status miopenSoftmaxForward_V2(Handle, const void *Alpha, Described OfX, const void *Data, const void *Beta, Described OfY,
                               void *Y, miopenSoftmaxAlgorithm_t Algorithm, miopenSoftmaxMode_t Mode) {
  const View X(OfX, Data);
  PLAIN_SCALES(Alpha, Beta);
  REQUIRE(Mode == MIOPEN_SOFTMAX_MODE_CHANNEL);
  View(OfY, Y).fill([&](Place At) {
    const double Share = exp(X[At]) / X.overChannels(At, [&](Place In) { return exp(X[In]); });
    return Algorithm == MIOPEN_SOFTMAX_LOG ? log(Share) : Share;
  });
  OK;
}

Status miopenSoftmaxBackward_V2(Handle, const void *Alpha, Described OfY, const void *DataY, Described OfDy,
                                const void *DataDy, const void *Beta, Described OfDx, void *Dx,
                                miopenSoftmaxAlgorithm_t Algorithm, miopenSoftmaxMode_t) {
  const View Y(OfY, DataY), Dy(OfDy, DataDy);
  PLAIN_SCALES(Alpha, Beta);
  View(OfDx, Dx).fill([&](Place At) {
    return Algorithm == MIOPEN_SOFTMAX_LOG ? Dy[At] - exp(Y[At]) * Y.overChannels(At, [&](Place In) { return Dy[In]; })
                                           : Y[At] * (Dy[At] - Y.overChannels(At, [&](Place In) { return Dy[In] * Y[In]; }));
  });
  OK;
}

Status miopenSetNdPoolingDescriptor(miopenPoolingDescriptor_t Made, miopenPoolingMode_t Mode, int, const int *Size,
                                    const int *Padding, const int *Strides) {
  *static_cast<Window *>(Made) = {{}, {}, {Size[0], Size[1]}, {Padding[0], Padding[1]}, {Strides[0], Strides[1]}, {}, 1, Mode};
  OK;
}
Status miopenSetPoolingIndexType(miopenPoolingDescriptor_t, miopenIndexType_t) { OK; }
Status miopenSetPoolingWorkSpaceIndexMode(miopenPoolingDescriptor_t, miopenPoolingWorkspaceIndexMode_t) { OK; }
Status miopenPoolingGetWorkSpaceSizeV2(miopenPoolingDescriptor_t, Described OfY, size_t *Bytes) {
  *Bytes = View(OfY, nullptr).places().size() * sizeof(Place);
  OK;
}

Status miopenPoolingForward(Handle, miopenPoolingDescriptor_t Given, const void *Alpha, Described OfX, const void *DataX,
                            const void *Beta, Described OfY, void *DataY, bool ForBackward, void *Maxima, size_t) {
  const Window &How = *static_cast<Window *>(Given);
  const View X(OfX, DataX), Y(OfY, DataY);
  PLAIN_SCALES(Alpha, Beta);
  Y.fill([&](Place Out) {
    const std::vector<Place> Inside = under(How, X, Out);
    Place Largest = Inside[0];
    double Sum = 0;
    for (const Place In : Inside)
      Sum += X[In], Largest = X[In] > X[Largest] ? In : Largest;
    if (ForBackward)
      ((Place *)Maxima)[Y.index(Out)] = Largest;
    return How.Mode == miopenPoolingMax ? X[Largest] : Sum / divisor(How, Inside.size());
  });
  OK;
}

Status miopenPoolingBackward(Handle, miopenPoolingDescriptor_t Given, const void *Alpha, Described, const void *,
                             Described OfDy, const void *DataDy, Described, const void *, const void *Beta, Described OfDx,
                             void *DataDx, void *Maxima) {
  const Window &How = *static_cast<Window *>(Given);
  const View Dy(OfDy, DataDy), Dx(OfDx, DataDx);
  PLAIN_SCALES(Alpha, Beta);
  Dx.fill([](Place) { return 0; });
  for (const Place Out : Dy.places()) {
    const std::vector<Place> Inside = under(How, Dx, Out);
    if (How.Mode == miopenPoolingMax)
      Dx.add(((Place *)Maxima)[Dy.index(Out)], Dy[Out]);
    else
      for (const Place In : Inside)
        Dx.add(In, Dy[Out] / divisor(How, Inside.size()));
  }
  OK;
}

Status miopenBatchNormalizationForwardInference(Handle, miopenBatchNormMode_t Mode, void *Alpha, void *Beta, Described OfX,
                                                const void *X, Described OfY, void *Y, Described Row, void *Scale,
                                                void *Bias, void *Mean, void *Variance, double Epsilon) {
  PLAIN_SCALES(Alpha, Beta);
  REQUIRE(Mode == miopenBNSpatial);
  View(OfY, Y).fill([&](Place At) {
    const auto Own = [&](void *Data) { return View(Row, Data)[At]; };
    return (View(OfX, X)[At] - Own(Mean)) / sqrt(Own(Variance) + Epsilon) * Own(Scale) + Own(Bias);
  });
  OK;
}

Status miopenBatchNormalizationForwardTraining(Handle Own, miopenBatchNormMode_t Mode, void *Alpha, void *Beta, Described OfX,
                                               const void *Data, Described OfY, void *Y, Described Row, void *Scale,
                                               void *Bias, double Factor, void *RunningMean, void *RunningVariance,
                                               double Epsilon, void *SavedMean, void *SavedInverse) {
  const View X(OfX, Data), Mean(Row, SavedMean), Spread(Row, SavedInverse), LongMean(Row, RunningMean),
      LongVariance(Row, RunningVariance);
  const double Count = X.perChannel();
  Mean.fill([&](Place At) { return X.meanOfChannel(At.C, [&](Place In) { return X[In]; }); });
  Spread.fill([&](Place At) { return X.meanOfChannel(At.C, [&](Place In) { return pow(X[In] - Mean[In], 2); }); });
  miopenBatchNormalizationForwardInference(Own, Mode, Alpha, Beta, OfX, Data, OfY, Y, Row, Scale, Bias, SavedMean,
                                           SavedInverse, Epsilon);
  LongMean.fill([&](Place At) { return (1 - Factor) * LongMean[At] + Factor * Mean[At]; });
  LongVariance.fill([&](Place At) { return (1 - Factor) * LongVariance[At] + Factor * Spread[At] * Count / (Count - 1); });
  Spread.fill([&](Place At) { return 1 / sqrt(Spread[At] + Epsilon); });
  OK;
}

Status miopenBatchNormalizationBackward(Handle, miopenBatchNormMode_t, const void *DataAlpha, const void *DataBeta,
                                        const void *ScaleAlpha, const void *ScaleBeta, Described OfX, const void *DataX,
                                        Described OfDy, const void *DataDy, Described OfDx, void *Dx, Described Row,
                                        const void *Scale, void *ScaleSums, void *BiasSums, double, const void *Mean,
                                        const void *Inverse) {
  const View X(OfX, DataX), Dy(OfDy, DataDy), DScale(Row, ScaleSums), DBias(Row, BiasSums);
  PLAIN_SCALES(DataAlpha, DataBeta);
  PLAIN_SCALES(ScaleAlpha, ScaleBeta);
  const auto Normal = [&](Place At) { return (X[At] - View(Row, Mean)[At]) * View(Row, Inverse)[At]; };
  const double Count = X.perChannel();
  DBias.fill([&](Place At) { return Count * X.meanOfChannel(At.C, [&](Place In) { return Dy[In]; }); });
  DScale.fill([&](Place At) { return Count * X.meanOfChannel(At.C, [&](Place In) { return Dy[In] * Normal(In); }); });
  View(OfDx, Dx).fill([&](Place At) {
    return View(Row, Scale)[At] * View(Row, Inverse)[At] * (Dy[At] - (DBias[At] + Normal(At) * DScale[At]) / Count);
  });
  OK;
}

Status miopenDropoutGetStatesSize(Handle, size_t *Bytes) { *Bytes = sizeof(unsigned long long); OK; }

Status miopenRestoreDropoutDescriptor(miopenDropoutDescriptor_t Made, Handle, float Probability, void *States, size_t,
                                      unsigned long long, bool, bool Evolves, miopenRNGType_t) {
  REQUIRE(!Evolves);
  *static_cast<Dropout *>(Made) = {{}, Probability, (unsigned long long *)States};
  OK;
}

Status miopenSetDropoutDescriptor(miopenDropoutDescriptor_t Made, Handle Own, float Probability, void *States, size_t Bytes,
                                  unsigned long long Seed, bool UsesMask, bool Evolves, miopenRNGType_t Generator) {
  *(unsigned long long *)States = Seed;
  return miopenRestoreDropoutDescriptor(Made, Own, Probability, States, Bytes, Seed, UsesMask, Evolves, Generator);
}

Status miopenDropoutBackward(Handle, miopenDropoutDescriptor_t How, Described, Described OfDy, const void *Dy, Described OfDx,
                             void *Data, void *Mask, size_t Bytes) {
  const View Dx(OfDx, Data);
  REQUIRE(Bytes >= Dx.places().size());
  Dx.fill([&](Place At) { return ((bool *)Mask)[Dx.index(At)] * View(OfDy, Dy)[At] / (1 - static_cast<Dropout *>(How)->Probability); });
  OK;
}

Status miopenDropoutForward(Handle Own, miopenDropoutDescriptor_t Given, Described Noise, Described OfX, const void *X,
                            Described OfY, void *Y, void *Mask, size_t Bytes) {
  const Dropout &How = *static_cast<Dropout *>(Given);
  std::mt19937_64 Engine(*How.Seed);
  for (size_t I = 0; I < Bytes; ++I)
    ((bool *)Mask)[I] = std::bernoulli_distribution(1 - How.Probability)(Engine);
  return miopenDropoutBackward(Own, Given, Noise, OfX, X, OfY, Y, Mask, Bytes);
}
}
