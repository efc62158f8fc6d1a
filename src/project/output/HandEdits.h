// Status 0 means that each output is current: it is the new version, with all
// hand edits merged in. planUpdate is the one place that decides this, and
// whatever it cannot make current is a conflict.

#ifndef HIPIFY_PROJECT_OUTPUT_HANDEDITS_H
#define HIPIFY_PROJECT_OUTPUT_HANDEDITS_H

#include "project/output/Record.h"
#include "project/output/Replace.h"

namespace hipify {

/// Ends the name of a port that could not be merged into the file beside it.
inline constexpr llvm::StringLiteral ConflictSuffix = ".hipify-new";

/// The lines of larger files are not recorded, which keeps the record small.
inline constexpr size_t MaxMergedKiB = 1024;

enum class Treatment : uint8_t {
  Keep,    ///< The file is current, with or without hand edits.
  Replace, ///< It has no hand edits.
  BackUp,  ///< Nothing is known of it: it is backed up, and then replaced.
  Merge,   ///< It is replaced by Update::Merged.
  /// As Merge, with markers. They carry the conflict into any copy or clone.
  Mark,
  /// An earlier conflict is not settled. The file and its record stay.
  Wait,
  /// The file can take no markers. It stays, and so does its record, so that
  /// each run finds the conflict again.
  Refuse,
};

struct Update {
  Treatment What = Treatment::Keep;
  /// The state of the file.
  Digest Seen = NoFile;
  /// The new version without hand edits, and the version in which the user made
  /// them.
  Version New, Old;
  std::string Merged;

  bool changesFile() const {
    return What != Treatment::Keep && What <= Treatment::Mark;
  }
  bool isConflict() const { return What >= Treatment::Mark; }
  /// The state of the file once it is changed.
  Digest outcome() const {
    return What >= Treatment::Merge ? digestOfText(Merged) : New.Contents;
  }
};

/// What becomes of an output's differences from what was recorded.
enum class Edits : uint8_t { Merged, BackedUp, Dropped };

/// For the output \p Path, which is to hold \p New. \p HasConflictFile tells
/// whether the user has yet to delete the file of an earlier conflict.
Update planUpdate(llvm::StringRef Path, const Content &New,
                  const RecordedOutput *Recorded, Edits Policy,
                  bool HasConflictFile);

} // namespace hipify

#endif
