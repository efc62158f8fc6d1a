#ifndef HIPIFY_REWRITE_SUPPORTFILES_H
#define HIPIFY_REWRITE_SUPPORTFILES_H

#include "base/EmbeddedFile.h"
#include "llvm/Support/VersionTuple.h"
#include <set>
#include <string>
#include <vector>

namespace hipify {

/// The folder, beside the output, that holds the support headers.
inline constexpr llvm::StringLiteral SupportFolder = "hipify_half";

/// The support header that defines the macros of the portable style.
inline constexpr llvm::StringLiteral PortableHeader = "portable.h";

/// Whether the support headers build on this release of HIP.
inline bool servesRelease(llvm::VersionTuple Hip) {
  return Hip >= llvm::VersionTuple(6);
}

/// Every support header, by its path below SupportFolder.
llvm::ArrayRef<EmbeddedFile> supportFiles();

/// The support headers \p Paths, and all that they include.
std::vector<EmbeddedFile> supportClosure(const std::set<std::string> &Paths);

/// Whether the support header \p Path is \p Included, or leads to it.
bool includesSupport(llvm::StringRef Path, llvm::StringRef Included);

/// Text to stand in place of an include of \p Path. Headers in \p Pasted are
/// left out, and those that are pasted now are added to it.
std::string pasteSupport(llvm::StringRef Path, std::set<std::string> &Pasted);

} // namespace hipify

#endif
