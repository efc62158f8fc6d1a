#ifndef HIPIFY_DATABASE_HISTORY_H
#define HIPIFY_DATABASE_HISTORY_H

#include "database/tables/Overload.h"
#include "database/tables/Release.h"

namespace hipify {

/// The history of an Overload or a Symbol in \p Whose releases.
auto &historyOf(auto &Row, Vendor Whose) {
  return Whose == Vendor::Cuda ? Row.Cuda : Row.Hip;
}

inline bool isPresent(const Availability &Entry) {
  return Entry.Callable != Sides::Absent;
}

/// The last availability of \p History that is not an absence; an absent one if
/// none.
Availability lastPresent(llvm::ArrayRef<Availability> History);

/// The releases that mark a history. Each is empty if it did not happen.
struct Milestones {
  llvm::StringRef Added;
  llvm::StringRef Deprecated;
  /// The last change of the sides that may call it.
  llvm::StringRef Changed;
  llvm::StringRef Removed;
};

/// What \p Oldest has from its headers is not added there: it may be older.
Milestones milestonesOf(llvm::ArrayRef<Availability> History,
                        llvm::VersionTuple Oldest);

} // namespace hipify

#endif
