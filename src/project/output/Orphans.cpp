// What a mirror holds from earlier runs, and this run no longer writes.

#include "project/output/HandEdits.h"
#include "project/output/Writer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {
namespace {

class Orphans {
public:
  Orphans(const Writer &Out, Record &Recorded, Receipt &Result);

  void followMovedTree();
  /// Tells whether the output leaves the record.
  bool handle(StringRef Key, const RecordedOutput &Entry);
  bool removeStaleLink(StringRef Link);
  void clearFolderAt(StringRef Path);

private:
  std::string keyOf(StringRef Path) const {
    return relativePath(Path, Planned.RecordFolder);
  }
  /// The source that this run would mirror at \p Path, but for a renaming.
  std::string counterpartOf(StringRef Path) const {
    return joinPath(Planned.SourceRoot, relativePath(Path, Planned.Folder));
  }
  std::string rootOf(StringRef Path, const RecordedOutput &Entry) const;
  bool isInTheWay(StringRef Path) const;

  const Writer &Out;
  const Plan &Planned;
  Record &Recorded;
  Receipt &Result;
  /// What this run writes, and the sources of that.
  StringSet<> Files, Folders, Sources;
  /// Where includes were looked for in vain, and the names of the headers.
  StringSet<> Missed, HeaderNames;
  /// False if a named input is missing. No output then counts as an orphan.
  bool KnowsTree = true;
};

} // namespace

/// Whether the system says that \p Source does not exist. A file that cannot be
/// reached, as for lack of permission, is not gone.
static bool isGone(StringRef Source) {
  const fs::file_type Type = fs::get_file_type(Source, /*Follow=*/false);
  return Type == fs::file_type::directory_file ||
         (Type != fs::file_type::regular_file && stateOf(Source) == NoFile);
}

Orphans::Orphans(const Writer &Out, Record &Recorded, Receipt &Result)
    : Out(Out), Planned(Out.Planned), Recorded(Recorded), Result(Result) {
  for (const Job &Each : Planned.Jobs) {
    const Input &From = Each.From;
    StringRef Folder = Each.Output;
    if (From.Kind != InputKind::EmptyFolder &&
        From.Kind != InputKind::Unreadable) {
      Files.insert(Each.Output);
      Folder = path::parent_path(Folder);
    }
    while (isWithin(Folder, Planned.Folder) && Folders.insert(Folder).second)
      Folder = path::parent_path(Folder);
    if (Each.IsMirrored)
      Sources.insert(From.Path);
    if (From.Kind == InputKind::Source && !isMainFileName(From.Path))
      HeaderNames.insert(path::filename(From.Path));
    KnowsTree &= !From.Tree.empty() || fs::exists(From.Path);
  }
  for (const auto &[Path, Contents] : Out.Files.consulted())
    if (Contents == NoFile && stateOf(Path) == NoFile)
      Missed.insert(Path);
}

/// The folder that was mirrored when \p Path was written, or a tree's number.
std::string Orphans::rootOf(StringRef Path, const RecordedOutput &Entry) const {
  const std::string Source = Entry.source(Planned.RecordFolder);
  StringRef Root = Source;
  for (; Path != Planned.Folder; Path = path::parent_path(Path))
    Root = path::parent_path(Root);
  return Source.empty() ? Entry.Origin : Root.str();
}

/// After the sources or the mirror were moved, the recorded tree is nowhere. It
/// is known again by its ports, and so is one that has only a number.
void Orphans::followMovedTree() {
  std::map<std::string, size_t> Shared;
  for (const Job &Each : Planned.Jobs)
    if (const auto Row = Recorded.find(keyOf(Each.Output));
        Each.IsMirrored && Each.From.Kind == InputKind::Source &&
        Row != Recorded.end())
      ++Shared[rootOf(Each.Output, Row->second)];
  if (Shared.contains(Planned.SourceRoot))
    return;
  std::erase_if(Shared, [](const auto &Row) {
    return Row.first == NoOrigin ||
           (path::is_absolute(Row.first) && stateOf(Row.first) != NoFile);
  });
  if (Shared.empty())
    return;
  const std::string Moved = max_element(Shared, less_second())->first;
  for (auto &[Key, Entry] : Recorded) {
    const std::string Path = joinPath(Planned.RecordFolder, Key);
    if (!isWithin(Path, Planned.Folder) || rootOf(Path, Entry) != Moved)
      continue;
    std::string Source = counterpartOf(Path);
    if (StringRef Stem = Source; Stem.consume_back(".hip"))
      for (const StringRef Renamed : {".cu", ".CU"})
        if (const std::string Other = (Stem + Renamed).str();
            stateOf(Other) != NoFile) {
          Source = Other;
          break;
        }
    Entry.Origin = originFor(Source, Planned.RecordFolder);
  }
}

bool Orphans::isInTheWay(StringRef Path) const {
  for (StringRef Above = Path; Above != Planned.Folder;
       Above = path::parent_path(Above))
    if (Files.contains(Above))
      return true;
  return Folders.contains(Path);
}

