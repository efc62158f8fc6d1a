#ifndef HIPIFY_BASE_RESPONSEFILES_H
#define HIPIFY_BASE_RESPONSEFILES_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace hipify {

struct ExpandedArguments {
  std::vector<std::string> Words;
  /// The files that were read, by absolute path.
  std::vector<std::string> Files;
};

/// Puts the words of each `@file` in its place. Such files are looked for in
/// \p Folder.
llvm::Expected<ExpandedArguments>
expandResponseFiles(llvm::ArrayRef<const char *> Arguments,
                    llvm::cl::TokenizerCallback Split, llvm::StringRef Folder);

} // namespace hipify

#endif
