// Writes the outputs as files, or tells which of them are stale.

#include "base/Parallel.h"
#include "project/output/Delivery.h"
#include "project/output/InPlace.h"
#include "project/output/InputGuard.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {
namespace {

class Writer {
public:
  Writer(const Plan &Planned, const Snapshot &Files,
         const DeliveryOptions &Options)
      : Planned(Planned), Options(Options),
        Guard(Planned, Files, Options.OtherInputs) {}

  void removeStaleLinks(Receipt &Result) const;
  void writeText(const Output &Wanted, Receipt &Result) const;
  void mirror(const Job &Placed, Receipt &Result) const;
  void overwrite(ArrayRef<Output> Outputs, Receipt &Result) const;

private:
  void update(StringRef Path, function_ref<Error()> Write,
              Receipt &Result) const;
  void updateFile(StringRef Path, function_ref<Error()> Write,
                  Receipt &Result) const;

  const Plan &Planned;
  const DeliveryOptions &Options;
  InputGuard Guard;
};

} // namespace

void Writer::update(StringRef Path, function_ref<Error()> Write,
                    Receipt &Result) const {
  if (Options.Effect == Action::Check)
    Result.Stale.push_back(Planned.spell(Path));
  else if (Error Failure = Write())
    Result.Faults.push_back(
        {Planned.spell(Path), "cannot write: " + toString(std::move(Failure))});
}

void Writer::updateFile(StringRef Path, function_ref<Error()> Write,
                        Receipt &Result) const {
  const auto GuardedWrite = [&] {
    Error Refusal = Guard.allows(Path);
    return Refusal ? std::move(Refusal) : Write();
  };
  update(Path, GuardedWrite, Result);
}

static unsigned modeOf(const Input &From) {
  fs::file_status Status;
  return !fs::status(From.Path, Status) && fs::is_regular_file(Status)
             ? unsigned{Status.permissions() & fs::all_all}
             : PlainMode;
}

void Writer::removeStaleLinks(Receipt &Result) const {
  for (const std::string &Link : Planned.StaleLinks)
    update(Link, [&] { return errorCodeToError(fs::remove(Link)); }, Result);
}

void Writer::writeText(const Output &Wanted, Receipt &Result) const {
  const Digest Contents = digestOfText(Wanted.Text);
  Result.Contents.emplace_back(Wanted.Path, Contents);
  const auto Write = [&] {
    return writeFile(Wanted.Path, Wanted.Text,
                     Wanted.Placed ? modeOf(Wanted.Placed->From) : PlainMode);
  };
  if (digestOfFile(Wanted.Path) != Contents)
    updateFile(Wanted.Path, Write, Result);
}

void Writer::mirror(const Job &Placed, Receipt &Result) const {
  const Input &From = Placed.From;
  const StringRef Path = Placed.Output;
  if (From.Kind == InputKind::Link) {
    if (readLink(Path) != Placed.LinkText)
      update(Path, [&] { return writeLink(Path, Placed.LinkText); }, Result);
  } else if (From.Kind == InputKind::EmptyFolder) {
    if (!fs::is_directory(Path))
      update(Path, [&] { return makeFolder(Path); }, Result);
  } else if (const Digest Wanted = digestOfFile(From.Path); Wanted != NoFile) {
    const auto Copy = [&] { return copyFile(From.Path, Path, modeOf(From)); };
    if (digestOfFile(Path) != Wanted)
      updateFile(Path, Copy, Result);
  } else {
    Result.Faults.push_back({From.Spelling, "cannot be read"});
  }
}

static bool overwrites(const Output &Each) {
  return Each.Placed && Each.Placed->Overwrites;
}

void Writer::overwrite(ArrayRef<Output> Outputs, Receipt &Result) const {
  std::vector<const Output *> Changed;
  for (const Output &Each : make_filter_range(Outputs, overwrites)) {
    const Input &From = Each.Placed->From;
    if (Each.Port->Changed && Options.Effect == Action::Check)
      Result.Stale.push_back(Planned.spell(Each.Path));
    else if (Each.Port->Changed)
      Changed.push_back(&Each);
    // Scripts written for hipify-perl count on a backup of each file they name.
    else if (Options.Backups && Options.Effect == Action::Write &&
             From.Tree.empty() && !fs::exists(From.Path + ".prehip"))
      update(From.Path, [&] { return backUp(From.Path, Each.Text); }, Result);
  }
  // Without its support headers, a port would not compile.
  if (Result.Faults.empty())
    append_range(Result.Faults,
                 overwriteSources(Planned, Changed, Options.Backups));
}

Receipt writeOutputs(const Plan &Planned, const Snapshot &Files,
                     ArrayRef<Output> Outputs, const DeliveryOptions &Options,
                     unsigned Threads) {
  const Writer Out(Planned, Files, Options);
  Receipt Result;
  Out.removeStaleLinks(Result);
  if (!Result.Faults.empty())
    return Result;

  std::vector<Receipt> Parts(Outputs.size() + Planned.Jobs.size());
  forEachIndex(Parts.size(), Threads, [&](size_t Number) {
    if (Number < Outputs.size()) {
      if (!overwrites(Outputs[Number]))
        Out.writeText(Outputs[Number], Parts[Number]);
    } else if (const Job &Placed = Planned.Jobs[Number - Outputs.size()];
               Placed.isCopied()) {
      Out.mirror(Placed, Parts[Number]);
    }
  });
  for (const Receipt &Part : Parts)
    Result.append(Part);
  Out.overwrite(Outputs, Result);
  return Result;
}

} // namespace hipify
