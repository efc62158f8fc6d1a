#include "cpu/runtime/Block.h"
#include "cpu/runtime/DeviceMemory.h"
#include "cpu/runtime/Sanitizer.h"
#include <algorithm>
#include <atomic>
#include <cstring>
#include <immintrin.h>
#include <sys/mman.h>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
__attribute__((
    visibility("default"),
    tls_model("initial-exec"))) __thread hipify::cpu::Context hipifyCpuContext;
}
// NOLINTEND(readability-identifier-naming)

namespace hipify::cpu {

static constexpr int64_t KernelDepth = 0x7ffe * CallDepthStep;
/// The odd part spreads the tops of the stacks over the cache's sets.
static constexpr uint64_t StackBytes = 1024 * 1024 + 3 * PageBytes + 192;
/// A wavefront lets the others run after this many parallel regions.
static constexpr unsigned StepsInATurn = 256;

/// Each guard page costs two of the 65,530 mappings that Linux gives a process.
static constexpr unsigned MostGuardPages = 8192;

[[gnu::tls_model("initial-exec")]] static thread_local BlockRunner *Running;

BlockRunner *BlockRunner::running() { return Running; }
const Context &runningContext() { return hipifyCpuContext; }
const Launch &runningLaunch() { return Running->launch(); }

std::string describe(Dim3 Index) {
  return "(" + std::to_string(Index.X) + ", " + std::to_string(Index.Y) + ", " +
         std::to_string(Index.Z) + ")";
}

static std::string inRunningBlock(bool WithThread) {
  std::string Text = "\n  in ";
  if (const Lane *Own = hipifyCpuContext.Running; WithThread)
    Text += "thread " +
            describe({Own->ThreadIndex[0], Own->ThreadIndex[1],
                      Own->ThreadIndex[2]}) +
            " of ";
  return Text + "block " + describe(hipifyCpuContext.BlockIndex) + " of " +
         readableName(*runningLaunch().Code);
}

void stopAt(const RuntimeCall &At, const std::string &Message) {
  stop(At.Location + (": " + Message) + inRunningBlock(/*WithThread=*/false));
}

void stopThreadAt(const RuntimeCall &At, const std::string &Message) {
  stop(At.Location + (": " + Message) + inRunningBlock(/*WithThread=*/true));
}

std::string BlockRunner::describeCulprit() const {
  // A work-item loop does not say which thread it is at, unless it is checked.
  if (Form == KernelForm::Thread || __asan_poison_memory_region)
    return inRunningBlock(/*WithThread=*/true);
  return inRunningBlock(/*WithThread=*/false) +
         "\n  -fsanitize=address names the thread";
}

bool BlockRunner::hasOverflowed(const void *Address,
                                uintptr_t StackPointer) const {
  const auto Fault = reinterpret_cast<uintptr_t>(Address);
  return Fault - StackPointer + PageBytes < 2 * PageBytes &&
         Fault - reinterpret_cast<uintptr_t>(Window) + 2 * WindowMargin <
             WindowBytes;
}

RaceDetector &BlockRunner::races() {
  if (!Races)
    Races = std::make_unique<RaceDetector>();
  return *Races;
}

void BlockRunner::noteWaveBarrier(const Wave &Group) {
  constexpr unsigned Lanes = RaceDetector::WarpLanes;
  if (Races && Group.Active >> Lanes != 0 && Group.Active << Lanes != 0)
    Races->join(Group.First / Lanes, 2);
}

static const RuntimeCall &callAt(int64_t Place) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return *reinterpret_cast<const RuntimeCall *>(Place & (CallDepthStep - 1));
}

std::string Wave::describe(uint64_t Mask) const {
  std::string Text = std::has_single_bit(Mask) ? "thread " : "threads ";
  while (Mask != 0) {
    const unsigned From = std::countr_zero(Mask);
    const unsigned Length = std::countr_one(Mask >> From);
    Text += std::to_string(First + From);
    if (Length > 1)
      Text += " to " + std::to_string(First + From + Length - 1);
    Mask &= Mask + (uint64_t{1} << From);
    if (Mask != 0)
      Text += ", ";
  }
  return Text;
}

static void switchFrom(Lane *Self) {
  asm volatile(HIPIFY_CPU_SWITCH_LANES("%%")
               : "+D"(Self)
               :
               : "memory", "cc", "rax", "rcx", "rdx", "rsi", "r8", "r9", "r10",
                 "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm1", "xmm2",
                 "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9",
                 "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15");
}

