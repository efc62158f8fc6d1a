#ifndef HIPIFY_DATABASE_TABLES_BUILDNAME_H
#define HIPIFY_DATABASE_TABLES_BUILDNAME_H

#include "database/Grade.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

enum class BuildRole : uint8_t {
  Name,    ///< Of one of CMake's variables, properties, features or commands.
  Value,   ///< A variable of CMake's; Hip takes the place of `${...}`.
  Library, ///< As in `-lcublas` and `CUDA::cublas`; Hip is CMake's target.
  Program,
  Toolkit, ///< An environment variable, or a path, that names the toolkit.
};
constexpr llvm::StringRef spellings(BuildRole) {
  return "name value library program toolkit";
}

/// What becomes of one word of a build file.
struct BuildName {
  /// May end in `*`, for the words that start so and have no row of their own.
  /// In Hip, a final `*` stands for the rest.
  llvm::StringRef Cuda;
  /// Empty where the word stays; a library without it is dropped.
  llvm::StringRef Hip;
  BuildRole Role = BuildRole::Name;
  /// The CMake package that Hip comes from.
  llvm::StringRef Package;
  /// For a variable that only CUDA's modules set, the value that it is given.
  /// `{major}` and `{minor}` are those of `--cuda-version`.
  llvm::StringRef Setting;
  Grade Fidelity = Grade::Exact;
  llvm::StringRef Note;

  static constexpr void fields(auto Field) {
    Field("cuda", &BuildName::Cuda);
    Field("hip", &BuildName::Hip);
    Field("role", &BuildName::Role);
    Field("package", &BuildName::Package);
    Field("setting", &BuildName::Setting);
    Field("fidelity", &BuildName::Fidelity);
    Field("note", &BuildName::Note);
  }
};

} // namespace hipify

#endif
