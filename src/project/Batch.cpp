#include "project/Batch.h"
#include "analysis/Analysis.h"
#include "base/Parallel.h"
#include "index/Unit.h"
#include "project/cache/Cache.h"
#include "project/settings/Silence.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {
namespace {

/// The state of one job. One thread at a time works on it.
struct Task {
  const Job *Placed = nullptr;
  /// Whether its port waits for the analyses of the files that include it.
  bool Postponed = false;
  bool Analysed = false;
  std::vector<Finding> AnalysisFailures;
  /// Dropped on delivery, so that memory does not grow with the tree.
  std::string Source;
  std::optional<PortResult> Port;

  Silence Silenced;
  std::optional<FileReport> Summary;
  std::set<std::string> SupportHeaders;
  std::vector<std::string> Dependencies;
  Receipt Delivered;
};

class Batch {
public:
  Batch(const Plan &Planned, const ProjectFlags &Flags, const Database &Db,
        const BatchOptions &Options);

  BatchResult run();

private:
  void forEachTask(function_ref<void(Task &)> Work);
  void advance();
  std::unique_ptr<Unit> open(Task &Current);
  Expected<FactsByFile> analyze(const Unit &Source) const;
  void start(Task &Current);
  void resume(Task &Current);
  void portNow(Task &Current, Unit &Source, const TypeFacts &Types);
  void deliver(Task &Current);
  std::vector<Job> outsideHeaders() const;
  std::vector<FileReport> verifyAll(const Verification &Wanted);
  BatchResult collect();

  const Plan &Planned;
  const ProjectFlags &Flags;
  const Database &Db;
  const BatchOptions &Options;
  SourceIndex Index;
  Delivery Courier;
  std::vector<Task> Tasks;
  /// Whether no port is delivered before all are made.
  bool HoldsPorts;

  std::mutex Lock;
  FactsByFile SharedFacts;
  size_t Finished = 0;
};

} // namespace

Batch::Batch(const Plan &Planned, const ProjectFlags &Flags, const Database &Db,
             const BatchOptions &Options)
    : Planned(Planned), Flags(Flags), Db(Db), Options(Options),
      Index(Db, Planned.sources()),
      Courier(Planned, Options.Effect, Options.Backups),
      // A source that is overwritten may yet be read on another's behalf.
      HoldsPorts(Options.Verify ||
                 (Options.Effect == Action::Write &&
                  any_of(Planned.Jobs, std::mem_fn(&Job::Overwrites)))) {
  for (const Job &Placed : Planned.Jobs)
    Tasks.push_back({.Placed = &Placed});
}

void Batch::forEachTask(function_ref<void(Task &)> Work) {
  forEachIndex(Tasks.size(), Options.Threads,
               [&](size_t Number) { Work(Tasks[Number]); });
}

void Batch::advance() {
  const std::scoped_lock Guard(Lock);
  if (Options.Progress)
    Options.Progress(++Finished, Tasks.size());
}

static std::string shownPath(const Input &From) {
  return From.Spelling == StandardInput ? "<stdin>" : From.Spelling;
}

static void fail(Task &Current, const Twine &Cause) {
  Current.Delivered.Faults.push_back(
      {shownPath(Current.Placed->From), Cause.str()});
}

/// Reads and scans the source; null if that fails.
std::unique_ptr<Unit> Batch::open(Task &Current) {
  const Input &From = Current.Placed->From;
  std::unique_ptr<Unit> Source;
  if (Error Unread = readSource(From.Spelling).moveInto(Current.Source))
    fail(Current, toString(std::move(Unread)));
  else if (Error Refused =
               Unit::create(From.Path, Current.Source,
                            Flags.of(From.Path, Index), Options.For, Db, Index)
                   .moveInto(Source))
    fail(Current, toString(std::move(Refused)));
  return Source;
}

Expected<FactsByFile> Batch::analyze(const Unit &Source) const {
  Analysis Parse(Source);
  std::optional<CacheEntry> Stored;
  if (Options.DatabaseId) {
    const std::string Inputs = *Options.DatabaseId + Parse.describeInputs();
    Stored.emplace("analyses", Inputs, Inputs);
    if (const std::optional<std::string> Bytes = Stored->load())
      return Analysis::factsIn(*Bytes);
  }
  Expected<std::string> Bytes = Parse.run();
  if (!Bytes)
    return Bytes.takeError();
  if (Stored)
    Stored->store(*Bytes);
  return Analysis::factsIn(*Bytes);
}