/// Not inlined, since a resting fiber may move to another thread of the host,
/// where the context has another address.
[[gnu::noinline]] static void runThread(Lane *Self) {
  hipifyCpuContext.Running = Self;
  hipifyCpuContext.Run(hipifyCpuContext.Arguments);
}

/// A fiber serves the same thread of every block, and rests at its end.
[[noreturn]] static void fiberMain(Lane *Self) {
  for (;;) {
    runThread(Self);
    *Self->Place = Ended;
    switchFrom(Self);
  }
}

/// Only the pages that are touched take memory.
static char *reserveWindow() {
  static_assert(StacksStart + (MaxThreads + 1) * StackBytes <= FramesStart);
  constexpr uint64_t Needed =
      FramesStart + uint64_t{MaxThreads} * MostFrameBytes;
  constexpr uint64_t Reserved = WindowMargin + WindowBytes + Needed;
  auto *Start = static_cast<char *>(
      mmap(nullptr, Reserved, PROT_NONE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
  char *Window =
      Start + WindowMargin +
      -reinterpret_cast<uintptr_t>(Start + WindowMargin) % WindowBytes;
  if (Start == MAP_FAILED ||
      mprotect(Window - WindowMargin, WindowMargin + Needed,
               PROT_READ | PROT_WRITE) != 0)
    stop(std::string("cannot reserve a block's memory: ") +
         std::strerror(errno) +
         "\n  Each block that runs at a time takes 6 GiB of addresses, which "
         "count against `ulimit -v` and `ulimit -d`");
  madvise(Window - WindowMargin, WindowMargin + Needed, MADV_NOHUGEPAGE);
  return Window;
}

BlockRunner::BlockRunner()
    : Threads(new Lane[MaxThreads]), Window(reserveWindow()) {
  startFiber(Scheduler, MaxThreads, schedulerMain);
  Host.Next = &Scheduler;
}

void BlockRunner::startFiber(Lane &Fiber, unsigned Stack,
                             void (*Main)(Lane *)) {
  static std::atomic<unsigned> GuardPages = 0;
  const uint64_t Bottom = StacksStart + Stack * StackBytes;
  if (GuardPages++ < MostGuardPages)
    mprotect(Window + (Bottom + PageBytes - 1) / PageBytes * PageBytes,
             PageBytes, PROT_NONE);
  // As if Main had been called from address 0.
  Fiber.StackPointer = Window + Bottom + StackBytes - 8;
  Fiber.ResumeAt = reinterpret_cast<void *>(Main);
  Fiber.Rbp = nullptr;
  Fiber.Depth = KernelDepth;
}

static void stepThrough(Dim3 Extent, Dim3 &Index) {
  if (++Index.X == Extent.X)
    Index = Index.Y + 1 == Extent.Y ? Dim3{0, 0, Index.Z + 1}
                                    : Dim3{0, Index.Y + 1, Index.Z};
}

void BlockRunner::arrangeLanes(Dim3 Block, unsigned Count) {
  for (; Form == KernelForm::Thread && StartedFibers < Count; ++StartedFibers)
    startFiber(Threads[StartedFibers], StartedFibers, fiberMain);
  const unsigned WaveSize = gpu().WaveSize;
  ThreadCount = Count;
  const size_t WaveCount = (Count + WaveSize - 1) / WaveSize;
  Waves.resize(std::max(Waves.size(), WaveCount));
  Used = {Waves.data(), WaveCount};
  Dim3 Index = {};
  unsigned Rank = 0;
  for (Wave &Group : Used) {
    Group.First = Rank;
    Group.Lanes = Threads + Rank;
    Group.Chained = 0;
    std::ranges::fill(Group.Places, Ended);
    for (uint16_t Number = 0; Number < WaveSize && Rank < Count; ++Number) {
      Lane &Thread = Threads[Rank++];
      Thread.Place = &Group.Places[Number];
      Thread.Number = Number;
      Thread.ThreadIndex[0] = Index.X;
      Thread.ThreadIndex[1] = Index.Y;
      Thread.ThreadIndex[2] = Index.Z;
      stepThrough(Block, Index);
    }
  }
}

static void markSharedBounds(char *Window, const Launch &What) {
  const Kernel &Code = *What.Code;
  __asan_poison_memory_region(Window - 4096, 4096 + FunctionSharedStart / 2);
  for (const Range Bounds :
       std::span(Code.SharedVariables, Code.SharedVariableCount))
    __asan_unpoison_memory_region(Window + Bounds.Start, Bounds.Bytes);
  __asan_unpoison_memory_region(Window + Code.DynamicSharedStart,
                                What.DynamicSharedBytes);
}

void BlockRunner::prepare(const Launch &What, uint64_t Id) {
  const Dim3 Grid = What.Grid, Block = What.Block;
  Current = &What;
  Context &Own = Saved;
  describeArena(Own);
  Own.Running = Threads;
  Own.Window = Window;
  Own.Run = What.Code->Run;
  Own.Arguments = reinterpret_cast<const char *>(What.Arguments.data());
  Own.DispatchId = Id;
  Own.DynamicSharedStart = What.Code->DynamicSharedStart;
  Own.Hidden.Blocks = Grid;
  Own.Hidden.BlockSize[0] = Own.Packet.BlockSize[0] = Block.X;
  Own.Hidden.BlockSize[1] = Own.Packet.BlockSize[1] = Block.Y;
  Own.Hidden.BlockSize[2] = Own.Packet.BlockSize[2] = Block.Z;
  Own.Hidden.Dimensions = Own.Packet.Dimensions = 3;
  Own.Hidden.DynamicSharedBytes = What.DynamicSharedBytes;
  Own.Packet.Threads = {Grid.X * Block.X, Grid.Y * Block.Y, Grid.Z * Block.Z};
  Own.Packet.SharedBytes = What.Code->SharedBytes + What.DynamicSharedBytes;
  Form = What.Code->Form;
  arrangeLanes(Block, Form == KernelForm::Block ? 1 : volume(Block));
  if (__asan_poison_memory_region)
    markSharedBounds(Window, What);
}

/// Runs the active lanes as fibers, each of which hands on to the next.
void BlockRunner::resumeFibers(Wave &Group) {
  if (Group.Chained != Group.Active) {
    Lane *Last = &Scheduler;
    for (const unsigned Number : LanesOf{Group.Active})
      Last = Last->Next = &Group.Lanes[Number];
    Last->Next = &Scheduler;
    Group.Chained = Group.Active;
  }
  Scheduler.Next = &Group.Lanes[std::countr_zero(Group.Active)];
  switchFrom(&Scheduler);
}

static uint64_t lanesAt(const Wave &Group, int64_t Place) {
  const __m256i Wanted = _mm256_set1_epi64x(Place);
  const auto *Places = reinterpret_cast<const __m256i *>(Group.Places);
  uint64_t Mask = 0;
  for (int Part = (std::bit_width(Group.Live) + 3) / 4; Part-- != 0;)
    Mask = Mask << 4 | _mm256_movemask_pd(_mm256_castsi256_pd(
                           _mm256_cmpeq_epi64(Places[Part], Wanted)));
  return Mask & Group.Live;
}

/// Makes the lanes at the earliest place the active ones, if any lane is left.
static void selectLanes(Wave &Group) {
  Group.Place = Ended;
  for (uint64_t Left = Group.Live; Left != 0;) {
    const int64_t Place = Group.Places[std::countr_zero(Left)];
    const uint64_t There = lanesAt(Group, Place);
    Left &= ~There;
    if (Place == Ended) {
      Group.Live &= ~There;
    } else if (Place < Group.Place) {
      Group.Place = Place;
      Group.Active = There;
    }
  }
}

/// Takes the active lanes through their parallel region, and selects the next.
[[gnu::always_inline]] inline void BlockRunner::runRegion(Wave &Group) {
  if (Form == KernelForm::Thread) {
    resumeFibers(Group);
    return selectLanes(Group);
  }
  WaveStep &Step = hipifyCpuContext.Step;
  Step.Active = Group.Active;
  Step.From = Group.Place;
  Step.CommonPlace = 0;
  Saved.Run(Saved.Arguments);
  Group.Place = Step.CommonPlace;
  if (Group.Place != 0 && Group.Active == Group.Live) [[likely]]
    return;
  for (const unsigned Number : LanesOf{Group.Place != 0 ? Group.Active : 0})
    Group.Places[Number] = Group.Place;
  selectLanes(Group);
}

/// Whether a loop will end cannot be known, so a block may spin only so long.
void BlockRunner::noteSpin(const Wave &Group, const RuntimeCall &At) {
  constexpr uint64_t StepsBetweenPauses = 64;
  if (++SpinSteps % StepsBetweenPauses != 0)
    return;
  if (SpinSteps == StepsBetweenPauses)
    SpinStart = std::chrono::steady_clock::now();
  if (std::chrono::steady_clock::now() - SpinStart < patience())
    return pause(Stop::Spins);
  std::string Message =
      "a loop that waits for memory to change has not ended in " +
      std::to_string(patience().count()) + " s, in " +
      Group.describe(Group.Active);
  if (const uint64_t Held = Group.Live & ~Group.Active)
    Message += "\n  The lanes of a wavefront run in step, so " +
               Group.describe(Held) + " cannot go on from " +
               callAt(Group.Places[std::countr_zero(Held)]).Location;
  stopAt(At, Message);
}

[[gnu::always_inline]] inline void BlockRunner::advance(Wave &Group) {
  Group.State = Wave::Status::Runs;
  hipifyCpuContext.Step = {
      .Lanes = Group.Lanes, .Rows = &Group, .First = Group.First};
  for (unsigned Step = 0;
       Step < StepsInATurn && Group.State == Wave::Status::Runs; ++Step) {
    runRegion(Group);
    if (Group.Place == Ended) {
      Group.Live = 0;
      return;
    }
    const RuntimeCall &At = callAt(Group.Place);
    if (At.ExpectedLanes != 0 && Group.mayMissLanes())
      checkExpectedLanes(At, Group);
    At.Execute(At, &Group);
    if ((At.Flags & Spins) == 0) {
      SpinSteps = 0;
    } else if (Group.State <= Wave::Status::Yields) {
      Group.State = Wave::Status::Yields;
      noteSpin(Group, At);
    }
  }
}

void BlockRunner::runWaves() {
  SpinSteps = 0;
  for (Wave &Group : Used) {
    const unsigned Count = std::min(gpu().WaveSize, ThreadCount - Group.First);
    Group.Active = Group.Live = ~uint64_t{0} >> (64 - Count);
    Group.State = Wave::Status::Runs;
    Group.Place = 0;
    Group.Missed.clear();
  }
  const auto Waits = [](const Wave &Group) {
    return Group.State >= Wave::Status::AtBarrier;
  };
  for (bool AnyLives = true; AnyLives;) {
    bool AllWait = true;
    AnyLives = false;
    for (Wave &Group : Used) {
      if (Group.Live != 0 && !Waits(Group))
        advance(Group);
      AnyLives |= Group.Live != 0;
      AllWait &= Group.Live == 0 || Waits(Group);
    }
    if (!AllWait)
      continue;
    // A barrier counts the wavefronts that have not ended.
    if (Current->IsCooperative &&
        std::ranges::count(Used, Wave::Status::AtGridBarrier, &Wave::State))
      pause(Stop::AtGridBarrier);
    if (Races)
      Races->join();
    for (Wave &Group : Used)
      Group.State = Wave::Status::Runs;
  }
}

/// Not inlined, for the same reason as runThread.
[[gnu::noinline]] void BlockRunner::runBlocks() {
  const Dim3 Grid = Current->Grid;
  Dim3 &Index = hipifyCpuContext.BlockIndex;
  for (Index = indexIn(Grid, NextRank); NextRank != EndRank; ++NextRank) {
    if (Races)
      Races->startBlock();
    if (Form == KernelForm::Block)
      Saved.Run(Saved.Arguments);
    else
      runWaves();
    stepThrough(Grid, Index);
  }
}

void BlockRunner::schedulerMain(Lane * /*Self*/) {
  for (BlockRunner &Own = *Running;; Own.pause(Stop::Ended))
    Own.runBlocks();
}

void BlockRunner::pause(Stop Why) {
  Reason = Why;
  Scheduler.Next = &Host;
  switchFrom(&Scheduler);
}

BlockRunner::Stop BlockRunner::proceed() {
  hipifyCpuContext = Saved;
  Running = this;
  switchFrom(&Host);
  Running = nullptr;
  Saved.BlockIndex = hipifyCpuContext.BlockIndex;
  return Reason;
}

} // namespace hipify::cpu
