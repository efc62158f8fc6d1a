// Writes the outputs as files, or tells which of them are stale.

#include "base/Parallel.h"
#include "project/output/InPlace.h"
#include "project/output/Writer.h"
#include "llvm/ADT/STLExtras.h"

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

unsigned modeOf(const Input &From) {
  fs::file_status Status;
  return !fs::status(From.Path, Status) && fs::is_regular_file(Status)
             ? unsigned{Status.permissions() & fs::all_all}
             : PlainMode;
}

/// For a support header, which is ours alone, and for a pipe.
static void writePlainly(const Writer &Out, const Output &Each,
                         Receipt &Result) {
  const Digest Contents = digestOfText(Each.Text);
  Result.Contents.emplace_back(Each.Path, Contents);
  if (digestOfFile(Each.Path) != Contents)
    Out.changeFile(
        Each.Path, [&] { return writeFile(Each.Path, Each.Text); }, Result);
}

/// Mirrors a link or an empty folder, and tells whether \p Placed is one.
static bool mirrorShape(const Writer &Out, const Job &Placed, Receipt &Result) {
  const StringRef Path = Placed.Output;
  const InputKind Kind = Placed.From.Kind;
  if (Kind == InputKind::Link && readLink(Path) != Placed.LinkText)
    Out.change(Path, [&] { return writeLink(Path, Placed.LinkText); }, Result);
  if (Kind == InputKind::EmptyFolder && !fs::is_directory(Path))
    Out.change(Path, [&] { return makeFolder(Path); }, Result);
  return Kind == InputKind::Link || Kind == InputKind::EmptyFolder;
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
      Out.change(From.Path, [&] { return backUp(From.Path); }, Result);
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
  for (const std::string &Link : Planned.StaleLinks)
    Out.change(
        Link, [&] { return errorCodeToError(fs::remove(Link)); }, Result);
  if (!Result.Faults.empty())
    return Result;

  std::vector<Output> Apart, InPlace;
  for (const Output &Each : Outputs) {
    if (!Each.Placed || Each.Placed->SupportRoot.empty())
      writePlainly(Out, Each, Result);
    else
      (Each.Placed->Overwrites ? InPlace : Apart).push_back(Each);
  }
  for (const Job &Placed : Planned.Jobs)
    if (Placed.isCopied() && !mirrorShape(Out, Placed, Result))
      Apart.push_back({.Path = Placed.Output, .Placed = &Placed});
  writeRecorded(Out, Apart, Threads, Result);
  overwrite(Out, InPlace, Result);
  return Result;
}

} // namespace hipify
