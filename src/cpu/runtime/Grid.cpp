#include "cpu/runtime/Grid.h"
#include "cpu/runtime/Block.h"
#include "cpu/runtime/DeviceMemory.h"
#include <algorithm>
#include <atomic>
#include <cfenv>
#include <condition_variable>
#include <mutex>
#include <sched.h>
#include <thread>
#include <utility>

namespace hipify::cpu {

using namespace std::chrono_literals;

/// More blocks than this share a thread only in a cooperative launch.
static constexpr uint64_t MostWaitingBlocks = 2048;

unsigned coreCount() {
  static const unsigned Count = [] {
    cpu_set_t Allowed;
    const bool IsKnown = sched_getaffinity(0, sizeof Allowed, &Allowed) == 0;
    return setting("HIPIFY_HALF_CPU_THREADS",
                   IsKnown ? CPU_COUNT(&Allowed)
                           : std::thread::hardware_concurrency());
  }();
  return Count;
}

bool startThread(std::function<void()> Main) {
  try {
    std::thread([Main = std::move(Main)] {
      // A thread inherits the float mode of the one that starts it.
      std::fesetenv(FE_DFL_ENV);
      Main();
    }).detach();
    return true;
  } catch (const std::system_error &) {
    return false;
  }
}

namespace {

/// Threads that help callers with their jobs. Programs do not link LLVM, whose
/// pool would otherwise serve.
class Pool {
public:
  /// Runs \p What here, and on up to \p Helpers other threads that are free.
  void run(uint64_t Helpers, const std::function<void()> &What) {
    if (Helpers == 0)
      return What();
    Job Own{What};
    std::unique_lock Held(Lock);
    while (Threads < Helpers && startThread([this] { serve(); }))
      ++Threads;
    Invitations.insert(Invitations.end(), Helpers, &Own);
    Held.unlock();
    for (uint64_t Helper = 0; Helper < Helpers; ++Helper)
      Invited.notify_one();
    What();
    Held.lock();
    std::erase(Invitations, &Own);
    Left.wait(Held, [&] { return Own.Helpers == 0; });
  }

private:
  struct Job {
    const std::function<void()> &Run;
    unsigned Helpers = 0;
  };

  [[noreturn]] void serve() {
    for (std::unique_lock Held(Lock);;) {
      Invited.wait(Held, [&] { return !Invitations.empty(); });
      Job &Taken = *Invitations.back();
      Invitations.pop_back();
      ++Taken.Helpers;
      Held.unlock();
      Taken.Run();
      Held.lock();
      if (--Taken.Helpers == 0)
        Left.notify_all();
    }
  }

  std::mutex Lock;
  std::condition_variable Invited, Left;
  std::vector<Job *> Invitations;
  uint64_t Threads = 0;
};

struct Printed {
  uint64_t Launch;
  Dim3 Block;
  std::FILE *To;
  std::string Text;
};

/// What all launches share.
struct Device {
  std::mutex Lock;
  std::vector<Printed> Output;
  std::vector<BlockRunner *> SpareRunners;
  std::atomic<uint64_t> Launches = 0;
};

struct RunningGrid {
  const Launch &What;
  const uint64_t Id = ++forever<Device>().Launches;
  const uint64_t Count = volume(What.Grid);
  /// Blocks start in their order, as on the GPU, so one may wait for an
  /// earlier.
  std::atomic<uint64_t> NextBlock = 0;

  // The grid's barrier, which counts the blocks that have not ended.
  std::mutex Lock;
  std::condition_variable Released;
  uint64_t Unfinished = Count, Waiting = 0;
  std::atomic<uint64_t> Round = 0;

  /// Returns the first round in which a block that has stopped so may go on.
  uint64_t arrive(BlockRunner::Stop Reason) {
    if (!What.IsCooperative || Reason == BlockRunner::Stop::Spins)
      return 0;
    const std::scoped_lock Held(Lock);
    const uint64_t Next = Round + 1;
    if (Reason == BlockRunner::Stop::Ended)
      --Unfinished;
    else
      ++Waiting;
    if (Waiting == Unfinished) {
      Waiting = 0;
      Round = Next;
      Released.notify_all();
    }
    return Next;
  }
};

/// Runs blocks on one thread of the host. A block that waits for others is set
/// aside, and goes on later on the same thread.
class BlockWorker {
public:
  explicit BlockWorker(RunningGrid &Grid)
      : Grid(Grid), Room(Grid.What.IsCooperative ? Grid.Count : 1) {}

