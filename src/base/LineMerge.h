// A three-way merge that needs only a hash of each line of the common base.

#ifndef HIPIFY_BASE_LINEMERGE_H
#define HIPIFY_BASE_LINEMERGE_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace hipify {

/// How many bytes stand for one line in lineHashes.
inline constexpr size_t LineHashBytes = 3;

/// Sides that differ from the base in more lines than this are one conflict.
inline constexpr int MostChangedLines = 4000;

/// Each with its line break, if it has one.
std::vector<llvm::StringRef> linesOf(llvm::StringRef Text);

/// LineHashBytes for each line of \p Text.
std::string lineHashes(llvm::StringRef Text);

/// How many lines are added or removed on the way from the base to \p Text; one
/// more than MostChangedLines for any number beyond that.
size_t changedLines(llvm::StringRef BaseHashes, llvm::StringRef Text);

/// For each line of \p Text, its number in \p Base counted from 1, or 0 if it
/// is new. Empty where more than MostChangedLines differ.
std::vector<unsigned> originsOf(llvm::StringRef Base, llvm::StringRef Text);

struct MergedText {
  std::string Text;
  bool HasConflict = false;
};

/// \p OurText with the changes that lead from the base to \p TheirText. Where
/// both change the same or neighbouring lines, and not alike, it has both
/// versions between markers like git's.
MergedText mergeLines(llvm::StringRef BaseHashes, llvm::StringRef OurText,
                      llvm::StringRef TheirText);

/// Whether a marker that mergeLines wrote is left in \p Text.
bool hasConflictMarker(llvm::StringRef Text);

} // namespace hipify

#endif
