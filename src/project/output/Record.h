// What earlier runs wrote into one folder, so that a later one can tell hand
// edits from its own work. `docs/living-ports.md` has the format.

#ifndef HIPIFY_PROJECT_OUTPUT_RECORD_H
#define HIPIFY_PROJECT_OUTPUT_RECORD_H

#include "base/Files.h"
#include <map>

namespace hipify {

/// The record's name in the folder of the support headers.
inline constexpr llvm::StringLiteral RecordName = "record";

inline constexpr size_t MaxRecordMiB = 256;

/// One version of an output, as the program made it.
struct Version {
  Digest Contents = NoFile;
  /// See lineHashes. Empty for a file that is not merged.
  std::string Lines;

  bool operator==(const Version &) const = default;
};

struct RecordedOutput {
  /// Numbers the trees that are mirrored into the folder, from 1; 0 for a file
  /// that was named itself. Paths would not survive a move or a clone.
  unsigned Tree = 0;
  Version Last;
  /// While a run replaces the output: what will then be Last, and the digest by
  /// which to know that the file has been replaced.
  Version Next;
  Digest OnceReplaced = NoFile;

  /// The version that a file with \p Contents goes back to.
  const Version &baseOf(Digest Contents) const {
    return OnceReplaced != NoFile && Contents == OnceReplaced ? Next : Last;
  }
  bool operator==(const RecordedOutput &) const = default;
};

/// By the output's path from the output folder.
using Record = std::map<std::string, RecordedOutput>;

std::string printRecord(const Record &Outputs);

/// The error gives the cause without the path.
llvm::Expected<Record> parseRecord(llvm::StringRef Text);

/// A file that does not exist is an empty record.
llvm::Expected<Record> readRecord(llvm::StringRef Path);

} // namespace hipify

#endif
