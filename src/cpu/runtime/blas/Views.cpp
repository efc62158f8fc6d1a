// The elements of matrices.

#include "cpu/runtime/Formats.h"
#include "cpu/runtime/blas/Blas.h"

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

/// Calls \p Visit with each number of \p Run and the element that it stands
/// for.
template <class T, class Numbers, class Function>
static void alongColumn(const View &In, int64_t Row, int64_t Column,
                        Numbers Run, Function Visit) {
  T *Element = reinterpret_cast<T *>(In.Start.At) + Row * In.RowStep +
               Column * In.ColumnStep;
  const int64_t Step = In.RowStep;
  for (auto &Value : Run) {
    Visit(Value, *Element);
    Element += Step;
  }
}

void View::read(int64_t Row, int64_t Column, std::span<Number> Run) const {
  const auto As = [&]<class T>(T, auto Decode) {
    alongColumn<T>(*this, Row, Column, Run,
                   [&](Number &Value, T Element) { Value = Decode(Element); });
  };
  const auto Complex = [&](Number Value) {
    return IsConjugated ? std::conj(Value) : Value;
  };
  switch (Type) {
  case DataType::F32:
    return As(float(), std::identity());
  case DataType::F64:
    return As(double(), std::identity());
  case DataType::F16:
    return As(uint16_t(), [](uint16_t Bits) { return fromHalf(Bits); });
  case DataType::Bf16:
    return As(uint16_t(), [](uint16_t Bits) { return fromBf16(Bits); });
  case DataType::I8:
    return As(int8_t(), std::identity());
  case DataType::I32:
    return As(int32_t(), std::identity());
  case DataType::C32:
    return As(std::complex<float>(), Complex);
  case DataType::C64:
    return As(Number(), Complex);
  default:
    return As(uint8_t(),
              [&](uint8_t Code) { return formatOf(Type).decode(Code); });
  }
}

void View::write(int64_t Row, int64_t Column,
                 std::span<const Number> Run) const {
  const auto As = [&](auto Encode) {
    using T = decltype(Encode(Number()));
    alongColumn<T>(*this, Row, Column, Run,
                   [&](Number Value, T &Element) { Element = Encode(Value); });
  };
  const auto Real = [](Number X) { return static_cast<float>(X.real()); };
  switch (Type) {
  case DataType::F32:
    return As(Real);
  case DataType::F64:
    return As([](Number X) { return X.real(); });
  case DataType::F16:
    return As([&](Number X) { return toHalf(Real(X)); });
  case DataType::Bf16:
    return As([&](Number X) { return toBf16(Real(X)); });
  case DataType::I8:
    return As([&](Number X) {
      return static_cast<int8_t>(std::clamp(std::rint(Real(X)), -128.F, 127.F));
    });
  case DataType::I32:
    return As(
        [](Number X) { return static_cast<int32_t>(std::llrint(X.real())); });
  case DataType::C32:
    return As([](Number X) { return std::complex<float>(X); });
  case DataType::C64:
    return As([](Number X) { return X; });
  default:
    const SmallFormat &Format = formatOf(Type);
    const float Greatest = Format.decode(Format.Greatest);
    return As([&](Number X) {
      return static_cast<uint8_t>(
          Format.encode(std::clamp(Real(X), -Greatest, Greatest)));
    });
  }
}

View View::after(int64_t Elements) const {
  View Later = *this;
  Later.Start.At += Elements * static_cast<int64_t>(bytesOf(Type));
  return Later;
}

View View::with(Operation Op) const {
  if (Op == Operation::None)
    return *this;
  return {Start, Type, ColumnStep, RowStep, Op == Operation::Conjugate};
}

} // namespace hipify::cpu
