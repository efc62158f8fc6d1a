#ifndef HIPIFY_REWRITE_SUPPORTFILES_H
#define HIPIFY_REWRITE_SUPPORTFILES_H

#include "base/EmbeddedFile.h"
#include "llvm/Support/VersionTuple.h"
#include <map>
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

/// The headers in angle brackets that the support header \p Path includes
/// in every compile but HIPRTC's.
std::vector<llvm::StringRef> outsideHeadersOf(llvm::StringRef Path);

/// The support headers whose text a file has so far, each with the conditions
/// that it stands under.
using PastedHeaders = std::multimap<std::string, std::set<llvm::StringRef>>;

/// Text to stand in place of an include of \p Path. It leaves out the headers
/// that the compiler has surely read by then, and adds the others to \p Pasted.
std::string pasteSupport(llvm::StringRef Path, PastedHeaders &Pasted);

} // namespace hipify

#endif
