#include "driver/port/PortSource.h"
#include "database/Database.h"
#include "database/VendorNames.h"
#include "driver/Architectures.h"
#include "driver/jobs/CompilerOptions.h"
#include "driver/port/Overlay.h"
#include "driver/port/PortText.h"
#include "driver/toolkit/HostHeaders.h"
#include "index/Outline.h"
#include "project/CheckPhase.h"
#include "project/inputs/CompileFlags.h"
#include "report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {
namespace {

/// The ports of a source and its headers for one architecture.
struct Attempt {
  unsigned Arch = 0;
  std::unique_ptr<Snapshot> Files;
  std::vector<PortedFile> Ports;
  std::vector<FileName> Names;
  bool IsChecked = false;
  /// The findings as they were before a check that did not get through the
  /// source, and so may not have seen all that is reached.
  std::vector<FileReport> Unproven;

  unsigned manualFindings() const {
    unsigned Count = 0;
    for (const PortedFile &Port : Ports)
      Count += Port.Summary.manualFindings();
    return Count;
  }
};

} // namespace

/// Whether some include stands in a conditional that tests the architecture.
static bool includesByArchitecture(const Outline *File) {
  if (!File)
    return false;
  std::vector<bool> Open;
  for (const Outline::Line &Line : File->Lines) {
    if (Line.Kind == DirectiveKind::Include && is_contained(Open, true))
      return true;
    if (Line.Kind == DirectiveKind::Endif && !Open.empty())
      Open.pop_back();
    if (Line.Kind < DirectiveKind::If || Line.Kind > DirectiveKind::Else)
      continue;
    if (Open.empty() || File->Branches[Line.Controls].FirstArm == Line.Controls)
      Open.push_back(false);
    if (is_contained(Line.Condition, "__CUDA_ARCH__"))
      Open.back() = true;
  }
  return false;
}

static void addDependency(const std::string &Path,
                          std::vector<std::string> &Words) {
  Words.insert(Words.end(), {"-Xclang", "-fdepfile-entry=" + Path});
}

namespace {

class SourcePorter {
public:
  SourcePorter(const std::string &Source, const Invocation &Call,
               Settings Chosen, std::unique_ptr<Database> OwnDb)
      : Source(Source), Call(Call), Chosen(std::move(Chosen)),
        OwnDb(std::move(OwnDb)), Db(this->OwnDb ? *this->OwnDb : Call.Db),
        Command(compilerCommand(Call)),
        Folder(joinPath(Call.Scratch,
                        "port-" + utohexstr(digestOfText(Source)))) {}

  Expected<std::vector<std::string>> run() {
    Expected<std::vector<unsigned>> Archs =
        architecturesOf(Call.Line, Chosen, Db);
    if (!Archs)
      return Archs.takeError();
    if (isMistakenByOverlay(Source))
      return mistakenPath(Source);
    // Builds ask what nvcc would do with a file that does not exist.
    if (Call.Line.has("--dryrun")) {
      announce(Archs->front());
      return arguments(Archs->front());
    }
    if (Error Failure = choose(*Archs).moveInto(Best))
      return Failure;
    announce(Best.Arch);
    if (Error Manual = report())
      return Manual;
    if (Best.Arch != Archs->front() && !Call.Line.has("--disable-warnings"))
      errs() << formatv(
          "hipify-nvcc: note: {0} is ported for sm_{1}, as newer ones leave "
          "manual work; if all sources must agree, put 'cuda-arch: sm_{1}' "
          "into {2}\n",
          printable(Source), Best.Arch / 10, SettingsFileName);
    if (Expected<bool> IsNew = deliver(); !IsNew)
      return IsNew.takeError();
    std::vector<std::string> Words = arguments(Best.Arch);
    // Clang's depfile is that of the host's pass.
    if (any_of(Best.Ports, [&](const PortedFile &Port) {
          return includesByArchitecture(Best.Files->outline(Port.Path));
        }))
      for (const FileName &Name : drop_begin(Best.Names))
        addDependency(Name.Spelling, Words);
    return Words;
  }

