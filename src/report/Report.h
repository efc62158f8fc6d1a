#ifndef HIPIFY_REPORT_REPORT_H
#define HIPIFY_REPORT_REPORT_H

#include "rewrite/Finding.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <vector>

namespace hipify {

/// A finding with the piece of source that it points into.
struct QuotedFinding : Finding {
  /// Its line, or the part around it if that is very long.
  std::string Excerpt;
  /// Where in Excerpt it points, in bytes from 0.
  unsigned Caret = 0;
  /// Its column in characters, for editors.
  unsigned CharacterColumn = 1;

  /// Whether it tells what holds for a header wherever that is included, and
  /// asks for no work in this file.
  bool isAboutHeader() const;
};

/// What became of one source.
struct FileReport {
  /// As messages show them. Output is empty if the port has no file.
  std::string Path, Output;
  /// Its absolute path, and those of the project files that it includes itself.
  std::string Source;
  std::vector<std::string> Includes;
  /// In source order.
  std::vector<QuotedFinding> Findings;
  /// How often each CUDA name or header was replaced.
  std::map<std::string, unsigned> Renames;
  unsigned ExactChanges = 0, EmulatedChanges = 0;
  unsigned Lines = 0;
  /// Whether tokens did not suffice, so that its types were analysed.
  bool Analysed = false;
  /// Whether a real compile has seen its port.
  bool Compiled = false;
  /// Whether a file that it includes has manual findings.
  bool IncludesWork = false;

  unsigned manualFindings() const;
  /// Adds those of \p Added that are new, quoting \p Source.
  void addFindings(const std::vector<Finding> &Added, llvm::StringRef Source);
};

/// A file that could not be read, written or merged.
struct Fault {
  std::string Path, Cause;
};

/// Counts over any number of files.
struct Totals {
  unsigned Files = 0, Lines = 0;
  unsigned Exact = 0, Emulated = 0, Manual = 0;
  /// Files in which nothing needs a change; changed, and with no work left; and
  /// with manual findings, of their own or in what they include.
  unsigned Untouched = 0, Ready = 0, NeedWork = 0;
  unsigned Compiled = 0;

  void add(const FileReport &File);
  /// Whether files count as ready although no compiler has seen any.
  bool lacksCompile() const { return Ready && !Compiled; }
};

/// What became of a run. It is the same for any number of threads.
struct Report {
  std::vector<FileReport> Files;
  std::vector<Fault> Faults;
  /// Under `--check`, the outputs that a run would write.
  std::vector<std::string> Stale;
  /// The outputs that hand edits keep from being current, and what to do.
  std::vector<Fault> Conflicts;

  Totals totals() const;
};

llvm::StringRef gradeName(Grade Fidelity);

/// \p Text as valid UTF-8; other bytes become the replacement character.
std::string validUtf8(llvm::StringRef Text);

/// Such as `1 file` and `2 files`.
std::string counted(size_t Count, llvm::StringRef Noun);

} // namespace hipify

#endif
