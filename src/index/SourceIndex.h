#ifndef HIPIFY_INDEX_SOURCEINDEX_H
#define HIPIFY_INDEX_SOURCEINDEX_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace hipify {

class Database;
struct Outline;

/// The parts of a compile command that bear on a port.
struct BuildFlags {
  /// Absolute.
  std::vector<std::string> IncludeDirs;
  /// `NAME` or `NAME=VALUE`.
  std::vector<std::string> Defines;
};

/// Whether \p Path, by its extension, is meant to be included by other files.
bool isHeaderPath(llvm::StringRef Path);
/// Whether \p Path, by its extension, is meant for nvcc.
bool isCudaPath(llvm::StringRef Path);

/// What is known of the project's other files. Each is read at most once, and
/// threads may share the index. Paths are absolute, without `.` and `..`.
class SourceIndex {
public:
  /// \p Sources are the files being ported together. An include that no flag
  /// resolves is looked for among them, and a header among them is judged in
  /// the light of a file that includes it.
  SourceIndex(const Database &Db, llvm::ArrayRef<std::string> Sources = {});
  ~SourceIndex();

  /// The project file that an include in \p Includer names; nothing for a
  /// vendor's header, or one that cannot be found.
  std::optional<std::string> resolve(llvm::StringRef Includer,
                                     llvm::StringRef Path, bool Angled,
                                     const BuildFlags &Flags);

  /// Null if the file cannot be read.
  const Outline *outline(llvm::StringRef Path);

  /// One of the sources that includes \p Path, the same on every run; or empty.
  llvm::StringRef includerOf(llvm::StringRef Path, const BuildFlags &Flags);

  /// The end of the chain of such includers, which may be \p Path itself.
  llvm::StringRef outermostIncluder(llvm::StringRef Path,
                                    const BuildFlags &Flags);

  bool isSource(llvm::StringRef Path) const;

  /// Every path that has been read or looked for, in order.
  std::vector<std::string> consulted();

private:
  bool isFile(llvm::StringRef Path);
  std::optional<std::string> lookIn(llvm::StringRef Folder,
                                    llvm::StringRef Path);
  std::optional<std::string> nearestSource(llvm::StringRef Includer,
                                           llvm::StringRef Path) const;
  void findMentions();

  const Database &Db;
  std::vector<std::string> Sources;
  llvm::StringMap<std::vector<llvm::StringRef>> SourcesByFileName;

  std::mutex Lock;
  llvm::StringMap<bool> Existence;
  llvm::StringMap<std::unique_ptr<Outline>> Outlines;

  std::once_flag MentionsFound;
  /// For a file name, the sources with an include that ends in it.
  llvm::StringMap<std::vector<llvm::StringRef>> Mentions;
};

} // namespace hipify

#endif
