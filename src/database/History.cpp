#include "database/History.h"

using namespace llvm;

namespace hipify {

Availability eraAt(ArrayRef<Availability> History, VersionTuple Release) {
  for (const Availability &Entry : reverse(History)) {
    VersionTuple Since;
    if (!Since.tryParse(Entry.Since) && Since <= Release)
      return Entry;
  }
  return {};
}

Availability lastPresent(ArrayRef<Availability> History) {
  for (const Availability &Entry : reverse(History))
    if (isPresent(Entry))
      return Entry;
  return {};
}

Milestones milestonesOf(ArrayRef<Availability> History, VersionTuple Oldest) {
  Milestones Marks;
  Availability Before;
  for (const Availability &Entry : History) {
    Marks.Removed = isPresent(Entry) ? "" : Entry.Since;
    if (!isPresent(Entry))
      continue;
    if (!isPresent(Before)) {
      if (Entry.FromDocs || Entry.Since != Oldest.getAsString())
        Marks.Added = Entry.Since;
    } else if (Entry.Callable != Before.Callable) {
      Marks.Changed = Entry.Since;
    }
    if (Entry.Deprecated != Before.Deprecated)
      Marks.Deprecated = Entry.Deprecated ? Entry.Since : "";
    Before = Entry;
  }
  return Marks;
}

std::vector<VersionTuple> versionsOf(Vendor Whose, ArrayRef<Release> All,
                                     StringRef Header) {
  std::vector<VersionTuple> Versions;
  for (const Release &Each : All) {
    StringRef Id = Each.Id;
    VersionTuple Version;
    if (Id.consume_front(Whose == Vendor::Cuda ? "cuda-" : "hip-") &&
        !Version.tryParse(Id) && !is_contained(Each.Lacks, Header))
      Versions.push_back(Version);
  }
  sort(Versions);
  return Versions;
}

} // namespace hipify
