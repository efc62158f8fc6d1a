#include "analysis/Relevance.h"
#include "base/Encoding.h"
#include "base/Parallel.h"
#include "base/Workers.h"
#include "index/Unit.h"
#include "project/Phases.h"
#include "project/cache/Cache.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static constexpr Allowance ParserLimits{std::chrono::seconds(20), 400};

namespace {

struct Task {
  StringRef Path;
  std::string Reason;
  std::unique_ptr<Analysis> Parse;
  std::optional<CacheEntry> Stored;
  std::optional<WorkerReply> Reply;
};

} // namespace

static auto members(WorkerReply &Reply) {
  return std::tie(Reply.Bytes, Reply.Failure);
}

static void prepare(Task &Planned, SourceIndex &Index,
                    const PortSettings &Settings) {
  if (!Index.meetsNarrowFloats(Planned.Path))
    return;
  // A source that fails here is reported when its turn comes to be ported.
  const auto Source =
      expectedToOptional(Unit::open(Planned.Path, Settings.For, Index));
  if (Source)
    Planned.Reason = reasonForAnalysis(**Source);
  if (Planned.Reason.empty())
    return;
  Planned.Parse = std::make_unique<Analysis>(**Source);
  if (!Settings.DatabaseId)
    return;
  const std::string Inputs =
      *Settings.DatabaseId + Planned.Parse->describeInputs();
  if (const auto Bytes =
          Planned.Stored.emplace("analyses", Inputs, Inputs).load())
    Planned.Reply = decode<WorkerReply>(*Bytes);
}

static void addFailure(const Task &Failed, SourceIndex &Index,
                       FindingsByFile &Failures) {
  const StringRef Cause = Failed.Reply->Failure.empty()
                              ? StringRef("gave a damaged answer")
                              : Failed.Reply->Failure;
  for (const std::string &Path : Failed.Parse->filesCovered()) {
    const bool IsOwn = Path == Failed.Path;
    if (!IsOwn && !Index.meetsNarrowFloats(Path))
      continue;
    const std::string Where =
        IsOwn ? "" : (" in " + sys::path::filename(Failed.Path)).str();
    Failures[Path].push_back(
        {.Rule = AnalysisFailedRule.str(),
         .Message =
             ("the analysis of types failed" + Where + " (the parser " + Cause +
              "), so fixes that need types are missing; compile the "
              "port and check its 16-bit conversions")
                 .str(),
         .Subject = "analysis"});
  }
}

/// A port for one compile has no use for what else a header might mean.
static void dropHeadersOfParsedSources(std::vector<Task> &Tasks,
                                       const SourceIndex &Index) {
  StringSet<> Parsed;
  for (const Task &Each : Tasks)
    Parsed.insert(Each.Path);
  erase_if(Tasks, [&](const Task &Each) {
    const Includers &Roots = Index.includersOf(Each.Path);
    return Roots.SurelyReach && all_of(Roots.ByTypes, [&](StringRef Root) {
             return Parsed.contains(Root);
           });
  });
}

static std::vector<Task>
planTasks(SourceIndex &Index, const PortSettings &Settings, StringRef Only) {
  std::vector<Task> Tasks;
  for (const std::string &Path : Index.sources())
    if (Only.empty() || Path == Only ||
        is_contained(Index.includersOf(Only).ByTypes, Path))
      Tasks.push_back({Path});
  forEachIndex(Tasks.size(), Settings.Threads,
               [&](size_t Number) { prepare(Tasks[Number], Index, Settings); });
  erase_if(Tasks, [](const Task &Each) { return !Each.Parse; });
  if (Settings.For.KnowsAllMacros)
    dropHeadersOfParsedSources(Tasks, Index);
  return Tasks;
}

/// Found before the workers start, so that they all share them.
static DefinitionsByFile definitionsFor(ArrayRef<Task *> Tasks, Snapshot &Files,
                                        unsigned Threads) {
  DefinitionsByFile Found;
  std::vector<DefinitionsByFile::iterator> Entries;
  for (const Task *Each : Tasks)
    for (const std::string &Path : Each->Parse->files())
      if (const auto [Entry, IsNew] = Found.try_emplace(Path); IsNew)
        Entries.push_back(Entry);
  forEachIndex(Entries.size(), Threads, [&](size_t Number) {
    auto &[Path, Definitions] = *Entries[Number];
    Definitions = definitionsIn(Files.read(Path).Text, Files.db());
  });
  return Found;
}

std::string explainAnalysis(SourceIndex &Index, const PortSettings &Settings,
                            StringRef Path) {
  std::string Text;
  for (Task &Each : planTasks(Index, Settings, Path)) {
    Text += (Each.Path + " is parsed because " + Each.Reason + ".\n").str();
    const DefinitionsByFile Definitions =
        definitionsFor(&Each, Index.files(), Settings.Threads);
    runInWorkers(
        1, 1, ParserLimits,
        [&](size_t) { return Each.Parse->explain(Definitions); },
        [&](size_t, const WorkerReply &Reply) {
          Text += Reply.Failure.empty()
                      ? Reply.Bytes
                      : "  The parser " + Reply.Failure + ".\n";
        });
  }
  return Text.empty()
             ? (Path +
                " is not parsed: nothing in it leads to a narrow float.\n")
                   .str()
             : Text;
}

AnalysedProject analyse(SourceIndex &Index, const PortSettings &Settings,
                        StringRef Only) {
  std::vector<Task> Tasks = planTasks(Index, Settings, Only);
  std::vector<Task *> Open;
  for (Task &Each : Tasks)
    if (!Each.Reply)
      Open.push_back(&Each);
  const DefinitionsByFile Definitions =
      definitionsFor(Open, Index.files(), Settings.Threads);
  size_t Done = 0;
  runInWorkers(
      Open.size(), Settings.Threads, ParserLimits,
      [&](size_t Number) { return Open[Number]->Parse->run(Definitions); },
      [&](size_t Number, WorkerReply Reply) {
        Task &Finished = *Open[Number];
        if (Finished.Stored && Reply.IsRepeatable)
          Finished.Stored->store(encode(Reply));
        Finished.Reply = std::move(Reply);
        if (Settings.Progress)
          Settings.Progress("analysing", ++Done, Open.size());
      });

  AnalysedProject Result;
  for (const Task &Each : Tasks) {
    Result.Parsed.emplace(Each.Path);
    Result.IsRepeatable &= Each.Reply->IsRepeatable;
    if (const auto Facts = Analysis::factsIn(Each.Reply->Bytes))
      merge(Result.Facts, *Facts);
    else
      addFailure(Each, Index, Result.Failures);
  }
  return Result;
}

} // namespace hipify
