#ifndef HIPIFY_INDEX_SOURCEINDEX_H
#define HIPIFY_INDEX_SOURCEINDEX_H

#include "database/Target.h"
#include "index/BuildFlags.h"
#include "index/Snapshot.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>
#include <optional>

namespace hipify {

/// Whether \p Path, by its extension, is meant to be included by other files.
bool isHeaderPath(llvm::StringRef Path);
/// Whether \p Path, by its extension, is meant for nvcc.
bool isCudaPath(llvm::StringRef Path);

/// The sources that come to one header, directly or through others. Of those
/// that see it alike, one stands for all.
struct Includers {
  /// One for each way in which its directives turn out.
  std::vector<llvm::StringRef> ByDirectives;
  /// Whether one of them includes it within a namespace, class or function.
  bool WithinBraces = false;
};

/// Who includes whom among the files of a snapshot. Threads may share it. The
/// phases after the first get it as const.
class SourceIndex {
public:
  /// \p Sources are the files being ported together. An include that no flag
  /// resolves is looked for among them. \p Files must outlive the index.
  explicit SourceIndex(Snapshot &Files,
                       llvm::ArrayRef<std::string> Sources = {},
                       ProjectFlags Flags = {});

  /// The index phase: reads the sources and all that they may include, and
  /// finds the includers of each header.
  void build(const Target &For, unsigned Threads);

  Snapshot &files() const { return Files; }
  /// Sorted.
  llvm::ArrayRef<std::string> sources() const { return Sources; }
  bool isSource(llvm::StringRef Path) const;
  /// Null if the file cannot be read.
  const Outline *outline(llvm::StringRef Path) const {
    return Files.outline(Path);
  }

  /// The project file that an include in \p Includer names; nothing for a
  /// vendor's header, or one that cannot be found.
  std::optional<std::string> resolve(llvm::StringRef Includer,
                                     llvm::StringRef Path, bool Angled,
                                     const BuildFlags &Flags) const;

  /// Whether \p Found, which resolve gave for the same include, is merely the
  /// nearest of several namesakes.
  bool isGuess(llvm::StringRef Found, llvm::StringRef Includer,
               llvm::StringRef Path, const BuildFlags &Flags) const;

  /// Empty for a file that is no header, or that no source includes.
  const Includers &includersOf(llvm::StringRef Path) const;
  /// A header without a command of its own has the flags of an includer.
  const BuildFlags &flagsOf(llvm::StringRef Path) const;

  /// Reads \p Path and whatever it may include, in any branch.
  void readWithIncludes(llvm::StringRef Path, const BuildFlags &Flags) {
    readWithIncludes({{Path.str(), &Flags}}, /*Threads=*/1);
  }

private:
  /// A file, and the flags under which to follow its includes.
  struct Visit {
    std::string Path;
    const BuildFlags *Flags;
  };

  bool isFirstVisit(const Visit &New);
  void readWithIncludes(std::vector<Visit> Roots, unsigned Threads);
  std::optional<std::string> lookIn(llvm::ArrayRef<std::string> Folders,
                                    llvm::StringRef Path) const;
  std::optional<std::string> nearestSource(llvm::StringRef Includer,
                                           llvm::StringRef Path) const;
  void findIncluders(const Target &For, unsigned Threads);

  Snapshot &Files;
  std::vector<std::string> Sources;
  ProjectFlags Flags;
  /// For `b/c.h`, the sources whose paths end in that, in order.
  llvm::StringMap<std::vector<llvm::StringRef>> SourcesByEnding;
  llvm::StringMap<Includers> IncludersByHeader;

  std::atomic<bool> HasComputedIncludes = false;
  std::mutex Lock;
  /// The flags under which each file's includes have been followed.
  llvm::StringMap<std::vector<const BuildFlags *>> Followed;
};

} // namespace hipify

#endif
