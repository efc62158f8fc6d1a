#ifndef HIPIFY_PROJECT_INPUTS_INPUTS_H
#define HIPIFY_PROJECT_INPUTS_INPUTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include <string>
#include <vector>

namespace hipify {

/// Which files a run is about.
struct Selection {
  /// Files and folders, as the user spelled them.
  std::vector<std::string> Paths;
  /// See Exclusion.
  std::vector<std::string> ExcludedGlobs;
  /// Files and folders.
  std::vector<std::string> ExcludedPaths;
  /// A walk leaves this out. It is canonical, or empty.
  std::string OutputFolder;
  /// Whether build files are ported rather than copied.
  bool BuildFiles = false;
};

enum class InputKind : uint8_t {
  Source,
  BuildFile,     ///< Of CMake's or Make's, if Selection::BuildFiles.
  OtherLanguage, ///< Python, Rust or the like: searched for CUDA, and copied.
  OtherFile,
  Link,
  EmptyFolder,
  Unreadable, ///< A folder that cannot be listed.
};

struct Input {
  InputKind Kind = InputKind::Source;
  /// Absolute.
  std::string Path;
  /// As messages show it; StandardInput for that.
  std::string Spelling;
  /// The input folder that it was found in; empty if it was named itself.
  std::string Tree;
  /// For a link, the absolute path that it leads to in its tree; or its own
  /// text, if it leads nowhere. For an unreadable folder, the cause.
  std::string Detail;
  /// The symbolic link by which its path leaves the input folder; or empty.
  std::string OutsideLink;

  /// Whether the run's snapshot holds it.
  bool isRead() const { return Kind <= InputKind::OtherLanguage; }
  /// Its name in reports.
  std::string shown() const;
};

/// Those of the files that are ported, in lower case.
llvm::ArrayRef<llvm::StringLiteral> sourceExtensions();

/// Whether the name of \p Path marks it as C, C++, CUDA or HIP.
bool isSourceName(llvm::StringRef Path);

/// Whether \p Path is compiled itself, rather than included.
bool isMainFileName(llvm::StringRef Path);

/// A pattern of `--exclude`, or of the setting of that name.
class Exclusion {
public:
  /// The error gives the cause without the pattern.
  static llvm::Expected<Exclusion> parse(llvm::StringRef Pattern);

  /// As in `.gitignore`, any run of whole components of \p Path may match.
  bool matchesWithin(llvm::StringRef Path) const;

  llvm::GlobPattern Glob;
};

/// Lists each selected file once, in an order that depends on names alone.
llvm::Expected<std::vector<Input>> findInputs(const Selection &Selected);

} // namespace hipify

#endif
