#ifndef HIPIFY_BUILDFILES_PORTFLAGS_H
#define HIPIFY_BUILDFILES_PORTFLAGS_H

#include "buildfiles/BuildEditor.h"

namespace hipify {

/// How a build file writes the several words that one option becomes.
enum class FlagStyle : uint8_t {
  Make,
  /// For a string of CMake's that the shell will split.
  CMakeString,
  /// For a list of CMake's, from which it removes repeated words.
  CMakeList,
  /// For a variable that is used as both, which one word alone suits.
  CMakeBoth,
};

/// What is known about a list of flags, and about the project around it.
struct FlagContext {
  FlagStyle Style = FlagStyle::Make;
  const Variables &Project;
  /// Whether a word lies within CMake's quotes.
  llvm::function_ref<bool(Span)> IsQuoted;
};

/// Whether \p Word is an option of nvcc's that no other compiler has.
bool isNvccOnly(llvm::StringRef Word, const Database &Db);

/// Translates \p List, which goes to nvcc. Words that mean the same to Clang
/// keep their spelling.
void portNvccFlags(BuildEditor &Editor, llvm::ArrayRef<Span> List,
                   const FlagContext &Context);

/// Ports \p Word if it links one of CUDA's libraries, as `-lcublas` does.
/// Returns whether it does.
bool portLibraryFlag(BuildEditor &Editor, llvm::StringRef Word);

} // namespace hipify

#endif