  void run() {
    watchForFaults();
    for (startBlocks(); !Paused.empty(); startBlocks())
      resumeBlocks();
    auto &All = forever<Device>();
    const std::scoped_lock Held(All.Lock);
    All.SpareRunners.insert(All.SpareRunners.end(), Free.begin(), Free.end());
  }

private:
  struct PausedBlock {
    BlockRunner *Runner;
    uint64_t UntilRound;
  };

  BlockRunner *takeRunner() {
    auto &All = forever<Device>();
    std::unique_lock Held(All.Lock);
    std::vector<BlockRunner *> &From = Free.empty() ? All.SpareRunners : Free;
    BlockRunner *Taken = From.empty() ? nullptr : From.back();
    if (Taken)
      From.pop_back();
    Held.unlock();
    if (!Taken)
      Taken = new BlockRunner;
    Taken->prepare(Grid.What, Grid.Id);
    return Taken;
  }

  /// Returns whether \p Runner is free again.
  bool proceed(BlockRunner *Runner) {
    const BlockRunner::Stop Reason = Runner->proceed();
    const uint64_t Round = Grid.arrive(Reason);
    if (Reason != BlockRunner::Stop::Ended)
      Paused.push_back({Runner, Round});
    return Reason == BlockRunner::Stop::Ended;
  }

  void startBlocks() {
    // Blocks that cannot wait are taken many at a time, which is quicker.
    const uint64_t Batch =
        Grid.What.Code->Form != KernelForm::Block || Grid.What.IsCooperative
            ? 1
            : std::clamp<uint64_t>(Grid.Count / coreCount() / 16, 1, 256);
    BlockRunner *Runner = nullptr;
    while (Paused.size() < Room && Grid.NextBlock < Grid.Count) {
      const uint64_t First = Grid.NextBlock.fetch_add(Batch);
      if (First >= Grid.Count)
        break;
      if (!Runner)
        Runner = takeRunner();
      Runner->assign(First, std::min(First + Batch, Grid.Count));
      if (!proceed(Runner))
        Runner = nullptr;
      StalledSince.reset();
    }
    if (Runner)
      Free.push_back(Runner);
  }

  void resumeBlocks() {
    const uint64_t Round = Grid.Round;
    bool AnyRan = false;
    for (const PausedBlock Block : std::exchange(Paused, {})) {
      AnyRan |= Block.UntilRound <= Round;
      if (Block.UntilRound > Round)
        Paused.push_back(Block);
      else if (proceed(Block.Runner))
        Free.push_back(Block.Runner);
    }
    if (!AnyRan) {
      std::unique_lock Held(Grid.Lock);
      Grid.Released.wait(Held, [&] { return Grid.Round != Round; });
    } else if (Paused.size() == Room) {
      noteStall();
    } else if (Grid.Round == Round) {
      sched_yield();
    }
  }

  /// The blocks that spin may be waiting for ones that have not started.
  void noteStall() {
    const auto Now = std::chrono::steady_clock::now();
    if (Now - StalledSince.value_or(Now) > 10ms && Room < MostWaitingBlocks)
      Room *= 2;
    StalledSince = StalledSince.value_or(Now);
    sched_yield();
  }

  RunningGrid &Grid;
  /// How many blocks may be set aside.
  uint64_t Room;
  std::vector<PausedBlock> Paused;
  std::vector<BlockRunner *> Free;
  std::optional<std::chrono::steady_clock::time_point> StalledSince;
};

} // namespace

void runGrid(const Launch &What) {
  RunningGrid Grid{What};
  forever<Pool>().run(std::min<uint64_t>(Grid.Count, coreCount()) - 1,
                      [&] { BlockWorker(Grid).run(); });
  checkMargins(What);
}

void forEachInParallel(uint64_t Count,
                       const std::function<void(uint64_t)> &Work) {
  std::atomic<uint64_t> Next = 0;
  forever<Pool>().run(std::clamp<uint64_t>(Count, 1, coreCount()) - 1, [&] {
    for (uint64_t Index; (Index = Next++) < Count;)
      Work(Index);
  });
}

void printFromDevice(std::FILE *To, std::string Text) {
  auto &All = forever<Device>();
  const std::scoped_lock Held(All.Lock);
  const Context &Own = runningContext();
  All.Output.push_back({Own.DispatchId, Own.BlockIndex, To, std::move(Text)});
}

void flushDeviceOutput() {
  auto &All = forever<Device>();
  const std::scoped_lock Held(All.Lock);
  std::ranges::stable_sort(All.Output, {}, [](const Printed &Item) {
    return std::tuple(Item.Launch, Item.Block.Z, Item.Block.Y, Item.Block.X);
  });
  for (const Printed &Item : All.Output)
    std::fwrite(Item.Text.data(), 1, Item.Text.size(), Item.To);
  All.Output.clear();
}

} // namespace hipify::cpu
