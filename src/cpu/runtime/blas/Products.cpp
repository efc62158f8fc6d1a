// hipBLAS's handle, and its GEMM and GEMV.

#include "cpu/runtime/blas/Blas.h"
#include <algorithm>
#include <cstring>

namespace hipify::cpu {

using Handle = BlasHandle *;

HIPIFY_EXPORT BlasStatus hipblasCreate(Handle *Out) {
  *Out = new BlasHandle;
  return BlasStatus::Success;
}

HIPIFY_EXPORT BlasStatus hipblasDestroy(Handle Old) {
  const auto Result = Old ? BlasStatus::Success : BlasStatus::NotInitialized;
  delete Old;
  return Result;
}

template <class T>
static BlasStatus assign(Handle Of, T BlasHandle::*Field, T Value) {
  if (Of)
    Of->*Field = Value;
  return Of ? BlasStatus::Success : BlasStatus::NotInitialized;
}

template <class T>
static BlasStatus read(Handle Of, T BlasHandle::*Field, T *Value) {
  if (Of)
    *Value = Of->*Field;
  return Of ? BlasStatus::Success : BlasStatus::NotInitialized;
}

#define SETTING(Name, Field)                                                   \
  HIPIFY_EXPORT BlasStatus hipblasSet##Name(                                   \
      Handle Of, decltype(BlasHandle::Field) Value) {                          \
    return assign(Of, &BlasHandle::Field, Value);                              \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblasGet##Name(                                   \
      Handle Of, decltype(BlasHandle::Field) *Value) {                         \
    return read(Of, &BlasHandle::Field, Value);                                \
  }
SETTING(Stream, On)
SETTING(PointerMode, PointerMode)
SETTING(AtomicsMode, AtomicsMode)

/// Of the modes, rocBLAS has only the default and XF32.
HIPIFY_EXPORT BlasStatus hipblasSetMathMode(Handle Of, int Mode) {
  return Mode > 1 ? BlasStatus::NotSupported
                  : assign(Of, &BlasHandle::MathMode, Mode);
}

HIPIFY_EXPORT BlasStatus hipblasGetMathMode(Handle Of, int *Mode) {
  return read(Of, &BlasHandle::MathMode, Mode);
}

/// The products need no workspace.
HIPIFY_EXPORT BlasStatus hipblasSetWorkspace(Handle Of) {
  return Of ? BlasStatus::Success : BlasStatus::NotInitialized;
}

HIPIFY_EXPORT const char *hipblasStatusToString(unsigned Code) {
  static constexpr const char *Names[] = {
      "HIPBLAS_STATUS_SUCCESS",        "HIPBLAS_STATUS_NOT_INITIALIZED",
      "HIPBLAS_STATUS_ALLOC_FAILED",   "HIPBLAS_STATUS_INVALID_VALUE",
      "HIPBLAS_STATUS_MAPPING_ERROR",  "HIPBLAS_STATUS_EXECUTION_FAILED",
      "HIPBLAS_STATUS_INTERNAL_ERROR", "HIPBLAS_STATUS_NOT_SUPPORTED",
      "HIPBLAS_STATUS_ARCH_MISMATCH",  "HIPBLAS_STATUS_HANDLE_IS_NULLPTR",
      "HIPBLAS_STATUS_INVALID_ENUM",   "HIPBLAS_STATUS_UNKNOWN"};
  return Names[std::min<size_t>(Code, std::size(Names) - 1)];
}

static BlasStatus copyColumns(int Rows, int Columns, int ElementBytes,
                              const char *From, int FromStep, char *To,
                              int ToStep, std::optional<Stream *> On) {
  if (Rows < 0 || Columns < 0 || ElementBytes <= 0 || FromStep < Rows ||
      ToStep < Rows)
    return BlasStatus::InvalidValue;
  const bool Waits = !On || isPageable(From) || isPageable(To);
  return enqueue(
      On.value_or(nullptr),
      [=, Bytes = static_cast<size_t>(ElementBytes)] {
        for (size_t Column = 0; Column < static_cast<size_t>(Columns); ++Column)
          std::memcpy(bytesAt(To) + Column * ToStep * Bytes,
                      bytesAt(From) + Column * FromStep * Bytes, Rows * Bytes);
      },
      Waits ? Runs::BeforeReturning : Runs::Later);
}

