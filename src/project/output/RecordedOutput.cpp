// Writes the outputs that stand apart from their sources, and keeps the record.

#include "base/Parallel.h"
#include "project/output/HandEdits.h"
#include "project/output/Visibility.h"
#include "project/output/Writer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {
namespace {

/// One output on its way to the disk.
struct Task {
  const Output *What = nullptr;
  /// Its path in the record, and the file that it leads to.
  std::string Key, Target;
  Content New;
  bool HasConflictFile = false;
  /// Nothing if it cannot be made.
  std::optional<Update> Planned;
  Receipt Result;
};

class RecordKeeper {
public:
  RecordKeeper(const Writer &Out, Visibility &Modes, Receipt &Result)
      : Out(Out), Options(Out.Options), Modes(Modes), Result(Result),
        Folder(Out.Planned.RecordFolder), RecordPath(recordPathOf(Folder)) {}

  void run(ArrayRef<Output> Outputs, unsigned Threads);

private:
  bool load();
  void adoptInnerRecords();
  void plan(Task &Each) const;
  bool announce();
  bool carryOut(Task &Each) const;
  void reportConflict(Task &Each) const;
  std::string originOf(const Task &Each);
  bool save() const;

  const Writer &Out;
  const DeliveryOptions &Options;
  Visibility &Modes;
  Receipt &Result;
  StringRef Folder;
  std::string RecordPath;
  Record Recorded;
  /// Whether the run goes without a record, as that is another user's.
  bool IsUnrecorded = false;
  std::vector<Task> Tasks;
  StringSet<> Paths;
};

} // namespace

Error dropConflictFile(StringRef Path, ArrayRef<Digest> Ours) {
  const std::string Beside = (Path + ConflictSuffix).str();
  const Digest Seen = stateOf(Beside);
  if (Seen == NoFile)
    return Error::success();
  if (!is_contained(Ours, Seen))
    if (Error Failure = backUp(Beside, Beside))
      return Failure;
  return removeIfUnchanged(Beside, Seen);
}

bool RecordKeeper::load() {
  // One file needs no record: without one, what differs is backed up.
  const bool IsLone = !Out.Planned.IsMirror;
  IsUnrecorded = IsLone && stateOf(RecordPath) == Opaque;
  if (IsUnrecorded)
    return true;
  if (Error Failure = readRecord(Folder).moveInto(Recorded)) {
    const std::string Cause = toString(std::move(Failure));
    if (!Options.Force)
      Result.Faults.push_back(
          {Out.Planned.spell(RecordPath),
           Cause + "; restore it, or delete it to have outputs backed up and "
                   "written anew"});
    return Options.Force;
  }
  const StringRef Home = path::parent_path(RecordPath);
  IsUnrecorded = IsLone && !Recorded.contains(Tasks.front().Key) &&
                 fs::exists(Home) && !fs::can_write(Home);
  return true;
}

/// A part of the mirror may have been ported by itself first.
void RecordKeeper::adoptInnerRecords() {
  StringMap<Record> Inner;
  for (const Task &Each : Tasks) {
    const StringRef Path = Each.What->Path;
    for (StringRef Home = path::parent_path(Path);
         Home != Folder && !Recorded.contains(Each.Key);
         Home = path::parent_path(Home)) {
      const auto [Known, IsNew] = Inner.try_emplace(Home);
      if (IsNew)
        consumeError(readRecord(Home).moveInto(Known->second));
      if (auto Row = Known->second.extract(relativePath(Path, Home))) {
        Row.mapped().Origin = NoOrigin;
        Recorded[Each.Key] = std::move(Row.mapped());
      }
    }
  }
}

