#include "base/Parallel.h"
#include "index/Preprocessing.h"
#include "index/Unit.h"
#include "project/Phases.h"

using namespace llvm;

namespace hipify {

static std::vector<std::string> ownIncludes(const Unit &Source) {
  std::vector<std::string> Paths;
  for (const Directive &Line : Source.file().directives()) {
    const Token &Hash = Line.Tokens[0];
    if (Line.Kind != DirectiveKind::Include || !Source.isLive(Hash))
      continue;
    Included What = Source.preprocessing().Includes.lookup(Hash.Directive);
    if (What.Project)
      Paths.push_back(std::move(What.ProjectPath));
  }
  return Paths;
}

static LocalOptions optionsOf(const std::string &Path,
                              const PortSettings &Settings) {
  const auto Own = Settings.ByFile.find(Path);
  if (Own != Settings.ByFile.end())
    return Own->second;
  return {Settings.Porting, Settings.SilencedRules};
}

static PortedFile portFile(const std::string &Path, const SourceIndex &Index,
                           const PortSettings &Settings,
                           const LocalOptions &Options) {
  std::unique_ptr<Unit> Source;
  if (Error Refused = Unit::open(Path, Settings.For, Index).moveInto(Source))
    return {Path, toString(std::move(Refused))};
  PortResult Port = port(*Source, Options.Porting);
  const StringRef Text = Source->file().text();
  PortedFile Result{.Path = Path,
                    .Source = Text,
                    .Doubted = doubtsAbout(*Source),
                    .SupportHeaders = std::move(Port.SupportHeaders),
                    .LeftToIncluders = std::move(Port.LeftToIncluders),
                    .Summary = {.Path = Path,
                                .Renames = std::move(Port.Renames),
                                .ExactChanges = Port.ExactChanges,
                                .EmulatedChanges = Port.EmulatedChanges,
                                .Lines = Source->file().lineCount()},
                    .Silenced = Silence(Source->file(), Options.SilencedRules),
                    .Dependencies = Source->dependencies(),
                    .Includes = ownIncludes(*Source)};
  Result.Summary.addFindings(Result.Silenced.filter(std::move(Port.Findings)),
                             Text);
  if (Port.Text != Text) {
    Result.Changed = std::move(Port.Text);
    Result.SourceLines = std::move(Port.SourceLines);
  }
  return Result;
}

std::vector<PortedFile>
portFiles(ArrayRef<std::string> Paths, const SourceIndex &Index,
          const PortSettings &Settings,
          function_ref<void(size_t, PortOptions &)> Adjust) {
  std::vector<PortedFile> Ports(Paths.size());
  std::mutex Lock;
  size_t Done = 0;
  std::map<std::string, FragmentNeeds> Fragments;
  // A file that is included within braces cannot include headers itself. It is
  // ported first, so that its includers know which to add for it.
  for (const bool WithinBraces : {true, false}) {
    forEachIndex(Paths.size(), Settings.Threads, [&](size_t Number) {
      const std::string &Path = Paths[Number];
      if (Index.includersOf(Path).WithinBraces != WithinBraces)
        return;
      LocalOptions Options = optionsOf(Path, Settings);
      Options.Porting.Fragments = &Fragments;
      if (Adjust)
        Adjust(Number, Options.Porting);
      Ports[Number] = portFile(Path, Index, Settings, Options);
      Index.files().evict(Path);
      const std::scoped_lock Guard(Lock);
      if (Settings.Progress)
        Settings.Progress("porting", ++Done, Paths.size());
    });
    for (const PortedFile &Port : Ports)
      if (WithinBraces && !Port.Path.empty())
        Fragments[Port.Path] = Port.LeftToIncluders;
  }
  analyse(Ports, Index, Settings);
  return Ports;
}

std::vector<std::string> includedHeaders(ArrayRef<std::string> Sources,
                                         Snapshot &Files,
                                         const ProjectFlags &Flags,
                                         const PortSettings &Settings) {
  SourceIndex Index(Files, Sources, Flags);
  std::vector<std::vector<std::string>> Found(Sources.size());
  forEachIndex(Sources.size(), Settings.Threads, [&](size_t Number) {
    Found[Number] = inclusionsOf(Sources[Number], Settings.For, Index).Files;
  });
  std::set<std::string> Headers;
  for (const std::vector<std::string> &OfOne : Found)
    Headers.insert(OfOne.begin(), OfOne.end());
  return {Headers.begin(), Headers.end()};
}

std::vector<PortedFile> portWithHeaders(ArrayRef<std::string> Sources,
                                        Snapshot &Files,
                                        const ProjectFlags &Flags,
                                        const PortSettings &Settings) {
  std::vector<std::string> Paths = Sources;
  for (std::string &Header : includedHeaders(Sources, Files, Flags, Settings))
    if (!is_contained(Sources, Header))
      Paths.push_back(std::move(Header));
  SourceIndex Index(Files, Paths, Flags);
  Index.build(Settings.For, Settings.Threads);
  Files.seal();
  return portFiles(Paths, Index, Settings);
}

} // namespace hipify
