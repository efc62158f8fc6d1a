// hipBLASLt's matmul, with its epilogues.

#include "cpu/runtime/blas/Blas.h"
#include <algorithm>
#include <cstring>
#include <map>
#include <numbers>

namespace hipify::cpu {
namespace {

/// A matrix's layout, a matmul's description or a preference: attributes of at
/// most 8 bytes, by their numbers in hipblaslt.h.
struct Attributes {
  std::map<int, uint64_t> Values;
  DataType Scale = DataType::F32;

  template <class T> T get(int Which, T Default = {}) const {
    if (const auto Found = Values.find(Which); Found != Values.end())
      std::memcpy(static_cast<void *>(&Default), &Found->second,
                  sizeof Default);
    return Default;
  }
};

enum LayoutAttribute : uint8_t {
  BatchCount,
  BatchStride,
  ElementType,
  Order,
  Rows,
  Columns,
  Leading
};

enum MatmulAttribute : uint8_t {
  OperationA,
  OperationB,
  Epilogue,
  Bias,
  BiasType,
  ScaleA,
  ScaleB,
  ScaleC,
  ScaleD,
  ScaleAux,
  Aux,
  AuxLeading,
  AuxStride,
  PointerMode,
  GreatestD,
  AuxType = 22
};

enum EpilogueBit : uint16_t {
  Plain = 1,
  Relu = 2,
  AddsBias = 4,
  SumsD = 16,
  Gelu = 32,
  GeluSlope = 64,
  UsesAux = 128,
  SumsA = 256,
  SumsB = 512
};

struct Heuristic {
  char Algorithm[24];
  size_t WorkspaceBytes;
  BlasStatus State;
  float Waves;
  int Reserved[4];
};

struct Operand {
  const void *Start;
  Attributes Layout;

  View operator[](int64_t Index) const {
    return View{Start, Layout.get<DataType>(ElementType), 1,
                Layout.get<int64_t>(Leading)}
        .after(Index * Layout.get<int64_t>(BatchStride));
  }
};

struct Matmul {
  Attributes How;
  Operand A, B, C, D;
  Operation OpA = How.get(OperationA, Operation::None);
  Operation OpB = How.get(OperationB, Operation::None);
  int64_t M = D.Layout.get<int64_t>(Rows), N = D.Layout.get<int64_t>(Columns);
  int64_t K = A.Layout.get<int64_t>(OpA == Operation::None ? Columns : Rows);
  unsigned Steps = How.get<unsigned>(Epilogue, Plain);

