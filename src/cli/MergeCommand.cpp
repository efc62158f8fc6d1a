// A merge driver for git. It ports the common ancestor and upstream's side of a
// file before they are merged, so that only hand edits can conflict.
//
// It never hides upstream's change or undoes a revert: it either ports each
// version that needs it, or none, and whatever happens ends in mergeAsGitDoes.

#include "base/LineMerge.h"
#include "cli/Commands.h"
#include "cli/Git.h"
#include "lex/EarlierPort.h"
#include "lex/ScannedFile.h"
#include "project/Formatting.h"
#include "project/inputs/OutsideLinks.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {
namespace {

/// The ancestor or one side of the file.
struct Revision {
  std::string File, Text;
  bool SaysItIsPort = false;
  /// Its port, or why there is none.
  std::string Port, Fault;

  /// Ports of release 0.1 have no marker, but more of the lines that a port of
  /// \p Other adds than of those that it replaces.
  bool isPortOf(const Revision &Other) const {
    if (Other.SaysItIsPort || SaysItIsPort)
      return !Other.SaysItIsPort;
    const DenseSet<StringRef> Before(from_range, linesOf(Other.Text));
    const DenseSet<StringRef> After(from_range, linesOf(Other.Port));
    int Balance = 0;
    for (const StringRef Line : linesOf(Text))
      Balance += int{After.contains(Line)} - int{Before.contains(Line)};
    return Other.Fault.empty() && Balance > 0;
  }
};

} // namespace

/// The sources that include \p Path, directly or not, and some others. git
/// calls the driver once for each file, so it cannot afford to scan the tree.
static std::vector<StringRef>
withIncluders(StringRef Path, ArrayRef<StringRef> Sources, Snapshot &Files) {
  std::vector<StringRef> Found = {Path};
  if (isMainFileName(Path))
    return Found;
  StringMap<std::vector<StringRef>> IncludersOf;
  for (const StringRef Source : Sources)
    for (StringRef Rest = Files.read(Source).Text;
         !(Rest = Rest.split("include").second.ltrim(" \t")).empty();)
      if (Rest.front() == '"' || Rest.front() == '<')
        IncludersOf[sys::path::filename(Rest.drop_front().take_until(
                        [](char Byte) { return is_contained("\">\n", Byte); }))]
            .push_back(Source);
  for (size_t Next = 0; Next < Found.size(); ++Next)
    append_range(Found, std::exchange(
                            IncludersOf[sys::path::filename(Found[Next])], {}));
  return Found;
}

/// Ports \p Version as if it stood at \p Placed.
static Error portInPlaceOf(const Job &Placed, Revision &Version,
                           ArrayRef<std::string> Sources,
                           const ProjectFlags &Flags, const Database &Db,
                           const BatchOptions &Options) {
  const std::string &Path = Placed.From.Path;
  Snapshot Files(Db);
  Files.read(Path, Version.File);
  const std::vector<StringRef> All(Sources.begin(), Sources.end());
  const std::set<StringRef> Related =
      withIncluded(withIncluders(Path, All, Files), All, Files);
  SourceIndex Index(
      Files, std::vector<std::string>(Related.begin(), Related.end()), Flags);
  Index.build(Options.For, Options.Threads);
  Files.seal();
  const auto Place = [&](size_t, PortOptions &Porting) {
    Porting.SupportPrefix =
        relativePath(Placed.SupportRoot, sys::path::parent_path(Path));
  };
  PortedFile Port = std::move(portFiles(Path, Index, Options, Place).front());
  Version.Fault = Port.Fault;
  if (!Port.Fault.empty())
    return Error::success();
  if (Options.Format)
    if (Error Failure = formatChangedLines(Port))
      return Failure;
  Version.Port = Port.text();
  return Error::success();
}

Expected<ExitStatus> mergeAsGitDoes(StringRef Base, StringRef Ours,
                                    StringRef Theirs) {
  Expected<int> Conflicts = runGit({"merge-file", "-L", "ours", "-L", "base",
                                    "-L", "theirs", Ours, Base, Theirs});
  if (!Conflicts)
    return Conflicts.takeError();
  return *Conflicts ? ExitStatus::WorkLeft : ExitStatus::Done;
}

std::vector<std::string> narrowToMerged(const Options &Chosen,
                                        std::vector<Input> &Inputs) {
  std::vector<std::string> Sources;
  for (const Input &Each : Inputs)
    if (Each.Kind == InputKind::Source)
      Sources.push_back(Each.Path);
  const std::string Path = canonicalName(Chosen.Merged[3]);
  // Build files may name the architecture.
  erase_if(Inputs, [&](const Input &Each) {
    return Each.Path != Path && Each.Kind != InputKind::BuildFile;
  });
  return Sources;
}

Error portForMerge(const Options &Chosen, const Plan &Planned,
                   ArrayRef<std::string> Sources, const ProjectFlags &Flags,
                   const Database &Db, const BatchOptions &Batch) {
  const std::string Path = canonicalName(Chosen.Merged[3]);
  const auto Placed = find_if(Planned.Jobs, [&](const Job &Each) {
    return Each.From.Kind == InputKind::Source && Each.From.Path == Path;
  });
  if (Placed == Planned.Jobs.end())
    return Error::success();
  std::array<Revision, 3> Versions;
  auto &[Base, Ours, Theirs] = Versions;
  for (auto [Version, File] : zip_first(Versions, Chosen.Merged)) {
    Version.File = File;
    if (Error Failure = readSource(File).moveInto(Version.Text))
      return pathError(Chosen.Merged[3], toString(std::move(Failure)));
    const auto Scanned = expectedToOptional(ScannedFile::scan(Version.Text));
    Version.SaysItIsPort = Scanned && portedFor(*Scanned);
  }
  // If the ancestor is a port, a side that is not one has reverted it to CUDA.
  if (Base.SaysItIsPort)
    return Error::success();
  for (Revision &Version : Versions)
    if (!Version.SaysItIsPort)
      if (Error Failure =
              portInPlaceOf(*Placed, Version, Sources, Flags, Db, Batch))
        return Failure;
  // In a rebase, the port is on the other side.
  if (Base.isPortOf(Ours) || Base.isPortOf(Theirs) ||
      (!Ours.isPortOf(Base) && !Theirs.isPortOf(Base)))
    return Error::success();
  // An ancestor that git made up may have conflicts of its own, and no port.
  for (const Revision *Side : {&Ours, &Theirs})
    if (!Side->Fault.empty())
      return pathError(Chosen.Merged[3], Side->Fault);
  for (const Revision &Version : Versions)
    if (!Version.SaysItIsPort && Version.Fault.empty())
      if (Error Failure = updateFile(Version.File, Version.Port))
        return Failure;
  return Error::success();
}

} // namespace hipify