#define TRANSFER(Way)                                                          \
  HIPIFY_EXPORT BlasStatus hipblas##Way##MatrixAsync(                          \
      int Rows, int Columns, int Bytes, const char *From, int FromStep,        \
      char *To, int ToStep, Stream *On) {                                      \
    return copyColumns(Rows, Columns, Bytes, From, FromStep, To, ToStep, On);  \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Way##Matrix(                               \
      int Rows, int Columns, int Bytes, const char *From, int FromStep,        \
      char *To, int ToStep) {                                                  \
    return copyColumns(Rows, Columns, Bytes, From, FromStep, To, ToStep, {});  \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Way##VectorAsync(                          \
      int Count, int Bytes, const char *From, int FromStep, char *To,          \
      int ToStep, Stream *On) {                                                \
    return copyColumns(1, Count, Bytes, From, FromStep, To, ToStep, On);       \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Way##Vector(                               \
      int Count, int Bytes, const char *From, int FromStep, char *To,          \
      int ToStep) {                                                            \
    return copyColumns(1, Count, Bytes, From, FromStep, To, ToStep, {});       \
  }
TRANSFER(Set)
TRANSFER(Get)

namespace {

/// The matrices of a batch lie Stride apart, or else an array lists them.
struct Batch {
  View First;
  std::optional<int64_t> Stride;

  View operator[](int Index) const {
    if (Stride)
      return First.after(Index * *Stride);
    View Listed = First;
    Listed.Start = reinterpret_cast<const void *const *>(First.Start.At)[Index];
    return Listed;
  }
};

struct Gemm {
  Operation OpA, OpB;
  int M, N, K;
  const void *Alpha, *Beta;
  DataType Scale;
  Batch A, B, C;
  int Count;
};

} // namespace

static BlasStatus run(Handle With, const Gemm &Call) {
  if (!With)
    return BlasStatus::NotInitialized;
  if (!isValid(Call.OpA) || !isValid(Call.OpB))
    return BlasStatus::InvalidEnum;
  if (std::min({Call.M, Call.N, Call.K, Call.Count}) < 0)
    return BlasStatus::InvalidValue;
  if (Call.M == 0 || Call.N == 0 || Call.Count == 0)
    return BlasStatus::Success;
  if (!Call.Alpha || !Call.Beta || !Call.C.First.Start)
    return BlasStatus::InvalidValue;
  return enqueue(
      With->On,
      [Call, Alpha = Factor(Call.Alpha, Call.Scale, With->PointerMode),
       Beta = Factor(Call.Beta, Call.Scale, With->PointerMode)] {
        const Number Weight = Alpha.value(), Kept = Beta.value();
        const bool IsComplex =
            Call.Scale == DataType::C32 || Call.Scale == DataType::C64;
        const auto Times = [&](Number X, Number Y) {
          return IsComplex ? X * Y : X.real() * Y.real();
        };
        for (int Index = 0; Index < Call.Count; ++Index) {
          const View C = Call.C[Index];
          multiply(Call.A[Index].with(Call.OpA), Call.B[Index].with(Call.OpB),
                   Call.M, Call.N, Weight == 0. ? 0 : Call.K,
                   [&](int64_t I, int64_t J, std::span<Number> Run) {
                     std::vector<Number> Old(Kept == 0. ? 0 : Run.size());
                     C.read(I, J, Old);
                     for (size_t Row = 0; Row < Run.size(); ++Row)
                       Run[Row] = Times(Weight, Run[Row]) +
                                  (Old.empty() ? 0. : Times(Kept, Old[Row]));
                     C.write(I, J, Run);
                   });
        }
      });
}

