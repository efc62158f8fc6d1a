#include "cli/Commands.h"
#include "database/Database.h"
#include "database/tables/Release.h"
#include "project/BuildFilePorts.h"
#include "project/inputs/CompileFlags.h"
#include "project/inputs/OutsideLinks.h"
#include "project/output/Depfile.h"
#include "project/output/InputGuard.h"
#include "report/Estimate.h"
#include "report/Html.h"
#include "report/Json.h"
#include "report/Statistics.h"
#include "report/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static Expected<ProjectFlags> findFlags(const Options &Chosen) {
  if (!Chosen.CompileCommands.empty())
    return readCompileCommands(Chosen.CompileCommands, Chosen.CompilerFlags);
  ProjectFlags Flags;
  Flags.OptionFiles =
      addCompilerFlags(Chosen.CompilerFlags, canonicalPath("."), Flags.Default);
  return Flags;
}

/// Selects those of \p Paths that lie within `--root`.
static void select(ArrayRef<std::string> Paths, const Layout &Where,
                   Selection &Selected) {
  const std::string Here = canonicalPath(".");
  const std::string Root = Where.Root.empty() ? "/" : canonicalPath(Where.Root);
  for (const std::string &Path : Paths)
    if (isWithin(Path, Root))
      Selected.Paths.push_back(isWithin(Path, Here) ? relativePath(Path, Here)
                                                    : Path);
}

/// The headers that `--with-headers` adds. A library's are read, but not
/// ported.
static std::vector<std::string> headersOf(ArrayRef<Input> Inputs,
                                          Snapshot &Files,
                                          const ProjectFlags &Flags,
                                          const PortSettings &Settings) {
  std::vector<std::string> Sources;
  std::set<StringRef> SystemDirs;
  for (const Input &Each : Inputs)
    if (Each.Kind == InputKind::Source) {
      Files.read(Each.Path, Each.Spelling);
      Sources.push_back(Each.Path);
      const BuildFlags &Own = Flags.of(Each.Path);
      SystemDirs.insert(Own.SystemDirs.begin(), Own.SystemDirs.end());
    }
  std::vector<std::string> Headers =
      includedHeaders(Sources, Files, Flags, Settings);
  erase_if(Headers, [&](StringRef Path) {
    return any_of(SystemDirs, [&](StringRef Folder) {
      return isWithin(Path, Folder) && !isWithin(Sources.front(), Folder);
    });
  });
  return Headers;
}

static Expected<std::vector<Input>>
inputsOfRun(const Options &Chosen, const ProjectFlags &Flags, Snapshot &Files,
            BatchOptions &Batch, std::set<std::string> &SettingsFiles) {
  const Layout &Where = Chosen.Where;
  Selection Selected = Chosen.Selected;
  if (Where.Kind != Placement::File && !Where.Output.empty())
    Selected.OutputFolder = canonicalPath(Where.Output);
  if (Selected.Paths.empty())
    select(sourcesWithCommand(Flags, Selected.OutputFolder), Where, Selected);
  std::vector<Input> Inputs;
  const auto Find = [&] {
    Error Wrong = findInputs(Selected).moveInto(Inputs);
    return Wrong ? std::move(Wrong)
                 : applyLocalSettings(Chosen.Configured, Inputs, Batch,
                                      SettingsFiles);
  };
  if (Error Wrong = Find())
    return Wrong;
  if (Chosen.WithHeaders) {
    // git calls for each file, and a merge needs no other header ported.
    select(Chosen.Merged.empty() ? headersOf(Inputs, Files, Flags, Chosen.Batch)
                                 : std::vector{canonicalName(Chosen.Merged[3])},
           Where, Selected);
    if (Error Wrong = Find())
      return Wrong;
  }
  if (Inputs.empty() && !Selected.Paths.empty() && Chosen.Merged.empty() &&
      !sys::fs::is_directory(Selected.Paths.front())) {
    const std::string Cause = Selected.Paths.front() +
                              " is excluded, by an option or by " +
                              SettingsFileName.str();
    // A caller that expects this one port must not take silence for success.
    if (Batch.Delivering.Effect == Action::Print ||
        Where.Kind == Placement::File)
      return createStringError(Cause);
    printNote(errs(), Cause);
  }
  if (!Selected.OutputFolder.empty())
    if (const std::string Link = keepOutsideAsLinks(Inputs, Files);
        !Link.empty())
      printNote(errs(), Link +
                            " leads out of the tree, to sources that no port "
                            "includes; they are linked, not ported");
  return Inputs;
}

static void showProgress(StringRef Phase, size_t Done, size_t Total) {
  constexpr StringLiteral ClearLine = "\r\033[K";
  if (Done < Total)
    errs() << (ClearLine + "[" + Twine(Done) + "/" + Twine(Total) + "] " +
               Phase)
                  .str();
  else if (Total > 1)
    errs() << ClearLine;
}

