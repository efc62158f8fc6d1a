#include "analysis/Analysis.h"
#include "analysis/FactKind.h"
#include "analysis/Inputs.h"
#include "analysis/Isolate.h"
#include "analysis/Model.h"
#include "analysis/Wire.h"

using namespace llvm;

namespace hipify {

static constexpr unsigned MegabytesAllowed = 400;

static void merge(FactsByFile &Into, const FactsByFile &More) {
  for (const auto &[Path, Types] : More)
    Into[Path].merge(Types);
}

/// The facts of both passes, under one set of macros.
static FactsByFile readBothPasses(ParseInputs &Inputs) {
  ParseResult Device = parse(Inputs, HipDevice);
  if (!Device.UnknownSpecifiers.empty()) {
    for (const std::string &Name : Device.UnknownSpecifiers)
      Inputs.Defines.push_back((Name + "=" + UnknownSpecifier).str());
    Device = parse(Inputs, HipDevice);
  }
  if (Device.HostPassDiffers)
    merge(Device.Facts, parse(Inputs, HipHost).Facts);
  return std::move(Device.Facts);
}

static FactsByFile read(ParseInputs &Inputs, ArrayRef<std::string> Options) {
  Inputs.Disk = visibleFiles(Inputs);
  FactsByFile Facts = readBothPasses(Inputs);
  if (Options.empty())
    return Facts;
  // The port must serve a build that sets them, but nothing is reported of it.
  append_range(Inputs.Defines, Options);
  FactsByFile Optional = readBothPasses(Inputs);
  for (auto &[Path, Types] : Optional)
    std::erase_if(Types.Facts,
                  [](const TypeFact &Fact) { return !isEdit(Fact.Kind); });
  merge(Facts, Optional);
  return Facts;
}

/// Writes or reads one fact.
static void transfer(auto &Wire, auto &Path, auto &Fact) {
  Wire(Path, Fact.Where, Fact.Kind, Fact.To, Fact.Anchor, Fact.Subject,
       Fact.Detail);
}

Expected<FactsByFile> analyze(const Unit &Source,
                              std::chrono::seconds TimeLimit) {
  ParseInputs Inputs = inputsOf(Source);
  const std::vector<std::string> Options = unsetFloatOptions(Source);
  Expected<std::string> Bytes =
      runIsolated({TimeLimit, MegabytesAllowed}, [&](raw_ostream &Out) {
        WireWriter Writer(Out);
        for (const auto &[Path, Types] : read(Inputs, Options))
          for (const TypeFact &Fact : Types.Facts)
            transfer(Writer, Path, Fact);
      });
  if (!Bytes)
    return Bytes.takeError();

  FactsByFile Facts;
  for (WireReader Reader(*Bytes); !Reader.atEnd();) {
    std::string Path;
    TypeFact Fact;
    transfer(Reader, Path, Fact);
    Facts[Path].Facts.insert(std::move(Fact));
  }
  return Facts;
}

} // namespace hipify
