// Writes the outputs as files, or tells which of them are stale.
//
// Two runs at once leave what one after the other would. Each ports without a
// lock, and then takes one to write. If a source has changed by then, it writes
// nothing, and starts again.

#include "base/FolderLock.h"
#include "base/Parallel.h"
#include "project/output/InPlace.h"
#include "project/output/Replace.h"
#include "project/output/Visibility.h"
#include "project/output/Writer.h"
#include "report/Text.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

bool Writer::change(StringRef Path, Change Make, Receipt &Result) const {
  if (Options.Effect == Action::Check) {
    Result.Stale.push_back(Planned.spell(Path));
    return false;
  }
  Error Failure = Make();
  if (!Failure)
    return true;
  Result.Faults.push_back(
      {Planned.spell(Path), "cannot write: " + toString(std::move(Failure))});
  return false;
}

bool Writer::changeFile(StringRef Path, Change Make, Receipt &Result) const {
  const auto Guarded = [&] {
    Error Refusal = Guard.allows(Path);
    return Refusal ? std::move(Refusal) : Make();
  };
  return change(Path, Guarded, Result);
}

/// A source that is no longer what was ported, or null.
static const Input *changedSource(ArrayRef<Output> Outputs,
                                  const Snapshot &Files, unsigned Threads) {
  const auto Ports =
      filter_to_vector(make_pointer_range(Outputs),
                       [](const Output *Each) { return Each->Port; });
  // What came through a pipe cannot be read again.
  if (any_of(Ports, [](const Output *Each) {
        const Input &From = Each->Placed->From;
        return From.Tree.empty() &&
               (From.Spelling == StandardInput || isStream(From.Spelling));
      }))
    return nullptr;
  std::atomic<const Input *> Changed = nullptr;
  forEachIndex(Ports.size(), Threads, [&](size_t Number) {
    const Input &From = Ports[Number]->Placed->From;
    if (digestOfFile(From.Path) != digestOfText(Ports[Number]->Port->Source))
      Changed = &From;
    Files.evict(From.Path);
  });
  return Changed;
}

static void overwrite(const Writer &Out, ArrayRef<Output> Outputs,
                      Receipt &Result) {
  const DeliveryOptions &Options = Out.Options;
  std::vector<const Output *> Changed;
  for (const Output &Each : Outputs) {
    const Input &From = Each.Placed->From;
    if (Each.Port->Changed && Options.Effect == Action::Check)
      Result.Stale.push_back(Out.Planned.spell(Each.Path));
    else if (Each.Port->Changed)
      Changed.push_back(&Each);
    // Scripts written for hipify-perl count on a backup of each file they name.
    else if (Options.Backups && Options.Effect == Action::Write &&
             From.Tree.empty() && !fs::exists(From.Path + ".prehip"))
      Out.change(
          From.Path, [&] { return backUp(Each.Placed->RealInput, From.Path); },
          Result);
  }
  // Without its support headers, a port would not compile.
  if (Result.Faults.empty())
    append_range(Result.Faults,
                 overwriteSources(Out.Planned, Changed, Options.Backups));
}

Receipt writeOutputs(const Plan &Planned, const Snapshot &Files,
                     ArrayRef<Output> Outputs, const DeliveryOptions &Options,
                     unsigned Threads) {
  const Writer Out(Planned, Files, Options);
  Receipt Result;
  std::vector<Output> Streams, Support, Apart, InPlace;
  for (const Output &Each : Outputs)
    if (!Each.Placed)
      Support.push_back(Each);
    else if (Each.Placed->Overwrites)
      InPlace.push_back(Each);
    else
      (isStream(Each.Path) ? Streams : Apart).push_back(Each);
  for (const Job &Placed : Planned.Jobs)
    if (Placed.isCopied())
      Apart.push_back({.Path = Placed.Output, .Placed = &Placed});

  Visibility Modes(Planned);
  std::optional<FolderLock> Lock;
  if (Options.Effect == Action::Write &&
      (Planned.IsMirror || !Apart.empty() || !InPlace.empty())) {
    // If the folder cannot be made, the write of each output reports the error.
    if (!Apart.empty())
      consumeError(Modes.makeRoot());
    const std::string Folder =
        InPlace.empty() ? Planned.RecordFolder : folderToLock(Planned);
    Lock.emplace(Folder, [&] {
      printNote(errs(), "waiting for another run that writes in " + Folder);
    });
    undoInterrupted(Planned, Folder, Result);
    if (!Result.Faults.empty())
      return Result;
    if (const Input *From = changedSource(Outputs, Files, Threads)) {
      Result.IsOutdated = true;
      Result.Faults.push_back(
          {From->shown(), "changed during the run, so nothing was written"});
      return Result;
    }
  }
  if (!Apart.empty() || Planned.IsMirror)
    writeRecorded(Out, Apart, Modes, Threads, Result);
  std::vector<Receipt> OfSupport(Support.size());
  forEachIndex(Support.size(), Threads, [&](size_t Number) {
    // Neighbours share a folder, which only one thread can add to at a time.
    const size_t Far =
        Number % 2 ? Support.size() - 1 - Number / 2 : Number / 2;
    writeSupportHeader(Out, Support[Far], OfSupport[Far]);
  });
  for (const Receipt &Each : OfSupport)
    Result.append(Each);
  overwrite(Out, InPlace, Result);
  // A write to a pipe may block for ever, so it must not hold the lock.
  Lock.reset();
  for (const Output &Each : Streams)
    Out.change(
        Each.Path, [&] { return writeFile(Each.Path, Each.Text); }, Result);
  return Result;
}

} // namespace hipify
