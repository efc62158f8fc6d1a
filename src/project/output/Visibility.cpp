#include "project/output/Visibility.h"
#include "base/Files.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

/// The group that \p Path has, or will have once it is made.
static uint32_t groupOf(StringRef Path) {
  fs::file_status Status;
  if (!fs::status(Path, Status))
    return Status.getGroup();
  while (fs::status(Path = path::parent_path(Path), Status) && !Path.empty())
    ;
  return Status.permissions() & fs::set_gid_on_exe ? Status.getGroup()
                                                   : getegid();
}

/// The permissions that \p Path must lack to show no more than \p Source does.
static unsigned deniedBy(const fs::file_status &Source, StringRef Path) {
  const unsigned Mode = Source.permissions();
  const unsigned Showing =
      fs::is_directory(Source) ? fs::all_read | fs::all_exe : fs::all_read;
  const auto Denied = [&](unsigned Class) {
    return Mode & Class & Showing ? Class & Showing & ~Mode : Class;
  };
  const unsigned ToOthers = Denied(fs::others_all);
  // To the source, the members of another group are others.
  return ToOthers | Denied(fs::group_all) |
         (ToOthers && Source.getGroup() != groupOf(Path) ? ToOthers << 3U : 0);
}

/// The classes that cannot search \p Folder.
static unsigned shutOutBy(const fs::file_status &Folder, StringRef Path) {
  unsigned Classes = 0;
  for (const unsigned Class : {fs::group_all, fs::others_all})
    if (deniedBy(Folder, Path) & Class & fs::all_exe)
      Classes |= Class;
  return Classes;
}

/// What the folders deny that a link at \p Source leads through.
static unsigned deniedBeyond(StringRef Source, StringRef Path) {
  if (!fs::is_symlink_file(Source))
    return 0;
  const std::string Real = canonicalPath(Source);
  unsigned Denied = 0;
  for (StringRef Folder = path::parent_path(Real);
       !Folder.empty() && !isWithin(Source, Folder);
       Folder = path::parent_path(Folder))
    if (fs::file_status Status; !fs::status(Folder, Status))
      Denied |= shutOutBy(Status, Path);
  return Denied;
}

Expected<unsigned> Visibility::close(StringRef Path, StringRef Source) {
  fs::file_status From, To;
  if (fs::status(Source, From) || fs::is_other(From))
    return PlainMode;
  const unsigned Mode = From.permissions() & fs::all_all;
  const unsigned Denied =
      deniedBy(From, Path) | deniedBeyond(Source, Path) |
      (path::parent_path(Path) == Planned.Folder ? OwedByRoot : 0);
  Hidden |= Denied;
  if (!Planned.IsMirror)
    return Mode;
  if (!fs::status(Path, To, /*follow=*/false) && To.type() == From.type() &&
      (To.permissions() & Denied))
    if (const std::error_code Fault = fs::setPermissions(
            Path, static_cast<fs::perms>(To.permissions() & ~Denied)))
      return errorCodeToError(Fault);
  return Mode & ~Denied;
}

static Error makeFolderWith(StringRef Path, unsigned Mode) {
  return errorCodeToError(
      fs::create_directory(Path, /*IgnoreExisting=*/true,
                           static_cast<fs::perms>(Mode) | fs::owner_all));
}

Error Visibility::makeRoot() {
  fs::file_status From, To;
  if (!Planned.IsMirror || fs::status(Planned.SourceRoot, From))
    return makeFolder(Planned.Folder);
  const unsigned Denied = deniedBy(From, Planned.Folder);
  if (Error Failure = makeFolder(path::parent_path(Planned.Folder)))
    return Failure;
  if (Error Failure = makeFolderWith(Planned.Folder, fs::all_all & ~Denied))
    return Failure;
  if (!isWithin(Planned.Folder, Planned.SourceRoot) &&
      !fs::status(Planned.Folder, To))
    OwedByRoot =
        shutOutBy(From, Planned.Folder) & ~shutOutBy(To, Planned.Folder);
  return Error::success();
}

Error Visibility::mirrorFolder(StringRef Path, StringRef Source) {
  if (Path == Planned.Folder || Folders.contains(Path))
    return Error::success();
  if (Error Failure =
          mirrorFolder(path::parent_path(Path), path::parent_path(Source)))
    return Failure;
  Expected<unsigned> Mode = close(Path, Source);
  if (!Mode)
    return Mode.takeError();
  if (Error Failure = makeFolderWith(Path, *Mode))
    return Failure;
  Folders.emplace(Path);
  return Error::success();
}

Expected<unsigned> Visibility::prepare(const Job &Placed) {
  const Input &From = Placed.From;
  if (Placed.IsMirrored) {
    const std::scoped_lock Guard(Lock);
    if (Error Failure = From.Kind == InputKind::EmptyFolder
                            ? mirrorFolder(Placed.Output, From.Path)
                            : mirrorFolder(path::parent_path(Placed.Output),
                                           path::parent_path(From.Path)))
      return Failure;
  }
  if (From.Kind == InputKind::Link || From.Kind == InputKind::EmptyFolder)
    return PlainMode;
  return close(Placed.Output, From.Path);
}

} // namespace hipify
