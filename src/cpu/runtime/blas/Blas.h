// hipBLAS and hipBLASLt on the host. They refuse what ROCm's libraries
// refuse, but add in an order of their own.

#ifndef HIPIFY_CPU_RUNTIME_BLAS_BLAS_H
#define HIPIFY_CPU_RUNTIME_BLAS_BLAS_H

#include "cpu/runtime/api/Api.h"
#include <complex>
#include <span>

namespace hipify::cpu {

// These have the numbers and the size of hipBLAS's.
// NOLINTBEGIN(performance-enum-size)
enum class BlasStatus : int {
  Success = 0,
  NotInitialized = 1,
  InvalidValue = 3,
  NotSupported = 7,
  InvalidEnum = 10,
};

enum class DataType : int {
  F32 = 0,
  F64 = 1,
  F16 = 2,
  I8 = 3,
  C32 = 4,
  C64 = 5,
  I32 = 10,
  Bf16 = 14,
  E4M3 = 28,
  E5M2 = 29,
  E4M3Fnuz = 1000,
  E5M2Fnuz = 1001,
};

enum class ComputeType : int { F16 = 0, F32 = 2, Tf32 = 6, F64 = 7, I32 = 9 };
enum class Operation : int { None = 111, Transpose, Conjugate };
// NOLINTEND(performance-enum-size)

inline bool isValid(Operation Op) {
  return Op >= Operation::None && Op <= Operation::Conjugate;
}

/// Holds a value of any of the types exactly.
using Number = std::complex<double>;

size_t bytesOf(DataType Type);

/// Where the bytes are that one of the program's pointers stands for.
struct Storage {
  char *At = nullptr;

  Storage() = default;
  Storage(const void *Pointer) : At(bytesAt(Pointer)) {}
  explicit operator bool() const { return At != nullptr; }
};

/// A matrix, or a vector as its first column. Steps count elements.
struct View {
  Storage Start;
  DataType Type;
  int64_t RowStep = 1, ColumnStep = 0;
  bool IsConjugated = false;

  /// These two take a run of elements down a column.
  void read(int64_t Row, int64_t Column, std::span<Number> Run) const;
  void write(int64_t Row, int64_t Column, std::span<const Number> Run) const;

  Number at(int64_t Row = 0, int64_t Column = 0) const {
    Number Value;
    read(Row, Column, {&Value, 1});
    return Value;
  }
  void set(int64_t Row, int64_t Column, Number Value) const {
    write(Row, Column, {&Value, 1});
  }
  View after(int64_t Elements) const;
  View with(Operation Op) const;
};

/// Takes a row, a column, and a run of a product's elements down from there,
/// which it may change.
using StoreRun = std::function<void(int64_t, int64_t, std::span<Number>)>;

/// Multiplies the \p M by \p K matrix \p A and the \p K by \p N matrix \p B,
/// and gives \p Store all of the product, from any thread.
void multiply(const View &A, const View &B, int64_t M, int64_t N, int64_t K,
              const StoreRun &Store);

struct BlasHandle {
  /// hipBLASLt's handles differ, though a cast between the two compiles.
  bool IsLt = false;
  Stream *On = nullptr;
  int PointerMode = 0, MathMode = 0, AtomicsMode = 1;
};

/// A factor that is read at the call, or if it is on the device, when the work
/// runs.
class Factor {
public:
  Factor(const void *Address, DataType Type, bool IsOnDevice)
      : Source{Address, Type},
        Early(IsOnDevice ? std::nullopt : std::optional(Source.at())) {}
  Number value() const { return Early ? *Early : Source.at(); }

private:
  View Source;
  std::optional<Number> Early;
};

inline BlasStatus enqueue(Stream *On, Work What, Runs When = Runs::Later) {
  addWork(On, std::move(What), When);
  return BlasStatus::Success;
}

} // namespace hipify::cpu

#endif
