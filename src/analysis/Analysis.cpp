#include "analysis/Analysis.h"
#include "analysis/FactKind.h"
#include "analysis/Inputs.h"
#include "analysis/Isolate.h"
#include "analysis/Model.h"
#include "analysis/Wire.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace hipify {

static constexpr unsigned MegabytesAllowed = 400;

static void merge(FactsByFile &Into, const FactsByFile &More) {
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
  if (Device.HostPassDiffers)
    merge(Device.Facts, parse(Inputs, HipHost).Facts);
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

/// Writes or reads one fact.
static void transfer(auto &Wire, auto &Path, auto &Fact) {
  Wire(Path, Fact.Where, Fact.Kind, Fact.To, Fact.Anchor, Fact.Subject,
       Fact.Detail);
}

Analysis::Analysis(const Unit &Source)
    : Inputs(std::make_unique<ParseInputs>(inputsOf(Source))) {}

Analysis::~Analysis() = default;

std::string Analysis::describeInputs() const {
  std::string Bytes;
  raw_string_ostream Out(Bytes);
  WireWriter Write(Out);
  const auto WriteAll = [&](ArrayRef<std::string> Texts) {
    Write(Texts.size());
    for_each(Texts, Write);
  };
  const auto Sorted = [](const auto &Map) {
    std::vector<std::string> Keys(Map.keys().begin(), Map.keys().end());
    sort(Keys);
    return Keys;
  };
  Write(Inputs->MainPath.str(), Inputs->For.CudaArch,
        Inputs->For.CudaVersion.getAsString(),
        Inputs->For.HipVersion.getAsString());
  for (const auto &List :
       {Inputs->IncludeDirs, Inputs->Defines, Inputs->Options,
        Sorted(Inputs->Libraries), Sorted(Inputs->VendorNames)})
    WriteAll(List);
  for (const auto &[Path, Text] : Inputs->Texts)
    Write(Path, Inputs->Files.lookup(Path), xxh3_64bits(Text));
  return Bytes;
}

Expected<std::string> Analysis::run(std::chrono::seconds TimeLimit) {
  return runIsolated({TimeLimit, MegabytesAllowed}, [&](raw_ostream &Out) {
    WireWriter Writer(Out);
    for (const auto &[Path, Types] : read(*Inputs))
      for (const TypeFact &Fact : Types.Facts)
        transfer(Writer, Path, Fact);
  });
}

FactsByFile Analysis::decode(StringRef Bytes) {
  FactsByFile Facts;
  for (WireReader Reader(Bytes); !Reader.atEnd();) {
    std::string Path;
    TypeFact Fact;
    transfer(Reader, Path, Fact);
    Facts[Path].Facts.insert(std::move(Fact));
  }
  return Facts;
}

} // namespace hipify