  double scale(int Which) const {
    const View Value{How.get<const void *>(Which), DataType::F32};
    return Value.Start ? Value.at().real() : 1;
  }
  BlasStatus check() const;
  /// \p Alphas, if not null, has a further factor for each row.
  void run(int64_t Index, double Alpha, const View *Alphas, double Beta) const;
};

} // namespace

/// hipBLASLt's GELU is the approximation by tanh.
static double gelu(double X, bool Slope) {
  constexpr double Cubic = 0.044715;
  constexpr double Root = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
  const double T = std::tanh(Root * (X + Cubic * X * X * X));
  return Slope ? (1 + T + X * (1 - T * T) * Root * (1 + 3 * Cubic * X * X)) / 2
               : X * (1 + T) / 2;
}

BlasStatus Matmul::check() const {
  for (const auto &[Which, Value] : How.Values)
    if (Which > GreatestD && Which != AuxType && Value != 0)
      stopAtMissing("hipBLASLt's matmul attribute " + std::to_string(Which));
  if (Steps >= 2 * SumsB)
    stopAtMissing("this epilogue of hipBLASLt");
  if (!isValid(OpA) || !isValid(OpB) ||
      A.Layout.get<int64_t>(OpA == Operation::None ? Rows : Columns) != M ||
      B.Layout.get<int64_t>(OpB == Operation::None ? Rows : Columns) != K ||
      B.Layout.get<int64_t>(OpB == Operation::None ? Columns : Rows) != N)
    return BlasStatus::InvalidValue;
  for (const Operand *Matrix : {&A, &B, &C, &D}) {
    // Releases of hipBLASLt ignore other orders, refuse them, or have some.
    if (Matrix->Layout.get<int>(Order) != 0)
      stopAtMissing("an order of hipBLASLt other than by columns");
    const auto Type = Matrix->Layout.get<DataType>(ElementType);
    const bool IsFnuz =
        Type == DataType::E4M3Fnuz || Type == DataType::E5M2Fnuz;
    const bool IsOcp = Type == DataType::E4M3 || Type == DataType::E5M2;
    if ((IsFnuz && !gpu().hasFnuzFormats()) ||
        (IsOcp && gpu().Name != "gfx950" && gpu().Major < 12))
      return BlasStatus::NotSupported;
  }
  return BlasStatus::Success;
}

static void sumRows(const View &Of, int64_t Count, int64_t Length,
                    const View &Sums) {
  for (int64_t Row = 0; Row < Count; ++Row) {
    Number Sum;
    for (int64_t Column = 0; Column < Length; ++Column)
      Sum += Of.at(Row, Column);
    Sums.set(Row, 0, Sum);
  }
}

void Matmul::run(int64_t Index, double Alpha, const View *Alphas,
                 double Beta) const {
  const View Left = A[Index].with(OpA), Right = B[Index].with(OpB),
             Old = C[Index], New = D[Index];
  const DataType Wide = bytesOf(New.Type) == 1 ? DataType::F16 : New.Type;
  const View Vector{How.get<const void *>(Bias), How.get(BiasType, Wide)};
  const View Saved =
      View{How.get<const void *>(Aux), How.get(AuxType, New.Type), 1,
           How.get<int64_t>(AuxLeading)}
          .after(Index * How.get<int64_t>(AuxStride));
  auto *Greatest =
      reinterpret_cast<float *>(bytesAt(How.get<void *>(GreatestD)));
  std::vector<float> Results(Greatest || (Steps & SumsD) ? M * N : 0);
  const double Weight = Alpha * scale(ScaleA) * scale(ScaleB),
               Kept = Beta * scale(ScaleC);
  const double Outer = scale(ScaleD), OfSaved = scale(ScaleAux);
  const auto Finish = [&](int64_t I, int64_t J, Number Sum) {
    double X = Weight * (Alphas ? Alphas->at(I).real() : 1) * Sum.real() +
               (Beta == 0 ? 0 : Kept * Old.at(I, J).real());
    if ((Steps & AddsBias) && Vector.Start)
      X += Vector.at(I).real();
    if (Steps & GeluSlope)
      X *= gelu(Saved.at(I, J).real(), /*Slope=*/true);
    else if (Steps & UsesAux)
      Saved.set(I, J, X * OfSaved);
    if (Steps & (Gelu | Relu))
      X = Steps & Gelu ? gelu(X, /*Slope=*/false) : std::max(X, 0.);
    if (!Results.empty())
      Results[J * M + I] = static_cast<float>(X);
    return X * Outer;
  };
  multiply(Left, Right, M, N, K,
           [&](int64_t First, int64_t J, std::span<Number> Run) {
             for (int64_t I = First; Number &Sum : Run)
               Sum = Finish(I++, J, Sum);
             New.write(First, J, Run);
           });
  if (Steps & SumsD)
    sumRows({Results.data(), DataType::F32, 1, M}, M, N, Vector);
  if (Steps & SumsA)
    sumRows(Left, M, K, Vector);
  if (Steps & SumsB)
    sumRows(Right.with(Operation::Transpose), N, K, Vector);
  if (Greatest && Index == 0)
    *Greatest = 0;
  for (size_t At = 0; Greatest && At < Results.size(); ++At)
    *Greatest = std::max(*Greatest, std::fabs(Results[At]));
}

static void checkHandle(const BlasHandle *Handle) {
  if (Handle && !Handle->IsLt)
    stop("hipBLASLt was given a handle of hipBLAS; in ROCm the two differ");
}

template <class T> static BlasStatus create(T **Out, T Value) {
  if (Out)
    *Out = new T(std::move(Value));
  return Out ? BlasStatus::Success : BlasStatus::InvalidValue;
}

HIPIFY_EXPORT BlasStatus hipblasLtCreate(BlasHandle **Out) {
  return create(Out, {true});
}

HIPIFY_EXPORT BlasStatus hipblasLtDestroy(BlasHandle *Old) {
  delete Old;
  return BlasStatus::Success;
}

HIPIFY_EXPORT BlasStatus hipblasLtMatrixLayoutCreate(Attributes **Out,
                                                     unsigned Type,
                                                     uint64_t Height,
                                                     uint64_t Width,
                                                     uint64_t Step) {
  return create(Out, {{{BatchCount, 1},
                       {ElementType, Type},
                       {Rows, Height},
                       {Columns, Width},
                       {Leading, Step}}});
}

HIPIFY_EXPORT BlasStatus hipblasLtMatmulDescCreate(Attributes **Out,
                                                   ComputeType Compute,
                                                   DataType Scale) {
  if (Compute == ComputeType::F16 ||
      (Scale != DataType::F32 && Scale != DataType::F64 &&
       Scale != DataType::I32))
    return BlasStatus::InvalidValue;
  return create(Out, {{{PointerMode, 0}}, Scale});
}

HIPIFY_EXPORT BlasStatus hipblasLtMatmulPreferenceCreate(Attributes **Out) {
  return create(Out, {});
}

static BlasStatus setAttribute(Attributes *Of, int Which, const void *Value,
                               size_t Bytes) {
  if (!Of || !Value || Bytes > sizeof(uint64_t))
    return BlasStatus::InvalidValue;
  std::memcpy(&(Of->Values[Which] = 0), Value, Bytes);
  return BlasStatus::Success;
}

static BlasStatus getAttribute(const Attributes *Of, int Which, void *Value,
                               size_t Bytes, size_t *Written) {
  if (!Of || !Value || Bytes > sizeof(uint64_t))
    return BlasStatus::InvalidValue;
  if (!Of->Values.contains(Which))
    stopAtMissing("the default of an attribute of hipBLASLt");
  std::memcpy(Value, &Of->Values.at(Which), Bytes);
  if (Written)
    *Written = Bytes;
  return BlasStatus::Success;
}

#define ATTRIBUTES(Kind)                                                       \
  HIPIFY_EXPORT BlasStatus hipblasLt##Kind##SetAttribute(                      \
      Attributes *Of, int Which, const void *Value, size_t Bytes) {            \
    return setAttribute(Of, Which, Value, Bytes);                              \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblasLt##Kind##GetAttribute(                      \
      Attributes *Of, int Which, void *Value, size_t Bytes, size_t *Written) { \
    return getAttribute(Of, Which, Value, Bytes, Written);                     \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblasLt##Kind##Destroy(Attributes *Old) {         \
    delete Old;                                                                \
    return BlasStatus::Success;                                                \
  }
