#ifndef HIPIFY_REPORT_PATCH_H
#define HIPIFY_REPORT_PATCH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace hipify {

/// One side of a patch. An empty path stands for a file that does not exist.
struct PatchSide {
  llvm::StringRef Path, Text;
};

/// A patch in git's format; empty if the sides are the same.
///
/// \p Origins gives, for each new line, the old line that it may have come
/// from, counted from 1. A wrong or missing entry only makes the patch longer.
/// Without any, the texts are compared.
std::string makePatch(PatchSide Old, PatchSide New,
                      llvm::ArrayRef<unsigned> Origins = {});

} // namespace hipify

#endif