static Expected<BatchOptions> completeBatch(const Options &Chosen) {
  BatchOptions Batch = Chosen.Batch;
  for (const std::string &Rule : Batch.SilencedRules)
    if (Error Unknown = checkRuleName(Rule))
      return Unknown;
  if (errs().is_displayed() && !Chosen.Quiet)
    Batch.Progress = showProgress;
  if (Chosen.Selected.BuildFiles)
    for (const std::string &Gpu : Batch.BuildGpus)
      if (Error Unknown = checkArchitecture(Gpu, Chosen.RocmPath))
        return Unknown;
  if (!Chosen.Verify) {
    if (auto Against = expectedToOptional(findRocm(Chosen.RocmPath)))
      Batch.Verify = Verification{std::move(*Against), Chosen.Architectures,
                                  /*DoubtsAlone=*/true};
    return Batch;
  }
  for (const std::string &Architecture : Chosen.Architectures)
    if (Error Unknown = checkArchitecture(Architecture, Chosen.RocmPath))
      return Unknown;
  Expected<Rocm> Against = findRocm(Chosen.RocmPath);
  if (!Against)
    return Against.takeError();
  Batch.Verify = Verification{std::move(*Against), Chosen.Architectures};
  return Batch;
}

static Error writeStatistics(StringRef Path, const Report &Run,
                             void (*Print)(raw_ostream &, const Report &)) {
  if (Path.empty())
    return Error::success();
  std::string Text;
  raw_string_ostream Out(Text);
  Print(Out, Run);
  return updateFile(Path, Text);
}

/// Fails if the depfile or the statistics would land on an input.
static Error checkSideOutputs(const Options &Chosen, const Plan &Planned,
                              const Snapshot &Files,
                              ArrayRef<std::string> OtherInputs) {
  for (const std::string &Path :
       {Chosen.Depfile, Chosen.StatisticsFile, Chosen.StatisticsCsvFile})
    if (!Path.empty())
      if (Error Refusal = InputGuard(Planned, Files, OtherInputs).allows(Path))
        return pathError(Path, "cannot write: " + toString(std::move(Refusal)));
  return Error::success();
}

static Error writeSideOutputs(const Options &Chosen, const Plan &Planned,
                              const DeliveryOptions &Delivering,
                              const BatchResult &Result) {
  Error Failure = joinErrors(
      writeStatistics(Chosen.StatisticsFile, Result.Summary, printStatistics),
      writeStatistics(Chosen.StatisticsCsvFile, Result.Summary,
                      printStatisticsCsv));
  if (Chosen.Depfile.empty() || Delivering.Effect != Action::Write)
    return Failure;
  return joinErrors(std::move(Failure),
                    writeDepfile(Chosen.Depfile, Planned, Result.Dependencies,
                                 Delivering.OtherInputs, Chosen.DepfileTarget));
}

static void printReport(const Options &Chosen, const BatchResult &Result) {
  const Report &Run = Result.Summary;
  outs() << Result.Delivered.Printed;
  outs().flush();

  raw_ostream &Log = errs();
  Log.SetBuffered();
  const bool Talks = !Chosen.Quiet && Chosen.Format == ReportFormat::Text;
  // The estimate lists the findings itself, by cause.
  if (Talks && !Chosen.Estimate)
    printFindings(Log, Run, Chosen.Fold);
  for (const auto &[Path, Cause] :
       concat<const Fault>(Run.Faults, Run.Conflicts))
    printError(Log, (Twine(Path) + ": " + Cause).str());
  for (const std::string &Path : Run.Stale)
    printNote(Log, "stale: " + Path);
  if (const auto &BackedUp = Result.Delivered.BackedUp;
      !BackedUp.empty() && !Chosen.Quiet)
    printNote(Log, counted(BackedUp.size(), "output") +
                       " of unknown origin, such as " + BackedUp.front() +
                       ", kept as NAME.prehip");
  for (const std::string &Note : Result.Delivered.Notes)
    printNote(Log, Note);
  if (Talks && Result.Delivered.PrintedNeedsSupport)
    printNote(Log, "the port includes hipify_half/ headers: compile it with "
                   "-I\"$(hipify-half --print-include-dir)\", or use -o or "
                   "--inline-support");
  if (Chosen.Statistics && Chosen.StatisticsFile.empty())
    printStatistics(Log, Run);
  Log.SetUnbuffered();

  if (Chosen.Estimate)
    printEstimate(outs(), Run);
  if (Chosen.Format == ReportFormat::Json)
    printJson(outs(), Run);
  if (Chosen.Format == ReportFormat::Sarif)
    printSarif(outs(), Run);
  if (Chosen.Format == ReportFormat::Html)
    printHtml(outs(), Run);
  outs().flush();
  if (Talks)
    printSummary(Log, Run.totals());
}