void Batch::start(Task &Current) {
  const Input &From = Current.Placed->From;
  if (From.Kind == InputKind::Unreadable)
    return fail(Current, From.Detail);
  if (From.Kind != InputKind::Source)
    return Courier.deliverCopy(*Current.Placed, Current.Delivered);
  const std::unique_ptr<Unit> Source = open(Current);
  if (!Source)
    return;

  FactsByFile Facts;
  Current.Analysed = needsAnalysis(*Source);
  if (Current.Analysed)
    if (Error Failure = analyze(*Source).moveInto(Facts))
      Current.AnalysisFailures.push_back(
          {.Rule = AnalysisFailedRule.str(),
           .Message = "the analysis of types failed (" +
                      toString(std::move(Failure)) +
                      "), so fixes that need types are missing; compile the "
                      "port and check its 16-bit conversions",
           .Subject = "analysis"});
  Current.Postponed =
      Tasks.size() > 1 && !Index.includerOf(From.Path, Source->flags()).empty();
  if (Current.Postponed)
    std::string().swap(Current.Source);
  else
    portNow(Current, *Source, Facts[From.Path]);

  const std::scoped_lock Guard(Lock);
  merge(SharedFacts, Facts);
}

void Batch::resume(Task &Current) {
  const auto Known = SharedFacts.find(Current.Placed->From.Path);
  if (const std::unique_ptr<Unit> Source = open(Current))
    portNow(Current, *Source,
            Known == SharedFacts.end() ? TypeFacts() : Known->second);
}

void Batch::portNow(Task &Current, Unit &Source, const TypeFacts &Types) {
  const Job &Placed = *Current.Placed;
  const bool HasFile =
      Options.Effect != Action::Print && !Placed.SupportRoot.empty();
  PortOptions Porting = Options.Porting;
  if (HasFile) {
    Porting.SupportPrefix =
        relativePath(Placed.SupportRoot, path::parent_path(Placed.Output));
    Porting.RenamedFile = [&](StringRef Path) {
      return Planned.NewNames.lookup(Path);
    };
  }
  PortResult Port = port(Source, Types, Porting);

  const StringRef Text = Current.Source;
  FileReport Summary{
      .Path = shownPath(Placed.From),
      .Renames = std::move(Port.Renames),
      .ExactChanges = Port.ExactChanges,
      .EmulatedChanges = Port.EmulatedChanges,
      .Lines = static_cast<unsigned>(Text.count('\n') +
                                     (!Text.empty() && !Text.ends_with('\n'))),
      .Analysed = Current.Analysed};
  if (Options.Effect == Action::Write || Options.Effect == Action::Check)
    Summary.Output = Planned.spell(Placed.Output);
  append_range(Port.Findings, Current.AnalysisFailures);
  Current.Silenced = Silence(Source.file(), Options.SilencedRules);
  Summary.addFindings(Current.Silenced.filter(std::move(Port.Findings)), Text);

  Current.Summary = std::move(Summary);
  Current.Dependencies = Source.dependencies();
  Current.Port = std::move(Port);
  if (!HoldsPorts)
    deliver(Current);
}

void Batch::deliver(Task &Current) {
  if (!Current.Port)
    return;
  Courier.deliverPort(*Current.Placed, Current.Source, *Current.Port,
                      Current.Delivered);
  if (Current.Delivered.Faults.empty())
    Current.SupportHeaders = std::move(Current.Port->SupportHeaders);
  Current.Port.reset();
  std::string().swap(Current.Source);
}

/// The headers that the sources include, but that are not inputs themselves.
std::vector<Job> Batch::outsideHeaders() const {
  std::set<StringRef> Paths;
  for (const Task &Each : Tasks)
    Paths.insert(Each.Dependencies.begin(), Each.Dependencies.end());
  for (const Task &Each : Tasks)
    if (Each.Port)
      Paths.erase(Each.Placed->From.Path);
  std::vector<Job> Headers;
  Headers.reserve(Paths.size());
  for (const StringRef Path : Paths)
    Headers.push_back({.From = {.Path = Path.str(), .Spelling = Path.str()}});
  return Headers;
}

