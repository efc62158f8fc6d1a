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

/// Stands for the source of an output that `-o` named itself.
inline constexpr llvm::StringLiteral NoOrigin = "0";

/// One version of an output, as the program made it.
struct Version {
  Digest Contents = NoFile;
  /// See lineHashes. Empty for a file that is not merged.
  std::string Lines;

  bool operator==(const Version &) const = default;
};

struct RecordedOutput {
  /// The path of its source from the record's folder, which starts with a dot.
  /// Or a number: NoOrigin, or that of a tree in format 1.
  std::string Origin = NoOrigin.str();
  Version Last;
  /// While a run replaces the output: what will then be Last, and the digest by
  /// which to know that the file has been replaced.
  Version Next;
  Digest OnceReplaced = NoFile;

  /// The absolute path of its source, or empty. \p Folder is the record's.
  std::string source(llvm::StringRef Folder) const;
  /// The recorded version from which the file \p Path, in the state \p Seen,
  /// derives.
  const Version &baseOf(llvm::StringRef Path, Digest Seen) const;
  bool operator==(const RecordedOutput &) const = default;
};

/// The Origin for \p Source in the record of \p Folder.
std::string originFor(llvm::StringRef Source, llvm::StringRef Folder);

/// By the output's path from the output folder.
using Record = std::map<std::string, RecordedOutput>;

std::string printRecord(const Record &Outputs);

/// The error gives the cause without the path.
llvm::Expected<Record> parseRecord(llvm::StringRef Text);

/// Where the record of \p Folder is.
std::string recordPathOf(llvm::StringRef Folder);

/// A file that does not exist is an empty record.
llvm::Expected<Record> readRecord(llvm::StringRef Folder);

/// The outermost folder whose record knows outputs in \p Folder, or else that
/// one. So a run into a part of a mirror shares the mirror's record.
std::string recordFolderOf(llvm::StringRef Folder);

} // namespace hipify

#endif
