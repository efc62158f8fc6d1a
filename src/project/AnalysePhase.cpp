#include "analysis/Parse.h"
#include "base/Encoding.h"
#include "base/Workers.h"
#include "index/Unit.h"
#include "project/Phases.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

static constexpr Allowance ParserLimits{std::chrono::seconds(20), 400};

static auto members(PlacedFinding &Placed) {
  auto &[Rule, Fidelity, Line, Column, Message, Subject, IsCertain] =
      Placed.Found;
  return std::tie(Placed.Path, Placed.Offset, Rule, Fidelity, Line, Column,
                  Message, Subject, IsCertain);
}
static auto members(ParseResult &Result) {
  return std::tie(Result.Findings, Result.Errors);
}

namespace {

/// The parse of one source, and the files whose doubts it is to settle.
struct Task {
  std::string Path;
  std::vector<PortedFile *> Doubted;
  ParseResult Result;
  /// Why there is no result; else empty.
  std::string Failure;
};

} // namespace

/// A header need not parse by itself, so an includer reads it.
static std::vector<Task> planTasks(MutableArrayRef<PortedFile> Ports,
                                   const SourceIndex &Index) {
  std::map<StringRef, std::vector<PortedFile *>> ByRoot;
  StringMap<PortedFile *> DecidedByUsers;
  for (PortedFile &Port : Ports) {
    if (!Port.Doubted)
      continue;
    const ArrayRef<StringRef> Roots = Index.includersOf(Port.Path).ByDirectives;
    ByRoot[Roots.empty() ? StringRef(Port.Path) : Roots.front()].push_back(
        &Port);
    if (Port.Doubted.DependsOnUsers)
      DecidedByUsers[Port.Path] = &Port;
  }
  for (const PortedFile &Port : Ports)
    if (!DecidedByUsers.empty() && !isHeaderPath(Port.Path))
      for (const std::string &Path : Port.Dependencies)
        if (PortedFile *Header = DecidedByUsers.lookup(Path);
            Header && !is_contained(ByRoot[Port.Path], Header))
          ByRoot[Port.Path].push_back(Header);
  std::vector<Task> Tasks;
  Tasks.reserve(ByRoot.size());
  for (auto &[Root, Doubted] : ByRoot)
    Tasks.push_back({Root.str(), std::move(Doubted)});
  return Tasks;
}

static void runTasks(MutableArrayRef<Task> Tasks, const SourceIndex &Index,
                     const PortSettings &Settings) {
  const auto Parse = [&](size_t Number) {
    const Task &Own = Tasks[Number];
    // A source that fails here is reported where it is ported.
    const auto Source =
        expectedToOptional(Unit::open(Own.Path, Settings.For, Index));
    const bool WithDeviceCode = any_of(Own.Doubted, [](const PortedFile *Port) {
      return Port->Doubted.ConcernsDevice;
    });
    return encode(Source ? parse(inputsOf(**Source), WithDeviceCode)
                         : ParseResult());
  };
  size_t Done = 0;
  runInWorkers(Tasks.size(), Settings.Threads, ParserLimits, Parse,
               [&](size_t Number, const WorkerReply &Reply) {
                 if (auto Result = decode<ParseResult>(Reply.Bytes))
                   Tasks[Number].Result = std::move(*Result);
                 else
                   Tasks[Number].Failure = Reply.Failure.empty()
                                               ? "gave a damaged answer"
                                               : Reply.Failure;
                 if (Settings.Progress)
                   Settings.Progress("analysing", ++Done, Tasks.size());
               });
}

static bool isReported(const PlacedFinding &Placed, const PortedFile &Port) {
  // Unlike the other findings, this one is common in code written for AMD
  // alone.
  return Placed.Path == Port.Path &&
         (Placed.Found.Rule == "mixed-bf16-types" ||
          none_of(Port.Doubted.Unported, [&](Span Left) {
            return Left.Begin <= Placed.Offset && Placed.Offset < Left.End;
          }));
}

static std::vector<Finding> findingsFor(const PortedFile &Port,
                                        const Task &Finished) {
  if (!Finished.Failure.empty())
    return {
        {.Rule = "analysis-failed",
         .Message = "the check against the CUDA release failed (the parser " +
                    Finished.Failure +
                    "); the port is whole, but compile it to be sure",
         .Subject = "analysis"}};
  std::vector<Finding> Findings;
  for (const PlacedFinding &Placed : Finished.Result.Findings)
    if (isReported(Placed, Port))
      Findings.push_back(Placed.Found);
  return Findings;
}

void analyse(MutableArrayRef<PortedFile> Ports, const SourceIndex &Index,
             const PortSettings &Settings) {
  std::vector<Task> Tasks = planTasks(Ports, Index);
  if (Tasks.empty())
    return;
  runTasks(Tasks, Index, Settings);
  std::map<PortedFile *, std::vector<Finding>> Found;
  for (const Task &Finished : Tasks)
    for (PortedFile *Port : Finished.Doubted)
      append_range(Found[Port], findingsFor(*Port, Finished));
  for (auto &[Port, Findings] : Found) {
    // The instances of a template have one finding between them.
    const auto Place = [](const Finding &One) {
      return std::tie(One.Line, One.Column, One.Rule);
    };
    std::ranges::stable_sort(Findings, {}, Place);
    Findings.erase(std::ranges::unique(Findings, {}, Place).begin(),
                   Findings.end());
    Port->Summary.Analysed = true;
    Port->Summary.addFindings(Port->Silenced.filter(std::move(Findings)),
                              Port->Source);
  }
}

std::string explainAnalysis(const SourceIndex &Index,
                            const PortSettings &Settings, StringRef Path) {
  PortedFile Port{Path.str()};
  if (const auto Source =
          expectedToOptional(Unit::open(Path, Settings.For, Index)))
    Port.Doubted = doubtsAbout(**Source);
  if (!Port.Doubted)
    return formatv("{0} is not parsed: nothing in it can be refused by this "
                   "CUDA release.\n",
                   Path);
  std::vector<Task> Tasks = planTasks(Port, Index);
  runTasks(Tasks, Index, Settings);
  const Task &Finished = Tasks.front();
  std::string Text =
      formatv("{0} is parsed because {1}.\n", Path, Port.Doubted.Reason);
  Text += Finished.Failure.empty()
              ? formatv("  Errors in the parse of {0}: {1}\n", Finished.Path,
                        Finished.Result.Errors.size())
                    .str()
              : "  The parser " + Finished.Failure + ".\n";
  for (const std::string &Message : Finished.Result.Errors)
    Text += "    " + Message + "\n";
  return Text;
}

} // namespace hipify