/// In a tree, headers are verified through the files that include them, and
/// plain C++ is none of our business.
static bool isVerified(const Task &Current) {
  const StringRef Path = Current.Placed->From.Path;
  return isMainFileName(Path) &&
         (Current.Port->Text != Current.Source || Path.ends_with(".hip"));
}

/// Adds the compiler's errors to the reports. Returns reports on the headers
/// with errors that are not inputs; those are ported for the compiler alone.
std::vector<FileReport> Batch::verifyAll(const Verification &Wanted) {
  const std::vector<Job> Outside = outsideHeaders();
  std::vector<Task> Headers;
  for (const Job &Header : Outside)
    resume(Headers.emplace_back(Task{.Placed = &Header}));
  PortedSources Ports;
  for (const Task &Each : concat<Task>(Tasks, Headers))
    if (const std::string &Path = Each.Placed->From.Path; Each.Port) {
      const std::string Name = Planned.NewNames.lookup(Path);
      Ports[Path] = {Name.empty() ? Path
                                  : joinPath(path::parent_path(Path), Name),
                     &*Each.Port};
    }

  std::map<std::string, std::vector<Finding>> Errors;
  forEachTask([&](Task &Current) {
    const Input &From = Current.Placed->From;
    if (!Current.Port || (Tasks.size() > 1 && !isVerified(Current)))
      return;
    auto Found = verify(From.Path, Ports, Flags.of(From.Path, Index),
                        Wanted.Against, Wanted.Architectures);
    if (!Found)
      return fail(Current, "cannot verify: " + toString(Found.takeError()));
    const std::scoped_lock Guard(Lock);
    for (const auto &[Path, Findings] : *Found)
      append_range(Errors[Path], Findings);
  });

  const auto AddErrors = [&](const Task &Each, FileReport &Summary) {
    Summary.addFindings(Each.Silenced.filter(Errors[Each.Placed->From.Path]),
                        Each.Source);
  };
  for (Task &Each : Tasks)
    if (Each.Summary)
      AddErrors(Each, *Each.Summary);
  std::vector<FileReport> Reports;
  for (const Task &Each : Headers) {
    FileReport Summary{.Path = Each.Placed->From.Path};
    AddErrors(Each, Summary);
    if (!Summary.Findings.empty())
      Reports.push_back(std::move(Summary));
  }
  return Reports;
}

static void addReceipt(Receipt &Delivered, BatchResult &Result) {
  Result.Printed += Delivered.Printed;
  append_range(Result.Summary.Faults, Delivered.Faults);
  append_range(Result.Summary.Stale, Delivered.Stale);
  append_range(Result.Contents, Delivered.Contents);
}

BatchResult Batch::collect() {
  BatchResult Result{.Consulted = Index.consulted()};
  std::map<StringRef, std::set<std::string>> Support;
  for (const auto &[Root, Headers] : Planned.InheritedSupport)
    Support[Root] = Headers;
  for (Task &Each : Tasks) {
    if (Each.Summary)
      Result.Summary.Files.push_back(std::move(*Each.Summary));
    Result.Dependencies.push_back(std::move(Each.Dependencies));
    addReceipt(Each.Delivered, Result);
    if (Options.Effect == Action::Print || Each.Placed->SupportRoot.empty())
      Result.PrintedNeedsSupport |= !Each.SupportHeaders.empty();
    else
      Support[Each.Placed->SupportRoot].merge(Each.SupportHeaders);
  }
  for (const auto &[Root, Headers] : Support) {
    Receipt Delivered;
    Courier.deliverSupport(Root, Headers, Delivered);
    addReceipt(Delivered, Result);
  }
  return Result;
}

BatchResult Batch::run() {
  forEachTask([&](Task &Current) {
    start(Current);
    if (!Current.Postponed)
      advance();
  });
  forEachTask([&](Task &Current) {
    if (!Current.Postponed)
      return;
    resume(Current);
    advance();
  });
  std::vector<FileReport> OutsideReports;
  if (Options.Verify)
    OutsideReports = verifyAll(*Options.Verify);
  if (HoldsPorts)
    forEachTask([&](Task &Current) { deliver(Current); });
  BatchResult Result = collect();
  append_range(Result.Summary.Files, OutsideReports);
  return Result;
}

BatchResult runBatch(const Plan &Planned, const ProjectFlags &Flags,
                     const Database &Db, const BatchOptions &Options) {
  return Batch(Planned, Flags, Db, Options).run();
}

} // namespace hipify
