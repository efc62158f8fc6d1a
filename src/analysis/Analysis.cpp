#include "analysis/Analysis.h"
#include "analysis/FactKind.h"
#include "analysis/Inputs.h"
#include "analysis/Stubs.h"
#include "base/Encoding.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace hipify {

void merge(FactsByFile &Into, const FactsByFile &More) {
  for (const auto &[Path, Types] : More)
    Into[Path].merge(Types);
}

/// Both passes, under one set of macros.
static ParseResult readBothPasses(ParseInputs &Inputs) {
  ParseResult Device = parse(Inputs, HipDevice);
  // Once a parse has met one it skips all bodies, which may hold more.
  for (unsigned Round = 0; Round < 2 && !Device.UnknownSpecifiers.empty();
       ++Round) {
    for (const std::string &Name : Device.UnknownSpecifiers)
      Inputs.Defines.push_back((Name + "=" + UnknownSpecifier).str());
    Inputs.MayRetry = Round == 0;
    Device = parse(Inputs, HipDevice);
  }
  if (Device.HostPassDiffers) {
    const SaveAndRestore Skipping(Inputs.SkipsDeviceCode,
                                  !Device.HostPassNeedsDeviceCode);
    merge(Device.Facts, parse(Inputs, HipHost).Facts);
  }
  return Device;
}

static FactsByFile read(ParseInputs &Inputs) {
  Inputs.Disk = visibleFiles(Inputs);
  ParseResult Widest = readBothPasses(Inputs);
  if (Inputs.Options.empty())
    return std::move(Widest.Facts);

  // The port must serve a build that sets them, but nothing is reported of it.
  size_t Reports = 0;
  for (auto &[Path, Types] : Widest.Facts)
    Reports += std::erase_if(
        Types.Facts, [](const TypeFact &Fact) { return !isEdit(Fact.Kind); });
  Inputs.Options.clear();
  if (Reports || Widest.OptionsHideCode)
    merge(Widest.Facts, readBothPasses(Inputs).Facts);
  return std::move(Widest.Facts);
}

static auto members(TokenSpan &Span) { return std::tie(Span.First, Span.Last); }

static auto members(TypeFact &Fact) {
  auto &[Where, Kind, To, Anchor, Subject, Detail] = Fact;
  return std::tie(Where, Kind, To, Anchor, Subject, Detail);
}

static auto members(TypeFacts &Types) { return std::tie(Types.Facts); }

Analysis::Analysis(const Unit &Source)
    : Inputs(std::make_unique<ParseInputs>(inputsOf(Source))) {}

Analysis::~Analysis() = default;

std::string Analysis::describeInputs() const {
  const auto Sorted = [](const StringSet<> &Words) {
    return std::set<std::string>(Words.keys().begin(), Words.keys().end());
  };
  const Target &For = Inputs->For;
  std::string Bytes =
      encode(Inputs->MainPath, For.CudaArch, For.IgnoresAmdBranches,
             For.CudaVersion.getAsString(), For.HipVersion.getAsString(),
             Inputs->IncludeDirs, Inputs->QuoteDirs, Inputs->ForcedIncludes,
             Inputs->Standard, Inputs->Defines, Inputs->Options,
             Sorted(Inputs->Libraries), Sorted(Inputs->VendorNames));
  for (const auto &[Path, File] : Inputs->Texts)
    Bytes += encode(Path, Inputs->Files.lookup(Path), File->Contents);
  return Bytes;
}

std::vector<std::string> Analysis::filesCovered() const {
  std::vector<std::string> Paths;
  for (const std::string &Path : make_first_range(Inputs->Texts))
    if (Inputs->Files.lookup(Path) == Coverage::Everything)
      Paths.push_back(Path);
  return Paths;
}

std::string Analysis::run() { return encode(read(*Inputs)); }

std::optional<FactsByFile> Analysis::factsIn(StringRef Bytes) {
  return decode<FactsByFile>(Bytes);
}

} // namespace hipify
