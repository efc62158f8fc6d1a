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

  static constexpr void fields(auto Field) {
    Field("cuda", &Header::Cuda);
    Field("hip", &Header::Hip);
    Field("support", &Header::Support);
    Field("library", &Header::Library);
    Field("fidelity", &Header::Fidelity);
    Field("note", &Header::Note);
  }
};

/// One of AMD's headers.
struct HipHeader {
  llvm::StringRef Path;
  llvm::StringRef Library;
  /// The other headers that it includes, directly or not, in every release.
  llvm::ArrayRef<llvm::StringRef> Brings;
  /// The first HIP release that has it; empty if all do.
  llvm::StringRef Added;

  static constexpr void fields(auto Field) {
    Field("path", &HipHeader::Path);
    Field("library", &HipHeader::Library);
    Field("brings", &HipHeader::Brings);
    Field("added", &HipHeader::Added);
  }
};

} // namespace hipify

#endif
