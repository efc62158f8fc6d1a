#ifndef HIPIFY_INDEX_HEADERVIEWS_H
#define HIPIFY_INDEX_HEADERVIEWS_H

#include "index/Preprocessing.h"

namespace hipify {

/// Follows the walk from one source, and sums up in a hash what each header
/// looks like from there. Sources with one hash then need one look at it.
class HeaderViews {
public:
  explicit HeaderViews(SourceIndex &Index);

  void leave(llvm::StringRef Path, const Outline &Header,
             llvm::ArrayRef<BranchState> States, const Preprocessing &SoFar,
             Sighting Seen);

  std::vector<Sighting> Sightings;
  /// The index that is being built, to which the walk may add files.
  SourceIndex &Index;

private:
  /// False for a run on one file, whose headers have no other includer.
  bool IsNeeded;
};

} // namespace hipify

#endif
