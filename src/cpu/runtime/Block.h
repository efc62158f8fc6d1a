// Runs one block. Each thread runs alone until its next site.
// Of a wavefront's lanes, those at the earliest site then execute its
// instruction together, as the active lanes.

#ifndef HIPIFY_CPU_RUNTIME_BLOCK_H
#define HIPIFY_CPU_RUNTIME_BLOCK_H

#include "cpu/runtime/Grid.h"
#include <bit>
#include <chrono>
#include <span>

namespace hipify::cpu {

inline constexpr unsigned MaxThreads = 1024;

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
  struct Debt {
    const Site *At;
    uint64_t Present, Absent;
  };

  Lane *Lanes;
  /// The first lane's rank in the block.
  unsigned First;
  /// Active lanes execute the current site. Live ones have not ended.
  uint64_t Active, Live;
  /// The lanes whose Next fields form a chain.
  uint64_t Chained;
  Status State;
  std::vector<Debt> Debts;

  bool isActive(unsigned Number) const { return (Active >> Number & 1) != 0; }
  const Site &siteOf(unsigned Number) const;
  /// `threads 0 to 15 and 32`, for lanes of this wavefront.
  std::string describe(uint64_t Mask) const;
};

/// Holds the memory and the fibers for one block at a time. It is never freed.
class BlockRunner {
public:
  BlockRunner();

  /// Makes the calling thread of the host ready for blocks of \p What.
  void prepare(const Launch &What, uint64_t Id);
  void run(Dim3 BlockIndex);

private:
  void arrangeLanes(Dim3 Block, unsigned Count);
  void startFiber(Lane &Fiber, unsigned Stack);
  void resume(Wave &Group);
  void advance(Wave &Group);
  void noteSpin(const Wave &Group, const Site &At);

  Lane Scheduler;
  /// Runs kernels of KernelForm::Step, whose callees' variables must lie in the
  /// window too.
  Lane Stepper;
  int64_t StepperPlace = 0;
  KernelForm Form = KernelForm::Block;
  Lane *Threads;
  Wave Waves[MaxThreads / 32];
  std::span<Wave> Used;
  char *Window;
  unsigned ThreadCount = 0, StartedFibers = 0;
  uint64_t SpinSteps = 0;
  std::chrono::steady_clock::time_point SpinStart;
};

const Context &runningContext();

/// Stops the program, with the place in the source and in the grid.
[[noreturn]] void stopAt(const Site &At, const std::string &Message);

/// As stopAt, and names the thread that is running.
[[noreturn]] void stopThreadAt(const Site &At, const std::string &Message);

} // namespace hipify::cpu

#endif
