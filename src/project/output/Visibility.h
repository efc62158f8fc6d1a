// A mirror shows nothing that its source hid. Each file and folder in it is
// closed to the group and to others if its source is. inputs/OutsideLinks.h
// keeps out what is not part of the source at all.

#ifndef HIPIFY_PROJECT_OUTPUT_VISIBILITY_H
#define HIPIFY_PROJECT_OUTPUT_VISIBILITY_H

#include "project/output/Plan.h"
#include <atomic>
#include <mutex>

namespace hipify {

/// Threads may share it.
class Visibility {
public:
  explicit Visibility(const Plan &Planned) : Planned(Planned) {}

  /// Makes the mirror's own folder. If that exists, it may be anyone's, and
  /// keeps its mode; what is written into it is closed instead.
  llvm::Error makeRoot();

  /// Makes the folders that lead to the output of \p Placed, and closes them
  /// and that output as far as they exist. Gives the mode for a new output.
  llvm::Expected<unsigned> prepare(const Job &Placed);

  /// The permissions that any output so far lacks because its source does.
  unsigned hiddenAnywhere() const { return Hidden; }

private:
  llvm::Error mirrorFolder(llvm::StringRef Path, llvm::StringRef Source);
  llvm::Expected<unsigned> close(llvm::StringRef Path, llvm::StringRef Source);

  const Plan &Planned;
  /// What the source's root denies, and the mirror's does not.
  unsigned OwedByRoot = 0;
  std::atomic<unsigned> Hidden = 0;
  std::mutex Lock;
  std::set<std::string, std::less<>> Folders;
};

} // namespace hipify

#endif
