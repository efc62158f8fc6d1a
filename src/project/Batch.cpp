#include "project/Batch.h"
#include "base/Parallel.h"
#include "database/VendorNames.h"
#include "index/Outline.h"
#include "project/BuildFilePorts.h"
#include "project/Formatting.h"
#include "project/OtherLanguages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

void readSources(const Plan &Planned, Snapshot &Files, unsigned Threads) {
  forEachIndex(Planned.Jobs.size(), Threads, [&](size_t Number) {
    const Input &From = Planned.Jobs[Number].From;
    if (From.isRead())
      Files.read(From.Path, From.Spelling);
  });
}

/// Whether \p Placed is an earlier port that stays where it finds its support
/// headers.
static bool staysBesideItsSupport(const Job &Placed, Snapshot &Files) {
  const Outline *Shape =
      Placed.Overwrites ? Files.outline(Placed.From.Path) : nullptr;
  return Shape && all_of(Shape->Lines, [&](const Outline::Line &Line) {
           return supportHeaderIn(Line.Path).empty() ||
                  Files.isFile(canonicalName(
                      joinPath(path::parent_path(Placed.Output), Line.Path)));
         });
}

/// In a tree, headers are verified through the files that include them, and
/// plain C++ is none of our business.
static bool isVerified(const PortedFile &Port) {
  return isMainFileName(Port.Path) &&
         (Port.Changed || StringRef(Port.Path).ends_with(".hip"));
}

/// Marks the files that include one with manual work, directly or not.
static void markIncludersOfWork(MutableArrayRef<PortedFile> Ports) {
  StringMap<SmallVector<PortedFile *>> IncludersOf;
  SmallVector<StringRef> Open;
  for (PortedFile &Port : Ports) {
    for (const std::string &Header : Port.Includes)
      IncludersOf[Header].push_back(&Port);
    if (Port.Summary.manualFindings())
      Open.push_back(Port.Path);
  }
  while (!Open.empty())
    for (PortedFile *Includer : IncludersOf.lookup(Open.pop_back_val()))
      if (!std::exchange(Includer->Summary.IncludesWork, true))
        Open.push_back(Includer->Path);
}

namespace {

/// Takes a plan through the phases.
class Batch {
public:
  Batch(const Plan &Planned, Snapshot &Files, const ProjectFlags &Flags,
        const BatchOptions &Options)
      : Planned(Planned), Files(Files), Options(Options),
        Index(Files, Planned.sources(), Flags) {}

  BatchResult run();

private:
  void portSources(const AnalysedProject &Analysed);
  void portOutsideHeaders(const AnalysedProject &Analysed);
  void verifyPorts(const Verification &Wanted);
  void collectReports();

  const Plan &Planned;
  Snapshot &Files;
  const BatchOptions &Options;
  SourceIndex Index;
  /// The jobs that are sources, and whether each keeps its support headers.
  std::vector<const Job *> Sources;
  std::vector<bool> KeepsSupport;
  /// One for each of Sources, and then for each header that is no input.
  std::vector<PortedFile> Ports;
  std::vector<PortedFile> BuildPorts;
  BatchResult Result;
};

} // namespace

void Batch::portSources(const AnalysedProject &Analysed) {
  const auto Place = [&](size_t Number, PortOptions &Porting) {
    const Job &Placed = *Sources[Number];
    if (Options.Delivering.Effect == Action::Print ||
        Placed.SupportRoot.empty())
      return;
    Porting.SupportPrefix =
        relativePath(Placed.SupportRoot, path::parent_path(Placed.Output));
    Porting.RedirectsSupport = !KeepsSupport[Number];
    Porting.RenamedFile = [&](StringRef Path) {
      return Planned.NewNames.lookup(Path);
    };
  };
  Ports = portFiles(Planned.sources(), Index, Analysed, Options, Place);
}

/// These are ported for the compiler, and to learn whether their includers are
/// ready. Only what the compiler says of them is reported.
void Batch::portOutsideHeaders(const AnalysedProject &Analysed) {
  std::set<std::string> Paths;
  for (const PortedFile &Port : Ports)
    for (const std::string &Path : Port.Dependencies)
      if (!Index.isSource(Path))
        Paths.insert(Path);
  for (PortedFile &Header : portFiles(std::vector(Paths.begin(), Paths.end()),
                                      Index, Analysed, Options))
    Ports.push_back(std::move(Header));
}