static BlasStatus gemm(Handle With, const Gemm &Call) {
  const bool Fits = Call.A.First.ColumnStep >=
                        (Call.OpA == Operation::None ? Call.M : Call.K) &&
                    Call.B.First.ColumnStep >=
                        (Call.OpB == Operation::None ? Call.K : Call.N) &&
                    Call.C.First.ColumnStep >= Call.M;
  return Fits || !isValid(Call.OpA) || !isValid(Call.OpB)
             ? run(With, Call)
             : BlasStatus::InvalidValue;
}

/// The type of the factors, if the table at hipblasGemmEx has these types.
static std::optional<DataType> scaleType(DataType A, DataType B, DataType C,
                                         ComputeType Compute) {
  using enum DataType;
  const bool IsNarrow = A == F16 || A == Bf16;
  if (A != B)
    return std::nullopt;
  if (Compute == ComputeType::F32 && IsNarrow && (C == A || C == F32))
    return F32;
  if (Compute == ComputeType::I32 && A == I8 && C == I32)
    return I32;
  if (A == C && (Compute == ComputeType::F16 ? A == F16
                 : Compute == ComputeType::F32
                     ? A == F32 || A == C32
                     : Compute == ComputeType::F64 && (A == F64 || A == C64)))
    return A;
  return std::nullopt;
}

static BlasStatus gemmEx(Handle With, Gemm Call, ComputeType Compute,
                         int Algorithm) {
  constexpr int DefaultAlgorithm = 160;
  if (Algorithm != DefaultAlgorithm)
    return BlasStatus::InvalidEnum;
  const auto Scale = scaleType(Call.A.First.Type, Call.B.First.Type,
                               Call.C.First.Type, Compute);
  if (!Scale)
    return BlasStatus::NotSupported;
  Call.Scale = *Scale;
  return gemm(With, Call);
}

// hipBLAS 2 has the present forms of some functions under the suffix _v2.
// NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses)
#define SHAPE                                                                  \
  Handle With, Operation OpA, Operation OpB, int M, int N, int K,              \
      const void *Alpha
#define CALL(Scale, TA, TB, TC, SA, SB, SC, Count)                             \
  {OpA,                                                                        \
   OpB,                                                                        \
   M,                                                                          \
   N,                                                                          \
   K,                                                                          \
   Alpha,                                                                      \
   Beta,                                                                       \
   Scale,                                                                      \
   {{A, TA, 1, Lda}, SA},                                                      \
   {{B, TB, 1, Ldb}, SB},                                                      \
   {{C, TC, 1, Ldc}, SC},                                                      \
   Count}

#define GEMM_EX(Suffix)                                                        \
  HIPIFY_EXPORT BlasStatus hipblasGemmEx##Suffix(                              \
      SHAPE, const void *A, DataType TA, int Lda, const void *B, DataType TB,  \
      int Ldb, const void *Beta, void *C, DataType TC, int Ldc,                \
      ComputeType Compute, int Algorithm) {                                    \
    return gemmEx(With, CALL({}, TA, TB, TC, 0, 0, 0, 1), Compute, Algorithm); \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblasGemmBatchedEx##Suffix(                       \
      SHAPE, const void *A, DataType TA, int Lda, const void *B, DataType TB,  \
      int Ldb, const void *Beta, void *C, DataType TC, int Ldc, int Count,     \
      ComputeType Compute, int Algorithm) {                                    \
    return gemmEx(With, CALL({}, TA, TB, TC, {}, {}, {}, Count), Compute,      \
                  Algorithm);                                                  \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblasGemmStridedBatchedEx##Suffix(                \
      SHAPE, const void *A, DataType TA, int Lda, int64_t SA, const void *B,   \
      DataType TB, int Ldb, int64_t SB, const void *Beta, void *C,             \
      DataType TC, int Ldc, int64_t SC, int Count, ComputeType Compute,        \
      int Algorithm) {                                                         \
    return gemmEx(With, CALL({}, TA, TB, TC, SA, SB, SC, Count), Compute,      \
                  Algorithm);                                                  \
  }
