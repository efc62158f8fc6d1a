#ifndef HIPIFY_RULES_SUPPORTFILES_H
#define HIPIFY_RULES_SUPPORTFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <set>
#include <string>
#include <vector>

namespace hipify {

/// A file of the source tree that the build puts into the binary.
struct EmbeddedFile {
  llvm::StringRef Path;
  llvm::StringRef Text;
};

/// The folder, beside the output, that holds the support headers.
inline constexpr llvm::StringLiteral SupportFolder = "hipify_half";

/// Every support header, by its path below SupportFolder.
llvm::ArrayRef<EmbeddedFile> supportFiles();

/// The pages of `docs/rules/`, by file name.
llvm::ArrayRef<EmbeddedFile> rulePages();

/// The support headers \p Paths, and all that they include.
std::vector<EmbeddedFile> supportClosure(const std::set<std::string> &Paths);

/// Text to stand in place of an include of \p Path. Headers in \p Pasted are
/// left out, and those that are pasted now are added to it.
std::string pasteSupport(llvm::StringRef Path, std::set<std::string> &Pasted);

} // namespace hipify

#endif
