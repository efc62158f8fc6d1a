#ifndef HIPIFY_PROJECT_INPUTS_COMPILEFLAGS_H
#define HIPIFY_PROJECT_INPUTS_COMPILEFLAGS_H

#include "index/SourceIndex.h"
#include "llvm/Support/Error.h"
#include <map>

namespace hipify {

/// Adds the include folders and macros among \p Words, the arguments of nvcc or
/// of a C++ compiler that runs in \p Folder. The include folders of a vendor or
/// of the system are left out, since their headers are not the project's.
void addCompilerFlags(llvm::ArrayRef<std::string> Words, llvm::StringRef Folder,
                      BuildFlags &Flags);

/// The flags of each source in a run.
struct ProjectFlags {
  /// For files without a command of their own.
  BuildFlags Default;
  /// By absolute path.
  std::map<std::string, BuildFlags, std::less<>> ByFile;

  /// A header takes the flags of a source that includes it.
  const BuildFlags &of(llvm::StringRef Path, SourceIndex &Index) const;
  /// The sources that have a command, but for those within \p OutputFolder.
  std::vector<std::string> sources(llvm::StringRef OutputFolder) const;
};

/// The path of `compile_commands.json`, given the file or its folder.
std::string compileCommandsFile(llvm::StringRef Path);

/// Reads the compileCommandsFile of \p Path. \p Extra are compiler arguments
/// that follow those of each command.
llvm::Expected<ProjectFlags>
readCompileCommands(llvm::StringRef Path, llvm::ArrayRef<std::string> Extra);

} // namespace hipify

#endif