  /// See SourcePort::Revise.
  Expected<bool> revise(bool Compiled) {
    Expected<bool> HasEscapes = noteEscapedHeaders();
    if (!HasEscapes)
      return HasEscapes;
    if (*HasEscapes) {
      const bool WasChecked = Best.IsChecked;
      if (Error Failure = attempt(Best.Arch).moveInto(Best))
        return Failure;
      if (WasChecked)
        check(Best);
      if (Error Manual = report())
        return Manual;
      if (Expected<bool> IsNew = deliver(); !IsNew || *IsNew)
        return IsNew;
    }
    if (Compiled) {
      for (auto &&[Port, Before] : zip(Best.Ports, Best.Unproven))
        Port.Summary = Before;
    } else {
      check(Best);
    }
    if (Error Manual = report())
      return Manual;
    return Compiled ? false : deliver();
  }

private:
  bool isVerbose() const {
    return Call.Line.has("--verbose") || Call.Line.has("--dryrun");
  }

  /// CMake reads the default architecture from such a line.
  void announce(unsigned Arch) const {
    if (isVerbose())
      errs() << formatv("#$ port {0} as sm_{1}, that is -arch compute_{1}\n",
                        printable(Source), Arch / 10);
  }

  /// The newest that leaves no manual work, or else that leaves the least.
  Expected<Attempt> choose(ArrayRef<unsigned> Archs) const {
    Attempt Least;
    for (const unsigned Arch : Archs) {
      Expected<Attempt> Next = attempt(Arch);
      if (!Next)
        return Next.takeError();
      const unsigned Left = Next->manualFindings();
      if (Left != 0 && isVerbose())
        errs() << formatv("#$ sm_{0} leaves {1} in {2}\n", Arch / 10,
                          counted(Left, "manual finding"), printable(Source));
      if (!Least.Files || Left < Least.manualFindings())
        Least = std::move(*Next);
      if (Left == 0 || none_of(Least.Ports, [](const PortedFile &Port) {
            return Port.Source.contains("__CUDA_ARCH");
          }))
        break;
    }
    return Least;
  }

  PortSettings portSettings(unsigned Arch) const {
    // The port is for this one compile, so the settings' style has no bearing.
    return {
        .For = {Chosen.target().CudaVersion, Arch,
                Call.Tools.Against.HipVersion, Chosen.IgnoreAmdBranches,
                /*KnowsAllMacros=*/true},
        .Porting = {.Arithmetic = Chosen.Arithmetic,
                    .Products = Chosen.Products,
                    .Gpus = Call.Tools.Gpus,
                    .KeptNames = Chosen.porting().KeptNames,
                    // A stored port has an older version's headers beside it.
                    .SupportPrefix = joinPath(Call.Toolkit, "include") + "/",
                    .RedirectsSupport = true},
        .SilencedRules = Chosen.Silence,
        // The build tool has the other cores.
        .Threads = 1};
  }

  ProjectFlags projectFlags() const {
    ProjectFlags Flags;
    addCompilerFlags(Command, canonicalPath("."), Flags.Default);
    for (const auto &[Variable, Option] :
         {std::pair{"CPATH", "-I"}, {"CPLUS_INCLUDE_PATH", "-isystem"}})
      if (const std::string Folders = environment(Variable); !Folders.empty())
        for (const StringRef Each : split(Folders, ':'))
          addCompilerFlags({Option, Each.empty() ? "." : Each.str()},
                           canonicalPath("."), Flags.Default);
    erase_if(Flags.Default.SystemDirs, [&](StringRef Each) {
      return isWithin(Each, canonicalPath(Call.Toolkit));
    });
    erase(Flags.Default.ForcedIncludes, DriverHeader);
    // It would make the port take the source for one that is HIP already.
    erase(Flags.Default.Defines, "__HIP_PLATFORM_AMD__");
    return Flags;
  }

