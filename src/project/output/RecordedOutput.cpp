// Writes the outputs that stand apart from their sources, and keeps the record.

#include "base/Parallel.h"
#include "project/output/HandEdits.h"
#include "project/output/InPlace.h"
#include "project/output/Writer.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {
namespace {

class RecordKeeper {
public:
  RecordKeeper(const Writer &Out, ArrayRef<Output> Outputs, StringRef Folder)
      : Out(Out), Options(Out.Options), Outputs(Outputs), Folder(Folder),
        RecordPath(joinPath(joinPath(Folder, SupportFolder), RecordName)),
        Updates(Outputs.size()), Parts(Outputs.size()) {}

  void run(unsigned Threads, Receipt &Result);

private:
  void plan(size_t Number);
  bool carryOut(size_t Number);
  unsigned numberOfTree() const;
  void handleOrphans(Receipt &Result);
  bool save(Receipt &Result) const;
  std::string keyOf(const Output &Each) const {
    return relativePath(Each.Path, Folder);
  }

  const Writer &Out;
  const DeliveryOptions &Options;
  ArrayRef<Output> Outputs;
  StringRef Folder;
  std::string RecordPath;
  Record Recorded;
  unsigned Tree = 0;
  /// For each output; no update if it cannot be made.
  std::vector<std::optional<Update>> Updates;
  std::vector<Receipt> Parts;
};

} // namespace

void RecordKeeper::plan(size_t Number) {
  const Output &Each = Outputs[Number];
  const Input &From = Each.Placed->From;
  const Digest Contents =
      Each.Port ? digestOfText(Each.Text) : digestOfFile(From.Path);
  if (Contents == NoFile)
    return Parts[Number].Faults.push_back({From.Spelling, "cannot be read"});
  const auto NewText = [&]() -> std::optional<std::string> {
    uint64_t Size = Each.Text.size();
    if ((!Each.Port && fs::file_size(From.Path, Size)) || Size > MaxMergedKiB
                                                                     << 10)
      return std::nullopt;
    return Each.Port ? Each.Text.str()
                     : expectedToOptional(readSource(From.Path));
  };
  const auto Entry = Recorded.find(keyOf(Each));
  Updates[Number] = planUpdate(
      Each.Path, Contents, NewText,
      Entry == Recorded.end() ? nullptr : &Entry->second, Options.Force);
}

/// Tells whether the file now goes back to the new version.
bool RecordKeeper::carryOut(size_t Number) {
  const Output &Each = Outputs[Number];
  const Input &From = Each.Placed->From;
  const Update &Planned = *Updates[Number];
  Receipt &Result = Parts[Number];
  const std::string Beside = Each.Path + ConflictSuffix.str();
  const auto WriteNew = [&](StringRef Path) {
    return Each.Port ? writeFile(Path, Each.Text, modeOf(From))
                     : copyFile(From.Path, Path, modeOf(From));
  };
  if (Planned.What == Treatment::Conflict) {
    if (Options.Effect == Action::Check)
      return Out.change(Each.Path, {}, Result);
    Result.Conflicts.push_back(Out.Planned.spell(Each.Path));
    return digestOfFile(Beside) == Planned.New.Contents ||
           Out.changeFile(Beside, [&] { return WriteNew(Beside); }, Result);
  }

  const auto Write = [&]() -> Error {
    if (Planned.What == Treatment::Merge)
      return writeFile(Each.Path, Planned.Merged);
    if (Planned.What == Treatment::BackUp && Options.Backups) {
      if (Error Failure = backUp(Each.Path))
        return Failure;
      Result.BackedUp.push_back(Out.Planned.spell(Each.Path));
    }
    return WriteNew(Each.Path);
  };
  if (Planned.changesFile() && !Out.changeFile(Each.Path, Write, Result))
    return false;
  if (Options.Effect == Action::Write && Planned.Old.Contents != NoFile)
    std::ignore = fs::remove(Beside);
  if (Each.Port)
    Result.Contents.emplace_back(Each.Path, Planned.What == Treatment::Replace
                                                ? Planned.New.Contents
                                                : digestOfFile(Each.Path));
  return true;
}

/// A tree is known again by its outputs.
unsigned RecordKeeper::numberOfTree() const {
  std::map<unsigned, size_t> Shared;
  for (const Job &Each : Out.Planned.Jobs)
    if (const auto Entry = Recorded.find(relativePath(Each.Output, Folder));
        Entry != Recorded.end() && Entry->second.Tree)
      ++Shared[Entry->second.Tree];
  if (!Shared.empty())
    return max_element(Shared, less_second())->first;
  unsigned Highest = 0;
  for (const RecordedOutput &Entry : make_second_range(Recorded))
    Highest = std::max(Highest, Entry.Tree);
  return Highest + 1;
}

