#include "index/HeaderViews.h"
#include "index/SourceIndex.h"
#include "llvm/ADT/StableHashing.h"

using namespace llvm;

namespace hipify {

HeaderViews::HeaderViews(SourceIndex &Index)
    : Index(Index), IsNeeded(Index.sources().size() > 1) {}

static uint64_t hashOf(const BranchState &State) {
  uint64_t Packed = static_cast<unsigned>(State.For);
  for (const Truth Holds : State.Chosen.Holds)
    Packed = (Packed * 3) + static_cast<unsigned>(Holds);
  return (Packed * 2) + unsigned{State.KeepsCondition};
}

void HeaderViews::leave(StringRef Path, const Outline &Header,
                        ArrayRef<BranchState> States,
                        const Preprocessing &SoFar, Sighting Seen) {
  if (!IsNeeded || !isHeaderPath(Path) || !Index.isSource(Path))
    return;
  uint64_t Branches = 0;
  for (const BranchState &State : drop_begin(States))
    Branches = stable_hash_combine(Branches, hashOf(State));
  const BranchState &Whole = States.front();
  Seen.Header = Path;
  Seen.IsSure = Whole.Reached.Holds[HipDevice] == Truth::Yes;

  // The hashes are summed, so that the order of the sets does not matter.
  uint64_t Names = 0;
  for (const StringRef Library : SoFar.IncludedLibraries.keys())
    Names += wordId(Library);
  for (const StringRef Library : SoFar.UsedLibraries.keys())
    Names += wordId(Library) * 3;
  for (const StringRef Own : make_first_range(SoFar.OwnNames))
    if (binary_search(Header.Words, wordId(Own)))
      Names += wordId(Own) * 5;
  Seen.DirectiveView = stable_hash_combine(
      {Branches, Names, static_cast<uint64_t>(Whole.For),
       uint64_t{Seen.WithinBraces}, uint64_t{SoFar.IncludesCuda},
       uint64_t{SoFar.IncludesHip}, SoFar.AmdWarpSizes.size()});
  Sightings.push_back(std::move(Seen));
}

} // namespace hipify
