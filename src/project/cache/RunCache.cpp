#include "project/cache/RunCache.h"
#include "base/Encoding.h"
#include "base/Parallel.h"
#include "project/cache/Cache.h"
#include "project/output/Record.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>

using namespace llvm;

namespace hipify {

/// The files that a run depends on beyond its sources, and its reports.
using Entry = std::pair<std::vector<std::pair<std::string, Digest>>,
                        std::vector<FileReport>>;

// Bindings rather than member names, so that a new member cannot be forgotten.
static auto members(FileReport &Value) {
  auto &[Path, Output, Findings, Renames, Exact, Emulated, Lines, Analysed,
         IncludesWork] = Value;
  return std::tie(Path, Output, Findings, Renames, Exact, Emulated, Lines,
                  Analysed, IncludesWork);
}
static auto members(QuotedFinding &Value) {
  auto &[Rule, Fidelity, Line, Column, Message, Subject] =
      static_cast<Finding &>(Value);
  return std::tie(Rule, Fidelity, Line, Column, Message, Subject, Value.Excerpt,
                  Value.Caret, Value.CharacterColumn);
}
static auto members(BuildFlags &Value) {
  auto &[IncludeDirs, Defines, QuoteDirs, SystemDirs, Forced, Standard] = Value;
  return std::tie(IncludeDirs, Defines, QuoteDirs, SystemDirs, Forced,
                  Standard);
}

static std::string describeRun(const Plan &Planned, Snapshot &Files,
                               const ProjectFlags &Flags,
                               ArrayRef<std::string> Settings) {
  std::string Described =
      encode(canonicalPath("."), Settings, Flags.Default, Flags.ByFile);
  for (const Job &Each : Planned.Jobs)
    if (Each.From.isRead())
      Described += encode(Each.From.Path, Each.From.Spelling, Each.Output,
                          Files.read(Each.From.Path).Contents);
  for (const auto &[Path, Name] : Planned.NewNames)
    Described += encode(Path, Name);
  return Described;
}

static std::optional<std::vector<FileReport>> lookUp(const CacheEntry &Stored,
                                                     unsigned Threads) {
  std::optional<Entry> Last = decode<Entry>(Stored.load().value_or(""));
  if (!Last)
    return std::nullopt;
  std::atomic<bool> Same = true;
  forEachIndex(Last->first.size(), Threads, [&](size_t Index) {
    const auto &[Path, Contents] = Last->first[Index];
    if (Same && digestOfFile(Path) != Contents)
      Same = false;
  });
  if (!Same)
    return std::nullopt;
  return std::move(Last->second);
}

BatchResult runBatchCached(const Plan &Planned, Snapshot &Files,
                           const ProjectFlags &Flags,
                           const BatchOptions &Options,
                           ArrayRef<std::string> Arguments) {
  std::vector<std::string> Settings = Arguments;
  Settings.push_back(Options.DatabaseId.value());
  readSources(Planned, Files, Options.Threads);
  const CacheEntry Stored("runs", Planned.Folder,
                          describeRun(Planned, Files, Flags, Settings));
  if (auto Reports = lookUp(Stored, Options.Threads);
      Reports && Planned.StaleLinks.empty()) {
    // Comparing a copy costs no more than remembering it would.
    Receipt Copied =
        writeOutputs(Planned, Files, {}, Options.Delivering, Options.Threads);
    return {{std::move(*Reports), Copied.Faults, {}, Copied.Conflicts},
            std::move(Copied)};
  }

  BatchResult Result = runBatch(Planned, Files, Flags, Options);
  if (!Result.IsRepeatable || !Result.Summary.Faults.empty() ||
      !Result.Delivered.Conflicts.empty())
    return Result;
  StringSet<> Inputs;
  for (const Job &Each : Planned.Jobs)
    if (Each.From.isRead())
      Inputs.insert(Each.From.Path);
  Entry Made{Result.Delivered.Contents, Result.Summary.Files};
  const std::string RecordPath =
      joinPath(joinPath(Planned.Folder, SupportFolder), RecordName);
  Made.first.emplace_back(RecordPath, digestOfFile(RecordPath));
  copy_if(Files.consulted(), std::back_inserter(Made.first),
          [&](const auto &File) { return !Inputs.contains(File.first); });
  Stored.store(encode(Made));
  return Result;
}

} // namespace hipify
