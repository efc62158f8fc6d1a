// Finds the ways in which the sources of a run see each header.

#include "base/Parallel.h"
#include "index/Preprocessing.h"
#include "index/SourceIndex.h"
#include <set>

using namespace llvm;

namespace hipify {
namespace {

/// A source that comes to a header.
struct Visitor {
  StringRef Root;
  const Sighting *Seen;
  /// The least stands for the others. That is one that is cheap to analyse,
  /// and its name decides only between copies.
  std::tuple<bool, bool, size_t, Digest, StringRef> Rank;
};

} // namespace

static Includers summarise(std::vector<Visitor> &Visitors) {
  const auto IsGuess = [](const Visitor &Each) { return Each.Seen->IsGuess; };
  if (!all_of(Visitors, IsGuess))
    erase_if(Visitors, IsGuess);
  sort(Visitors,
       [](const Visitor &A, const Visitor &B) { return A.Rank < B.Rank; });
  Includers Result;
  std::set<uint64_t> Views;
  for (const Visitor &Each : Visitors)
    if (Views.insert(Each.Seen->DirectiveView).second) {
      Result.ByDirectives.push_back(Each.Root);
      Result.WithinBraces |= Each.Seen->WithinBraces;
    }
  return Result;
}

void SourceIndex::findIncluders(const Target &For, unsigned Threads) {
  std::vector<Inclusions> Found(Sources.size());
  StringSet<> Reached;
  // A header is a root only if no other file comes to it.
  for (const bool Headers : {false, true}) {
    forEachIndex(Sources.size(), Threads, [&](size_t Number) {
      const std::string &Root = Sources[Number];
      if (isHeaderPath(Root) == Headers && !Reached.contains(Root))
        Found[Number] = inclusionsOf(Root, For, *this);
    });
    for (const Inclusions &FromOne : Found)
      for (const Sighting &Seen : FromOne.Sightings)
        Reached.insert(Seen.Header);
  }

  StringMap<std::vector<Visitor>> Visitors;
  for (const auto [Root, FromOne] : zip_equal(Sources, Found)) {
    if (isHeaderPath(Root) && Reached.contains(Root))
      continue;
    const FileState &File = Files.read(Root);
    for (const Sighting &Seen : FromOne.Sightings)
      Visitors[Seen.Header].push_back(
          {Root,
           &Seen,
           {!Seen.IsSure, !isCudaPath(Root), File.Text.size(), File.Contents,
            Root}});
  }
  for (auto &[Header, All] : Visitors)
    IncludersByHeader[Header] = summarise(All);
}

} // namespace hipify
