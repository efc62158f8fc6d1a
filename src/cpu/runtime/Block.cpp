#include "cpu/runtime/Block.h"
#include <algorithm>
#include <csignal>
#include <cstring>
#include <cxxabi.h>
#include <immintrin.h>
#include <sched.h>
#include <sys/mman.h>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {
__attribute__((
    visibility("default"),
    tls_model("initial-exec"))) __thread hipify::cpu::Context hipifyCpuContext;
// Null unless the program has AddressSanitizer.
[[gnu::weak]] void __asan_poison_memory_region(const void *, size_t);
[[gnu::weak]] void __asan_unpoison_memory_region(const void *, size_t);
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

namespace hipify::cpu {

static constexpr int64_t KernelDepth = 0x7ffe * CallDepthStep;
/// The odd part spreads the tops of the stacks over the cache's sets.
static constexpr uint64_t StackBytes = 1024 * 1024 + 4096 + 192;
/// A wavefront lets the others run after this many sites.
static constexpr unsigned StepsInATurn = 256;

const Context &runningContext() { return hipifyCpuContext; }

static std::string inBrackets(uint32_t X, uint32_t Y, uint32_t Z) {
  return "(" + std::to_string(X) + ", " + std::to_string(Y) + ", " +
         std::to_string(Z) + ")";
}

static std::string runningBlock() {
  const Dim3 Block = hipifyCpuContext.BlockIndex;
  const char *Name = runningLaunch().Code->Name;
  const char *Readable = abi::__cxa_demangle(Name, nullptr, nullptr, nullptr);
  return "block " + inBrackets(Block.X, Block.Y, Block.Z) + " of " +
         (Readable && Name[0] == '_' ? Readable : Name);
}

void stopAt(const Site &At, const std::string &Message) {
  stop(std::string(At.Location) + ": " + Message + "\n  in " + runningBlock());
}

void stopThreadAt(const Site &At, const std::string &Message) {
  const uint16_t *Thread = hipifyCpuContext.Running->ThreadIndex;
  stop(std::string(At.Location) + ": " + Message + "\n  in thread " +
       inBrackets(Thread[0], Thread[1], Thread[2]) + " of " + runningBlock());
}

const Site &Wave::siteOf(unsigned Number) const {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return *reinterpret_cast<const Site *>(Places[Number] & (CallDepthStep - 1));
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

static void reportFault(int /*Signal*/, siginfo_t *Fault, void * /*Context*/) {
  // Returning repeats the access, now without this handler.
  if (hipifyCpuContext.Running)
    std::fprintf(stderr,
                 "on-cpu: error: memory access fault at %p\n  in %s\n"
                 "  -fsanitize=address finds the line\n",
                 Fault->si_addr, runningBlock().c_str());
}

static void watchForFaults() {
  struct sigaction Action = {};
  sigaction(SIGSEGV, nullptr, &Action);
  if (Action.sa_handler != SIG_DFL)
    return;
  Action.sa_sigaction = reportFault;
  Action.sa_flags = SA_SIGINFO | SA_RESETHAND;
  sigaction(SIGSEGV, &Action, nullptr);
}

/// Only the pages that are touched take memory. Shared memory has a margin on
/// both sides, since the GPU does not fault outside it.
static char *reserveWindow() {
  constexpr uint64_t Margin = 1 << 20;
  static_assert(StacksStart + (MaxThreads + 1) * StackBytes <= FramesStart);
  constexpr uint64_t Needed =
      FramesStart + uint64_t{MaxThreads} * MostFrameBytes;
  constexpr uint64_t Reserved = Margin + WindowBytes + Needed;
  auto *Start = static_cast<char *>(
      mmap(nullptr, Reserved, PROT_NONE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
  char *Window = Start + Margin +
                 -reinterpret_cast<uintptr_t>(Start + Margin) % WindowBytes;
  if (Start == MAP_FAILED ||
      mprotect(Window - Margin, Margin + Needed, PROT_READ | PROT_WRITE) != 0)
    stop(std::string("cannot reserve a block's memory: ") +
         std::strerror(errno));
  madvise(Window, Needed, MADV_NOHUGEPAGE);
  return Window;
}

BlockRunner::BlockRunner()
    : Threads(new Lane[MaxThreads]), Window(reserveWindow()) {
  startFiber(Stepper, MaxThreads);
  Stepper.Place = &StepperPlace;
  Stepper.Next = &Scheduler;
  watchForFaults();
}

void BlockRunner::startFiber(Lane &Fiber, unsigned Stack) {
  // As if fiberMain had been called from address 0.
  Fiber.StackPointer = Window + StacksStart + (Stack + 1) * StackBytes - 8;
  Fiber.ResumeAt = reinterpret_cast<void *>(fiberMain);
  Fiber.Rbp = nullptr;
  Fiber.Depth = KernelDepth;
}

void BlockRunner::arrangeLanes(Dim3 Block, unsigned Count) {
  for (; StartedFibers < Count; ++StartedFibers)
    startFiber(Threads[StartedFibers], StartedFibers);
  const unsigned WaveSize = gpu().WaveSize;
  ThreadCount = Count;
  Used = {Waves, (Count + WaveSize - 1) / WaveSize};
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
      if (++Index.X == Block.X)
        Index = Index.Y + 1 == Block.Y ? Dim3{0, 0, Index.Z + 1}
                                       : Dim3{0, Index.Y + 1, Index.Z};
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
  Context &Own = hipifyCpuContext;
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

/// Runs the active lanes. Those that are fibers each hand on to the next.
void BlockRunner::resume(Wave &Group) {
  if (Form == KernelForm::Step) {
    hipifyCpuContext.Step = {Group.Lanes, &Group, Group.Active,
                             Group.Places[std::countr_zero(Group.Active)],
                             Group.First};
    Scheduler.Next = &Stepper;
    switchFrom(&Scheduler);
    return;
  }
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

/// Makes the lanes at the earliest site the active ones, if any lane is left.
static void selectLanes(Wave &Group) {
  const int64_t FirstPlace = Group.Places[std::countr_zero(Group.Live)];
  if (lanesAt(Group, FirstPlace) == Group.Live) {
    Group.Active = Group.Live = FirstPlace == Ended ? 0 : Group.Live;
    return;
  }
  Group.Live &= ~lanesAt(Group, Ended);
  int64_t Earliest = Ended;
  for (const unsigned Number : LanesOf{Group.Live})
    Earliest = std::min(Earliest, Group.Places[Number]);
  Group.Active = lanesAt(Group, Earliest);
}

/// Whether a loop will end cannot be known, so a block may spin only so long.
void BlockRunner::noteSpin(const Wave &Group, const Site &At) {
  using namespace std::chrono;
  constexpr uint64_t StepsBetweenLooks = 512;
  if (++SpinSteps % StepsBetweenLooks != 0)
    return;
  const auto Now = steady_clock::now();
  if (SpinSteps == StepsBetweenLooks ||
      (Now - SpinStart > 10ms && startAnotherBlock()))
    SpinStart = Now;
  sched_yield();
  static const unsigned Limit = setting("HIPIFY_HALF_SPIN_SECONDS", 20);
  if (Now - SpinStart < seconds(Limit))
    return;
  std::string Message =
      "a loop that waits for memory to change has not ended in " +
      std::to_string(Limit) + " s, in " + Group.describe(Group.Active);
  if (const uint64_t Held = Group.Live & ~Group.Active)
    Message += "\n  The lanes of a wavefront run in step, so " +
               Group.describe(Held) + " cannot go on from " +
               Group.siteOf(std::countr_zero(Held)).Location;
  stopAt(At, Message);
}

void BlockRunner::advance(Wave &Group) {
  Group.State = Wave::Status::Runs;
  for (unsigned Step = 0;
       Step < StepsInATurn && Group.State == Wave::Status::Runs; ++Step) {
    resume(Group);
    selectLanes(Group);
    if (Group.Live == 0)
      return;
    const Site &At = Group.siteOf(std::countr_zero(Group.Active));
    At.Execute(At, &Group);
    if ((At.Flags & Spins) == 0) {
      SpinSteps = 0;
    } else if (Group.State <= Wave::Status::Yields) {
      Group.State = Wave::Status::Yields;
      noteSpin(Group, At);
    }
  }
}

void BlockRunner::run(Dim3 BlockIndex) {
  hipifyCpuContext.BlockIndex = BlockIndex;
  SpinSteps = 0;
  for (Wave &Group : Used) {
    const unsigned Count = std::min(gpu().WaveSize, ThreadCount - Group.First);
    Group.Active = Group.Live = ~uint64_t{0} >> (64 - Count);
    Group.State = Wave::Status::Runs;
    Group.Places[0] = 0;
    Group.Debts.clear();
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
    if (std::ranges::count(Used, Wave::Status::AtGridBarrier, &Wave::State))
      waitForGrid();
    for (Wave &Group : Used)
      Group.State = Wave::Status::Runs;
  }
  hipifyCpuContext.Running = nullptr;
}

} // namespace hipify::cpu
