#ifndef HIPIFY_PROJECT_INPUTS_COMPILEFLAGS_H
#define HIPIFY_PROJECT_INPUTS_COMPILEFLAGS_H

#include "index/BuildFlags.h"
#include "llvm/Support/Error.h"

namespace hipify {

/// Adds what bears on a port among \p Words, the arguments of nvcc or of a C++
/// compiler that runs in \p Folder. The include folders of a vendor or of the
/// system are left out, since their headers are not the project's. Gives the
/// files that further arguments were read from.
std::vector<std::string> addCompilerFlags(llvm::ArrayRef<std::string> Words,
                                          llvm::StringRef Folder,
                                          BuildFlags &Flags);

/// The sources that have a command, but for those within \p OutputFolder.
std::vector<std::string> sourcesWithCommand(const ProjectFlags &Flags,
                                            llvm::StringRef OutputFolder);

/// Reads `compile_commands.json`, given the file or its folder. \p Extra are
/// compiler arguments that follow those of each command.
llvm::Expected<ProjectFlags>
readCompileCommands(llvm::StringRef Path, llvm::ArrayRef<std::string> Extra);

} // namespace hipify

#endif
