#include "project/output/Replace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

static Digest digestOfLink(StringRef Text) {
  return digestOfText(('\0' + Text.str()) + '\0');
}

Digest stateOf(StringRef Path) {
  fs::file_status Status;
  if (const std::error_code Fault = fs::status(Path, Status, /*follow=*/false))
    return Fault == std::errc::no_such_file_or_directory ||
                   Fault == std::errc::not_a_directory
               ? NoFile
               : Opaque;
  if (fs::is_symlink_file(Status))
    return digestOfLink(readLink(Path).value_or(""));
  const Digest Contents = digestOfFile(Path);
  return Contents == NoFile ? Opaque : Contents;
}

Digest Content::state() const {
  if (!LinkTo.empty())
    return digestOfLink(LinkTo);
  return CopyOf.empty() ? digestOfText(Text) : digestOfFile(CopyOf);
}

static std::string spareNameBeside(StringRef Path) {
  return joinPath(sys::path::parent_path(Path),
                  TemporaryPrefix.str() + utostr(sys::Process::getProcessId()) +
                      "-" + utostr(sys::Process::GetRandomNumber()));
}

static Error changedMeanwhile() {
  return createStringError("it has changed during the run; run again");
}

static std::error_code renameWith(unsigned Flag, StringRef From, StringRef To) {
  return renameat2(AT_FDCWD, From.str().c_str(), AT_FDCWD, To.str().c_str(),
                   Flag)
             ? errnoAsErrorCode()
             : std::error_code();
}

/// Whether the file system lacks renameat2's flags, as NFS does. The plain
/// calls that we then use are not atomic.
static bool lacksFlags(std::error_code Fault) {
  return Fault == std::errc::invalid_argument ||
         Fault == std::errc::function_not_supported;
}

static std::error_code moveToFreeName(StringRef From, StringRef To) {
  const std::error_code Fault = renameWith(RENAME_NOREPLACE, From, To);
  if (!lacksFlags(Fault))
    return Fault;
  return stateOf(To) == NoFile ? fs::rename(From, To)
                               : std::make_error_code(std::errc::file_exists);
}

static std::error_code exchange(StringRef Path, StringRef Staged) {
  std::error_code Fault = renameWith(RENAME_EXCHANGE, Staged, Path);
  if (!lacksFlags(Fault))
    return Fault;
  const std::string Spare = spareNameBeside(Path);
  if (fs::create_hard_link(Path, Spare) && (Fault = fs::rename(Path, Spare)))
    return Fault;
  Fault = fs::rename(Staged, Path);
  const std::error_code Last = fs::rename(Spare, Fault ? Path : Staged);
  return Fault ? Fault : Last;
}

/// ext4 does this by itself before a rename over a file, so that a power cut
/// leaves no empty one, but not before an exchange.
static void startWriteBack(StringRef Path) {
  const int File = open(Path.str().c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
  if (File < 0)
    return;
  sync_file_range(File, 0, 0, SYNC_FILE_RANGE_WRITE);
  close(File);
}

Error swapIfUnchanged(StringRef Path, Digest Seen, StringRef Staged) {
  if (Seen == Opaque || stateOf(Path) != Seen)
    return changedMeanwhile();
  startWriteBack(Staged);
  if (const std::error_code Fault = exchange(Path, Staged))
    return errorCodeToError(Fault);
  if (stateOf(Staged) == Seen)
    return Error::success();
  return joinErrors(changedMeanwhile(),
                    errorCodeToError(exchange(Path, Staged)));
}

static Error stage(StringRef Staged, const Content &New, Digest NewState,
                   StringRef Replaced) {
  if (!New.LinkTo.empty())
    return writeLink(Staged, New.LinkTo);
  // A copy takes the mode and the owner from the empty file that it replaces.
  if (New.CopyOf.empty() || !Replaced.empty())
    if (Error Failure = writeNewFile(Staged, New.Text, New.Mode, Replaced))
      return Failure;
  if (New.CopyOf.empty())
    return Error::success();
  if (Error Failure = copyFile(New.CopyOf, Staged, New.Mode))
    return Failure;
  return stateOf(Staged) == NewState
             ? Error::success()
             : createStringError("its source has changed during the run");
}

Error replaceIfUnchanged(StringRef Path, Digest Seen, const Content &New,
                         Digest NewState) {
  const std::string Staged = spareNameBeside(Path);
  const bool ReplacesFile = Seen != NoFile && !fs::is_symlink_file(Path);
  if (Error Failure = stage(Staged, New, NewState, ReplacesFile ? Path : "")) {
    std::ignore = fs::remove(Staged);
    return Failure;
  }
  const auto Create = [&] {
    const std::error_code Fault = moveToFreeName(Staged, Path);
    return Fault == std::errc::file_exists ? changedMeanwhile()
                                           : errorCodeToError(Fault);
  };
  Error Failure =
      Seen == NoFile ? Create() : swapIfUnchanged(Path, Seen, Staged);
  if (!Failure && Seen == NoFile)
    return Error::success();
  // An editor may have saved twice, the second time while ours was in place.
  if (Failure && stateOf(Staged) != NewState)
    if (Error Unsaved = backUp(Staged, Path))
      return joinErrors(std::move(Failure), std::move(Unsaved));
  std::ignore = fs::remove(Staged);
  // Another run may have written the same.
  if (!Failure || stateOf(Path) != NewState)
    return Failure;
  consumeError(std::move(Failure));
  return Error::success();
}

Error removeIfUnchanged(StringRef Path, Digest Seen) {
  if (Seen == Opaque || stateOf(Path) != Seen)
    return changedMeanwhile();
  const std::string Spare = spareNameBeside(Path);
  if (const std::error_code Fault = fs::rename(Path, Spare))
    return errorCodeToError(Fault);
  if (stateOf(Spare) == Seen)
    return errorCodeToError(fs::remove(Spare));
  return joinErrors(changedMeanwhile(),
                    errorCodeToError(moveToFreeName(Spare, Path)));
}

Error backUp(StringRef Original, StringRef Name) {
  fs::file_status Status;
  if (const std::error_code Fault =
          fs::status(Original, Status, /*follow=*/false))
    return errorCodeToError(Fault);
  const std::string Link = readLink(Original).value_or("");
  const Content Copy{.CopyOf = Original,
                     .LinkTo = Link,
                     .Mode = Status.permissions() & fs::all_all};
  const Digest State = stateOf(Original);
  for (unsigned Number = 0;; ++Number) {
    const std::string Backup =
        (Name + ".prehip" + (Number ? "." + utostr(Number) : "")).str();
    if (const std::error_code Fault =
            fs::status(Backup, Status, /*follow=*/false);
        !Fault) {
      if (State != Opaque && stateOf(Backup) == State)
        return Error::success();
    } else if (Fault != std::errc::no_such_file_or_directory) {
      return errorCodeToError(Fault);
    } else {
      return Link.empty() && fs::is_directory(Original)
                 ? errorCodeToError(moveToFreeName(Original, Backup))
                 : replaceIfUnchanged(Backup, NoFile, Copy, State);
    }
  }
}

} // namespace hipify
