#include "cpu/runtime/Races.h"
#include "cpu/runtime/Block.h"
#include <algorithm>

namespace hipify::cpu {

static unsigned runningRank() {
  const Context &Own = runningContext();
  const uint16_t *Index = Own.Running->ThreadIndex,
                 *Size = Own.Hidden.BlockSize;
  return (Index[2] * Size[1] + Index[1]) * Size[0] + Index[0];
}

static std::string describeThread(unsigned Rank) {
  return "thread " + describe(indexIn(runningLaunch().Block, Rank));
}

/// It is StacksStart or more for an address outside shared memory.
static uint64_t offsetOf(const char *Address) {
  return reinterpret_cast<uintptr_t>(Address) -
         reinterpret_cast<uintptr_t>(runningContext().Window);
}

template <class Clock> static void merge(Clock &Into, const Clock &From) {
  std::ranges::transform(Into, From, Into.begin(), std::ranges::max);
}

RaceDetector::RaceDetector() { join(); }

RaceDetector::Cell &RaceDetector::cell(uint64_t Offset) {
  const uint64_t Page = Offset / CellsInPage;
  if (Page >= Pages.size())
    Pages.resize(Page + 1);
  if (!Pages[Page])
    Pages[Page] = std::make_unique<Cell[]>(CellsInPage);
  return Pages[Page][Offset % CellsInPage];
}

RaceDetector::Access RaceDetector::now(const RuntimeCall *At,
                                       unsigned Flags) const {
  const unsigned Rank = runningRank(), Warp = Rank / WarpLanes;
  return {At, Clocks[Warp][Warp], Rank, Flags};
}

bool RaceDetector::conflicts(const Access &Old, const Access &New) const {
  // A volatile store may be a signal to an atomic access or a polling load.
  const auto Signals = [](const Access &To, const Access &From) {
    return (To.Flags & IsAtomic) && (From.Flags & (IsAtomic | Releases));
  };
  return Old.Time > Clocks[New.warp()][Old.warp()] && !Signals(Old, New) &&
         !Signals(New, Old);
}

void RaceDetector::check(uint64_t Offset, char Value, const Access &New) {
  Cell &Byte = cell(Offset);
  const bool IsWrite = (New.Flags & Writes) != 0;
  const auto Report = [&](const Access &Old, const std::string &Did,
                          const char *Why = "no barrier lies between") {
    stopAt(*New.At, "race in shared memory: " + describeThread(New.Thread) +
                        (IsWrite ? " writes" : " reads") + " what " +
                        describeThread(Old.Thread) + " " + Did + " at " +
                        Old.At->Location + ", and " + Why);
  };
  if (Byte.IsInFlight)
    Report(Byte.Write, "copies asynchronously",
           "that thread has not waited for its copy");

  const bool IsUpdate = IsWrite && (New.Flags & IsAtomic) != 0;
  const uint32_t Own = 1U << New.warp();
  if (conflicts(Byte.Write, New)) {
    // Warps that store the same value, such as a flag, do no harm.
    if (IsWrite && !IsUpdate && Value == Byte.Value) {
      Byte.Writers |= Own;
      return;
    }
    if (IsWrite || (Byte.Writers & Own) == 0)
      Report(Byte.Write, "wrote");
  }
  for (const Access &Old : Byte.Updates)
    if (conflicts(Old, New))
      Report(Old, "wrote");
  if (IsWrite)
    for (const Access &Old : Byte.Reads)
      if (conflicts(Old, New))
        Report(Old, "read");

  if (IsWrite && !IsUpdate) {
    Byte.Write = New;
    Byte.Writers = Own;
    Byte.Value = Value;
    return;
  }
  Access *Latest = IsUpdate ? Byte.Updates : Byte.Reads;
  if (Latest[0].warp() != New.warp())
    Latest[1] = Latest[0];
  Latest[0] = New;
}

void RaceDetector::access(const RuntimeCall &At, const char *Address,
                          uint64_t Bytes, unsigned Flags) {
  const Access New = now(&At, Flags);
  if (const uint64_t Offset = offsetOf(Address); Offset < StacksStart)
    for (uint64_t Next = 0; Next < Bytes; ++Next)
      check(Offset + Next, Address[Next], New);
  Clock &Own = Clocks[New.warp()];
  if (Flags & Acquires)
    if (const auto Found = Released.find(Address); Found != Released.end())
      merge(Own, Found->second);
  if (Flags & Releases) {
    merge(Released[Address], Own);
    ++Own[New.warp()];
  }
}

RaceDetector::Copies &RaceDetector::copiesOfThread() {
  return InFlight.try_emplace(runningRank(), 1).first->second;
}

void RaceDetector::startCopy(const RuntimeCall &At, const char *Address,
                             uint64_t Bytes) {
  const uint64_t Offset = offsetOf(Address);
  if (Offset >= StacksStart)
    return;
  const Access New = now(&At, Writes);
  for (uint64_t Next = 0; Next < Bytes; ++Next) {
    Cell &Byte = cell(Offset + Next);
    Byte.Write = New;
    Byte.IsInFlight = true;
  }
  copiesOfThread().back().push_back({Offset, Bytes});
}

void RaceDetector::commitCopies() { copiesOfThread().emplace_back(); }

void RaceDetector::awaitCopies(uint64_t Pending) {
  // To other warps a copy is a write that takes place now.
  const Access Done = now(nullptr, Writes);
  for (Copies &Own = copiesOfThread(); Own.size() > Pending + 1;
       Own.pop_front()) {
    for (const Range Copy : Own.front()) {
      for (uint64_t Next = 0; Next < Copy.Bytes; ++Next) {
        Cell &Byte = cell(Copy.Start + Next);
        Byte.IsInFlight = false;
        Byte.Write.Time = Done.Time;
      }
    }
  }
}

void RaceDetector::join(unsigned First, unsigned Count) {
  Clock Joined = {};
  for (unsigned Warp = First; Warp < First + Count; ++Warp)
    merge(Joined, Clocks[Warp]);
  for (unsigned Warp = First; Warp < First + Count; ++Warp) {
    Clocks[Warp] = Joined;
    ++Clocks[Warp][Warp];
  }
}

void RaceDetector::startBlock() {
  for (const auto &[Thread, Groups] : InFlight)
    for (const Group &Each : Groups)
      for (const Range Copy : Each)
        for (uint64_t Next = 0; Next < Copy.Bytes; ++Next)
          cell(Copy.Start + Next).IsInFlight = false;
  InFlight.clear();
  Released.clear();
  join();
}

} // namespace hipify::cpu
