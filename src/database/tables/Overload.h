#ifndef HIPIFY_DATABASE_TABLES_OVERLOAD_H
#define HIPIFY_DATABASE_TABLES_OVERLOAD_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VersionTuple.h"

namespace hipify {

enum class Sides : uint8_t { Absent, Host, Device, HostDevice };

/// How an overload is declared from one release until the next entry's.
struct Era {
  llvm::StringRef Since;
  Sides Callable = Sides::Absent;
  /// The least `__CUDA_ARCH__` that declares it; 0 for any.
  unsigned LeastArch = 0;
  bool Deprecated = false;
  bool Inline = true;
  /// Taken from published documents rather than from the headers.
  bool FromDocs = false;
};

/// Where ported code gets an overload from.
enum class Provision : uint8_t { Native, Supplied, Corrected };

/// One fp16, bf16 or fp8 function, operator or constructor, with its history.
struct Overload {
  /// `__hmax2`, `operator<=`; a member is `__half::__half`.
  llvm::StringRef Name;
  llvm::ArrayRef<llvm::StringRef> Parameters;
  llvm::StringRef Result;
  /// `fp16`, `bf16` or `fp8`.
  llvm::StringRef Library;
  llvm::ArrayRef<Era> Cuda;
  llvm::ArrayRef<Era> Hip;
  Provision Provided = Provision::Native;
  /// The support header that supplies or corrects it.
  llvm::StringRef Support;
  /// How HIP's own result differs from CUDA's, and an input that shows it.
  llvm::StringRef Difference;
  llvm::StringRef Example;
};

/// The entry of \p History in force at \p Release; an absent one before any.
Era eraAt(llvm::ArrayRef<Era> History, llvm::VersionTuple Release);

} // namespace hipify

#endif