void RecordKeeper::plan(Task &Each) const {
  const Job &Placed = *Each.What->Placed;
  const Input &From = Placed.From;
  const StringRef Path = Each.What->Path;
  const auto Prepare = [&] {
    return Modes.prepare(Placed).moveInto(Each.New.Mode);
  };
  if (Options.Effect == Action::Write
          ? !Out.change(Path, Prepare, Each.Result)
          : From.Kind == InputKind::EmptyFolder && !fs::is_directory(Path) &&
                !Out.change(Path, {}, Each.Result))
    return;
  if (From.Kind == InputKind::EmptyFolder)
    return;
  Each.New.Text = Each.What->Text;
  Each.New.LinkTo = Placed.LinkText;
  if (!Each.What->Port)
    Each.New.CopyOf = From.Path;

  const auto Row = Recorded.find(Each.Key);
  const RecordedOutput *Entry = Row == Recorded.end() ? nullptr : &Row->second;
  // A link that the user has put in the place of a file is written through.
  Each.Target = Path;
  if (From.Kind != InputKind::Link && fs::is_symlink_file(Path))
    if (const Digest Link = stateOf(Path);
        !Entry || Entry->baseOf(Path, Link).Contents != Link)
      Each.Target = followLinks(Path);
  const std::string Beside = (Path + ConflictSuffix).str();
  Each.HasConflictFile =
      Entry && !Paths.contains(Beside) && stateOf(Beside) != NoFile;
  Edits Policy = Options.Force ? Edits::Dropped : Edits::Merged;
  if (!Options.Force && Options.Regenerates && !Placed.IsMirrored &&
      (!Entry || Entry->Origin == NoOrigin))
    Policy = Edits::BackedUp;

  Update Planned =
      planUpdate(Each.Target, Each.New, Entry, Policy, Each.HasConflictFile);
  if (Planned.New.Contents == NoFile)
    Each.Result.Faults.push_back({From.Spelling, "cannot be read"});
  else if (Planned.Seen == Opaque && Options.Effect == Action::Write)
    Each.Result.Faults.push_back(
        {Out.Planned.spell(Path), "cannot be read, so it is not replaced"});
  else
    Each.Planned = std::move(Planned);
}

std::string RecordKeeper::originOf(const Task &Each) {
  const Job &Placed = *Each.What->Placed;
  const std::string &Known = Recorded[Each.Key].Origin;
  if (!Placed.IsMirrored &&
      (Known == NoOrigin || Placed.From.Spelling == StandardInput))
    return Known;
  return originFor(Placed.From.Path, Folder);
}

/// Records what is about to be written, so that a run that is stopped does not
/// leave its own work looking like hand edits.
bool RecordKeeper::announce() {
  bool IsDue = false;
  for (const Task &Each : Tasks)
    if (const std::optional<Update> &Planned = Each.Planned;
        Planned && Planned->changesFile() &&
        (Out.Planned.IsMirror || Planned->Old.Contents != NoFile)) {
      // A file that is replaced without a merge needs no base version.
      const bool HasBase =
          Planned->What != Treatment::BackUp && Planned->Seen != NoFile;
      RecordedOutput Entry{originOf(Each), HasBase ? Planned->Old : Version(),
                           Planned->New, Planned->outcome()};
      Recorded[Each.Key] = std::move(Entry);
      IsDue = true;
    }
  return !IsDue || save();
}

void RecordKeeper::reportConflict(Task &Each) const {
  const Update &Planned = *Each.Planned;
  const std::string Shown = Out.Planned.spell(Each.What->Path);
  const std::string Beside = Each.What->Path + ConflictSuffix.str();
  const std::string ShownBeside = Shown + ConflictSuffix.str();
  const bool IsLink = !Each.New.LinkTo.empty();
  std::string Cause = "your edits conflict with the new port; ";
  if (IsLink)
    Cause = "its source is a link, so your edits cannot stay; move the file "
            "away, or use --force";
  else if (Planned.What == Treatment::Refuse)
    Cause += "move " + ShownBeside +
             " over it and run again before you edit it, or use --force";
  else
    Cause += "settle the marked lines and delete " + ShownBeside +
             ", or use --force";
  Each.Result.Conflicts.push_back({Shown, std::move(Cause)});
  if (Options.Effect == Action::Check) {
    Each.Result.Stale = {Shown};
    return;
  }
  // The user may be at work in that file, so it is never replaced. While an
  // earlier conflict waits, a later version would not fit the record.
  if (!IsLink && stateOf(Beside) == NoFile &&
      (Planned.What != Treatment::Wait || Planned.New == Planned.Old))
    Out.changeFile(
        Beside,
        [&] {
          return replaceIfUnchanged(Beside, NoFile, Each.New,
                                    Planned.New.Contents);
        },
        Each.Result);
}

