#ifndef HIPIFY_INDEX_HEADERVIEWS_H
#define HIPIFY_INDEX_HEADERVIEWS_H

#include "index/Preprocessing.h"

namespace hipify {

/// Follows the walk from one source, and sums up in a hash what each header
/// looks like from there. Sources with one hash then need one look at it.
class HeaderViews {
public:
  explicit HeaderViews(const SourceIndex &Index);

  /// \p Text is `NAME` or `NAME=VALUE`.
  void defineByFlag(llvm::StringRef Text);
  void define(const MacroDefinition &Macro, const BranchState &Where);
  void enter(const Outline &File);
  void leave(llvm::StringRef Path, const Outline &Header,
             llvm::ArrayRef<BranchState> States, const Preprocessing &SoFar,
             Sighting Seen);

  std::vector<Sighting> Sightings;
  bool SawNarrowFloat = false;

private:
  void addMeaning(llvm::StringRef Name, uint64_t Part);
  uint64_t meaningOf(llvm::StringRef Word) const;

  const SourceIndex &Index;
  /// A file alone has nothing to be compared with.
  bool IsNeeded;
  /// A hash of the words of all files so far.
  uint64_t FilesEntered = 0;
  /// For each macro and alias, a hash of all that it has been defined as.
  llvm::DenseMap<WordId, uint64_t> Meanings;
};

} // namespace hipify

#endif
