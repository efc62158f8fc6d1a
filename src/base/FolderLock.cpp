// A folder cannot be opened for writing, so it takes only shared fcntl locks.
// They serve as flags: a process raises its own, and lowers them again if it
// sees another's. flock would wait for ever under `flock DIR make`.

#include "base/FolderLock.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;

namespace hipify {

/// Offsets for byte-range locks on a folder. A lock on the first byte holds the
/// folder itself, and one on the second says that a subfolder is held.
static constexpr off_t Held = 0, HeldBelow = 1;

/// Gives the type of the lock that is set or found; F_UNLCK on failure.
static int control(int Folder, int Command, short Type, off_t Byte) {
  struct flock Lock = {
      .l_type = Type, .l_whence = SEEK_SET, .l_start = Byte, .l_len = 1};
  return fcntl(Folder, Command, &Lock) == 0 ? Lock.l_type : F_UNLCK;
}

bool FolderLock::tryToTake() const {
  const auto SetFlags = [&](short Type) {
    for (const auto [Height, Folder] : enumerate(Folders))
      control(Folder, F_OFD_SETLK, Type, Height ? HeldBelow : Held);
  };
  const auto IsRaised = [](int Folder, off_t Byte) {
    return control(Folder, F_OFD_GETLK, F_WRLCK, Byte) != F_UNLCK;
  };
  SetFlags(F_RDLCK);
  if (!IsRaised(Folders.front(), HeldBelow) &&
      none_of(Folders, [&](int Folder) { return IsRaised(Folder, Held); }))
    return true;
  SetFlags(F_UNLCK);
  return false;
}

FolderLock::FolderLock(StringRef Folder, function_ref<void()> OnLongWait) {
  for (; !Folder.empty(); Folder = sys::path::parent_path(Folder))
    Folders.push_back(
        open(Folder.str().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Where a system lacks such locks, runs in the same folder still take turns.
  if (control(Folders.front(), F_OFD_SETLK, F_RDLCK, Held) == F_UNLCK) {
    flock(Folders.front(), LOCK_EX);
    return;
  }
  constexpr unsigned LongestPause = 20'000, TriesBeforeNotice = 500;
  for (unsigned Tries = 1; !tryToTake(); ++Tries) {
    if (Tries == TriesBeforeNotice)
      OnLongWait();
    usleep(sys::Process::GetRandomNumber() %
           std::min(LongestPause, Tries * 1000));
  }
}

FolderLock::~FolderLock() {
  for (const int Folder : Folders)
    close(Folder);
}

} // namespace hipify
