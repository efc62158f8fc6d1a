#include "project/Batch.h"
#include "base/Parallel.h"
#include "database/VendorNames.h"
#include "index/Outline.h"
#include "project/BuildFilePorts.h"
#include "project/CheckPhase.h"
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
  void portSources();
  void portOutsideHeaders();
  std::optional<std::string> supportPrefix(size_t Number) const;
  std::vector<bool> chooseCompiled(const Verification &Wanted) const;
  void checkPorts(const Verification &Wanted);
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

/// Nothing for a port that has no folder of support headers.
std::optional<std::string> Batch::supportPrefix(size_t Number) const {
  const Job &Placed = *Sources[Number];
  if (Options.Delivering.Effect == Action::Print || Placed.SupportRoot.empty())
    return std::nullopt;
  return relativePath(Placed.SupportRoot, path::parent_path(Placed.Output));
}

void Batch::portSources() {
  const auto Place = [&](size_t Number, PortOptions &Porting) {
    std::optional<std::string> Prefix = supportPrefix(Number);
    if (!Prefix)
      return;
    Porting.SupportPrefix = std::move(*Prefix);
    Porting.RedirectsSupport = !KeepsSupport[Number];
    Porting.RenamedFile = [&](StringRef Path) {
      return Planned.NewNames.lookup(Path);
    };
  };
  Ports = portFiles(Planned.sources(), Index, Options, Place);
}

/// These are ported for the compiler, and to learn whether their includers are
/// ready. Only what the compiler says of them is reported.
void Batch::portOutsideHeaders() {
  std::set<std::string> Paths;
  for (const PortedFile &Port : Ports)
    for (const std::string &Path : Port.Dependencies)
      if (!Index.isSource(Path))
        Paths.insert(Path);
  for (PortedFile &Header :
       portFiles(std::vector(Paths.begin(), Paths.end()), Index, Options))
    Ports.push_back(std::move(Header));
}

/// For each source, whether Clang is to compile it. A header's doubts are left
/// to the first source that includes it.
std::vector<bool> Batch::chooseCompiled(const Verification &Wanted) const {
  StringSet<> Doubted;
  for (const PortedFile &Port : ArrayRef(Ports).take_front(Sources.size()))
    if (hasDoubts(Port))
      Doubted.insert(Port.Path);
  std::vector<bool> Chosen;
  for (const PortedFile &Port : ArrayRef(Ports).take_front(Sources.size())) {
    const auto IsDoubted = [&](StringRef Path) {
      return Doubted.contains(Path);
    };
    Chosen.push_back(Port.Fault.empty() &&
                     (Planned.Jobs.size() == 1 || isVerified(Port)) &&
                     (!Wanted.DoubtsAlone || hasDoubts(Port) ||
                      any_of(Port.Dependencies, IsDoubted)));
    if (Chosen.back())
      for (const std::string &Path : Port.Dependencies)
        Doubted.erase(Path);
  }
  return Chosen;
}

void Batch::checkPorts(const Verification &Wanted) {
  const std::vector<bool> Compiled = chooseCompiled(Wanted);
  std::vector<CheckedPort> Checked;
  for (const auto [Number, Port] : enumerate(Ports)) {
    if (!Port.Fault.empty())
      continue;
    const std::string Name = Planned.NewNames.lookup(Port.Path);
    const bool IsSource = Number < Sources.size();
    const auto Own = Options.ByFile.find(Port.Path);
    const PortOptions &Porting =
        Own == Options.ByFile.end() ? Options.Porting : Own->second.Porting;
    CheckedPort &Added = Checked.emplace_back(
        &Port,
        Name.empty() ? Port.Path : joinPath(path::parent_path(Port.Path), Name),
        IsSource && !Porting.OnlyHalf &&
            !StringRef(Port.Path).ends_with(".hip"));
    if (!IsSource)
      continue;
    if (Porting.Spelling == Style::Hip && !Porting.InlineSupport)
      Added.SupportPrefix = supportPrefix(Number).value_or("");
    if (Compiled[Number])
      Added.Command =
          verifyCommand(Added.Path, Index.flagsOf(Port.Path), Wanted.Against);
  }
  const CheckOutcome Outcome =
      hipify::checkPorts(Checked,
                         {.Gpus = Wanted.Architectures,
                          .ReportsErrors = !Wanted.DoubtsAlone,
                          .Threads = Options.Threads},
                         Files.db());
  if (Wanted.DoubtsAlone)
    return;
  for (const auto [Number, Port] : enumerate(Ports)) {
    if (const auto Failed = Outcome.Failures.find(Port.Path);
        Failed != Outcome.Failures.end())
      Result.Summary.Faults.push_back(
          {Sources[Number]->From.shown(), "cannot verify: " + Failed->second});
    // Of a header that is no input, only the compiler's errors are reported.
    FileReport Errors{.Path = Port.Path};
    if (Number >= Sources.size())
      copy_if(Port.Summary.Findings, std::back_inserter(Errors.Findings),
              [](const Finding &Found) { return Found.Rule == "verify"; });
    if (!Errors.Findings.empty())
      Result.Summary.Files.push_back(std::move(Errors));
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
      Port.Summary.Source = Port.Path;
      Port.Summary.Includes = std::move(Port.Includes);
      if (Fault.empty())
        Summary = std::move(Port.Summary);
    } else if (From.Kind == InputKind::OtherLanguage) {
      const FileState &File = Files.read(From.Path);
      Fault = From.Tree.empty() ? File.Fault : "";
      Summary = reportOtherLanguage(File.Text, Options.SilencedRules);
      Files.evict(From.Path);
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

  portSources();
  BuildPorts =
      portBuildFiles(Planned, Files, Ports, Options, Options.BuildGpus);
  const bool IsDoubted = any_of(Ports, hasDoubts);
  const bool Checks =
      Options.Verify && (!Options.Verify->DoubtsAlone || IsDoubted);
  if (Checks || Options.Delivering.Effect == Action::Discard)
    portOutsideHeaders();
  if (Checks)
    checkPorts(*Options.Verify);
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
