#ifndef HIPIFY_DATABASE_TABLES_LIBRARY_H
#define HIPIFY_DATABASE_TABLES_LIBRARY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

/// One part of the API: `fp16`, `runtime`, `cublas`, `cudnn`.
struct Library {
  llvm::StringRef Id;
  llvm::StringRef Title;
  /// How its identifiers start: `cudnn`, `CUDNN_`.
  llvm::ArrayRef<llvm::StringRef> Prefixes;
  /// Whether it is one of the narrow float types, which `--only=half` ports.
  bool NarrowFloat = false;
  /// For those, the support header that has our classes in place of HIP's; and
  /// the one whose functions bring HIP's where ours have not come first.
  llvm::StringRef OwnTypes, Functions;
  /// False for a library that gets one manual finding a file.
  bool Supported = true;
  /// What to do about a name of this library that has no mapping.
  llvm::StringRef Advice;

  static constexpr void fields(auto Field) {
    Field("id", &Library::Id);
    Field("title", &Library::Title);
    Field("prefixes", &Library::Prefixes);
    Field("narrow_float", &Library::NarrowFloat);
    Field("own_types", &Library::OwnTypes);
    Field("functions", &Library::Functions);
    Field("supported", &Library::Supported);
    Field("advice", &Library::Advice);
  }
};

} // namespace hipify

#endif