GEMM_EX()
GEMM_EX(_v2)

#define GEMM(Letter, T, Suffix)                                                \
  HIPIFY_EXPORT BlasStatus hipblas##Letter##gemm##Suffix(                      \
      SHAPE, const void *A, int Lda, const void *B, int Ldb, const void *Beta, \
      void *C, int Ldc) {                                                      \
    return gemm(With, CALL(T, T, T, T, 0, 0, 0, 1));                           \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Letter##gemmBatched##Suffix(               \
      SHAPE, const void *A, int Lda, const void *B, int Ldb, const void *Beta, \
      void *C, int Ldc, int Count) {                                           \
    return gemm(With, CALL(T, T, T, T, {}, {}, {}, Count));                    \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Letter##gemmStridedBatched##Suffix(        \
      SHAPE, const void *A, int Lda, int64_t SA, const void *B, int Ldb,       \
      int64_t SB, const void *Beta, void *C, int Ldc, int64_t SC, int Count) { \
    return gemm(With, CALL(T, T, T, T, SA, SB, SC, Count));                    \
  }

/// A vector with a negative step starts at its end.
static BlasStatus gemv(Handle With, Operation Op, int M, int N,
                       const void *Alpha, Batch A, Batch X, const void *Beta,
                       Batch Y, int Count) {
  if (A.First.ColumnStep < M || X.First.RowStep == 0 || Y.First.RowStep == 0)
    return BlasStatus::InvalidValue;
  if (Op != Operation::None)
    std::swap(M, N);
  for (const auto &[Vector, Length] : {std::pair(&X, N), {&Y, M}}) {
    if (Vector->First.RowStep > 0)
      continue;
    if (!Vector->Stride)
      stopAtMissing("a batched GEMV with a negative step");
    Vector->First = Vector->First.after((1 - Length) * Vector->First.RowStep);
  }
  return run(With, {Op, Operation::None, M, N == 0 ? 0 : 1, N, Alpha, Beta,
                    A.First.Type, A, X, Y, Count});
}

#define GEMV_SHAPE                                                             \
  Handle With, Operation Op, int M, int N, const void *Alpha, const void *A,   \
      int Lda
#define GEMV_CALL(T, SA, SX, SY, Count)                                        \
  gemv(With, Op, M, N, Alpha, {{A, T, 1, Lda}, SA}, {{X, T, StepX}, SX}, Beta, \
       {{Y, T, StepY}, SY}, Count)
#define GEMV(Letter, T, Suffix)                                                \
  HIPIFY_EXPORT BlasStatus hipblas##Letter##gemv##Suffix(                      \
      GEMV_SHAPE, const void *X, int StepX, const void *Beta, void *Y,         \
      int StepY) {                                                             \
    return GEMV_CALL(T, 0, 0, 0, 1);                                           \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Letter##gemvBatched##Suffix(               \
      GEMV_SHAPE, const void *X, int StepX, const void *Beta, void *Y,         \
      int StepY, int Count) {                                                  \
    return GEMV_CALL(T, {}, {}, {}, Count);                                    \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Letter##gemvStridedBatched##Suffix(        \
      GEMV_SHAPE, int64_t SA, const void *X, int StepX, int64_t SX,            \
      const void *Beta, void *Y, int StepY, int64_t SY, int Count) {           \
    return GEMV_CALL(T, SA, SX, SY, Count);                                    \
  }

#define PRODUCTS(Letter, T, Suffix)                                            \
  GEMM(Letter, DataType::T, Suffix) GEMV(Letter, DataType::T, Suffix)
GEMM(H, DataType::F16, )
PRODUCTS(S, F32, )
PRODUCTS(D, F64, )
PRODUCTS(C, C32, )
PRODUCTS(Z, C64, )
PRODUCTS(C, C32, _v2)
PRODUCTS(Z, C64, _v2)
// NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses)

} // namespace hipify::cpu
