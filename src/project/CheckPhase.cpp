#include "project/CheckPhase.h"
#include "base/Encoding.h"
#include "base/Workers.h"
#include "database/Database.h"
#include "project/PortPlaces.h"
#include "project/Preludes.h"
#include "rewrite/SupportFiles.h"

using namespace llvm;

namespace hipify {

static constexpr Allowance Limits{std::chrono::minutes(10), 8192};
/// One error may hide another, which shows once the first is fixed.
static constexpr unsigned MostRounds = 10;

static bool isDoubt(const Finding &Found) {
  return !Found.IsCertain && isSettledByCheck(Found.Rule);
}

static bool isSettledIn(StringRef Rule, StringRef Gpu) {
  return Gpu.empty() ? isSettledOnHost(Rule) : isSettledOnDevice(Rule);
}

bool hasDoubts(const PortedFile &Port) {
  return any_of(Port.Summary.Findings, isDoubt);
}

namespace {

/// One side of one source.
struct CompilePass {
  unsigned Port = 0;
  /// Empty for the host.
  std::string Gpu;
  /// Nothing until it has run on the ports as they are.
  std::optional<CompileResult> Result;
  /// Its errors and findings, by port.
  std::vector<std::pair<unsigned, Finding>> Findings;
};

/// A finding whose fate depends on whether code is emitted for it.
struct Question {
  unsigned Port = 0;
  size_t Finding = 0;
  /// For each pass, by its number.
  std::map<size_t, Standing> Answers;
};

class Checker {
public:
  Checker(ArrayRef<CheckedPort> Ports, const CheckOptions &Options,
          const Database &Db);

  CheckOutcome run();

private:
  const PortPlaces &placesIn(unsigned Port);
  void runPasses();
  void take(size_t Number, CompileResult Result, ArrayRef<size_t> AskedCounts);
  bool applyFixes();
  void sparePasses();
  bool addSparedPasses();
  bool stands(const Question &Asked) const;
  void report();

