#include "project/BuildFilePorts.h"
#include "buildfiles/BuildFiles.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static StringSet<> renamedSources(const Plan &Planned) {
  StringSet<> Names;
  for (const StringRef Path : Planned.NewNames.keys())
    Names.insert(sys::path::filename(Path));
  return Names;
}

/// Whether a source that goes to the host's compiler comes to a 16-bit header.
static bool hostMayUseHalf(ArrayRef<PortedFile> Sources) {
  StringSet<> Including;
  for (const PortedFile &Port : Sources)
    if (Port.text().contains("hip/hip_bf16.h") ||
        Port.text().contains("hip/hip_fp16.h"))
      Including.insert(Port.Path);
  return any_of(Sources, [&](const PortedFile &Port) {
    return !isHeaderPath(Port.Path) && !isCudaPath(Port.Path) &&
           (Including.contains(Port.Path) ||
            any_of(Port.Dependencies,
                   [&](StringRef Path) { return Including.contains(Path); }));
  });
}

static std::vector<StringRef> addedLibraries(ArrayRef<PortedFile> Sources,
                                             const Database &Db) {
  std::vector<StringRef> Libraries;
  for (const StringRef Pair : wordsOf(Db, ListId::LibrariesOfHeaders))
    if (any_of(Sources, [&](const PortedFile &Port) {
          return Port.text().contains(Pair.split('=').first);
        }))
      Libraries.push_back(Pair.split('=').second);
  return Libraries;
}

/// Whether a comment on the line of \p Found, or alone above it, silences it.
static bool isSilenced(const Finding &Found, ArrayRef<StringRef> Lines) {
  const auto Silences = [&](StringRef Line) {
    SmallVector<StringRef> Words;
    SplitString(Line.split('#').second, Words, " \t\r,");
    return Words.size() >= 2 && Words[0] == "hipify-half:" &&
           Words[1] == "silence" &&
           (Words.size() == 2 || is_contained(Words, Found.Rule));
  };
  const StringRef Above = Found.Line > 1 ? Lines[Found.Line - 2].ltrim() : "";
  return Silences(Lines[Found.Line - 1]) ||
         (Above.starts_with("#") && Silences(Above));
}

static void adopt(PortResult Result, const PortSettings &Settings,
                  PortedFile &Port) {
  const auto Lines = to_vector(split(Port.Source, '\n'));
  erase_if(Result.Findings, [&](const Finding &Found) {
    return is_contained(Settings.SilencedRules, Found.Rule) ||
           isSilenced(Found, Lines);
  });
  Port.Summary = {.Path = Port.Path,
                  .ExactChanges = Result.ExactChanges,
                  .EmulatedChanges = Result.EmulatedChanges,
                  .Lines = static_cast<unsigned>(Port.Source.count('\n'))};
  Port.Summary.addFindings(Result.Findings, Port.Source);
  if (Result.Text != Port.Source)
    Port.Changed = std::move(Result.Text);
}

std::vector<PortedFile> portBuildFiles(const Plan &Planned, Snapshot &Files,
                                       ArrayRef<PortedFile> Sources,
                                       const PortSettings &Settings,
                                       ArrayRef<std::string> Gpus) {
  std::vector<PortedFile> Ports;
  std::vector<BuildFile> Texts;
  const bool HasBuildFiles = any_of(Planned.Jobs, [](const Job &Placed) {
    return Placed.From.Kind == InputKind::BuildFile;
  });
  if (!HasBuildFiles)
    return Ports;
  const bool NeedsHostHeaders = hostMayUseHalf(Sources);
  for (const Job &Placed : Planned.Jobs)
    if (Placed.From.Kind == InputKind::BuildFile) {
      const FileState &File = Files.read(Placed.From.Path);
      Ports.push_back(
          {.Path = Placed.From.Path, .Fault = File.Fault, .Source = File.Text});
      Texts.push_back({Placed.From.Path, File.Text});
      if (NeedsHostHeaders && !Placed.SupportRoot.empty())
        Texts.back().HostHeaders =
            relativePath(Placed.SupportRoot,
                         sys::path::parent_path(Placed.Output)) +
            joinPath(SupportFolder, "host");
    }
  std::vector<PortResult> Results = portBuildFiles(
      Texts,
      {renamedSources(Planned), Gpus, Settings.For.CudaVersion,
       Settings.For.CudaArch, addedLibraries(Sources, Files.db())},
      Files.db());
  for (auto [Port, Result, File] : zip_equal(Ports, Results, Texts)) {
    if (!File.HostHeaders.empty() &&
        StringRef(Result.Text).contains(File.HostHeaders))
      Port.SupportHeaders = {"host/hip/hip_bf16.h", "host/hip/hip_fp16.h"};
    adopt(std::move(Result), Settings, Port);
  }
  return Ports;
}

std::optional<unsigned> architectureOfBuild(const Plan &Planned,
                                            Snapshot &Files) {
  std::vector<BuildFile> Texts;
  for (const Job &Placed : Planned.Jobs)
    if (Placed.From.Kind == InputKind::BuildFile)
      Texts.push_back({Placed.From.Path, Files.read(Placed.From.Path).Text});
  return soleArchitecture(Texts, Files.db());
}

std::string noticeOfStaleBuild(const Plan &Planned) {
  const BuildOptions Options{.Renamed = renamedSources(Planned)};
  for (const Job &Placed : Planned.Jobs) {
    const Input &From = Placed.From;
    if (From.Kind != InputKind::OtherFile || Options.Renamed.empty() ||
        !buildSystemOf(From.Path))
      continue;
    // A file that cannot be read is reported later, when it is copied.
    if (const auto Text = expectedToOptional(readSource(From.Path));
        Text && namesRenamedSource({From.Path, *Text}, Options))
      return From.shown() + " names sources that are now .hip; " +
             (buildSystemOf(From.Path) == BuildSystem::Other
                  ? "change it, or add --keep-names"
                  : "add --build-files to port the build too, or --keep-names");
  }
  return "";
}

} // namespace hipify
