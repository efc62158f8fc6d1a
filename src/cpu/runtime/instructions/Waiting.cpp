// Instructions at which lanes or wavefronts wait.
//
// An AMD GPU never waits for a lane: a wavefront passes a barrier with
// whichever lanes are active. The absent lanes are noted. They may end, but if
// they go on to wait for the others elsewhere, that is a deadlock in CUDA, and
// gives wrong results on the GPU.

#include "cpu/runtime/instructions/Instructions.h"

namespace hipify::cpu {

/// \p Awaited are the lanes for which the active ones wait at \p At.
static void checkArrival(const RuntimeCall &At, Wave &Group, uint64_t Awaited,
                         const char *What) {
  if (Group.Missed.empty() && (Awaited & Group.Live & ~Group.Active) == 0)
    return;
  std::erase_if(Group.Missed, [&](const Wave::MissedSync &Earlier) {
    return (Earlier.Absent & Group.Live) == 0;
  });
  for (const Wave::MissedSync &Earlier : Group.Missed)
    if ((Earlier.Absent & Group.Active) != 0 &&
        (Earlier.Present & Awaited) != 0)
      stopAt(*Earlier.At, "this call can never complete in " +
                              Group.describe(Earlier.Present) + ", for " +
                              Group.describe(Earlier.Absent & Group.Active) +
                              " went to " + What + " at " + At.Location +
                              " instead");
  const Wave::MissedSync New{&At, Group.Active & Awaited,
                             Awaited & Group.Live & ~Group.Active};
  if (New.Absent != 0 && std::ranges::none_of(Group.Missed, [&](auto &Earlier) {
        return Earlier.At == &At && Earlier.Absent == New.Absent;
      }))
    Group.Missed.push_back(New);
}

void checkExpectedLanes(const RuntimeCall &At, Wave &Group) {
  const uint64_t Active = Group.Active;
  for (uint64_t Left = Active; Left != 0;) {
    const unsigned First = std::countr_zero(Left);
    const uint64_t Named =
        (At.ExpectedLanes != 0 ? At.ExpectedLanes : word(At, Group, First, 0))
        << (First & 32);
    Group.Active = Active & Named;
    if (Group.Active != 0)
      checkArrival(At, Group, Named, "the warp call");
    Left &= ~Named & (Left - 1);
  }
  Group.Active = Active;
}

static void expect(const RuntimeCall &At, Wave &Group) {
  if (Group.mayMissLanes())
    checkExpectedLanes(At, Group);
}

/// Lanes that were absent have waited here, and so are in step again.
static void rejoin(const RuntimeCall & /*At*/, Wave &Group) {
  std::erase_if(Group.Missed, [&](const Wave::MissedSync &Earlier) {
    return ((Earlier.Absent | Earlier.Present) & Group.Live & ~Group.Active) ==
           0;
  });
}

static void barrier(const RuntimeCall &At, Wave &Group) {
  if (Group.mayMissLanes())
    checkArrival(At, Group, ~uint64_t{0}, "the barrier");
  Group.State = Wave::Status::AtBarrier;
}

static void gridBarrier(const RuntimeCall &At, Wave &Group) {
  if (!runningLaunch().IsCooperative)
    stopAt(At, "a grid's barrier can complete only in a cooperative launch");
  barrier(At, Group);
  Group.State = Wave::Status::AtGridBarrier;
}

/// To have come together is all that this asks for.
static void reconverge(const RuntimeCall & /*At*/, Wave & /*Group*/) {}

static void waveBarrier(const RuntimeCall & /*At*/, Wave &Group) {
  BlockRunner::running()->noteWaveBarrier(Group);
}

static void sleep(const RuntimeCall & /*At*/, Wave &Group) {
  Group.State = Wave::Status::Yields;
}

std::span<const Instruction> waitingInstructions() {
  static constexpr Instruction All[] = {
      acrossLanes<expect>("expect"),
      acrossLanes<barrier>("s.barrier"),
      acrossLanes<gridBarrier>("grid_sync"),
      acrossLanes<reconverge>("reconverge"),
      acrossLanes<waveBarrier>("wave.barrier"),
      acrossLanes<sleep>("s.sleep"),
      acrossLanes<rejoin>("rejoin"),
  };
  return All;
}

} // namespace hipify::cpu