/// Returns whether the file now derives from the new version.
bool RecordKeeper::carryOut(Task &Each) const {
  const StringRef Path = Each.What->Path;
  const Update &Planned = *Each.Planned;
  const auto Write = [&]() -> Error {
    if (Planned.What == Treatment::BackUp && Options.Backups) {
      if (Error Failure = backUp(Each.Target, Path))
        return Failure;
      Each.Result.BackedUp.push_back(Out.Planned.spell(Path));
    }
    return replaceIfUnchanged(Each.Target, Planned.Seen,
                              Planned.What >= Treatment::Merge
                                  ? Content{.Text = Planned.Merged}
                                  : Each.New,
                              Planned.outcome());
  };
  const bool IsDone = !Planned.changesFile() ||
                      (fs::is_symlink_file(Each.Target)
                           ? Out.change(Path, Write, Each.Result)
                           : Out.changeFile(Path, Write, Each.Result));
  if (Planned.isConflict() && (IsDone || Options.Effect == Action::Check))
    reportConflict(Each);
  else if (IsDone && Each.HasConflictFile && Options.Effect == Action::Write)
    Out.change(
        Path,
        [&] {
          return dropConflictFile(
              Path, {Planned.Old.Contents, Planned.New.Contents,
                     Options.Force ? stateOf((Path + ConflictSuffix).str())
                                   : NoFile});
        },
        Each.Result);
  return IsDone && Planned.What <= Treatment::Mark;
}

bool RecordKeeper::save() const {
  if (Options.Effect == Action::Check || IsUnrecorded)
    return true;
  // The record names all outputs and has hashes of their lines, so it is as
  // private as the most private source.
  unsigned Denied = 0;
  for (const unsigned Class : {fs::group_all, fs::others_all})
    if (Modes.hiddenAnywhere() & Class)
      Denied |= Class;
  if (const ErrorOr<fs::perms> Mode = fs::getPermissions(RecordPath);
      Mode && (*Mode & Denied))
    std::ignore =
        fs::setPermissions(RecordPath, static_cast<fs::perms>(*Mode & ~Denied));
  const std::string Text = printRecord(Recorded);
  const auto Write = [&] {
    return writeFile(RecordPath, Text, PlainMode & ~Denied);
  };
  return digestOfFile(RecordPath) == digestOfText(Text) ||
         Out.changeFile(RecordPath, Write, Result);
}

void RecordKeeper::run(ArrayRef<Output> Outputs, unsigned Threads) {
  for (const Output &Each : Outputs) {
    Tasks.push_back({&Each, relativePath(Each.Path, Folder)});
    Paths.insert(Each.Path);
  }
  if (!load())
    return;
  adoptInnerRecords();
  if (Out.Planned.IsMirror && !handleOrphans(Out, Recorded, Result))
    return;
  const auto Evict = [&](size_t Number) {
    Out.Files.evict(Tasks[Number].What->Placed->From.Path);
  };
  forEachIndex(Tasks.size(), Threads, [&](size_t Number) {
    plan(Tasks[Number]);
    Evict(Number);
  });
  if (!announce())
    return;
  forEachIndex(Tasks.size(), Threads, [&](size_t Number) {
    if (Task &Each = Tasks[Number]; Each.Planned && !carryOut(Each))
      Each.Planned->New = Each.Planned->Old;
    Evict(Number);
  });

  std::vector<const Job *> Written;
  for (const Task &Each : Tasks) {
    Result.append(Each.Result);
    if (!Each.Planned)
      continue;
    RecordedOutput Entry{originOf(Each), Each.Planned->New};
    if (Entry.Last.Contents == NoFile)
      Recorded.erase(Each.Key);
    else
      Recorded[Each.Key] = std::move(Entry);
    if (Each.Planned->changesFile() && Options.Effect == Action::Write)
      Written.push_back(Each.What->Placed);
  }
  noteIfIgnored(Out.Planned, Written, Result);
  // A single file whose port changes nothing gets no folder just for a record.
  if (fs::exists(RecordPath) ||
      (!Recorded.empty() &&
       (Out.Planned.IsMirror ||
        (Outputs.front().Port && Outputs.front().Port->Changed))))
    save();
}

void writeRecorded(const Writer &Out, ArrayRef<Output> Outputs,
                   Visibility &Modes, unsigned Threads, Receipt &Result) {
  RecordKeeper(Out, Modes, Result).run(Outputs, Threads);
}

} // namespace hipify
