#include "cli/RunSettings.h"
#include "cli/Flags.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

Settings RunSettings::over(Settings File) const {
  const auto Override = [&](StringRef Key, auto Member) {
    if (Given.contains(Key))
      File.*Member = FromLine.*Member;
  };
  Override("cuda-version", &Settings::CudaVersion);
  Override("cuda-arch", &Settings::CudaArch);
  Override("hip-version", &Settings::HipVersion);
  Override("style", &Settings::Spelling);
  Override("numerics", &Settings::Arithmetic);
  Override("tensor-cores", &Settings::Products);
  Override("only", &Settings::OnlyHalf);
  Override("ignore-amd-branches", &Settings::IgnoreAmdBranches);
  Override("roc", &Settings::Roc);
  Override("inline-support", &Settings::InlineSupport);
  Override("keep-names", &Settings::KeepNames);
  Override("rocm-path", &Settings::RocmPath);
  Override("offload-arch", &Settings::OffloadArchs);
  for (const auto List :
       {&Settings::IncludeDirs, &Settings::Defines, &Settings::Mappings,
        &Settings::Silence, &Settings::Whitelist})
    append_range(File.*List, FromLine.*List);
  return File;
}

/// A wrong value counts as none here, and is refused with the other flags.
static Settings settingsIn(const Flags &Given) {
  const auto Version = [](StringRef Text) -> std::optional<VersionTuple> {
    VersionTuple Parsed;
    if (Parsed.tryParse(Text))
      return std::nullopt;
    return VersionTuple(Parsed.getMajor(), Parsed.getMinor().value_or(0));
  };
  const auto Words = [](const Flags::List &Flag) {
    return std::vector<std::string>(Flag.begin(), Flag.end());
  };
  return {.CudaVersion = Version(Given.CudaVersion),
          .HipVersion = Version(Given.HipVersion),
          .CudaArch = parseCudaArch(Given.CudaArch),
          .Spelling = Given.Spelling,
          .Arithmetic = Given.Arithmetic,
          .Products = Given.Products,
          .OnlyHalf = Given.Only == RunsUnder::OnlyHalfToo,
          .InlineSupport = Given.InlineSupport,
          .KeepNames = Given.KeepNames,
          .IgnoreAmdBranches = Given.IgnoreAmdBranches,
          .Roc = Given.Roc,
          .IncludeDirs = Words(Given.IncludeDirs),
          .Defines = Words(Given.Defines),
          .Mappings = Words(Given.Mappings),
          .Exclude = Words(Given.Exclude),
          .Silence = Words(Given.Silence),
          .Whitelist = Words(Given.Whitelist),
          .RocmPath = Given.RocmPath,
          .OffloadArchs = Words(Given.OffloadArchs)};
}

static void setFlags(const Settings &Chosen, Flags &Given) {
  const auto Supply = [](cl::Option &Flag, StringRef Value) {
    if (!Flag.getNumOccurrences())
      Flag.addOccurrence(0, Flag.ArgStr, Value);
  };
  if (Chosen.CudaVersion)
    Supply(Given.CudaVersion, Chosen.CudaVersion->getAsString());
  if (Chosen.HipVersion)
    Supply(Given.HipVersion, Chosen.HipVersion->getAsString());
  if (Chosen.CudaArch)
    Supply(Given.CudaArch, "sm_" + std::to_string(*Chosen.CudaArch / 10));
  if (Chosen.SaysInlineSupport)
    Supply(Given.InlineSupport, Chosen.InlineSupport ? "true" : "false");
  Given.Spelling = Chosen.Spelling;
  Given.Arithmetic = Chosen.Arithmetic;
  Given.Products = Chosen.Products;
  Given.Only = Chosen.OnlyHalf ? RunsUnder::OnlyHalfToo : RunsUnder::FullPort;
  Given.KeepNames = Chosen.KeepNames;
  Given.IgnoreAmdBranches = Chosen.IgnoreAmdBranches;
  Given.RocmPath = Chosen.RocmPath;
  const auto Replace = [](Flags::List &Flag, ArrayRef<std::string> Words) {
    Flag.clear();
    for (const std::string &Word : Words)
      Flag.push_back(Word);
  };
  Replace(Given.IncludeDirs, Chosen.IncludeDirs);
  Replace(Given.Defines, Chosen.Defines);
  Replace(Given.Mappings, Chosen.Mappings);
  Replace(Given.Silence, Chosen.Silence);
  Replace(Given.OffloadArchs, Chosen.OffloadArchs);
}

