#ifndef HIPIFY_BUILDFILES_PORTPATHS_H
#define HIPIFY_BUILDFILES_PORTPATHS_H

#include "buildfiles/BuildEditor.h"

namespace hipify {

/// The file names and patterns in \p Word that end in `.cu`, without folders.
std::vector<llvm::StringRef> sourceNamesIn(llvm::StringRef Word);

/// Whether \p Name is, or may stand for, a source that becomes `.hip`.
bool isRenamed(llvm::StringRef Name, const BuildOptions &Options);

void portSourceNames(BuildEditor &Editor, llvm::StringRef Word);

/// The path of CUDA's toolkit in \p Word, such as `/usr/local/cuda-12.4`, and
/// its row.
std::pair<llvm::StringRef, const BuildName *>
findToolkitPath(llvm::StringRef Word, const Database &Db);

/// Whether \p Word holds the toolkit's path, or refers to one of \p Holders.
bool mentionsToolkit(llvm::StringRef Word, const llvm::StringSet<> &Holders,
                     const Database &Db);

/// Puts ROCm's folders for the toolkit's, whose path \p Holders hold. \p Root,
/// unless empty, stands for ROCm's path. Returns whether a path was replaced.
bool portToolkitPaths(BuildEditor &Editor, llvm::StringRef Word,
                      const llvm::StringSet<> &Holders, llvm::StringRef Root);

} // namespace hipify

#endif
