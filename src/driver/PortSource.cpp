#include "driver/PortSource.h"
#include "database/Database.h"
#include "database/VendorNames.h"
#include "driver/Architectures.h"
#include "driver/CompilerOptions.h"
#include "driver/HostHeaders.h"
#include "driver/Overlay.h"
#include "driver/PortText.h"
#include "index/Outline.h"
#include "project/cache/Cache.h"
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
               const Settings &Chosen, const Database &Db)
      : Source(Source), Call(Call), Chosen(Chosen), Db(Db),
        Command(compilerCommand(Call)),
        Folder(joinPath(Call.Scratch,
                        "port-" + utohexstr(digestOfText(Source)))) {}

  Expected<std::vector<std::string>> run() {
    Expected<std::vector<unsigned>> Archs =
        architecturesOf(Call.Line, Chosen, Db);
    if (!Archs)
      return Archs.takeError();
    // Builds ask what nvcc would do with a file that does not exist.
    if (Call.Line.has("--dryrun")) {
      announce(Archs->front());
      return arguments(Archs->front(), joinPath(Folder, "overlay.yaml"));
    }
    Expected<Attempt> Best = choose(*Archs);
    if (!Best)
      return Best.takeError();
    announce(Best->Arch);
    if (Error Manual = report(*Best))
      return Manual;
    if (Best->Arch != Archs->front() && !Call.Line.has("--disable-warnings"))
      errs() << formatv(
          "hipify-nvcc: note: {0} is ported for sm_{1}, as newer ones leave "
          "manual work; if all sources must agree, put 'cuda-arch: sm_{1}' "
          "into {2}\n",
          printable(Source), Best->Arch / 10, SettingsFileName);
    return deliver(*Best);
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
    Attempt Best;
    for (const unsigned Arch : Archs) {
      Expected<Attempt> Next = attempt(Arch);
      if (!Next)
        return Next.takeError();
      const unsigned Left = Next->manualFindings();
      if (Left != 0 && isVerbose())
        errs() << formatv("#$ sm_{0} leaves {1} in {2}\n", Arch / 10,
                          counted(Left, "manual finding"), printable(Source));
      if (!Best.Files || Left < Best.manualFindings())
        Best = std::move(*Next);
      if (Left == 0 || none_of(Best.Ports, [](const PortedFile &Port) {
            return Port.Source.contains("__CUDA_ARCH");
          }))
        break;
    }
    return Best;
  }

  PortSettings portSettings(unsigned Arch) const {
    // The port is for this one compile, so the settings' style has no bearing.
    return {.For = {Chosen.target().CudaVersion, Arch,
                    Call.Tools.Against.HipVersion, Chosen.IgnoreAmdBranches,
                    /*KnowsAllMacros=*/true},
            .Porting = {.Arithmetic = Chosen.Arithmetic,
                        .Products = Chosen.Products,
                        .KeptNames = Chosen.porting().KeptNames},
            .SilencedRules = Chosen.Silence,
            .DatabaseId = databaseId(Chosen.Mappings),
            // The build tool has the other cores.
            .Threads = 1};
  }

  ProjectFlags projectFlags() const {
    ProjectFlags Flags;
    addCompilerFlags(Command, canonicalPath("."), Flags.Default);
    erase(Flags.Default.SystemDirs,
          canonicalPath(joinPath(Call.Toolkit, "include")));
    erase(Flags.Default.ForcedIncludes, DriverHeader);
    // It would make the port take the source for one that is HIP already.
    erase(Flags.Default.Defines, "__HIP_PLATFORM_AMD__");
    return Flags;
  }

  Expected<Attempt> attempt(unsigned Arch) const {
    Attempt Made{Arch, std::make_unique<Snapshot>(Db)};
    Made.Ports = portWithHeaders({canonicalName(Source)}, *Made.Files,
                                 projectFlags(), portSettings(Arch));
    if (const std::string &Fault = Made.Ports.front().Fault; !Fault.empty())
      return pathError(Source, Fault);
    Made.Names = namesOf(Made.Ports, Source, Command, *Made.Files);
    for (const FileName &Name : reverse(Made.Names))
      Made.Ports[Name.FileNumber].Summary.Path = Name.Spelling;
    for (PortedFile &Port : Made.Ports) {
      if (Chosen.excludes(Port.Path)) {
        Port.Changed.reset();
        Port.Summary.Findings.clear();
      } else if (!Port.Fault.empty()) {
        return pathError(Port.Path, Port.Fault);
      }
      erase_if(Port.Summary.Findings, [&](const Finding &Found) {
        return isListed(Db, "rules-that-clang-checks", Found.Rule);
      });
    }
    if (Made.manualFindings() != 0)
      if (Error Failure = dropSkippedFindings(Made))
        return Failure;
    return Made;
  }

  /// A port serves every setting of the project's macros, but this compile has
  /// one. Clang's preprocessor tells exactly which branches that takes.
  Error dropSkippedFindings(Attempt &Made) const {
    std::vector<std::string> Texts;
    for (const auto &[Number, Port] : enumerate(Made.Ports))
      Texts.push_back(markedPort(Port, Number));
    Expected<std::string> Overlay =
        writeOverlay(joinPath(Folder, "marked"), Made.Names, Made.Ports, Texts);
    if (!Overlay)
      return Overlay.takeError();
    std::set<std::pair<size_t, size_t>> Reached;
    for (const char *Side : {"--cuda-device-only", "--cuda-host-only"}) {
      std::vector<std::string> Probe = Command;
      append_range(Probe, arguments(Made.Arch, *Overlay));
      append_range(Probe, firstGpuAlone(Call.Tools));
      Probe.insert(Probe.end(), {Side, "-E", "-P", "-x", "hip", Source});
      const std::string Output = joinPath(Folder, std::string("marks") + Side);
      std::ignore = sys::fs::remove(Output);
      // It reads on after an error, which the compile itself will show.
      if (Error Failure = handleErrors(runCommand(Probe, false, Output),
                                       [](const FailedCommand &) {}))
        return Failure;
      const auto Text = MemoryBuffer::getFile(Output);
      if (!Text || (*Text)->getBuffer().empty())
        return Error::success();
      for (StringRef Line : split((*Text)->getBuffer(), '\n'))
        if (std::pair<size_t, size_t> Mark;
            Line.consume_front(FindingMark) &&
            !Line.consumeInteger(10, Mark.first) &&
            !Line.trim().getAsInteger(10, Mark.second))
          Reached.insert(Mark);
    }
    for (const auto &[FileNumber, Port] : enumerate(Made.Ports)) {
      std::vector<QuotedFinding> Kept;
      for (const auto &[Number, Found] : enumerate(Port.Summary.Findings))
        if (Found.Fidelity != Grade::Manual ||
            Reached.contains({FileNumber, Number}))
          Kept.push_back(Found);
      Port.Summary.Findings = std::move(Kept);
    }
    return Error::success();
  }

  /// nvcc would be silent about what is emulated, so only -v shows that.
  Error report(Attempt &Best) const {
    for (PortedFile &Port : Best.Ports) {
      if (!isVerbose())
        erase_if(Port.Summary.Findings, [](const Finding &Found) {
          return Found.Fidelity != Grade::Manual;
        });
      printFindings(errs(), Port.Summary, /*Fold=*/true);
    }
    const unsigned Left = Best.manualFindings();
    if (Left == 0)
      return Error::success();
    errs() << formatv("hipify-nvcc: {0} is not compiled: {1} for sm_{2}; mend "
                      "the code, or name the rule under 'silence' in {3}\n",
                      printable(Source), counted(Left, "manual finding"),
                      Best.Arch / 10, SettingsFileName);
    return make_error<FailedCommand>(1);
  }

  Expected<std::vector<std::string>> deliver(const Attempt &Best) const {
    const bool HostWarns =
        any_of(Call.Line.all("--compiler-options"),
               [](StringRef Word) { return Word.starts_with("-W"); });
    std::vector<std::string> Texts;
    Texts.reserve(Best.Ports.size());
    for (const PortedFile &Port : Best.Ports)
      Texts.push_back(numberedPort(Port, HostWarns));
    Expected<std::string> Overlay =
        writeOverlay(Folder, Best.Names, Best.Ports, Texts);
    if (!Overlay)
      return Overlay.takeError();
    std::vector<std::string> Words = arguments(Best.Arch, *Overlay);
    // Clang's depfile is that of the host's pass.
    if (any_of(Best.Ports, [&](const PortedFile &Port) {
          return includesByArchitecture(Best.Files->outline(Port.Path));
        }))
      for (const FileName &Name : drop_begin(Best.Names))
        addDependency(Name.Spelling, Words);
    return Words;
  }

  std::vector<std::string> arguments(unsigned Arch,
                                     const std::string &Overlay) const {
    std::vector<std::string> Words = {
        "-ivfsoverlay", Overlay, "-DHIPIFY_HALF_TARGET_ARCH=" + utostr(Arch),
        "-DHIPIFY_HALF_TARGET_VERSION=" +
            utostr(versionNumber(Chosen.target().CudaVersion)),
        // Clang would derive it from the options, and so from the scratch
        // folder's name.
        "-cuid=" + utohexstr(digestOfText(identity()))};
    if (!Chosen.Exclude.empty())
      Words.emplace_back("-DHIPIFY_HALF_ALLOW_UNPORTED");
    if (!Chosen.File.empty())
      addDependency(Chosen.File, Words);
    for (const std::string &Path : Chosen.Mappings)
      addDependency(Path, Words);
    return Words;
  }

  /// Tells this compile from the others of a program.
  std::string identity() const {
    std::string Text = canonicalPath(".") + " " + Source;
    for (const NvccArgument &Each : Call.Line.Arguments)
      if (!Each.Value.empty())
        Text += " " + Each.Value;
    return Text;
  }

  const std::string &Source;
  const Invocation &Call;
  const Settings &Chosen;
  const Database &Db;
  const std::vector<std::string> Command;
  const std::string Folder;
};

} // namespace

Expected<std::vector<std::string>> portSource(const std::string &Source,
                                              const Invocation &Call,
                                              const Settings &OfLine) {
  Expected<Settings> Chosen = settingsFor(Source);
  if (!Chosen)
    return Chosen.takeError();
  std::unique_ptr<Database> Own;
  if (Chosen->Mappings != OfLine.Mappings)
    if (Error Failure = Database::load(Chosen->Mappings).moveInto(Own))
      return Failure;
  return SourcePorter(Source, Call, *Chosen, Own ? *Own : Call.Db).run();
}

Expected<SourcePort> preparePort(const std::string &Source,
                                 const Invocation &Call,
                                 const Settings &OfLine) {
  SourcePort Port{.Revise = [](bool) { return false; }};
  if (Error Failure = portSource(Source, Call, OfLine).moveInto(Port.Arguments))
    return Failure;
  return Port;
}

} // namespace hipify