ATTRIBUTES(MatrixLayout)
ATTRIBUTES(MatmulDesc)
ATTRIBUTES(MatmulPreference)

using In = const Attributes *;

HIPIFY_EXPORT BlasStatus hipblasLtMatmulAlgoGetHeuristic(
    BlasHandle *Handle, In How, In A, In B, In C, In D, In /*Preference*/,
    int Wanted, Heuristic *Results, int *Found) {
  checkHandle(Handle);
  if (!Handle || !How || !A || !B || !C || !D || Wanted < 1 || !Results ||
      !Found)
    return BlasStatus::InvalidValue;
  const BlasStatus Result =
      Matmul{*How, {{}, *A}, {{}, *B}, {{}, *C}, {{}, *D}}.check();
  *Results = {.State = Result, .Waves = 1};
  *Found = Result == BlasStatus::Success;
  return Result;
}

HIPIFY_EXPORT BlasStatus
hipblasLtMatmul(BlasHandle *Handle, In How, const void *Alpha, const void *A,
                In OfA, const void *B, In OfB, const void *Beta, const void *C,
                In OfC, void *D, In OfD, const void * /*Algorithm*/,
                void * /*Workspace*/, size_t /*Bytes*/, Stream *On) {
  checkHandle(Handle);
  if (!Handle || !How || !OfA || !OfB || !OfC || !OfD)
    return BlasStatus::NotInitialized;
  const Matmul Call{*How, {A, *OfA}, {B, *OfB}, {C, *OfC}, {D, *OfD}};
  if (const BlasStatus Fault =
          Alpha && Beta && C && D ? Call.check() : BlasStatus::InvalidValue;
      Fault != BlasStatus::Success)
    return Fault;
  // Every mode but the host's means an alpha for each row, and beta on the
  // host.
  const bool HasVector = How->get<int>(PointerMode) != 0;
  const View Alphas{Alpha, How->Scale};
  return enqueue(On, [=, Weight = HasVector ? 1 : Alphas.at().real(),
                      Kept = View{Beta, How->Scale}.at().real()] {
    for (int Index = 0; Index < Call.D.Layout.get<int>(BatchCount); ++Index)
      Call.run(Index, Weight, HasVector ? &Alphas : nullptr, Kept);
  });
}

} // namespace hipify::cpu
