#include "index/Arms.h"
#include "database/VendorNames.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace hipify {

bool includesHipHeader(const Database &Db, const Outline &Shape,
                       const Branch &Arm) {
  for (uint32_t I = Arm.Opener + 1; I < endOf(Shape, Arm); ++I)
    if (Db.find<HipHeader>(Shape.Lines[I].Path))
      return true;
  return false;
}

/// Whether \p Arm itself includes a header of a language such as Metal, whose
/// `half` is not CUDA's.
static bool isForOtherLanguage(const Database &Db, const Outline &Shape,
                               const Branch &Arm) {
  for (uint32_t I = Arm.Opener + 1;
       I < endOf(Shape, Arm) && !Shape.Lines[I].Controls; ++I)
    if (Shape.Lines[I].Angled &&
        isListed(Db, ListId::OtherLanguages, Shape.Lines[I].Path))
      return true;
  return false;
}

/// Turns what each condition says by itself into which arm is taken.
static void chooseInTurn(MutableArrayRef<BranchState> Arms) {
  Verdict NoneYet{inEveryPass(Truth::Yes)};
  for (BranchState &Arm : Arms) {
    Verdict &Chosen = Arm.Chosen;
    for (const Pass Seen : AllPasses) {
      const Truth Alone = Chosen.Holds[Seen];
      Chosen.Holds[Seen] = std::min(NoneYet.Holds[Seen], Alone);
      NoneYet.Holds[Seen] = std::min(NoneYet.Holds[Seen], negation(Alone));
    }
    Chosen.TestsVendor = NoneYet.TestsVendor |= Chosen.TestsVendor;
    Chosen.TestsTarget = NoneYet.TestsTarget |= Chosen.TestsTarget;
  }
}

SmallVector<BranchState> judgeArms(const Database &Db, MacroTable &Macros,
                                   const Outline &Shape,
                                   ArrayRef<uint32_t> Arms) {
  const auto OtherLanguages = map_to_vector(Arms, [&](uint32_t Arm) {
    return isForOtherLanguage(Db, Shape, Shape.Branches[Arm]);
  });
  const auto Judge = [&](bool Ported) {
    SmallVector<BranchState> States(Arms.size());
    for (auto &&[Arm, State, IsOtherLanguage] :
         zip(Arms, States, OtherLanguages)) {
      const Branch &Bounds = Shape.Branches[Arm];
      State.KeepsCondition = !Ported;
      if (!Bounds.IsHeaderGuard)
        State.Chosen =
            Macros.evaluate(Shape.Lines[Bounds.Opener].Condition, Ported);
      if (IsOtherLanguage)
        State.Chosen.Holds = inEveryPass(Truth::No);
    }
    chooseInTurn(States);
    return States;
  };

  SmallVector<BranchState> Ported = Judge(true);
  if (!Ported.back().Chosen.TestsTarget)
    return Ported;
  // Porting the conditions must not take HIP away from an arm written for it.
  SmallVector<BranchState> AsWritten = Judge(false);
  for (auto &&[Arm, State, IfPorted] : zip(Arms, AsWritten, Ported)) {
    const Branch &Bounds = Shape.Branches[Arm];
    if (underCuda(State.Chosen.Holds) != Truth::No ||
        underHip(State.Chosen.Holds) != Truth::Yes)
      continue;
    // The project's own macro for AMD still leads there, and a build without
    // that macro must not get there by accident.
    IfPorted.NeedsPortedCondition =
        IfPorted.Chosen.Holds[HipDevice] == Truth::Maybe;
    if (IfPorted.NeedsPortedCondition)
      continue;
    const Verdict Alone =
        Macros.evaluate(Shape.Lines[Bounds.Opener].Condition, true);
    const bool AsksForAmd =
        Alone.TestsVendor && underCuda(Alone.Holds) != Truth::Yes;
    if (AsksForAmd || includesHipHeader(Db, Shape, Bounds)) {
      for (BranchState &Sibling : AsWritten)
        Sibling.Chosen.TestsVendor = true;
      return AsWritten;
    }
  }
  // An arm for an older CUDA stays off only if its condition is ported.
  for (auto &&[State, Unported] : zip(Ported, AsWritten))
    if (State.Chosen.Holds == inEveryPass(Truth::No) &&
        underHip(Unported.Chosen.Holds) != Truth::No)
      State.Chosen.TestsVendor = false;
  return Ported;
}

WrittenFor writtenFor(const Verdict &Chosen) {
  if (!Chosen.TestsVendor)
    return WrittenFor::Both;
  if (underHip(Chosen.Holds) == Truth::No)
    return WrittenFor::Nvidia;
  return underCuda(Chosen.Holds) == Truth::No ? WrittenFor::Amd
                                              : WrittenFor::Both;
}

} // namespace hipify
