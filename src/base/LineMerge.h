// A three-way merge that needs only a hash of each line of the common base.

#ifndef HIPIFY_BASE_LINEMERGE_H
#define HIPIFY_BASE_LINEMERGE_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace hipify {

/// How many bytes stand for one line in lineHashes.
inline constexpr size_t LineHashBytes = 3;

/// Sides that differ from the base in more lines than this are not merged.
inline constexpr int MostChangedLines = 4000;

/// Each with its line break, if it has one.
std::vector<llvm::StringRef> linesOf(llvm::StringRef Text);

/// LineHashBytes for each line of \p Text.
std::string lineHashes(llvm::StringRef Text);

/// \p OurText with the changes that lead from the base to \p TheirText. Nothing
/// if both change the same or neighbouring lines, and not alike.
std::optional<std::string> mergeLines(llvm::StringRef BaseHashes,
                                      llvm::StringRef OurText,
                                      llvm::StringRef TheirText);

} // namespace hipify

#endif
