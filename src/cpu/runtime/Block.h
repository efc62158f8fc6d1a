// Runs one block. Each thread runs alone through a parallel region, up to the
// next reconvergence point. Of a wavefront's lanes, those at the earliest point
// then execute its instruction together, as the active lanes.

#ifndef HIPIFY_CPU_RUNTIME_BLOCK_H
#define HIPIFY_CPU_RUNTIME_BLOCK_H

#include "cpu/runtime/Grid.h"
#include "cpu/runtime/Races.h"
#include <bit>
#include <chrono>
#include <span>

namespace hipify::cpu {

inline constexpr unsigned MaxThreads = 1024;
/// These bytes before a window are mapped too, since the GPU does not fault
/// outside shared memory.
inline constexpr uint64_t WindowMargin = 1 << 20;

/// The numbers of a mask's set bits, for a range-based loop.
struct LanesOf {
  uint64_t Mask;

  LanesOf begin() const { return *this; }
  static LanesOf end() { return {0}; }
  unsigned operator*() const { return std::countr_zero(Mask); }
  void operator++() { Mask &= Mask - 1; }
  bool operator==(const LanesOf &) const = default;
};

struct Wave : WaveRows {
  enum class Status : uint8_t { Runs, Yields, AtBarrier, AtGridBarrier };

  /// Lanes that went ahead without others for which CUDA would have waited.
  struct MissedSync {
    const RuntimeCall *At;
    uint64_t Present, Absent;
  };

  Lane *Lanes;
  /// The first lane's rank in the block.
  unsigned First;
  /// Active lanes execute the current instruction. Live ones have not ended.
  uint64_t Active, Live;
  /// Where the active lanes wait. Their Places may be out of date.
  int64_t Place;
  /// The lanes whose Next fields form a chain.
  uint64_t Chained;
  Status State;
  std::vector<MissedSync> Missed;

  bool mayMissLanes() const { return Active != Live || !Missed.empty(); }
  bool isActive(unsigned Number) const { return (Active >> Number & 1) != 0; }
  /// `threads 0 to 15 and 32`, for lanes of this wavefront.
  std::string describe(uint64_t Mask) const;
};

/// Each active lane names, among the 32 that it belongs to, those that must be
/// here too: by the call's ExpectedLanes, or else by its first operand.
void checkExpectedLanes(const RuntimeCall &At, Wave &Group);

/// Holds the memory and the fibers for one block at a time. It is never freed.
class BlockRunner {
public:
  enum class Stop : uint8_t { Ended, Spins, AtGridBarrier };

  BlockRunner();

  /// The one whose block this thread of the host is running, or null.
  static BlockRunner *running();

  void prepare(const Launch &What, uint64_t Id);
  /// Gives it the blocks from rank \p First up to \p End.
  void assign(uint64_t First, uint64_t End) { NextRank = First, EndRank = End; }
  /// Runs the blocks until they have ended, or one must wait for other blocks.
  /// Such a block must go on on the same thread of the host.
  Stop proceed();

  const Launch &launch() const { return *Current; }
  RaceDetector &races();
  /// Tells the race detector, if there is one, that \p Group has reconverged.
  void noteWaveBarrier(const Wave &Group);

  /// Whether a fault at \p Address means that a stack was too small.
  bool hasOverflowed(const void *Address, uintptr_t StackPointer) const;
  /// The last line of a fault's report: the block, and the thread if known.
  std::string describeCulprit() const;

private:
  [[noreturn]] static void schedulerMain(Lane *Self);
  void arrangeLanes(Dim3 Block, unsigned Count);
  void startFiber(Lane &Fiber, unsigned Stack, void (*Main)(Lane *));
  void runBlocks();
  void runWaves();
  void resumeFibers(Wave &Group);
  void runRegion(Wave &Group);
  void advance(Wave &Group);
  void noteSpin(const Wave &Group, const RuntimeCall &At);
  void pause(Stop Why);

  /// The scheduler is a fiber too, so that the variables of the kernels that it
  /// calls lie in the window, and so that it can leave a block for a while.
  Lane Host, Scheduler;
  /// What the thread's Context holds whenever this runner has the thread.
  Context Saved = {};
  const Launch *Current = nullptr;
  KernelForm Form = KernelForm::Block;
  Lane *Threads;
  std::vector<Wave> Waves;
  std::span<Wave> Used;
  char *Window;
  uint64_t NextRank = 0, EndRank = 0;
  Stop Reason = Stop::Ended;
  unsigned ThreadCount = 0, StartedFibers = 0;
  uint64_t SpinSteps = 0;
  std::chrono::steady_clock::time_point SpinStart;
  std::unique_ptr<RaceDetector> Races;
};

const Context &runningContext();

/// `(x, y, z)`.
std::string describe(Dim3 Index);

/// Stops the program, with the place in the source and in the grid.
[[noreturn]] void stopAt(const RuntimeCall &At, const std::string &Message);

/// As stopAt, and names the thread that is running.
[[noreturn]] void stopThreadAt(const RuntimeCall &At,
                               const std::string &Message);

} // namespace hipify::cpu

#endif
