#include "cli/Commands.h"
#include "database/Database.h"
#include "database/tables/Release.h"
#include "project/cache/RunCache.h"
#include "project/inputs/Headers.h"
#include "project/output/Depfile.h"
#include "report/Json.h"
#include "report/Statistics.h"
#include "report/Text.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hipify {

static Expected<ProjectFlags> findFlags(const Options &Chosen) {
  if (!Chosen.CompileCommands.empty())
    return readCompileCommands(Chosen.CompileCommands, Chosen.CompilerFlags);
  ProjectFlags Flags;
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

static Expected<Plan> planRun(const Options &Chosen, const ProjectFlags &Flags,
                              const Database &Db) {
  const Layout &Where = Chosen.Where;
  Selection Selected = Chosen.Selected;
  if (Where.Kind != Placement::File && !Where.Output.empty())
    Selected.OutputFolder = canonicalPath(Where.Output);
  if (Selected.Paths.empty())
    select(Flags.sources(Selected.OutputFolder), Where, Selected);
  Expected<std::vector<Input>> Inputs = findInputs(Selected);
  if (Inputs && Chosen.WithHeaders) {
    select(includedHeaders(*Inputs, Flags, Db, Chosen.Batch.For), Where,
           Selected);
    Inputs = findInputs(Selected);
  }
  if (!Inputs)
    return Inputs.takeError();
  return makePlan(std::move(*Inputs), Where);
}

static void showProgress(size_t Done, size_t Total) {
  constexpr StringLiteral ClearLine = "\r\033[K";
  if (Done < Total)
    errs() << (ClearLine + "[" + Twine(Done) + "/" + Twine(Total) + "] porting")
                  .str();
  else if (Total > 1)
    errs() << ClearLine;
}

static std::optional<std::string> databaseId(const Options &Chosen) {
  std::string Id;
  for (const std::string &Path : Chosen.MappingFiles) {
    const Digest Contents = digestOfFile(Path);
    if (Contents == NoFile)
      return std::nullopt;
    Id += std::to_string(Contents) + " ";
  }
  return Id;
}

static Expected<BatchOptions> completeBatch(const Options &Chosen) {
  BatchOptions Batch = Chosen.Batch;
  for (const std::string &Rule : Batch.SilencedRules)
    if (Error Unknown = checkRuleName(Rule))
      return Unknown;
  if (Chosen.UseCache)
    Batch.DatabaseId = databaseId(Chosen);
  if (errs().is_displayed() && !Chosen.Quiet)
    Batch.Progress = showProgress;
  if (!Chosen.Verify)
    return Batch;
  for (const std::string &Architecture : Chosen.Architectures)
    if (Error Unknown = checkArchitecture(Architecture))
      return Unknown;
  Expected<Rocm> Against = findRocm(Chosen.RocmPath);
  if (!Against)
    return Against.takeError();
  Batch.Verify = Verification{std::move(*Against), Chosen.Architectures};
  return Batch;
}

static bool isWorthCaching(const Options &Chosen, const Plan &Planned) {
  // With a depfile, the build tool decides what is to be done again.
  return Chosen.Batch.Effect == Action::Write && !Chosen.Verify &&
         Chosen.Depfile.empty() && Planned.Jobs.size() > 1 &&
         none_of(Planned.Jobs, std::mem_fn(&Job::Overwrites));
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

static Error writeDepfile(const Options &Chosen, const Plan &Planned,
                          const BatchResult &Result) {
  if (Chosen.Depfile.empty() || Chosen.Batch.Effect != Action::Write)
    return Error::success();
  std::vector<std::string> Shared = Chosen.MappingFiles;
  if (!Chosen.CompileCommands.empty())
    Shared.push_back(compileCommandsFile(Chosen.CompileCommands));
  // The build tool may run in another folder than we do.
  for (std::string &Path : Shared)
    Path = canonicalName(Path);
  Expected<std::string> Text =
      makeDepfile(Planned, Result.Dependencies, Shared, Chosen.DepfileTarget);
  return Text ? updateFile(Chosen.Depfile, *Text) : Text.takeError();
}

static void printReport(const Options &Chosen, const BatchResult &Result) {
  const Report &Run = Result.Summary;
  outs() << Result.Printed;
  outs().flush();

  raw_ostream &Log = errs();
  Log.SetBuffered();
  const bool Talks = !Chosen.Quiet && Chosen.Format == ReportFormat::Text;
  // The estimate lists the findings itself, by cause.
  if (Talks && !Chosen.Estimate)
    for (const FileReport &File : Run.Files)
      printFindings(Log, File, Chosen.Fold);
  for (const auto &[Path, Cause] : Run.Faults)
    printError(Log, (Twine(Path) + ": " + Cause).str());
  for (const std::string &Path : Run.Stale)
    printNote(Log, "stale: " + Path);
  if (Talks && Result.PrintedNeedsSupport)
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
  outs().flush();
  if (Talks)
    printSummary(Log, Run.totals());
}

static ExitStatus statusOf(const Options &Chosen, const Report &Run) {
  if (!Run.Faults.empty())
    return ExitStatus::Failed;
  const bool WorkLeft = Chosen.Batch.Effect == Action::Check
                            ? !Run.Stale.empty()
                            : Run.totals().Manual != 0;
  return WorkLeft && !Chosen.ExitZero ? ExitStatus::WorkLeft : ExitStatus::Done;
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

Expected<ExitStatus> runPort(const Options &Chosen, const Database &Db) {
  if (!Chosen.Quiet) {
    noteIfBeyond(Chosen.Batch.For.CudaVersion, Vendor::Cuda, Db);
    noteIfBeyond(Chosen.Batch.For.HipVersion, Vendor::Hip, Db);
  }
  Expected<BatchOptions> Batch = completeBatch(Chosen);
  if (!Batch)
    return Batch.takeError();
  Expected<ProjectFlags> Flags = findFlags(Chosen);
  if (!Flags)
    return Flags.takeError();
  Expected<Plan> Planned = planRun(Chosen, *Flags, Db);
  if (!Planned)
    return Planned.takeError();

  const BatchResult Result =
      Batch->DatabaseId && isWorthCaching(Chosen, *Planned)
          ? runBatchCached(*Planned, *Flags, Db, *Batch, Chosen.Arguments)
          : runBatch(*Planned, *Flags, Db, *Batch);
  printReport(Chosen, Result);
  const Report &Run = Result.Summary;
  if (Error Failure =
          joinErrors(writeDepfile(Chosen, *Planned, Result),
                     joinErrors(writeStatistics(Chosen.StatisticsFile, Run,
                                                printStatistics),
                                writeStatistics(Chosen.StatisticsCsvFile, Run,
                                                printStatisticsCsv))))
    return Failure;
  return statusOf(Chosen, Run);
}

} // namespace hipify
