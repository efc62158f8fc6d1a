#ifndef HIPIFY_DATABASE_TABLES_NAME_H
#define HIPIFY_DATABASE_TABLES_NAME_H

#include "database/Grade.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

enum class NameKind : uint8_t {
  Function,
  Type,
  Constant,
  Macro,
  Variable,
  Namespace
};
constexpr llvm::StringRef spellings(NameKind) {
  return "function type constant macro variable namespace";
}

/// What becomes of one CUDA identifier.
struct Name {
  /// May be qualified, as `thrust::cuda` is.
  llvm::StringRef Cuda;
  /// Equal to Cuda where the spelling stays; empty where there is no mapping.
  llvm::StringRef Hip;
  NameKind Kind = NameKind::Function;
  llvm::StringRef Library;
  /// The header that ported code includes for it: `hip/hip_bf16.h`.
  llvm::StringRef Header;
  /// The support header that ported code includes for it: `warp.h`.
  llvm::StringRef Support;
  /// The first HIP release that has it; empty if all do, or if we supply it.
  llvm::StringRef HipAdded;
  Grade Fidelity = Grade::Exact;
  /// Shown at each use, unless the mapping is exact: what differs, what to do.
  llvm::StringRef Note;
  /// The releases in which each thing happened; empty if in none that we know.
  llvm::StringRef CudaAdded;
  llvm::StringRef CudaDeprecated;
  llvm::StringRef CudaRemoved;
  llvm::StringRef HipDeprecated;

  static constexpr void fields(auto Field) {
    Field("cuda", &Name::Cuda);
    Field("hip", &Name::Hip);
    Field("kind", &Name::Kind);
    Field("library", &Name::Library);
    Field("header", &Name::Header);
    Field("support", &Name::Support);
    Field("hip_added", &Name::HipAdded);
    Field("fidelity", &Name::Fidelity);
    Field("note", &Name::Note);
    Field("cuda_added", &Name::CudaAdded);
    Field("cuda_deprecated", &Name::CudaDeprecated);
    Field("cuda_removed", &Name::CudaRemoved);
    Field("hip_deprecated", &Name::HipDeprecated);
  }
};

} // namespace hipify

#endif
