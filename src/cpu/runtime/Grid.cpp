#include "cpu/runtime/Grid.h"
#include "cpu/runtime/Block.h"
#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <sched.h>
#include <thread>

namespace hipify::cpu {

/// More threads than this are started only for a cooperative launch.
static constexpr uint64_t MostWaitingBlocks = 2048;

static unsigned coreCount() {
  static const unsigned Count = [] {
    cpu_set_t Allowed;
    const bool IsKnown = sched_getaffinity(0, sizeof Allowed, &Allowed) == 0;
    return setting("HIPIFY_HALF_CPU_THREADS",
                   IsKnown ? CPU_COUNT(&Allowed)
                           : std::thread::hardware_concurrency());
  }();
  return Count;
}

namespace {

/// Threads that help the caller with one job at a time. It can grow while the
/// job runs, which LLVM's pool cannot; and programs do not link LLVM.
class Pool {
public:
  /// Runs \p Job here, and on up to \p Helpers other threads.
  void run(uint64_t Helpers, const std::function<void()> &Job) {
    Current = &Job;
    invite(Helpers);
    Job();
    std::unique_lock Held(Lock);
    Invitations = 0;
    Idle.wait(Held, [&] { return Busy == 0; });
    Invitations = 0;
  }

  void invite(uint64_t Count) {
    const std::scoped_lock Held(Lock);
    for (Invitations += Count; Threads - Busy < Invitations; ++Threads)
      std::thread([this] { serve(); }).detach();
    while (Count-- != 0)
      Invited.notify_one();
  }

  uint64_t busy() const { return Busy; }

  /// Held by the thread whose job it is.
  std::mutex Owner;

private:
  [[noreturn]] void serve() {
    std::unique_lock Held(Lock);
    for (;;) {
      Invited.wait(Held, [&] { return Invitations != 0; });
      --Invitations;
      ++Busy;
      Held.unlock();
      (*Current)();
      Held.lock();
      if (--Busy == 0)
        Idle.notify_one();
    }
  }

  std::mutex Lock;
  std::condition_variable Invited, Idle;
  const std::function<void()> *Current = nullptr;
  uint64_t Threads = 0, Invitations = 0;
  std::atomic<uint64_t> Busy = 0;
};

struct Printed {
  Dim3 Block;
  std::FILE *To;
  std::string Text;
};

struct RunningGrid {
  const Launch *What = nullptr;
  uint64_t Id = 0;
  /// Blocks start in their order, as on the GPU, so one may wait for an
  /// earlier.
  std::atomic<uint64_t> NextBlock;

  std::mutex Lock;
  std::condition_variable Released;
  uint64_t Unfinished = 0, Waiting = 0, Round = 0;
  std::vector<Printed> Output;
  std::vector<BlockRunner *> SpareRunners;

  void releaseIfAllWait() {
    if (Waiting != Unfinished)
      return;
    Waiting = 0;
    ++Round;
    Released.notify_all();
  }
};

} // namespace

static BlockRunner &takeRunner(RunningGrid &Grid) {
  const std::scoped_lock Held(Grid.Lock);
  if (Grid.SpareRunners.empty())
    return *new BlockRunner;
  BlockRunner *Spare = Grid.SpareRunners.back();
  Grid.SpareRunners.pop_back();
  return *Spare;
}

static void runBlocks(RunningGrid &Grid) {
  const Launch &What = *Grid.What;
  const uint64_t Count = volume(What.Grid);
  // Blocks that cannot wait are taken many at a time, which is quicker.
  const uint64_t Batch =
      What.Code->Form != KernelForm::Block
          ? 1
          : std::clamp<uint64_t>(Count / coreCount() / 16, 1, 256);
  BlockRunner &Runner = takeRunner(Grid);
  Runner.prepare(What, Grid.Id);
  for (uint64_t First; (First = Grid.NextBlock.fetch_add(Batch)) < Count;) {
    for (uint64_t Rank = First; Rank < std::min(First + Batch, Count); ++Rank)
      Runner.run(indexIn(What.Grid, Rank));
    if (What.IsCooperative) {
      const std::scoped_lock Held(Grid.Lock);
      --Grid.Unfinished;
      Grid.releaseIfAllWait();
    }
  }
  const std::scoped_lock Held(Grid.Lock);
  Grid.SpareRunners.push_back(&Runner);
}

void runGrid(const Launch &What) {
  auto &Threads = forever<Pool>();
  auto &Grid = forever<RunningGrid>();
  const std::scoped_lock Held(Threads.Owner);
  Grid.What = &What;
  ++Grid.Id;
  Grid.NextBlock = 0;
  Grid.Unfinished = volume(What.Grid);
  Threads.run(std::min<uint64_t>(Grid.Unfinished, coreCount()) - 1,
              [&] { runBlocks(Grid); });
  flushDeviceOutput();
}

void forEachInParallel(uint64_t Count,
                       const std::function<void(uint64_t)> &Work) {
  auto &Threads = forever<Pool>();
  const std::scoped_lock Held(Threads.Owner);
  std::atomic<uint64_t> Next = 0;
  Threads.run(std::clamp<uint64_t>(Count, 1, coreCount()) - 1, [&] {
    for (uint64_t Index; (Index = Next++) < Count;)
      Work(Index);
  });
}

const Launch &runningLaunch() { return *forever<RunningGrid>().What; }

bool startAnotherBlock() {
  const auto &Grid = forever<RunningGrid>();
  auto &Threads = forever<Pool>();
  if (Grid.NextBlock >= volume(Grid.What->Grid) ||
      (!Grid.What->IsCooperative && Threads.busy() >= MostWaitingBlocks))
    return false;
  Threads.invite(1);
  return true;
}

void waitForGrid() {
  auto &Grid = forever<RunningGrid>();
  startAnotherBlock();
  std::unique_lock Held(Grid.Lock);
  const uint64_t Round = Grid.Round;
  ++Grid.Waiting;
  Grid.releaseIfAllWait();
  Grid.Released.wait(Held, [&] { return Grid.Round != Round; });
}

void printFromDevice(std::FILE *To, std::string Text) {
  auto &Grid = forever<RunningGrid>();
  const std::scoped_lock Held(Grid.Lock);
  Grid.Output.push_back({runningContext().BlockIndex, To, std::move(Text)});
}

void flushDeviceOutput() {
  auto &Grid = forever<RunningGrid>();
  const std::scoped_lock Held(Grid.Lock);
  std::ranges::stable_sort(Grid.Output, {}, [](const Printed &Item) {
    return std::tuple(Item.Block.Z, Item.Block.Y, Item.Block.X);
  });
  for (const Printed &Item : Grid.Output)
    std::fwrite(Item.Text.data(), 1, Item.Text.size(), Item.To);
  Grid.Output.clear();
}

} // namespace hipify::cpu