bool Orphans::handle(StringRef Key, const RecordedOutput &Entry) {
  const std::string Path = joinPath(Planned.RecordFolder, Key);
  if (Files.contains(Path) || Path == Planned.Folder ||
      !isWithin(Path, Planned.Folder) || !KnowsTree)
    return false;
  const std::string Source = Entry.source(Planned.RecordFolder);
  const std::string Shown = Planned.spell(Path);
  const bool IsSought = Missed.contains(counterpartOf(Path));
  const bool HasNamesake = HeaderNames.contains(path::filename(Path));
  const bool Blocks = isInTheWay(Path);
  const bool IsOrphan = !Source.empty() &&
                        isWithin(Source, Planned.SourceRoot) &&
                        (Blocks || Sources.contains(Source) || isGone(Source));
  if (!IsOrphan && !(IsSought && HasNamesake))
    return false;
  const Digest Seen = stateOf(Path);
  // Beyond a link, the path names another file than the one that was written.
  if (Seen == NoFile || canonicalName(Path) != Path ||
      fs::get_file_type(Path, /*Follow=*/false) ==
          fs::file_type::directory_file)
    return true;
  if (!IsOrphan) {
    Result.Conflicts.push_back(
        {Shown, "it is no output of this tree, and hides the header of "
                "that name; remove it"});
    return false;
  }

  const Digest Written = Entry.baseOf(Path, Seen).Contents;
  const bool MayGo = Seen == Written || Out.Options.Force;
  const bool Harms = Blocks || IsSought || HasNamesake;
  const auto Remove = [&] {
    return joinErrors(removeIfUnchanged(Path, Seen),
                      dropConflictFile(Path, Written));
  };
  if (MayGo && (Harms || Out.Options.Prune)) {
    if (!(fs::is_symlink_file(Path) ? Out.change(Path, Remove, Result)
                                    : Out.changeFile(Path, Remove, Result)))
      return false;
    if (!Out.Options.Prune)
      Result.Notes.push_back("removed " + Shown +
                             ", since another file has taken its place");
    for (StringRef Folder = path::parent_path(Path);
         Folder != Planned.Folder && !Folders.contains(Folder) &&
         rmdir(Folder.str().c_str()) == 0;)
      Folder = path::parent_path(Folder);
    return true;
  }
  if (Harms)
    Result.Conflicts.push_back(
        {Shown, "it has hand edits, and another file has taken its place; "
                "move it away, or use --force"});
  else
    Result.Notes.push_back(
        "the source of " + Shown +
        (Sources.contains(Source) ? " has another output now; "
                                  : " is gone; ") +
        (Seen != Written ? "it has hand edits, so only --prune --force"
                         : "--prune") +
        " removes it");
  return false;
}

bool Orphans::removeStaleLink(StringRef Link) {
  if (!fs::is_symlink_file(Link))
    return true;
  const Digest Seen = stateOf(Link);
  const auto Row = Recorded.find(keyOf(Link));
  const auto Remove = [&]() -> Error {
    if (Row == Recorded.end() ||
        Row->second.baseOf(Link, Seen).Contents != Seen)
      if (Error Failure = backUp(Link, Link))
        return Failure;
    return removeIfUnchanged(Link, Seen);
  };
  return Out.change(Link, Remove, Result) ||
         Out.Options.Effect == Action::Check;
}

/// Removes a tree that has nothing but folders.
static bool removeIfEmpty(const std::string &Folder) {
  std::error_code Fault;
  for (fs::directory_iterator Entry(Folder, Fault, false), End;
       !Fault && Entry != End; Entry.increment(Fault))
    if (Entry->type() != fs::file_type::directory_file ||
        !removeIfEmpty(Entry->path()))
      return false;
  return rmdir(Folder.c_str()) == 0;
}

void Orphans::clearFolderAt(StringRef Path) {
  if (Out.Options.Effect != Action::Write ||
      fs::get_file_type(Path, /*Follow=*/false) !=
          fs::file_type::directory_file)
    return;
  const std::string Start = keyOf(Path) + "/";
  const auto First = Recorded.lower_bound(Start);
  // The folder stays, and the write of the output reports the error.
  if ((First != Recorded.end() && First->first.starts_with(Start)) ||
      any_of(Planned.Jobs,
             [&](const Job &Each) { return isWithin(Each.RealInput, Path); }))
    return;
  if (!removeIfEmpty(Path.str()) &&
      Out.change(Path, [&] { return backUp(Path, Path); }, Result))
    Result.BackedUp.push_back(Planned.spell(Path));
}

bool handleOrphans(const Writer &Out, Record &Recorded, Receipt &Result) {
  Orphans Known(Out, Recorded, Result);
  // A write through such a link would reach another output, or a source.
  for (const std::string &Link : Out.Planned.StaleLinks)
    if (!Known.removeStaleLink(Link))
      return false;
  Known.followMovedTree();
  std::erase_if(Recorded, [&](const auto &Row) {
    return Known.handle(Row.first, Row.second);
  });
  for (const Job &Each : Out.Planned.Jobs)
    if (Each.From.Kind != InputKind::EmptyFolder &&
        Each.From.Kind != InputKind::Unreadable)
      Known.clearFolderAt(Each.Output);
  return true;
}

} // namespace hipify
