#ifndef HIPIFY_CLI_GIT_H
#define HIPIFY_CLI_GIT_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace hipify {

/// Gives git's exit status. \p Output names the file for what it prints.
llvm::Expected<int>
runGit(llvm::SmallVector<llvm::StringRef> Arguments,
       std::optional<llvm::StringRef> Output = std::nullopt);

/// Gives what git prints, and fails unless it succeeds.
llvm::Expected<std::string>
askGit(const llvm::SmallVector<llvm::StringRef> &Arguments);

} // namespace hipify

#endif
