// The elements of matrices, and the one product that every call comes to.

#include "cpu/runtime/Formats.h"
#include "cpu/runtime/blas/Blas.h"
#include <cstring>

namespace hipify::cpu {

static const SmallFormat &formatOf(DataType Type) {
  switch (Type) {
  case DataType::E4M3:
    return E4M3;
  case DataType::E5M2:
    return E5M2;
  case DataType::E4M3Fnuz:
    return E4M3Fnuz;
  case DataType::E5M2Fnuz:
    return E5M2Fnuz;
  default:
    stopAtMissing("the data type " + std::to_string(static_cast<int>(Type)));
  }
}

size_t bytesOf(DataType Type) {
  switch (Type) {
  case DataType::C64:
    return 16;
  case DataType::F64:
  case DataType::C32:
    return 8;
  case DataType::F32:
  case DataType::I32:
    return 4;
  case DataType::F16:
  case DataType::Bf16:
    return 2;
  default:
    return 1;
  }
}

template <class T>
static T &element(const View &In, int64_t Row, int64_t Column) {
  return static_cast<T *>(
      const_cast<void *>(In.Start))[Row * In.RowStep + Column * In.ColumnStep];
}

Number View::at(int64_t Row, int64_t Column) const {
  const auto Complex = [&](Number Value) {
    return IsConjugated ? std::conj(Value) : Value;
  };
  switch (Type) {
  case DataType::F32:
    return element<float>(*this, Row, Column);
  case DataType::F64:
    return element<double>(*this, Row, Column);
  case DataType::F16:
    return fromHalf(element<uint16_t>(*this, Row, Column));
  case DataType::Bf16:
    return fromBf16(element<uint16_t>(*this, Row, Column));
  case DataType::I8:
    return element<int8_t>(*this, Row, Column);
  case DataType::I32:
    return element<int32_t>(*this, Row, Column);
  case DataType::C32:
    return Complex(element<std::complex<float>>(*this, Row, Column));
  case DataType::C64:
    return Complex(element<Number>(*this, Row, Column));
  default:
    return formatOf(Type).decode(element<uint8_t>(*this, Row, Column));
  }
}

void View::set(int64_t Row, int64_t Column, Number Value) const {
  const auto Put = [&]<class T>(T Bits) {
    element<T>(*this, Row, Column) = Bits;
  };
  const auto Real = static_cast<float>(Value.real());
  switch (Type) {
  case DataType::F32:
    return Put(Real);
  case DataType::F64:
    return Put(Value.real());
  case DataType::F16:
    return Put(toHalf(Real));
  case DataType::Bf16:
    return Put(toBf16(Real));
  case DataType::I8:
    return Put(static_cast<int8_t>(std::clamp(std::rint(Real), -128.F, 127.F)));
  case DataType::I32:
    return Put(static_cast<int32_t>(std::llrint(Value.real())));
  case DataType::C32:
    return Put(std::complex<float>(Value));
  case DataType::C64:
    return Put(Value);
  default:
    const SmallFormat &Format = formatOf(Type);
    const float Greatest = Format.decode(Format.Greatest);
    return Put(static_cast<uint8_t>(
        Format.encode(std::clamp(Real, -Greatest, Greatest))));
  }
}

View View::after(int64_t Elements) const {
  View Later = *this;
  Later.Start = static_cast<const char *>(Start) +
                Elements * static_cast<int64_t>(bytesOf(Type));
  return Later;
}

View View::with(Operation Op) const {
  if (Op == Operation::None)
    return *this;
  return {Start, Type, ColumnStep, RowStep, Op == Operation::Conjugate};
}

/// The product is made in tiles that fit the processor's registers.
static constexpr int64_t TileRows = 16, TileColumns = 4;

/// Copies \p Count rows of \p From into strips of \p Width rows, in which the
/// elements of a column are neighbours.
template <class T>
static std::vector<T> inStrips(const View &From, int64_t Count, int64_t K,
                               int64_t Width) {
  const int64_t Strips = (Count + Width - 1) / Width;
  std::vector<T> Packed(Strips * Width * K);
  for (int64_t First = 0; First < Count; First += Width)
    for (int64_t Step = 0; Step < K; ++Step)
      for (int64_t Row = First; Row < std::min(First + Width, Count); ++Row) {
        T &To = Packed[First * K + Step * Width + Row - First];
        if constexpr (std::is_same_v<T, Number>)
          To = From.at(Row, Step);
        else
          To = static_cast<T>(From.at(Row, Step).real());
      }
  return Packed;
}

template <class T>
static void multiplyTile(const T *A, const T *B, int64_t K,
                         T (&Sums)[TileColumns][TileRows]) {
  for (int64_t Step = 0; Step < K; ++Step, A += TileRows, B += TileColumns)
    for (int64_t Column = 0; Column < TileColumns; ++Column)
      for (int64_t Row = 0; Row < TileRows; ++Row)
        Sums[Column][Row] += A[Row] * B[Column];
}

static void multiplyTile(const float *A, const float *B, int64_t K,
                         float (&Sums)[TileColumns][TileRows]) {
  __m256 Parts[2 * TileColumns] = {};
  for (int64_t Step = 0; Step < K; ++Step, A += TileRows, B += TileColumns)
#pragma GCC unroll 8
    for (int64_t Part = 0; Part < 2 * TileColumns; ++Part)
      Parts[Part] = _mm256_fmadd_ps(_mm256_loadu_ps(A + Part % 2 * 8),
                                    _mm256_set1_ps(B[Part / 2]), Parts[Part]);
  std::memcpy(Sums, Parts, sizeof Sums);
}

template <class T>
static void
multiplyAs(const View &A, const View &B, int64_t M, int64_t N, int64_t K,
           const std::function<void(int64_t, int64_t, Number)> &Store) {
  constexpr int64_t PanelColumns = 64;
  const std::vector<T> Left = inStrips<T>(A, M, K, TileRows);
  forEachInParallel((N + PanelColumns - 1) / PanelColumns, [&](uint64_t Panel) {
    const int64_t Start = static_cast<int64_t>(Panel) * PanelColumns;
    const int64_t Columns = std::min(PanelColumns, N - Start);
    View Part = B.after(Start * B.ColumnStep);
    std::swap(Part.RowStep, Part.ColumnStep);
    const std::vector<T> Right = inStrips<T>(Part, Columns, K, TileColumns);
    for (int64_t Row = 0; Row < M; Row += TileRows) {
      for (int64_t Column = 0; Column < Columns; Column += TileColumns) {
        T Sums[TileColumns][TileRows] = {};
        multiplyTile(Left.data() + Row * K, Right.data() + Column * K, K, Sums);
        for (int64_t J = 0; J < std::min(TileColumns, Columns - Column); ++J)
          for (int64_t I = 0; I < std::min(TileRows, M - Row); ++I)
            Store(Row + I, Start + Column + J, Sums[J][I]);
      }
    }
  });
}

void multiply(const View &A, const View &B, int64_t M, int64_t N, int64_t K,
              const std::function<void(int64_t, int64_t, Number)> &Store) {
  if (A.Type == DataType::C32 || A.Type == DataType::C64)
    multiplyAs<Number>(A, B, M, N, K, Store);
  else if (A.Type == DataType::F64 || A.Type == DataType::I8)
    multiplyAs<double>(A, B, M, N, K, Store);
  else
    multiplyAs<float>(A, B, M, N, K, Store);
}

} // namespace hipify::cpu