Expected<RunSettings> applySettings(Flags &Given) {
  RunSettings Run{settingsIn(Given)};
  for (const auto &[Name, Flag] : cl::getRegisteredOptions())
    if (Flag->getNumOccurrences())
      Run.Given.emplace(Name);
  const bool HasPath = !Given.Inputs.empty() &&
                       Given.Inputs.front() != StandardInput &&
                       !isStream(Given.Inputs.front());
  Expected<Settings> File = settingsFor(HasPath ? Given.Inputs.front() : ".");
  if (!File)
    return File.takeError();
  Run.Applying = Run.over(std::move(*File));
  setFlags(Run.Applying, Given);
  return Run;
}

/// The key in which \p Local differs from the run, of those that one run can
/// have only one value of; or empty.
static StringRef clashOf(const Settings &Local, const Settings &Run) {
  const Target Own = Local.target(), Shared = Run.target();
  for (const auto &[Key, Agree] :
       {std::pair("cuda-version", Own.CudaVersion == Shared.CudaVersion),
        std::pair("cuda-arch", Own.CudaArch == Shared.CudaArch),
        std::pair("hip-version", Own.HipVersion == Shared.HipVersion),
        std::pair("ignore-amd-branches",
                  Local.IgnoreAmdBranches == Run.IgnoreAmdBranches),
        std::pair("roc", Local.Roc == Run.Roc),
        std::pair("keep-names", Local.KeepNames == Run.KeepNames),
        std::pair("mappings", Local.Mappings == Run.Mappings),
        std::pair("I", Local.IncludeDirs == Run.IncludeDirs),
        std::pair("D", Local.Defines == Run.Defines)})
    if (!Agree)
      return Key;
  return "";
}

static LocalOptions optionsOf(const Settings &Local, const Settings &Run,
                              PortOptions Porting) {
  const PortOptions Own = Local.porting();
  Porting.Spelling = Own.Spelling;
  Porting.Arithmetic = Own.Arithmetic;
  Porting.Products = Own.Products;
  Porting.OnlyHalf = Own.OnlyHalf;
  Porting.KeptNames = Own.KeptNames;
  if (Local.InlineSupport != Run.InlineSupport)
    Porting.InlineSupport = Own.InlineSupport;
  return {std::move(Porting), Local.Silence};
}

Error applyLocalSettings(const RunSettings &Run, std::vector<Input> &Inputs,
                         PortSettings &Ports, std::set<std::string> &Files) {
  StringMap<Settings> ByFolder;
  if (!Run.Applying.File.empty())
    Files.insert(Run.Applying.File);
  std::vector<Input> Kept;
  for (Input &Each : Inputs) {
    const StringRef Folder = sys::path::parent_path(Each.Path);
    const bool IsStream = Each.Spelling == StandardInput || isStream(Each.Path);
    // Settings within an excluded folder do not bring it back.
    if (!IsStream && Run.Applying.excludes(Each.Path))
      continue;
    const auto [Entry, IsNew] = ByFolder.try_emplace(Folder, Run.Applying);
    Settings &Local = Entry->second;
    if (IsNew && !IsStream && findSettingsFile(Folder) != Run.Applying.File) {
      Expected<Settings> File = settingsFor(Folder);
      if (!File)
        return File.takeError();
      Local = Run.over(std::move(*File));
    }
    if (!Local.File.empty())
      Files.insert(Local.File);
    if (!IsStream && Local.excludes(Each.Path))
      continue;
    if (Local.File != Run.Applying.File && Each.Kind == InputKind::Source) {
      if (const StringRef Key = clashOf(Local, Run.Applying); !Key.empty())
        return pathError(Each.Spelling,
                         "its settings differ in '" + Key +
                             "' from those of the first input; port it in a "
                             "run of its own");
      Ports.ByFile[Each.Path] = optionsOf(Local, Run.Applying, Ports.Porting);
    }
    Kept.push_back(std::move(Each));
  }
  Inputs = std::move(Kept);
  return Error::success();
}

} // namespace hipify