  const ArrayRef<CheckedPort> Ports;
  const CheckOptions &Options;
  const Database &Db;
  /// Those that run, and those that no doubt has needed so far.
  std::vector<CompilePass> Passes, Spared;
  std::vector<Question> Questions;
  std::map<unsigned, PortPlaces> Places;
  std::map<std::string, std::string> Failures;
  Preludes Shared;
};

} // namespace

Checker::Checker(ArrayRef<CheckedPort> Ports, const CheckOptions &Options,
                 const Database &Db)
    : Ports(Ports), Options(Options), Db(Db) {
  for (unsigned Port = 0; Port < Ports.size(); ++Port) {
    if (!Ports[Port].Command.empty()) {
      for (const std::string &Gpu :
           ArrayRef(Options.Gpus)
               .take_front(Options.IsForOneBuild ? 1 : Options.Gpus.size()))
        Passes.push_back({Port, Gpu});
      Passes.push_back({Port, ""});
    }
    for (const auto [Number, Found] :
         enumerate(Ports[Port].File->Summary.Findings))
      if (isSettledByCheck(Found.Rule) ||
          (Options.IsForOneBuild && Found.Fidelity == Grade::Manual))
        Questions.push_back({Port, Number});
  }
  if (!Options.IsForOneBuild && !Options.ReportsErrors)
    sparePasses();
}

/// Sets aside the sides of a source on which none of its doubts is settled.
void Checker::sparePasses() {
  StringMap<const PortedFile *> Doubted;
  for (const CheckedPort &Port : Ports)
    if (hasDoubts(*Port.File))
      Doubted[Port.File->Path] = Port.File;
  for (CompilePass &Pass : std::exchange(Passes, {})) {
    const auto Needs = [&](StringRef Path) {
      const PortedFile *File = Doubted.lookup(Path);
      return File && any_of(File->Summary.Findings, [&](const Finding &Found) {
               return isDoubt(Found) && isSettledIn(Found.Rule, Pass.Gpu);
             });
    };
    const PortedFile &Source = *Ports[Pass.Port].File;
    (Needs(Source.Path) || any_of(Source.Dependencies, Needs) ? Passes : Spared)
        .push_back(std::move(Pass));
  }
}

/// A doubt in code that its own side does not use is settled if the other side
/// does. Returns whether there is a new pass to tell that.
bool Checker::addSparedPasses() {
  DenseSet<unsigned> Sources;
  for (const Question &Asked : Questions)
    if (isDoubt(Ports[Asked.Port].File->Summary.Findings[Asked.Finding]) &&
        stands(Asked))
      for (const auto &[Number, Answer] : Asked.Answers)
        if (const std::optional<CompileResult> &Result = Passes[Number].Result;
            Answer == Standing::Dormant && Result && Result->IsChecked)
          Sources.insert(Passes[Number].Port);
  const size_t Before = Passes.size();
  for (CompilePass &Pass : std::exchange(Spared, {}))
    (Sources.contains(Pass.Port) ? Passes : Spared).push_back(std::move(Pass));
  return Passes.size() != Before;
}

const PortPlaces &Checker::placesIn(unsigned Port) {
  return Places.try_emplace(Port, *Ports[Port].File).first->second;
}

void Checker::runPasses() {
  std::vector<VisiblePort> Visible;
  for (const CheckedPort &Port : Ports)
    Visible.push_back({Port.Path, Port.File->text(), Port.IsFixable,
                       Port.SupportPrefix.has_value()});
  std::vector<PortOffset> Asked;
  std::vector<size_t> AskedCounts;
  for (const Question &Each : Questions) {
    const std::vector<uint32_t> Offsets = placesIn(Each.Port).offsetsOf(
        Ports[Each.Port].File->Summary.Findings[Each.Finding]);
    for (const uint32_t Offset : Offsets)
      Asked.push_back({Each.Port, Offset});
    AskedCounts.push_back(Offsets.size());
  }
  std::vector<size_t> Due;
  std::vector<Preludes::Pass> Requests;
  for (const auto [Number, Pass] : enumerate(Passes))
    if (!Pass.Result) {
      Due.push_back(Number);
      Requests.push_back({{Ports[Pass.Port].Command, Visible, Pass.Gpu,
                           Options.Gpus, Options.IsForOneBuild, Asked},
                          Pass.Port});
    }
  Shared.provide(Requests, Options.Threads, Limits);
  runInWorkers(
      Due.size(), Options.Threads, Limits,
      [&](size_t Index) {
        return encode(compile(Requests[Index].Request, Db));
      },
      [&](size_t Index, const WorkerReply &Reply) {
        std::optional<CompileResult> Result =
            decode<CompileResult>(Reply.Bytes);
        if (!Result) {
          Failures.try_emplace(Ports[Passes[Due[Index]].Port].File->Path,
                               "the compiler " + (Reply.Failure.empty()
                                                      ? "gave no answer"
                                                      : Reply.Failure));
          Result = {.Standings = {Asked.size(), Standing::Declared}};
        }
        take(Due[Index], std::move(*Result), AskedCounts);
      });
}

/// Places what a pass has found while the ports are those that it saw.
void Checker::take(size_t Number, CompileResult Result,
                   ArrayRef<size_t> AskedCounts) {
  CompilePass &Pass = Passes[Number];
  ArrayRef<Standing> Left = Result.Standings;
  for (auto [Asked, Count] : zip(Questions, AskedCounts)) {
    // A finding that has no place in the port is taken to be reached.
    Asked.Answers[Number] =
        Count ? *max_element(Left.take_front(Count)) : Standing::Declared;
    Left = Left.drop_front(Count);
  }
  Pass.Findings.clear();
  const auto Add = [&](PortOffset At, Finding Found) {
    placesIn(At.Port).place(Found, At.Offset);
    Pass.Findings.emplace_back(At.Port, std::move(Found));
  };
  for (const CheckFinding &Found : Result.Findings)
    Add(Found.At, {.Rule = Found.Rule,
                   .Fidelity = Found.Fidelity,
                   .Message = Found.Message,
                   .Subject = Found.Subject});
  for (const CompileError &Error : Result.Errors)
    if (Options.ReportsErrors)
      Add(Error.At.empty() ? PortOffset{Pass.Port} : Error.At.front(),
          {.Rule = "verify",
           .Message =
               Error.Message +
               (Error.Origin.empty() ? "" : " (in " + Error.Origin + ")"),
           .Subject = "compiler error"});
  Pass.Result = std::move(Result);
}

/// Edits that touch are made in different rounds, as their order is unknown.
static bool touch(const PortEdit &One, const PortEdit &Other) {
  return One.Port == Other.Port && One.Begin <= Other.End &&
         Other.Begin <= One.End;
}

/// Returns whether some pass has to run again.
bool Checker::applyFixes() {
  std::map<unsigned, std::vector<PortEdit>> Edits;
  std::map<std::pair<unsigned, std::string>, uint32_t> Includes;
  // Without errors, no fix can show more, and a build compiles the result
  // anyway.
  bool IsFinal = Options.IsForOneBuild;
  for (const CompilePass &Pass : Passes) {
    IsFinal &= Pass.Result && Pass.Result->IsChecked;
    if (!Pass.Result)
      continue;
    for (const PortFix &Fix : Pass.Result->Fixes) {
      if (any_of(Fix.Edits, [&](const PortEdit &New) {
            return any_of(Edits[New.Port],
                          [&](const PortEdit &Old) { return touch(New, Old); });
          })) {
        IsFinal &= all_of(Fix.Edits, [&](const PortEdit &New) {
          return is_contained(Edits[New.Port], New);
        });
        continue;
      }
      for (const PortEdit &Edit : Fix.Edits)
        Edits[Edit.Port].push_back(Edit);
      const PortEdit &First = Fix.Edits.front();
      ++Ports[First.Port].File->Summary.ExactChanges;
      if (!Fix.SupportHeader.empty()) {
        uint32_t &User =
            Includes.try_emplace({First.Port, Fix.SupportHeader}, First.Begin)
                .first->second;
        User = std::min(User, First.Begin);
      }
    }
  }
  for (const auto &[Needed, User] : Includes) {
    const auto &[Port, Header] = Needed;
    const std::string Line = "#include \"" +
                             Ports[Port].SupportPrefix.value_or("") +
                             SupportFolder.str() + "/" + Header + "\"";
    const uint32_t Site = placesIn(Port).includeSiteFor(User);
    if (!Ports[Port].File->text().take_front(User).contains(Line))
      Edits[Port].insert(Edits[Port].begin(), {Port, Site, Site, Line + "\n"});
    Ports[Port].File->SupportHeaders.insert(Header);
  }
  StringSet<> Changed;
  for (auto &[Port, OfPort] : Edits) {
    if (OfPort.empty())
      continue;
    Places.erase(Port);
    editPort(*Ports[Port].File, std::move(OfPort));
    Changed.insert(Ports[Port].File->Path);
  }
  if (IsFinal)
    return false;
  for (CompilePass &Pass : Passes) {
    const PortedFile &Source = *Ports[Pass.Port].File;
    // A fix that had to wait is for the text as it was.
    if (Changed.contains(Source.Path) ||
        (Pass.Result && !Pass.Result->Fixes.empty()) ||
        any_of(Source.Dependencies,
               [&](StringRef Path) { return Changed.contains(Path); }))
      Pass.Result.reset();
  }
  return !Changed.empty();
}

/// Whether the finding of the port is to be kept.
bool Checker::stands(const Question &Asked) const {
  const Finding &Found =
      Ports[Asked.Port].File->Summary.Findings[Asked.Finding];
  bool IsEmitted = false, IsDeclared = false, IsDormant = false,
       IsChecked = true;
  for (const auto &[Number, Answer] : Asked.Answers) {
    const std::optional<CompileResult> &Result = Passes[Number].Result;
    IsEmitted |= Answer == Standing::Emitted;
    IsDeclared |= Answer == Standing::Declared;
    IsDormant |= Answer == Standing::Dormant;
    IsChecked &= Answer == Standing::Unseen || (Result && Result->IsChecked);
    // The side that checks the rule may have been spared for this source.
    IsChecked &= Answer == Standing::Unseen ||
                 none_of(Spared, [&](const CompilePass &Other) {
                   return Other.Port == Passes[Number].Port &&
                          isSettledIn(Found.Rule, Other.Gpu);
                 });
  }
  if (IsEmitted && IsChecked && isSettledByCheck(Found.Rule))
    return false;
  if (!Options.IsForOneBuild || IsEmitted)
    return true;
  const auto *Named = Db.find<Name>(Found.Subject);
  // No release of CUDA has this name, so nothing tells what it needs.
  if (!Named && Found.Rule == "unmapped-name")
    return IsDeclared || IsDormant;
  // A type or a constant that HIP lacks does no harm until code uses it.
  return IsDeclared && !IsDormant &&
         !(Named && Named->Hip.empty() &&
           is_contained({NameKind::Type, NameKind::Constant}, Named->Kind));
}

void Checker::report() {
  std::vector<const Question *> Settled;
  for (const Question &Asked : Questions)
    if (!stands(Asked))
      Settled.push_back(&Asked);
  for (const Question *Asked : reverse(Settled)) {
    FileReport &Summary = Ports[Asked->Port].File->Summary;
    const auto Gone =
        Summary.Findings.begin() + static_cast<ptrdiff_t>(Asked->Finding);
    if (Gone->Fidelity == Grade::Emulated && Summary.EmulatedChanges)
      --Summary.EmulatedChanges;
    Summary.Findings.erase(Gone);
  }
  std::map<unsigned, std::vector<Finding>> Added;
  std::set<std::tuple<unsigned, unsigned, std::string>> Seen;
  for (const CompilePass &Pass : Passes)
    for (auto [Port, Found] : Pass.Findings) {
      if (!Seen.emplace(Port, Found.Line, Found.Message).second)
        continue;
      if (Found.Rule == "verify")
        Found.Message = "the port does not compile for " +
                        (Pass.Gpu.empty() ? "the host" : Pass.Gpu) + ": " +
                        Found.Message;
      Added[Port].push_back(std::move(Found));
    }
  StringSet<> Read;
  for (const CompilePass &Pass : Passes) {
    const PortedFile &Source = *Ports[Pass.Port].File;
    // A compile for doubts alone keeps its errors to itself.
    if (Options.ReportsErrors && !Failures.contains(Source.Path)) {
      Read.insert(Source.Path);
      Read.insert_range(Source.Dependencies);
    }
  }
  for (const CheckedPort &Port : Ports)
    Port.File->Summary.Compiled = Read.contains(Port.File->Path);
  for (auto &[Port, Findings] : Added) {
    PortedFile &File = *Ports[Port].File;
    Findings = File.Silenced.filter(std::move(Findings));
    File.Summary.EmulatedChanges +=
        std::ranges::count(Findings, Grade::Emulated, &Finding::Fidelity);
    File.Summary.addFindings(Findings, File.Source);
  }
}

CheckOutcome Checker::run() {
  unsigned Round = 0;
  do
    runPasses();
  while (++Round < MostRounds && (applyFixes() || addSparedPasses()));
  report();
  return {std::move(Failures), any_of(Passes, [](const CompilePass &Pass) {
            return !Pass.Result || !Pass.Result->IsChecked;
          })};
}

CheckOutcome checkPorts(ArrayRef<CheckedPort> Ports,
                        const CheckOptions &Options, const Database &Db) {
  return Checker(Ports, Options, Db).run();
}

} // namespace hipify