void Batch::verifyPorts(const Verification &Wanted) {
  PortedSources Visible;
  std::vector<SourceToVerify> Compiled;
  for (const auto [Number, Port] : enumerate(Ports)) {
    if (!Port.Fault.empty())
      continue;
    const std::string Name = Planned.NewNames.lookup(Port.Path);
    Visible[Port.Path] = {
        Name.empty() ? Port.Path : joinPath(path::parent_path(Port.Path), Name),
        Port.text(), Port.SourceLines, Port.LinesWithHipResults};
    if (Number < Sources.size() &&
        (Planned.Jobs.size() == 1 || isVerified(Port)))
      Compiled.push_back({Port.Path, &Index.flagsOf(Port.Path)});
  }
  Verdicts Found =
      verify(Compiled, Visible, Wanted, Files.db(), Options.Threads);
  for (auto [Number, Port] : enumerate(Ports)) {
    const std::vector<Finding> Errors =
        Port.Silenced.filter(std::move(Found.Findings[Port.Path]));
    Port.Summary.addFindings(Errors, Port.Source);
    if (Number >= Sources.size() && !Errors.empty())
      Result.Summary.Files.emplace_back(FileReport{.Path = Port.Path})
          .addFindings(Errors, Port.Source);
    if (Found.Failures.contains(Port.Path))
      Result.Summary.Faults.push_back(
          {Sources[Number]->From.shown(),
           "cannot verify: " + Found.Failures[Port.Path]});
  }
}

void Batch::collectReports() {
  const std::vector<FileReport> Outside =
      std::exchange(Result.Summary.Files, {});
  PortedFile *NextSource = Ports.data(), *NextBuildFile = BuildPorts.data();
  for (const Job &Placed : Planned.Jobs) {
    const Input &From = Placed.From;
    std::vector<std::string> &Dependencies = Result.Dependencies.emplace_back();
    std::optional<FileReport> Summary;
    std::string Fault = From.Kind == InputKind::Unreadable ? From.Detail : "";
    if (From.Kind == InputKind::Source || From.Kind == InputKind::BuildFile) {
      PortedFile &Port =
          From.Kind == InputKind::Source ? *NextSource++ : *NextBuildFile++;
      Fault = Port.Fault;
      Dependencies = std::move(Port.Dependencies);
      if (Fault.empty())
        Summary = std::move(Port.Summary);
    } else if (From.Kind == InputKind::OtherLanguage) {
      const FileState &File = Files.read(From.Path);
      Fault = From.Tree.empty() ? File.Fault : "";
      Summary = reportOtherLanguage(File.Text, Options.SilencedRules);
    }
    if (!Fault.empty())
      Result.Summary.Faults.push_back({From.shown(), Fault});
    if (!Summary)
      continue;
    Summary->Path = From.shown();
    if (Options.Delivering.hasFiles())
      Summary->Output = Planned.spell(Placed.Output);
    Result.Summary.Files.push_back(std::move(*Summary));
  }
  append_range(Result.Summary.Files, Outside);
}

BatchResult Batch::run() {
  readSources(Planned, Files, Options.Threads);
  Index.build(Options.For, Options.Threads);
  for (const Job &Placed : Planned.Jobs)
    if (Placed.From.Kind == InputKind::Source) {
      Sources.push_back(&Placed);
      KeepsSupport.push_back(staysBesideItsSupport(Placed, Files));
    }
  Files.seal();

  const AnalysedProject Analysed = analyse(Index, Options);
  Result.IsRepeatable = Analysed.IsRepeatable;

  portSources(Analysed);
  BuildPorts =
      portBuildFiles(Planned, Files, Ports, Options, Options.BuildGpus);
  if (Options.Verify || Options.Delivering.Effect == Action::Discard)
    portOutsideHeaders(Analysed);
  if (Options.Verify)
    verifyPorts(*Options.Verify);
  if (Options.Format)
    forEachIndex(Sources.size(), Options.Threads, [&](size_t Number) {
      if (Error Failure = formatChangedLines(Ports[Number]))
        Ports[Number].Fault = "cannot format: " + toString(std::move(Failure));
    });
  markIncludersOfWork(Ports);
  collectReports();

  Result.Delivered =
      deliver(Planned, Files, ArrayRef(Ports).take_front(Sources.size()),
              BuildPorts, Options.Delivering, Options.Threads);
  append_range(Result.Summary.Faults, Result.Delivered.Faults);
  Result.Summary.Conflicts = Result.Delivered.Conflicts;
  Result.Summary.Stale = Result.Delivered.Stale;
  return std::move(Result);
}

BatchResult runBatch(const Plan &Planned, Snapshot &Files,
                     const ProjectFlags &Flags, const BatchOptions &Options) {
  return Batch(Planned, Files, Flags, Options).run();
}

} // namespace hipify
