#include "index/HeaderViews.h"
#include "database/VendorNames.h"
#include "index/SourceIndex.h"
#include "llvm/ADT/StableHashing.h"
#include <numeric>

using namespace llvm;

namespace hipify {

HeaderViews::HeaderViews(const SourceIndex &Index)
    : Index(Index), IsNeeded(Index.sources().size() > 1) {}

uint64_t HeaderViews::meaningOf(StringRef Word) const {
  const WordId Id = wordId(Word);
  return Id + Meanings.lookup(Id);
}

void HeaderViews::addMeaning(StringRef Name, uint64_t Part) {
  uint64_t &Meaning = Meanings[wordId(Name)];
  Meaning = stable_hash_combine(Meaning, Part);
}

static uint64_t hashOf(const BranchState &State) {
  uint64_t Packed = static_cast<unsigned>(State.For);
  for (const Truth Holds : State.Chosen.Holds)
    Packed = (Packed * 3) + static_cast<unsigned>(Holds);
  return (Packed * 2) + unsigned{State.KeepsCondition};
}

void HeaderViews::defineByFlag(StringRef Text) {
  addMeaning(Text.split('=').first, meaningOf(Text.split('=').second));
}

void HeaderViews::define(const MacroDefinition &Macro,
                         const BranchState &Where) {
  if (!IsNeeded || underHip(Where.Reached.Holds) == Truth::No)
    return;
  uint64_t Body = 0;
  for (const StringRef Word : Macro.Body)
    Body = (Body * 31) + meaningOf(Word);
  addMeaning(Macro.Name, Body);
}

void HeaderViews::enter(const Outline &File) {
  SawNarrowFloat = SawNarrowFloat || any_of(File.Used, [&](const Name *Entry) {
                     return isNarrowFloat(Index.files().db(), Entry->Library);
                   });
  if (!IsNeeded)
    return;
  FilesEntered +=
      std::accumulate(File.Words.begin(), File.Words.end(), WordId());
  for (const TypeLink &Link : File.TypeLinks)
    if (Link.IsAlias)
      addMeaning(Link.Name, meaningOf(Link.LeadsTo));
}

void HeaderViews::leave(StringRef Path, const Outline &Header,
                        ArrayRef<BranchState> States,
                        const Preprocessing &SoFar, Sighting Seen) {
  if (!IsNeeded)
    return;
  uint64_t Branches = 0;
  for (const BranchState &State : drop_begin(States))
    Branches = stable_hash_combine(Branches, hashOf(State));
  // Which of an alias's definitions holds depends on the branches.
  for (const TypeLink &Link : Header.TypeLinks)
    if (Link.IsAlias)
      addMeaning(Link.Name, Branches);
  if (!isHeaderPath(Path) || !Index.isSource(Path))
    return;

  const BranchState &Whole = States.front();
  Seen.Header = Path;
  Seen.TypeView = Branches;
  Seen.IsSure = Whole.Reached.Holds[HipDevice] == Truth::Yes;
  for (const WordId Word : Header.Words)
    Seen.TypeView += Meanings.lookup(Word);
  // A fragment's words are its includer's variables too.
  if (Seen.WithinBraces)
    Seen.TypeView += FilesEntered;

  // Sums, since the sets have no order.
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
