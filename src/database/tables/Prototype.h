#ifndef HIPIFY_DATABASE_TABLES_PROTOTYPE_H
#define HIPIFY_DATABASE_TABLES_PROTOTYPE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

/// Stands in a Prototype for a type that has no bearing on conversions.
inline constexpr llvm::StringLiteral OtherType = "__other";

/// What CUDA declares under one name: a device, math or runtime function, or a
/// vector type. Those of the narrow floats are Overloads.
struct Prototype {
  llvm::StringRef Name;
  /// Each is C++: `float atan(float)`, `struct int2 { int x; int y; }`.
  llvm::ArrayRef<llvm::StringRef> Declarations;

  static constexpr void fields(auto Field) {
    Field("name", &Prototype::Name);
    Field("declarations", &Prototype::Declarations);
  }
};

} // namespace hipify

#endif
