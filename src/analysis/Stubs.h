// The declarations that a source is parsed against, in place of the CUDA
// toolkit's and the system's headers.

#ifndef HIPIFY_ANALYSIS_STUBS_H
#define HIPIFY_ANALYSIS_STUBS_H

#include "analysis/Parse.h"

namespace hipify {

inline constexpr llvm::StringLiteral StubsPath = "/<stubs>/stubs.cuh";
/// Holds an empty file for each of the narrow floats' headers.
inline constexpr llvm::StringLiteral StubIncludeDir = "/<stubs>/include";

/// Defines a macro of a missing header as a specifier that tells no side.
inline constexpr llvm::StringLiteral UnknownSpecifier =
    "__attribute__((host,device,annotate(\"unknown\")))";

/// The project's files and the stubs, and no header of this machine's.
///
/// Parsing all stubs would take longer than parsing most sources, so this
/// has only what they mention. Each function that comes from the database is
/// annotated with the index of its row.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
visibleFiles(const ParseInputs &Inputs);

/// What the compiler and the vendors' headers define, as `NAME=VALUE`.
std::vector<std::string> predefinedMacros(const Database &Db, const Target &For,
                                          Pass Which);

} // namespace hipify

#endif
