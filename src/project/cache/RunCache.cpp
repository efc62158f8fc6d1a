#include "project/cache/RunCache.h"
#include "base/Parallel.h"
#include "base/Wire.h"
#include "project/cache/Cache.h"
#include <atomic>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {
namespace {

/// The files that a run depends on beyond its sources, and its reports.
using Entry = std::pair<std::vector<std::pair<std::string, Digest>>,
                        std::vector<FileReport>>;

/// Remembers the last run into one output folder. To be made before a run.
class RunCache {
public:
  RunCache(const Plan &Planned, const ProjectFlags &Flags,
           ArrayRef<std::string> Settings, unsigned Threads);

  std::optional<std::vector<FileReport>> lookUp() const;
  void store(const BatchResult &Result) const;

private:
  /// Empty if the run cannot be cached.
  std::optional<CacheEntry> Stored;
  unsigned Threads;
  sys::TimePoint<> Start;
  /// Sorted. The fingerprint covers their contents.
  std::vector<std::string> Inputs;
};

} // namespace

// Bindings rather than member names, so that a new member cannot be forgotten.
static auto members(FileReport &Value) {
  auto &[Path, Output, Findings, Renames, Exact, Emulated, Lines, Analysed] =
      Value;
  return std::tie(Path, Output, Findings, Renames, Exact, Emulated, Lines,
                  Analysed);
}
static auto members(QuotedFinding &Value) {
  auto &[Rule, Fidelity, Line, Column, Message, Subject] =
      static_cast<Finding &>(Value);
  return std::tie(Rule, Fidelity, Line, Column, Message, Subject, Value.Excerpt,
                  Value.Caret, Value.CharacterColumn);
}
static auto members(BuildFlags &Value) {
  auto &[IncludeDirs, Defines] = Value;
  return std::tie(IncludeDirs, Defines);
}
RunCache::RunCache(const Plan &Planned, const ProjectFlags &Flags,
                   ArrayRef<std::string> Settings, unsigned Threads)
    : Threads(Threads), Start(std::chrono::system_clock::now()),
      Inputs(Planned.sources()) {

  sort(Inputs);
  std::vector<Digest> Contents(Inputs.size());
  forEachIndex(Inputs.size(), Threads, [&](size_t Index) {
    Contents[Index] = digestOfFile(Inputs[Index]);
  });
  if (is_contained(Contents, NoFile))
    return;

  std::string Described = encode(canonicalPath("."), Settings.vec(), Contents,
                                 Flags.Default, Flags.ByFile);
  for (const Job &Each : Planned.Jobs)
    if (Each.From.Kind == InputKind::Source)
      Described += encode(Each.From.Path, Each.From.Spelling, Each.Output);
  for (const auto &[Path, Name] : Planned.NewNames)
    Described += encode(Path.str(), Name);
  Stored.emplace("runs", Planned.Folder, Described);
}

std::optional<std::vector<FileReport>> RunCache::lookUp() const {
  const std::optional<std::string> Bytes =
      Stored ? Stored->load() : std::nullopt;
  if (!Bytes)
    return std::nullopt;
  const auto Last = decode<Entry>(*Bytes);

  std::atomic<bool> Same = true;
  forEachIndex(Last.first.size(), Threads, [&](size_t Index) {
    const auto &[Path, Contents] = Last.first[Index];
    if (Same && digestOfFile(Path) != Contents)
      Same = false;
  });
  if (!Same)
    return std::nullopt;
  return Last.second;
}

static bool mayGoOtherwise(const Report &Run) {
  return !Run.Faults.empty() || any_of(Run.Files, [](const FileReport &File) {
    return any_of(File.Findings, [](const Finding &Found) {
      return Found.Rule == AnalysisFailedRule;
    });
  });
}

void RunCache::store(const BatchResult &Result) const {
  if (!Stored || mayGoOtherwise(Result.Summary))
    return;
  Entry Made{Result.Contents, Result.Summary.Files};
  for (const std::string &Path : Result.Consulted) {
    if (binary_search(Inputs, Path))
      continue;
    Made.first.emplace_back(Path, digestOfFile(Path));
    // The run may have seen something else than what is there now.
    if (fs::file_status Status;
        !fs::status(Path, Status) && Status.getLastModificationTime() >= Start)
      return;
  }
  Stored->store(encode(std::move(Made)));
}

BatchResult runBatchCached(const Plan &Planned, const ProjectFlags &Flags,
                           const Database &Db, const BatchOptions &Options,
                           ArrayRef<std::string> Arguments) {
  std::vector<std::string> Settings = Arguments;
  Settings.push_back(Options.DatabaseId.value());
  const RunCache Cache(Planned, Flags, Settings, Options.Threads);
  std::optional<std::vector<FileReport>> Reports = Cache.lookUp();
  if (!Reports) {
    BatchResult Result = runBatch(Planned, Flags, Db, Options);
    Cache.store(Result);
    return Result;
  }
  // Comparing a copy costs no more than remembering it would.
  Plan Copies = Planned;
  llvm::erase_if(Copies.Jobs, [](const Job &Each) {
    return Each.From.Kind == InputKind::Source;
  });
  BatchResult Result = runBatch(Copies, Flags, Db, Options);
  Result.Summary.Files = std::move(*Reports);
  return Result;
}

} // namespace hipify