void RecordKeeper::handleOrphans(Receipt &Result) {
  std::set<StringRef> Written;
  for (const Job &Each : Out.Planned.Jobs)
    Written.insert(Each.Output);
  const auto HasSource = [&](StringRef Key) {
    const std::string Path = joinPath(Out.Planned.SourceRoot, Key);
    StringRef Stem = Path;
    return fs::exists(Path) ||
           (Stem.consume_back(".hip") &&
            (fs::exists(Stem + ".cu") || fs::exists(Stem + ".CU")));
  };
  std::erase_if(Recorded, [&](const auto &Row) {
    const std::string Path = joinPath(Folder, Row.first);
    if (Row.second.Tree != Tree || Written.contains(Path) ||
        HasSource(Row.first))
      return false;
    const Digest Current = digestOfFile(Path);
    if (Current == NoFile || !isWithin(canonicalName(Path), Folder))
      return true;
    const bool IsEdited = Current != Row.second.baseOf(Current).Contents;
    if (Options.Prune && (!IsEdited || Options.Force))
      return Out.changeFile(
          Path, [&] { return errorCodeToError(fs::remove(Path)); }, Result);
    Result.Notes.push_back(
        "the source of " + Out.Planned.spell(Path) + " is gone; " +
        (IsEdited ? "it has hand edits, so only --prune --force" : "--prune") +
        " removes it");
    return false;
  });
}

bool RecordKeeper::save(Receipt &Result) const {
  const std::string Text = printRecord(Recorded);
  return Options.Effect == Action::Check ||
         digestOfFile(RecordPath) == digestOfText(Text) ||
         Out.changeFile(
             RecordPath, [&] { return writeFile(RecordPath, Text); }, Result);
}

void RecordKeeper::run(unsigned Threads, Receipt &Result) {
  if (Error Failure = readRecord(RecordPath).moveInto(Recorded)) {
    const std::string Cause = toString(std::move(Failure));
    if (!Options.Force)
      return Result.Faults.push_back(
          {Out.Planned.spell(RecordPath),
           Cause + "; restore it, or delete it to have outputs backed up and "
                   "written anew"});
  }
  Tree = numberOfTree();
  forEachIndex(Outputs.size(), Threads, [&](size_t Number) { plan(Number); });

  // A run that is stopped must not leave its own work looking like hand edits.
  bool ReplacesAny = false;
  for (const auto [Each, Planned] : zip_equal(Outputs, Updates)) {
    if (!Planned || Planned->Old.Contents == NoFile || !Planned->changesFile())
      continue;
    RecordedOutput &Entry = Recorded[keyOf(Each)];
    Entry = {Entry.Tree, Planned->Old, Planned->New,
             Planned->What == Treatment::Merge ? digestOfText(Planned->Merged)
                                               : Planned->New.Contents};
    ReplacesAny = true;
  }
  if (ReplacesAny && !save(Result))
    return;

  forEachIndex(Outputs.size(), Threads, [&](size_t Number) {
    if (Updates[Number] && !carryOut(Number))
      Updates[Number].reset();
  });
  for (auto [Each, Planned, Part] : zip_equal(Outputs, Updates, Parts)) {
    Result.append(Part);
    if (!Planned)
      continue;
    RecordedOutput &Entry = Recorded[keyOf(Each)];
    Entry = {Each.Placed->From.Tree.empty() ? Entry.Tree : Tree,
             std::move(Planned->New)};
  }
  if (any_of(Out.Planned.Jobs,
             [](const Job &Each) { return !Each.From.Tree.empty(); }))
    handleOrphans(Result);
  // A lone file that needs no port is not worth a folder.
  if (fs::exists(RecordPath) ||
      (!Recorded.empty() &&
       (Out.Planned.IsMirror ||
        (Outputs.front().Port && Outputs.front().Port->Changed))))
    save(Result);
}

void writeRecorded(const Writer &Out, ArrayRef<Output> Outputs,
                   unsigned Threads, Receipt &Result) {
  const std::string &Folder = Out.Planned.Folder;
  if (Outputs.empty() && !Out.Planned.IsMirror)
    return;
  // Any number of processes may write into one folder, but one at a time. If it
  // cannot be made, each output will say so.
  if (Out.Options.Effect == Action::Write && !Outputs.empty())
    consumeError(makeFolder(Folder));
  const int Lock = open(Folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const scope_exit Unlock([&] { close(Lock); });
  flock(Lock, LOCK_EX);
  RecordKeeper(Out, Outputs, Folder).run(Threads, Result);
}

} // namespace hipify
