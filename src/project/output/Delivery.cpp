#include "project/output/Delivery.h"
#include "report/Patch.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

/// The working folder if it holds the inputs; else the nearest folder that
/// does.
static std::string patchBase(const Plan &Planned) {
  const auto InsideOf = [&](StringRef Folder) {
    return all_of(Planned.Jobs, [&](const Job &Each) {
      return isWithin(Each.SupportRoot, Folder);
    });
  };
  std::string Here = canonicalPath(".");
  if (InsideOf(Here))
    return Here;
  StringRef Folder = Planned.Jobs.front().SupportRoot;
  while (!InsideOf(Folder))
    Folder = sys::path::parent_path(Folder);
  return Folder.str();
}

Delivery::Delivery(const Plan &Planned, Action Effect, bool Backups)
    : Planned(Planned), Effect(Effect), Backups(Backups),
      PatchBase(Effect == Action::Diff ? patchBase(Planned) : "") {}

std::string Delivery::patchPath(StringRef Path) const {
  return relativePath(Path, PatchBase);
}

void Delivery::update(StringRef Path, function_ref<Error()> Write,
                      Receipt &Result) const {
  if (Effect == Action::Check)
    Result.Stale.push_back(Planned.spell(Path));
  else if (Error Failure = Write())
    Result.Faults.push_back(
        {Planned.spell(Path), "cannot write: " + toString(std::move(Failure))});
}

void Delivery::updateText(StringRef Path, StringRef Text,
                          function_ref<Error()> Write, Receipt &Result) const {
  const Digest Wanted = digestOfText(Text);
  Result.Contents.emplace_back(Path, Wanted);
  if (digestOfFile(Path) != Wanted)
    update(Path, Write, Result);
}

static unsigned modeOf(const Input &From) {
  fs::file_status Status;
  return !fs::status(From.Path, Status) && fs::is_regular_file(Status)
             ? unsigned{Status.permissions() & fs::all_all}
             : PlainMode;
}

static std::string backupPath(const Input &From, unsigned Number) {
  return From.Path + ".prehip" + (Number ? "." + utostr(Number) : "");
}

/// Keeps \p Source under the first free name, unless a backup has it already.
static Error backUp(const Input &From, StringRef Source) {
  unsigned Number = 0;
  for (; fs::exists(backupPath(From, Number)); ++Number)
    if (digestOfFile(backupPath(From, Number)) == digestOfText(Source))
      return Error::success();
  return writeFile(backupPath(From, Number), Source, modeOf(From));
}

void Delivery::deliverPort(const Job &Placed, StringRef Source,
                           const PortResult &Port, Receipt &Result) const {
  const Input &From = Placed.From;
  if (Effect == Action::Print)
    Result.Printed = Port.Text;
  if (Effect == Action::Diff)
    Result.Printed =
        makePatch({patchPath(From.Path), Source},
                  {patchPath(Placed.Output), Port.Text}, Port.SourceLines);
  if (Effect != Action::Write && Effect != Action::Check)
    return;

  const bool KeepsSource = Backups && Placed.Overwrites;
  // Scripts written for hipify-perl count on a backup of each file they name.
  if (KeepsSource && Effect == Action::Write && Port.Text == Source &&
      From.Tree.empty() && !fs::exists(backupPath(From, 0)))
    update(backupPath(From, 0), [&] { return backUp(From, Source); }, Result);
  const auto Write = [&] {
    if (KeepsSource)
      if (Error Failure = backUp(From, Source))
        return Failure;
    return writeFile(Placed.Output, Port.Text, modeOf(From));
  };
  updateText(Placed.Output, Port.Text, Write, Result);
}

void Delivery::deliverCopy(const Job &Placed, Receipt &Result) const {
  if (Effect != Action::Write && Effect != Action::Check)
    return;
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
      update(Path, Copy, Result);
  } else {
    Result.Faults.push_back({From.Spelling, "cannot be read"});
  }
}

void Delivery::deliverSupport(StringRef Root,
                              const std::set<std::string> &Headers,
                              Receipt &Result) const {
  for (const EmbeddedFile &Header : supportClosure(Headers)) {
    const std::string Path =
        joinPath(joinPath(Root, SupportFolder), Header.Path);
    if (Effect == Action::Diff) {
      const std::optional<std::string> Old =
          expectedToOptional(readSource(Path));
      Result.Printed +=
          makePatch({Old ? patchPath(Path) : "", Old.value_or("")},
                    {patchPath(Path), Header.Text});
    } else if (Effect == Action::Write || Effect == Action::Check) {
      const auto Write = [&] { return writeFile(Path, Header.Text); };
      updateText(Path, Header.Text, Write, Result);
    }
  }
}

} // namespace hipify
