// Decides what becomes of an output that its user may have edited.

#ifndef HIPIFY_PROJECT_OUTPUT_HANDEDITS_H
#define HIPIFY_PROJECT_OUTPUT_HANDEDITS_H

#include "project/output/Record.h"

namespace hipify {

/// Ends the name of a port that could not be merged into the file beside it.
inline constexpr llvm::StringLiteral ConflictSuffix = ".hipify-new";

/// Larger files are not merged, which keeps the record small.
inline constexpr size_t MaxMergedKiB = 1024;

enum class Treatment : uint8_t {
  Keep,     ///< The file is up to date, with or without hand edits.
  Replace,  ///< It has no hand edits.
  BackUp,   ///< Nothing is known of it: it is backed up, and then replaced.
  Merge,    ///< It is replaced by Update::Merged.
  Conflict, ///< It stays, and the new version goes beside it.
};

struct Update {
  Treatment What = Treatment::Keep;
  /// The new version without hand edits, and the one that the file goes back
  /// to.
  Version New, Old;
  std::string Merged;

  bool changesFile() const {
    return What != Treatment::Keep && What != Treatment::Conflict;
  }
};

/// For the output \p Path, whose new version has the digest \p Contents.
/// \p NewText gives that version, or nothing if it is not to be merged.
Update planUpdate(llvm::StringRef Path, Digest Contents,
                  llvm::function_ref<std::optional<std::string>()> NewText,
                  const RecordedOutput *Recorded, bool Force);

} // namespace hipify

#endif
