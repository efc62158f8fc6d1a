// All that a parse reads: a source, its project's headers, declarations that
// are made from the mappings, and the C++ library if this machine has one.

#ifndef HIPIFY_ANALYSIS_INPUTS_H
#define HIPIFY_ANALYSIS_INPUTS_H

#include "database/Database.h"
#include "database/Target.h"
#include "index/BuildFlags.h"
#include "preprocess/MacroTable.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace hipify {

class Unit;

/// Each of its functions is annotated with the index of its row.
inline constexpr llvm::StringLiteral DeclarationsPath = "/<cuda>/cuda.cuh";
inline constexpr llvm::StringLiteral EmptyHeadersFolder = "/<cuda>/include";

struct ParseInputs {
  const Database &Db;
  Target For;
  std::string MainPath;
  /// Its include folders lead to every header that the index has found.
  BuildFlags Flags;
  /// The narrow float libraries in use.
  llvm::StringSet<> Libraries;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk;
};

/// The result refers to the snapshot, but outlives \p Source.
ParseInputs inputsOf(const Unit &Source);

/// What the compiler and the vendors' headers define, as `NAME=VALUE`.
std::vector<std::string> predefinedMacros(const ParseInputs &Inputs,
                                          Pass Which);

} // namespace hipify

#endif
