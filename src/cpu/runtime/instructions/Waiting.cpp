// Instructions at which lanes or wavefronts wait.
//
// An AMD GPU never waits for a lane: a wavefront passes a barrier with
// whichever lanes are active. Lanes that should have been there owe a visit.
// Ending settles that debt; waiting for the others in turn is a deadlock in
// CUDA, and wrong results on the GPU.

#include "cpu/runtime/instructions/Instructions.h"

namespace hipify::cpu {

/// \p Awaited are the lanes for which the active ones wait at \p At.
static void settleDebts(const Site &At, Wave &Group, uint64_t Awaited,
                        const char *What) {
  if (Group.Debts.empty() && (Awaited & Group.Live & ~Group.Active) == 0)
    return;
  std::erase_if(Group.Debts, [&](const Wave::Debt &Owed) {
    return (Owed.Absent & Group.Live) == 0;
  });
  for (const Wave::Debt &Owed : Group.Debts)
    if ((Owed.Absent & Group.Active) != 0 && (Owed.Present & Awaited) != 0)
      stopAt(*Owed.At,
             "this call can never complete in " + Group.describe(Owed.Present) +
                 ", for " + Group.describe(Owed.Absent & Group.Active) +
                 " went to " + What + " at " + At.Location + " instead");
  const Wave::Debt New{&At, Group.Active & Awaited,
                       Awaited & Group.Live & ~Group.Active};
  if (New.Absent != 0 && std::ranges::none_of(Group.Debts, [&](auto &Owed) {
        return Owed.At == &At && Owed.Absent == New.Absent;
      }))
    Group.Debts.push_back(New);
}

/// Each lane names, among the 32 that it belongs to, those that must be here.
static void expect(const Site &At, Wave &Group) {
  if (Group.Active == Group.Live && Group.Debts.empty())
    return;
  const uint64_t Active = Group.Active;
  for (uint64_t Left = Active; Left != 0;) {
    const unsigned First = std::countr_zero(Left);
    const uint64_t Named =
        uint64_t{operand(At, Group.Lanes[First].Registers, 0)} << (First & 32);
    Group.Active = Active & Named;
    if (Group.Active != 0)
      settleDebts(At, Group, Named, "the warp call");
    Left &= ~Named & (Left - 1);
  }
  Group.Active = Active;
}

/// Lanes that were absent have waited here, and so are in step again.
static void rejoin(const Site & /*At*/, Wave &Group) {
  std::erase_if(Group.Debts, [&](const Wave::Debt &Owed) {
    return ((Owed.Absent | Owed.Present) & Group.Live & ~Group.Active) == 0;
  });
}

static void barrier(const Site &At, Wave &Group) {
  settleDebts(At, Group, ~uint64_t{0}, "the barrier");
  Group.State = Wave::Status::AtBarrier;
}

static void gridBarrier(const Site &At, Wave &Group) {
  if (!runningLaunch().IsCooperative)
    stopAt(At, "a grid's barrier can complete only in a cooperative launch");
  barrier(At, Group);
  Group.State = Wave::Status::AtGridBarrier;
}

/// To have come together is all that these ask for.
static void meet(const Site & /*At*/, Wave & /*Group*/) {}

static void sleep(const Site & /*At*/, Wave &Group) {
  Group.State = Wave::Status::Yields;
}

std::span<const Instruction> waitingInstructions() {
  static constexpr Instruction All[] = {
      acrossLanes<expect>("expect"),         acrossLanes<barrier>("s.barrier"),
      acrossLanes<gridBarrier>("grid_sync"), acrossLanes<meet>("meet"),
      acrossLanes<meet>("wave.barrier"),     acrossLanes<sleep>("s.sleep"),
      acrossLanes<rejoin>("rejoin"),
  };
  return All;
}

} // namespace hipify::cpu
