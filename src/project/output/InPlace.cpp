#include "project/output/InPlace.h"
#include "project/output/Record.h"
#include "project/output/Replace.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

/// The journal has the format of a record, in which Last is the source and
/// OnceReplaced its port.
static std::string journalIn(StringRef Folder) {
  return joinPath(Folder, (TemporaryPrefix + "journal").str());
}

/// Holds the port of \p Source before the two change places, and the original
/// afterwards.
static std::string stagedPath(StringRef Source, const RecordedOutput &Entry) {
  const Digest Name = digestOfText(path::filename(Source));
  return joinPath(
      path::parent_path(Source),
      (TemporaryPrefix + utohexstr(Name ^ Entry.Last.Contents)).str());
}

static Error undoOne(StringRef Source, const RecordedOutput &Entry) {
  const std::string Staged = stagedPath(Source, Entry);
  const Digest Waiting = stateOf(Staged), Port = Entry.OnceReplaced;
  if (Waiting == NoFile)
    return Error::success();
  // A port that has been edited since stays, and the original goes beside it.
  if (const Digest Seen = stateOf(Source); Waiting != Port && Waiting != Seen)
    if (Error Failure = Seen == Port ? swapIfUnchanged(Source, Port, Staged)
                                     : backUp(Staged, Source))
      return Failure;
  return errorCodeToError(fs::remove(Staged));
}

static std::vector<Fault> undo(StringRef Folder, const Record &Journal) {
  std::vector<Fault> Faults;
  for (const auto &[Name, Entry] : Journal)
    if (Error Failure = undoOne(joinPath(Folder, Name), Entry))
      Faults.push_back({joinPath(Folder, Name),
                        "cannot restore: " + toString(std::move(Failure))});
  if (Faults.empty())
    std::ignore = fs::remove(journalIn(Folder));
  return Faults;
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
  StringRef Folder;
  for (const Output *Port : Ports)
    Folder = commonFolder(Folder, path::parent_path(Port->Placed->RealInput));
  // Sources in several trees may share no folder that we can write to.
  std::map<StringRef, Record> Journals;
  const bool HasOneJournal = fs::can_write(Folder);
  std::vector<RecordedOutput> Entries;
  for (const Output *Port : Ports) {
    const StringRef Source = Port->Placed->RealInput;
    const StringRef Home = HasOneJournal ? Folder : path::parent_path(Source);
    Entries.push_back({.Last = {digestOfText(Port->Port->Source)},
                       .OnceReplaced = digestOfText(Port->Text)});
    Journals[Home][relativePath(Source, Home)] = Entries.back();
  }
  for (const auto &[Home, Journal] : Journals)
    Check(Ports.front()->Path,
          writeFile(journalIn(Home), printRecord(Journal)));

  for (const auto [Port, Entry] : zip_equal(Ports, Entries)) {
    const StringRef Source = Port->Placed->RealInput;
    if (Backups && Faults.empty())
      Check(Port->Path, backUp(Source, Port->Placed->From.Path));
    if (Faults.empty())
      Check(Port->Path, writeFile(stagedPath(Source, Entry), Port->Text,
                                  PlainMode, /*Replaced=*/Source));
  }
  for (const auto [Port, Entry] : zip_equal(Ports, Entries))
    if (const StringRef Source = Port->Placed->RealInput; Faults.empty())
      Check(Port->Path, swapIfUnchanged(Source, Entry.Last.Contents,
                                        stagedPath(Source, Entry)));
  for (const StringRef Home : make_first_range(Journals))
    if (Faults.empty())
      Check(journalIn(Home), errorCodeToError(fs::remove(journalIn(Home))));

  if (Faults.empty()) {
    for (const auto [Port, Entry] : zip_equal(Ports, Entries))
      std::ignore = fs::remove(stagedPath(Port->Placed->RealInput, Entry));
    return Faults;
  }
  const size_t Before = Faults.size();
  for (const auto &[Home, Journal] : Journals)
    append_range(Faults, undo(Home, Journal));
  if (Faults.size() == Before && Ports.size() > 1)
    Faults.back().Cause += "; no source was changed";
  return Faults;
}

/// The folders of the sources that are overwritten, and all above them.
static std::set<StringRef> foldersAround(const Plan &Planned) {
  std::set<StringRef> Folders;
  for (const Job &Each : Planned.Jobs) {
    StringRef Folder = path::parent_path(Each.RealInput);
    while (Each.Overwrites && !Folder.empty() && Folders.insert(Folder).second)
      Folder = path::parent_path(Folder);
  }
  return Folders;
}

std::string folderToLock(const Plan &Planned) {
  StringRef Folder;
  for (const Job &Each : Planned.Jobs)
    if (Each.Overwrites)
      Folder = commonFolder(Folder, path::parent_path(Each.RealInput));
  for (StringRef Above = Folder; !Above.empty();
       Above = path::parent_path(Above))
    if (fs::can_write(journalIn(Above)))
      Folder = Above;
  return Folder.str();
}

void undoInterrupted(const Plan &Planned, StringRef Locked, Receipt &Result) {
  for (const StringRef Folder : foldersAround(Planned)) {
    const std::string Path = journalIn(Folder);
    if (!isWithin(Folder, Locked) || !fs::is_regular_file(Path))
      continue;
    Expected<std::string> Text = readSource(Path);
    Expected<Record> Journal = Text ? parseRecord(*Text) : Text.takeError();
    if (!Journal) {
      Result.Faults.push_back({Path, toString(Journal.takeError())});
      continue;
    }
    append_range(Result.Faults, undo(Folder, *Journal));
    Result.Notes.push_back("an earlier run was interrupted in " + Folder.str() +
                           "; its changes are undone");
  }
}

} // namespace hipify
