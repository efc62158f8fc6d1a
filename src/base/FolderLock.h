#ifndef HIPIFY_BASE_FOLDERLOCK_H
#define HIPIFY_BASE_FOLDERLOCK_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace hipify {

/// While it lives, no other process holds a FolderLock on its folder, on one
/// above it or on one below it. It leaves no file, and ends with its process.
class FolderLock {
public:
  /// \p Folder is canonical. \p OnLongWait is called once, after some seconds.
  FolderLock(llvm::StringRef Folder, llvm::function_ref<void()> OnLongWait);
  ~FolderLock();
  FolderLock(const FolderLock &) = delete;
  FolderLock &operator=(const FolderLock &) = delete;

private:
  bool tryToTake() const;

  /// The descriptors of the folder and of those above it; -1 for one that
  /// cannot be opened.
  std::vector<int> Folders;
};

} // namespace hipify

#endif