  Expected<Attempt> attempt(unsigned Arch) const {
    Attempt Made{Arch, std::make_unique<Snapshot>(Db)};
    std::vector<std::string> Ported = {canonicalName(Source)};
    append_range(Ported, Escaped);
    Made.Ports = portWithHeaders(Ported, *Made.Files, projectFlags(),
                                 portSettings(Arch));
    if (const std::string &Fault = Made.Ports.front().Fault; !Fault.empty())
      return pathError(Source, Fault);
    Made.Names = namesOf(Made.Ports, Source, Command, Opened, *Made.Files);
    for (const FileName &Name : reverse(Made.Names))
      Made.Ports[Name.FileNumber].Summary.Path = Name.Spelling;
    for (PortedFile &Port : Made.Ports) {
      if (Chosen.excludes(Port.Path)) {
        Port.Changed.reset();
        Port.SourceLines.clear();
        Port.Summary.Findings.clear();
      } else if (!Port.Fault.empty()) {
        return pathError(Port.Path, Port.Fault);
      }
    }
    pinIncludes(Made.Ports, Made.Names);
    if (Made.manualFindings() != 0 || any_of(Made.Ports, hasDoubts)) {
      declareMissingNames(Made.Ports, Db);
      check(Made);
    }
    return Made;
  }

  /// A port serves every use of its code, but this build has one. Clang tells
  /// which findings that reaches, and what it needs fixed.
  void check(Attempt &Made) const {
    if (std::exchange(Made.IsChecked, true) || Call.Tools.Gpus.empty())
      return;
    std::vector<CheckedPort> Ports;
    for (PortedFile &Port : Made.Ports) {
      Ports.push_back({&Port, Port.Path, !Chosen.excludes(Port.Path), ""});
      Made.Unproven.push_back(Port.Summary);
    }
    std::vector<std::string> &Words = Ports.front().Command = Command;
    append_range(Words, definitions(Made.Arch));
    append_values(Words, "-x", "hip", Source);
    if (isVerbose())
      errs() << formatv("#$ check {0} as sm_{1}\n", printable(Source),
                        Made.Arch / 10);
    if (!checkPorts(Ports, {Call.Tools.Gpus, /*IsForOneBuild=*/true}, Db)
             .LeavesErrors)
      Made.Unproven.clear();
    for (PortedFile &Port : Made.Ports)
      if (Chosen.excludes(Port.Path))
        Port.Summary.Findings.clear();
  }

  static Error mistakenPath(StringRef Spelling) {
    return pathError(Spelling, "has '..' behind a link, and would be taken "
                               "for '" +
                                   overlayKey(Spelling) +
                                   "'; name its folder by the real path");
  }

  /// Compares what Clang has opened with what was ported, and returns whether
  /// it has read a header of the project's that has no port, or not by that
  /// name.
  Expected<bool> noteEscapedHeaders() {
    const auto List = MemoryBuffer::getFile(openedList());
    std::ignore = sys::fs::remove(openedList());
    StringSet<> Known;
    for (const FileName &Name : Best.Names)
      Known.insert(overlayKey(Name.Spelling));
    const BuildFlags Flags = projectFlags().Default;
    const size_t Before = Opened.size();
    StringSet<> Seen;
    for (const StringRef Spelling :
         split(List ? (*List)->getBuffer() : "", '\n')) {
      if (Spelling.empty() || !Seen.insert(Spelling).second ||
          is_contained(Opened, Spelling))
        continue;
      const bool IsMistaken = isMistakenByOverlay(Spelling);
      if (Known.contains(overlayKey(Spelling)) && IsMistaken)
        return mistakenPath(Spelling);
      if (Known.contains(overlayKey(Spelling)) ||
          !isProjectHeader(canonicalName(Spelling), Flags))
        continue;
      if (IsMistaken)
        return mistakenPath(Spelling);
      Opened.push_back(Spelling.str());
      if (none_of(Best.Ports, [&](const PortedFile &Port) {
            return sys::fs::equivalent(Port.Path, Spelling);
          }))
        Escaped.insert(canonicalName(Spelling));
    }
    return Opened.size() != Before;
  }

  bool isProjectHeader(StringRef Path, const BuildFlags &Flags) const {
    const auto Holds = [&](StringRef Each) { return isWithin(Path, Each); };
    if (any_of(Best.Ports, [&](const PortedFile &Port) {
          return sys::path::parent_path(Port.Path) ==
                 sys::path::parent_path(Path);
        }))
      return true;
    return any_of(concat<const std::string>(Flags.IncludeDirs, Flags.QuoteDirs,
                                            Flags.SystemDirs),
                  Holds) &&
           none_of(Flags.VendorDirs, Holds) &&
           !Holds(canonicalPath(Call.Toolkit)) &&
           !Holds(joinPath(canonicalPath(Call.Tools.Against.Root), "include"));
  }

