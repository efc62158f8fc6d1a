// Makes one view of a header from those of several includers, so that one port
// serves them all.

#include "database/tables/Name.h"
#include "index/Preprocessing.h"

using namespace llvm;

namespace hipify {

static void join(Verdict &Into, const Verdict &Other) {
  for (const Pass Seen : AllPasses)
    if (Into.Holds[Seen] != Other.Holds[Seen])
      Into.Holds[Seen] = Truth::Maybe;
  Into.TestsVendor |= Other.TestsVendor;
  Into.TestsTarget |= Other.TestsTarget;
}

/// Whether an includer that sees a branch as \p Shared surely compiles it, for
/// a vendor that another includer keeps out of it.
static bool contradicts(const BranchState &Shared, const BranchState &Other) {
  return Other.For == WrittenFor::Nvidia &&
         underHip(Shared.Reached.Holds) == Truth::Yes;
}

/// Tells whether the two agree.
static bool join(BranchState &Into, const BranchState &Other) {
  // A branch that no compiler takes tells nothing about which vendor it is for.
  if (Other.Reached.Holds == inEveryPass(Truth::No) ||
      Into.Reached.Holds == inEveryPass(Truth::No)) {
    const bool KeepsOwn = Other.Reached.Holds == inEveryPass(Truth::No);
    const BranchState Dead = KeepsOwn ? Other : Into;
    Into = KeepsOwn ? Into : Other;
    if (Into.For == WrittenFor::Both) {
      join(Into.Reached, Dead.Reached);
      join(Into.Chosen, Dead.Chosen);
    }
    return true;
  }
  if (Into.For != Other.For) {
    if (Into.For != WrittenFor::Both && Other.For != WrittenFor::Both)
      return false;
    const bool IsShared = Into.For == WrittenFor::Both;
    const BranchState Shared = IsShared ? Into : Other;
    const BranchState ForOne = IsShared ? Other : Into;
    // Ported, it serves the one that compiles it; the other never does.
    // Otherwise only one of them has seen what the condition's macros mean.
    Into = contradicts(Shared, ForOne) ? Shared : ForOne;
    return true;
  }
  join(Into.Reached, Other.Reached);
  join(Into.Chosen, Other.Chosen);
  Into.KeepsCondition |= Other.KeepsCondition;
  Into.VersionHeaderSeen |= Other.VersionHeaderSeen;
  return true;
}

/// Whether \p Entry surely means something of the project's, and not CUDA's.
static bool isReplaced(const Preprocessing &View, const Name &Entry) {
  const auto Found = View.OwnNames.find(Entry.Cuda);
  return Found != View.OwnNames.end() &&
         any_of(Found->second, [](const OwnName &Declared) {
           return Declared.Kind != NameKind::Function &&
                  Declared.Namespace.empty() &&
                  Declared.Where.For == WrittenFor::Both &&
                  Declared.Where.Reached.Holds[HipDevice] == Truth::Yes;
         });
}

static bool meansCuda(const Preprocessing &View, const Name &Entry) {
  return (View.IsForNvcc || View.IncludesCuda) &&
         !View.OwnNames.contains(Entry.Cuda);
}

std::vector<IncluderConflict> joinIncluders(Preprocessing &Into,
                                            const Preprocessing &Other,
                                            const Outline &Own) {
  std::vector<IncluderConflict> Conflicts;
  for (uint32_t Arm = 0; Arm < Into.Branches.size(); ++Arm)
    if (!join(Into.Branches[Arm], Other.Branches[Arm]) && Arm)
      Conflicts.push_back({.Branch = Arm});
  for (const Name *Entry : Own.Used)
    if (Entry->Hip != Entry->Cuda &&
        ((isReplaced(Into, *Entry) && meansCuda(Other, *Entry)) ||
         (isReplaced(Other, *Entry) && meansCuda(Into, *Entry))))
      Conflicts.push_back({.Name = Entry->Cuda});

  Into.OwnNames.insert_range(Other.OwnNames);
  Into.IncludedLibraries.insert_range(Other.IncludedLibraries.keys());
  Into.UsedLibraries.insert_range(Other.UsedLibraries.keys());
  Into.OptionalHeaders.insert_range(Other.OptionalHeaders.keys());
  Into.AmdWarpSizes.insert_range(Other.AmdWarpSizes.keys());
  Into.IncludedWarpCalls.insert_range(Other.IncludedWarpCalls.keys());
  for (const auto &Header : make_early_inc_range(Into.HeadersForAmd))
    if (!Other.HeadersForAmd.contains(Header.getKey()))
      Into.HeadersForAmd.erase(Header.getKey());
  StringSet<> Known(from_range, Into.Dependencies);
  for (const std::string &Path : Other.Dependencies)
    if (Known.insert(Path).second)
      Into.Dependencies.push_back(Path);

  Into.IsForNvcc |= Other.IsForNvcc;
  Into.IncludesCuda |= Other.IncludesCuda;
  Into.IncludesHip &= Other.IncludesHip;
  // Other backends reach CUDA's headers through shared ones, in branches that
  // they never take.
  Into.BringsVendor = Into.IsForNvcc ? Into.BringsVendor || Other.BringsVendor
                                     : Into.BringsVendor && Other.BringsVendor;
  Into.SurelyIncludesVendor |= Other.SurelyIncludesVendor;
  Into.MayLackVendor |= Other.MayLackVendor;
  Into.SeesDeviceProperties |= Other.SeesDeviceProperties;
  Into.IncludesUnknown |= Other.IncludesUnknown;
  Into.SetsSwitch |= Other.SetsSwitch;
  Into.IsFragment |= Other.IsFragment;
  return Conflicts;
}

} // namespace hipify