static ExitStatus statusOf(const Options &Chosen, const Report &Run) {
  if (!Run.Faults.empty())
    return ExitStatus::Failed;
  const bool HasFindings = Chosen.Batch.Delivering.Effect != Action::Check &&
                           !Chosen.Quiet && Run.totals().Manual != 0;
  const bool WorkLeft =
      HasFindings || !Run.Stale.empty() || !Run.Conflicts.empty();
  return WorkLeft && !Chosen.ExitZero ? ExitStatus::WorkLeft : ExitStatus::Done;
}

static Expected<ExitStatus> printAnalysis(StringRef File, const Plan &Planned,
                                          Snapshot &Files,
                                          const ProjectFlags &Flags,
                                          const PortSettings &Settings) {
  const std::string Path = canonicalName(File);
  if (const std::string &Fault = Files.read(Path).Fault; !Fault.empty())
    return pathError(File, Fault);
  SourceIndex Index(Files, Planned.sources(), Flags);
  Index.build(Settings.For, Settings.Threads);
  Files.seal();
  const std::string Account = explainAnalysis(Index, Settings, Path);
  for (const StringRef Line : split(StringRef(Account).rtrim(), '\n'))
    outs() << printable(Line) << '\n';
  return ExitStatus::Done;
}

static void noteIfBeyond(VersionTuple Asked, Vendor Whose, const Database &Db) {
  const std::vector<VersionTuple> Known = versionsOf(Whose, Db.rows<Release>());
  if (Known.empty() || Asked <= Known.back())
    return;
  const std::string Name = Whose == Vendor::Cuda ? "CUDA " : "HIP ";
  printNote(errs(), Name + Asked.getAsString() +
                        " is newer than the mappings; taking the facts of " +
                        Name + Known.back().getAsString());
}

/// Gives no status if a source changed meanwhile, and \p MayRepeat.
static Expected<std::optional<ExitStatus>>
portOnce(const Options &Chosen, const Database &Db, bool MayRepeat) {
  Expected<BatchOptions> Batch = completeBatch(Chosen);
  if (!Batch)
    return Batch.takeError();
  Expected<ProjectFlags> Flags = findFlags(Chosen);
  if (!Flags)
    return Flags.takeError();
  DeliveryOptions &Delivering = Batch->Delivering;
  append_range(Delivering.OtherInputs, Flags->OptionFiles);
  auto Files = std::make_unique<Snapshot>(Db);
  std::set<std::string> SettingsFiles;
  Expected<std::vector<Input>> Inputs =
      inputsOfRun(Chosen, *Flags, *Files, *Batch, SettingsFiles);
  if (!Inputs)
    return Inputs.takeError();
  std::vector<std::string> AllSources;
  if (!Chosen.Merged.empty())
    AllSources = narrowToMerged(Chosen, *Inputs);
  Expected<Plan> Planned = makePlan(std::move(*Inputs), Chosen.Where);
  if (!Planned)
    return Planned.takeError();
  append_range(Delivering.OtherInputs, SettingsFiles);
  if (!Chosen.Configured.Applying.CudaArch)
    Batch->For.CudaArch =
        architectureOfBuild(*Planned, *Files).value_or(Batch->For.CudaArch);
  if (!Chosen.AnalysisOf.empty())
    return printAnalysis(Chosen.AnalysisOf, *Planned, *Files, *Flags, *Batch);
  if (!Chosen.Merged.empty()) {
    if (Error Failure =
            portForMerge(Chosen, *Planned, AllSources, *Flags, Db, *Batch))
      return Failure;
    return ExitStatus::Done;
  }
  // Asked again later, when the headers are known too.
  const auto CheckSideOutputs = [&] {
    return checkSideOutputs(Chosen, *Planned, *Files, Delivering.OtherInputs);
  };
  if (Error Refusal = CheckSideOutputs())
    return Refusal;

  const BatchResult Result = runBatch(*Planned, *Files, *Flags, *Batch);
  if (Result.Delivered.IsOutdated && MayRepeat) {
    for (const std::string &Note : Result.Delivered.Notes)
      printNote(errs(), Note);
    return std::nullopt;
  }
  if (!Chosen.Quiet && Delivering.Effect == Action::Write)
    if (const std::string Notice = noticeOfStaleBuild(*Planned);
        !Notice.empty())
      printNote(errs(), Notice);
  printReport(Chosen, Result);
  if (Error Refusal = CheckSideOutputs())
    return Refusal;
  if (Error Failure = writeSideOutputs(Chosen, *Planned, Delivering, Result))
    return Failure;
  return statusOf(Chosen, Result.Summary);
}

Expected<ExitStatus> runPort(const Options &Chosen, const Database &Db) {
  if (!Chosen.Quiet) {
    noteIfBeyond(Chosen.Batch.For.CudaVersion, Vendor::Cuda, Db);
    noteIfBeyond(Chosen.Batch.For.HipVersion, Vendor::Hip, Db);
  }
  std::optional<ExitStatus> Status;
  for (unsigned RepeatsLeft = 3; !Status; --RepeatsLeft)
    if (Error Failure = portOnce(Chosen, Db, RepeatsLeft > 0).moveInto(Status))
      return Failure;
  return *Status;
}

} // namespace hipify