  /// nvcc would be silent about what is emulated, so only -v shows that.
  Error report() {
    const unsigned Left = Best.manualFindings();
    for (PortedFile &Port : Best.Ports) {
      if (!isVerbose() || HasReported)
        erase_if(Port.Summary.Findings, [](const Finding &Found) {
          return Found.Fidelity != Grade::Manual;
        });
      printFindings(errs(), Port.Summary, /*Fold=*/true);
    }
    HasReported = true;
    if (Left == 0)
      return Error::success();
    errs() << formatv("hipify-nvcc: {0} is not compiled: {1} for sm_{2}; fix "
                      "the code, or name the rule under 'silence' in {3}\n",
                      printable(Source), counted(Left, "manual finding"),
                      Best.Arch / 10, SettingsFileName);
    return make_error<FailedCommand>(1);
  }

  /// Writes the overlay, and returns whether Clang will now read another text.
  Expected<bool> deliver() {
    const bool HostWarns =
        any_of(Call.Line.all("--compiler-options"),
               [](StringRef Word) { return Word.starts_with("-W"); });
    std::vector<std::string> Texts;
    Texts.reserve(Best.Ports.size());
    for (const PortedFile &Port : Best.Ports)
      Texts.push_back(numberedPort(Port, HostWarns));
    if (Error Failure =
            writeOverlay(overlayFile(), Best.Names, Best.Ports, Texts))
      return Failure;
    std::map<std::string, Digest> Shown;
    for (const FileName &Name : Best.Names)
      if (const PortedFile &Port = Best.Ports[Name.FileNumber]; Port.Changed)
        Shown[Name.Spelling] = digestOfText(*Port.Changed);
    return std::exchange(Delivered, Shown) != Shown;
  }

  std::string overlayFile() const { return joinPath(Folder, "overlay.yaml"); }
  std::string openedList() const { return joinPath(Folder, "opened"); }

  std::vector<std::string> definitions(unsigned Arch) const {
    std::vector<std::string> Words = {
        "-DHIPIFY_HALF_TARGET_ARCH=" + utostr(Arch),
        "-DHIPIFY_HALF_TARGET_VERSION=" +
            utostr(versionNumber(Chosen.target().CudaVersion))};
    if (!Chosen.Exclude.empty())
      Words.emplace_back("-DHIPIFY_HALF_ALLOW_UNPORTED");
    return Words;
  }

  std::vector<std::string> arguments(unsigned Arch) const {
    std::vector<std::string> Words = {"-ivfsoverlay", overlayFile()};
    append_range(Words, definitions(Arch));
    append_values(Words, "-Xclang", "-header-include-file", "-Xclang",
                  openedList());
    if (!Chosen.File.empty())
      addDependency(Chosen.File, Words);
    for (const std::string &Path : Chosen.Mappings)
      addDependency(Path, Words);
    return Words;
  }

  const std::string Source;
  const Invocation &Call;
  const Settings Chosen;
  /// For a source whose settings name other mappings than the line's.
  const std::unique_ptr<Database> OwnDb;
  const Database &Db;
  const std::vector<std::string> Command;
  const std::string Folder;
  Attempt Best;
  /// The headers that Clang has found unforeseen: as it spelled them, and the
  /// real paths of those that had no port.
  std::vector<std::string> Opened;
  std::set<std::string> Escaped;
  std::map<std::string, Digest> Delivered;
  bool HasReported = false;
};

} // namespace

Expected<SourcePort> preparePort(const std::string &Source,
                                 const Invocation &Call,
                                 const Settings &OfLine) {
  Expected<Settings> Chosen = settingsFor(Source);
  if (!Chosen)
    return Chosen.takeError();
  std::unique_ptr<Database> Own;
  if (Chosen->Mappings != OfLine.Mappings)
    if (Error Failure = Database::load(Chosen->Mappings).moveInto(Own))
      return Failure;
  const auto Porter = std::make_shared<SourcePorter>(
      Source, Call, std::move(*Chosen), std::move(Own));
  SourcePort Port{
      .Revise = [Porter](bool Compiled) { return Porter->revise(Compiled); }};
  if (Error Failure = Porter->run().moveInto(Port.Arguments))
    return Failure;
  return Port;
}

} // namespace hipify
