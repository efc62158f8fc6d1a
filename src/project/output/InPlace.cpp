#include "project/output/InPlace.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

Error backUp(StringRef Path) {
  const ErrorOr<fs::perms> Mode = fs::getPermissions(Path);
  if (!Mode)
    return errorCodeToError(Mode.getError());
  for (unsigned Number = 0;; ++Number) {
    const std::string Backup =
        (Path + ".prehip" + (Number ? "." + utostr(Number) : "")).str();
    if (!fs::exists(Backup) && !fs::is_symlink_file(Backup))
      return copyFile(Path, Backup, *Mode & fs::all_all);
    if (digestOfFile(Backup) == digestOfFile(Path))
      return Error::success();
  }
}

/// Where the port of \p Placed waits. The name holds for one text of the source
/// alone, so that a port never replaces a source that has been edited since.
static std::string waitingPath(const Job &Placed, Digest Source) {
  const StringRef Real = Placed.RealInput;
  return joinPath(
      path::parent_path(Real),
      (TemporaryPrefix + utohexstr(digestOfText(path::filename(Real)) ^ Source))
          .str());
}

static std::set<std::string> markersOf(const Plan &Planned) {
  std::set<std::string> Markers;
  for (const Job &Each : Planned.Jobs)
    if (Each.Overwrites)
      Markers.insert(
          joinPath(Each.SupportRoot, (TemporaryPrefix + "unfinished").str()));
  return Markers;
}

static void removeAll(const std::set<std::string> &Paths) {
  for (const std::string &Path : Paths)
    std::ignore = fs::remove(Path);
}

std::vector<Fault> overwriteSources(const Plan &Planned,
                                    ArrayRef<const Output *> Ports,
                                    bool Backups) {
  std::vector<Fault> Faults;
  const auto Check = [&](StringRef Path, Error Failure) {
    if (Failure)
      Faults.push_back({Planned.spell(Path),
                        "cannot write: " + toString(std::move(Failure))});
  };
  const auto WaitingPath = [](const Output *Port) {
    return waitingPath(*Port->Placed, digestOfText(Port->Port->Source));
  };

  std::set<std::string> Written;
  for (const Output *Port : Ports) {
    const StringRef Source = Port->Port->Source;
    Error Failure = Error::success();
    if (digestOfFile(Port->Path) != digestOfText(Source))
      Failure = joinErrors(std::move(Failure),
                           createStringError("it has changed during the run"));
    if (!Failure && Backups)
      Failure = backUp(Port->Placed->From.Path);
    if (!Failure)
      Failure = writeFile(*Written.insert(WaitingPath(Port)).first, Port->Text,
                          PlainMode, /*Replaced=*/Port->Path);
    Check(Port->Path, std::move(Failure));
  }
  // One rename cannot be stopped part way.
  const std::set<std::string> Markers =
      Ports.size() > 1 ? markersOf(Planned) : std::set<std::string>();
  for (const std::string &Marker : Markers)
    if (Faults.empty())
      Check(Marker, writeFile(Marker, ""));
  if (!Faults.empty()) {
    removeAll(Markers);
    removeAll(Written);
    if (Ports.size() > 1)
      Faults.back().Cause += "; no source was changed";
    return Faults;
  }

  for (const Output *Port : Ports)
    Check(Port->Path, errorCodeToError(fs::rename(WaitingPath(Port),
                                                  Port->Placed->RealInput)));
  if (Faults.empty())
    removeAll(Markers);
  return Faults;
}

bool wasInterrupted(const Plan &Planned) {
  return any_of(markersOf(Planned),
                [](const std::string &Marker) { return fs::exists(Marker); });
}

Error finishInterrupted(const Plan &Planned) {
  for (const Job &Each : Planned.Jobs) {
    if (!Each.Overwrites)
      continue;
    const std::string Waiting = waitingPath(Each, digestOfFile(Each.RealInput));
    if (fs::is_regular_file(Waiting))
      if (const std::error_code Fault = fs::rename(Waiting, Each.RealInput))
        return pathError(Each.From.Spelling,
                         "cannot write: " + Fault.message());
  }
  removeAll(markersOf(Planned));
  return Error::success();
}

} // namespace hipify
