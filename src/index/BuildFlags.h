#ifndef HIPIFY_INDEX_BUILDFLAGS_H
#define HIPIFY_INDEX_BUILDFLAGS_H

#include "llvm/ADT/StringRef.h"
#include <map>
#include <string>
#include <vector>

namespace hipify {

/// The parts of a compile command that bear on a port. Folders are absolute.
struct BuildFlags {
  std::vector<std::string> IncludeDirs;
  /// `NAME` or `NAME=VALUE`.
  std::vector<std::string> Defines;
  /// Those of `-iquote`, and of `-isystem`.
  std::vector<std::string> QuoteDirs, SystemDirs;
  /// The files of `-include`: absolute, or as written if they are to be
  /// searched for.
  std::vector<std::string> ForcedIncludes;
  /// The year of `-std`, as in 17; 0 if there is none.
  unsigned Standard = 0;
  /// What only a compile of the port needs: the folders of vendors' headers,
  /// which are not ported, and further options as Clang takes them.
  std::vector<std::string> VendorDirs, ForCompiler;

  bool operator==(const BuildFlags &) const = default;
};

/// The flags of each source in a run.
struct ProjectFlags {
  /// For files without a command of their own.
  BuildFlags Default;
  /// By absolute path.
  std::map<std::string, BuildFlags, std::less<>> ByFile;
  /// The files that flags were read from.
  std::vector<std::string> OptionFiles;

  const BuildFlags &of(llvm::StringRef Path) const {
    const auto Own = ByFile.find(Path);
    return Own == ByFile.end() ? Default : Own->second;
  }
};

} // namespace hipify

#endif
