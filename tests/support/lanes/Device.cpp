//===- Device.cpp - An AMD GPU's wavefronts, on the CPU -------------------===//

#include "Device.h"

#include <cstdio>
#include <cstdlib>
#include <ucontext.h>

namespace lanes {

constexpr unsigned MaxThreads = 1024;
constexpr unsigned StackBytes = 128 * 1024;
constexpr unsigned Ended = ~0U;

namespace {

/// What __builtin_setjmp saves. Unlike swapcontext it makes no system call.
struct Context {
  void *Registers[5];
};

struct Thread {
  Context Saved;
  Position Place;
  unsigned Site;
  uint32_t Operand;
  bool HasFiber;
};

struct Wavefront {
  Meeting Current;
  bool AtBarrier;
};

} // namespace

// Static, as shared memory is, so that addresses fit 32 bits as on the GPU.
alignas(64) static char Stacks[MaxThreads][StackBytes];
static Thread Threads[MaxThreads];
static Wavefront Wavefronts[MaxThreads / 32];
static Context Scheduler;
static unsigned Running;
static const Kernel *RunningKernel;
static void **KernelArguments;

[[noreturn, gnu::noinline]] static void jumpTo(Context &Target) {
  __builtin_longjmp(Target.Registers, 1);
}

[[gnu::noinline]] static void yield() {
  if (__builtin_setjmp(Threads[Running].Saved.Registers) == 0)
    jumpTo(Scheduler);
}

/// A fiber serves the same thread of every block.
[[noreturn]] static void fiberMain() {
  for (;;) {
    RunningKernel->Launch(KernelArguments);
    Threads[Running].Site = Ended;
    yield();
  }
}

[[noreturn]] static void startFiber() {
  Threads[Running].HasFiber = true;
  ucontext_t Start;
  getcontext(&Start);
  Start.uc_stack = {Stacks[Running], 0, StackBytes};
  makecontext(&Start, fiberMain, 0);
  setcontext(&Start);
  fail("cannot start a fiber");
}

[[gnu::noinline]] static void resume(unsigned Index) {
  Running = Index;
  if (__builtin_setjmp(Scheduler.Registers) != 0)
    return;
  if (Threads[Index].HasFiber)
    jumpTo(Threads[Index].Saved);
  startFiber();
}

/// Runs the lanes at the earliest site. Returns false if all have ended.
static bool step(Meeting &Current, unsigned First, unsigned Count) {
  unsigned Earliest = Ended;
  for (unsigned Lane = 0; Lane < Count; ++Lane)
    if (Threads[First + Lane].Site < Earliest)
      Earliest = Threads[First + Lane].Site;
  if (Earliest == Ended)
    return false;

  Current = {};
  for (unsigned Lane = 0; Lane < Count; ++Lane) {
    if (Threads[First + Lane].Site != Earliest)
      continue;
    Current.Active |= uint64_t{1} << Lane;
    Current.Operands[Lane] = Threads[First + Lane].Operand;
  }
  for (unsigned Lane = 0; Lane < Count; ++Lane)
    if (Current.isActive(Lane))
      resume(First + Lane);
  return true;
}

/// Steps the wavefronts in turn, so that one may wait for another.
static void runBlock(unsigned Size) {
  for (bool Waiting = true; Waiting;) {
    for (Wavefront &Wave : Wavefronts)
      Wave.AtBarrier = false;
    for (bool Moved = true; Moved;) {
      Moved = Waiting = false;
      for (unsigned First = 0; First < Size; First += LanesPerWavefront) {
        Wavefront &Wave = Wavefronts[First / LanesPerWavefront];
        const unsigned Left = Size - First;
        if (Wave.AtBarrier)
          Waiting = true;
        else
          Moved |= step(Wave.Current, First,
                        Left < LanesPerWavefront ? Left : LanesPerWavefront);
      }
    }
  }
}

static unsigned volume(Dim3 Extent) { return Extent.X * Extent.Y * Extent.Z; }

static Dim3 indexIn(Dim3 Extent, unsigned Linear) {
  return {Linear % Extent.X, Linear / Extent.X % Extent.Y,
          Linear / Extent.X / Extent.Y};
}

void runGrid(const Kernel &Code, Dim3 Grid, Dim3 Block, void **Arguments) {
  if (volume(Block) > MaxThreads)
    fail("a block has more than 1024 threads");
  RunningKernel = &Code;
  KernelArguments = Arguments;
  for (unsigned BlockNumber = 0; BlockNumber < volume(Grid); ++BlockNumber) {
    for (unsigned I = 0; I < volume(Block); ++I) {
      Threads[I].Site = 0;
      Threads[I].Place = {Grid, Block, indexIn(Grid, BlockNumber),
                          indexIn(Block, I), I % LanesPerWavefront};
    }
    runBlock(volume(Block));
  }
}

const Position &position() { return Threads[Running].Place; }

const Meeting &meet(uint32_t Operand) {
  Threads[Running].Operand = Operand;
  yield();
  return Wavefronts[Running / LanesPerWavefront].Current;
}

void barrier() {
  meet(0);
  Wavefronts[Running / LanesPerWavefront].AtBarrier = true;
  meet(0);
}

void fail(const char *Message) {
  std::fprintf(stderr, "lane model: %s\n", Message);
  std::exit(EXIT_FAILURE);
}

void atSite(unsigned Site) { Threads[Running].Site = Site; }
void meetAtLoopTop() { meet(0); }

} // namespace lanes
