#ifndef HIPIFY_DATABASE_TABLES_HEADER_H
#define HIPIFY_DATABASE_TABLES_HEADER_H

#include "database/Grade.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

/// What becomes of an include of one of NVIDIA's headers.
struct Header {
  /// A path, or a folder ending in `/` for every header below it.
  llvm::StringRef Cuda;
  /// Its replacement. May be empty if Support alone replaces it.
  llvm::StringRef Hip;
  llvm::StringRef Support;
  llvm::StringRef Library;
  Grade Fidelity = Grade::Exact;
  llvm::StringRef Note;
};

/// One of AMD's headers.
struct HipHeader {
  llvm::StringRef Path;
  llvm::StringRef Library;
  /// The other headers that it includes, directly or not, in every release.
  llvm::ArrayRef<llvm::StringRef> Brings;
  /// The first HIP release that has it; empty if all do.
  llvm::StringRef Added;
};

} // namespace hipify

#endif
