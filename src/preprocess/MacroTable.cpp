#include "preprocess/MacroTable.h"
#include "database/VendorNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

std::optional<unsigned> guardValue(const Guard &Macro, const Target &For) {
  const unsigned Major = For.CudaVersion.getMajor();
  const unsigned Minor = For.CudaVersion.getMinor().value_or(0);
  switch (Macro.Value) {
  case GuardValue::One:
    return 1;
  case GuardValue::Architecture:
    return For.CudaArch;
  case GuardValue::Version:
    return (Major * 1000) + (Minor * 10);
  case GuardValue::VersionMajor:
    return Major;
  case GuardValue::VersionMinor:
    return Minor;
  case GuardValue::Unknown:
    break;
  }
  return std::nullopt;
}

const MacroDefinition *MacroTable::constant(StringRef Text) {
  MacroDefinition &Definition = Constants.emplace_back();
  if (!Text.empty())
    Definition.Body.push_back(Text.copy(Storage));
  return &Definition;
}

MacroTable::Entry MacroTable::predefined(const Guard &Macro) {
  const std::optional<unsigned> Value = guardValue(Macro, For);
  const MacroState Absent{Truth::No};
  const MacroState Present{Truth::Yes,
                           Value ? constant(utostr(*Value)) : nullptr};
  Entry Result{inEveryPass(Present)};
  if (Macro.DefinedOn == Platform::Amd)
    Result.States = {Absent, Absent, Present, Present};
  else if (Macro.DefinedOn == Platform::Nvidia)
    Result.States = {MacroState(), MacroState(), Absent, Absent};
  if (Macro.DevicePassOnly)
    Result.States[CudaHost] = Result.States[HipHost] = Absent;

  // Whether a header came before is not followed, except for versions.
  if (!Macro.Headers.empty() && Macro.Value == GuardValue::One)
    for (MacroState &State : Result.States)
      State = State.Defined == Truth::Yes ? MacroState() : State;
  Result.NeedsPort = Macro.DefinedOn == Platform::Cuda;
  Result.TestsTarget = Result.NeedsPort || Macro.DefinedOn == Platform::Both;
  Result.TestsVendor = !Result.TestsTarget;
  return Result;
}

MacroTable::Entry &MacroTable::entry(StringRef Name) {
  const auto [Found, IsNew] = Entries.try_emplace(Name);
  Entry &Result = Found->second;
  if (!IsNew)
    return Result;
  if (For.IgnoresAmdBranches && selectsAmdBranch(Db, Name))
    Result = {inEveryPass(MacroState{Truth::No})};
  else if (const auto *Macro = Db.find<Guard>(Name))
    Result = predefined(*Macro);
  else if (namesAmdBuild(Db, Name))
    Result = {.States = {{{Truth::No}, {Truth::No}, {}, {}}},
              .TestsVendor = true};
  return Result;
}

void MacroTable::defineByFlag(StringRef Text) {
  const auto [Name, Value] = Text.split('=');
  if (For.IgnoresAmdBranches && selectsAmdBranch(Db, Name))
    return;
  Entry &Macro = entry(Name);
  Macro.Likely = constant(Text.contains('=') ? Value : "1");
  for (MacroState &State : Macro.States)
    if (!Macro.TestsVendor || State.Defined != Truth::No)
      State = {Truth::Yes, Macro.Likely};
}

void MacroTable::setHeaderSeen(const Guard &Macro, bool Seen) {
  entry(Macro.Macro).States =
      Seen ? predefined(Macro).States : inEveryPass(MacroState{Truth::No});
}

void MacroTable::set(StringRef Name, const MacroDefinition *Definition,
                     const Verdict &Where) {
  const bool WasUnheardOf = !Entries.contains(Name) && !Db.find<Guard>(Name);
  Entry &Macro = entry(Name);
  if (Macro.NeedsPort) {
    if (!Definition || Where.Holds[HipDevice] != Truth::Yes)
      return;
    Macro.NeedsPort = false;
  }
  // A macro that the project derives from the platform is not passed by -D.
  if (WasUnheardOf && Definition && (Where.TestsVendor || Where.TestsTarget))
    Macro.States = inEveryPass(MacroState{Truth::No});
  Changes.emplace_back(Name, Macro.States);
  for (const Pass Seen : AllPasses)
    if (Where.Holds[Seen] != Truth::No)
      Macro.States[Seen] = {Definition ? Truth::Yes : Truth::No, Definition};
  if (Definition && underHip(Where.Holds) != Truth::No &&
      (!Macro.Likely || underCuda(Where.Holds) != Truth::No))
    Macro.Likely = Definition;
  Macro.TestsVendor |= Where.TestsVendor;
  Macro.TestsTarget |= Where.TestsTarget;
}

void MacroTable::leaveBranch(size_t Entered, const PerPass<Truth> &Taken) {
  if (!is_contained(Taken, Truth::Maybe))
    return;
  for (const auto &[Name, Before] : drop_begin(Changes, Entered)) {
    PerPass<MacroState> &Now = entry(Name).States;
    for (const Pass Seen : AllPasses) {
      if (Taken[Seen] != Truth::Maybe || Now[Seen] == Before[Seen])
        continue;
      const bool StaysDefined = Now[Seen].Defined == Before[Seen].Defined;
      Now[Seen] = {StaysDefined ? Now[Seen].Defined : Truth::Maybe};
    }
  }
}

/// Turns each test for a header that only NVIDIA has into one for NVIDIA.
static SmallVector<StringRef> withHeadersJudged(const Database &Db,
                                                ArrayRef<StringRef> Condition) {
  SmallVector<StringRef> Result;
  while (!Condition.empty()) {
    Result.push_back(Condition.consume_front());
    const auto *Close = Result.back() == "__has_include" &&
                                !Condition.empty() && Condition[0] == "("
                            ? find(Condition, ")")
                            : Condition.end();
    if (Close == Condition.end())
      continue;
    const std::string Path = join(Condition.begin() + 1, Close, "");
    const Header *Vendor = Db.findHeader(StringRef(Path).trim("<>\""));
    if (Vendor && Vendor->Fidelity == Grade::Manual) {
      Result.back() = "defined";
      Result.push_back("__HIP_PLATFORM_NVIDIA__");
      Condition = {Close + 1, Condition.end()};
    }
  }
  return Result;
}

Verdict MacroTable::evaluate(ArrayRef<StringRef> Written, bool Ported) {
  const SmallVector<StringRef> Condition = withHeadersJudged(Db, Written);
  Verdict Result;
  for (const Pass Seen : AllPasses) {
    bool Varies = false;
    Result.Holds[Seen] = evaluateCondition(Condition, [&](StringRef Name) {
      const Entry &Macro = entry(Name);
      Result.TestsVendor |= Macro.TestsVendor;
      Result.TestsTarget |= Macro.TestsTarget;
      Varies |= Macro.NeedsPort || !all_equal(Macro.States);
      if (Macro.NeedsPort && !Ported && Seen >= HipHost)
        return MacroState{Truth::No};
      return Macro.States[Seen];
    });
    if (Seen == CudaHost && !Varies) {
      Result.Holds.fill(Result.Holds[Seen]);
      break;
    }
  }
  return Result;
}

bool MacroTable::isDefinedForHip(StringRef Name) const {
  const auto Found = Entries.find(Name);
  return Found != Entries.end() && !Found->second.NeedsPort;
}

const MacroDefinition *MacroTable::likelyDefinition(StringRef Name) const {
  const auto Found = Entries.find(Name);
  return Found == Entries.end() ? nullptr : Found->second.Likely;
}

} // namespace hipify
