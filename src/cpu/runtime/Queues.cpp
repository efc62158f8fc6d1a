#include "cpu/runtime/Queues.h"
#include "cpu/runtime/Grid.h"
#include <algorithm>
#include <atomic>
#include <cfenv>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace hipify::cpu {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// How long work lies if nobody waits for it.
static constexpr Clock::duration LongestDelay = 50ms;
/// Past this many tasks in a stream, submitting waits, as it does on a GPU.
static constexpr size_t MostTasks = 4096;

struct Task {
  Work Run;
  bool CallsBack;
  std::shared_ptr<Queue> In;
  std::vector<Ticket> After;
  Moment Submitted;
  bool HasStarted = false, IsAwaited = false;
  std::optional<Moment> Finished;
};

static thread_local bool IsInCallback = false;

namespace {

struct Scheduler {
  using Guard = std::unique_lock<std::mutex>;

  std::mutex Lock;
  /// The program's threads wait for the first, and workers for the second.
  std::condition_variable Progressed, MayHaveWork;
  /// The queues that hold tasks.
  std::vector<Queue *> Busy;
  /// It shrinks while the program polls memory rather than waits.
  Clock::duration Delay = LongestDelay;
  /// What was submitted until then starts without delay.
  Moment Hurried;
  unsigned IdleWorkers = 0;
  /// When an idle worker looks for work of its own accord.
  Moment NextLook = Moment::max();
  std::atomic<unsigned> RunningCallbacks = 0;

  /// The last tasks of other queues that new work in \p Of must follow.
  std::vector<Ticket> implicitlyBefore(const Queue &Of) const {
    std::vector<Ticket> Found;
    for (const Queue *Other : Busy)
      if (Other->Order != Of.Order &&
          std::max(Other->Order, Of.Order) == Queue::Ordering::Blocking)
        Found.push_back(Other->Tasks.back());
    return Found;
  }

  static const Task *obstacleOf(const Task &Next) {
    for (const Ticket &Earlier : Next.After)
      if (!Earlier->Finished)
        return Earlier.get();
    return nullptr;
  }

  /// Runs the first task of \p From, in the float mode that a GPU starts with.
  void runFirst(Queue &From, Guard &Held) {
    const Ticket Next = From.Tasks.front();
    Next->HasStarted = true;
    if (Next->Run) {
      Held.unlock();
      std::fenv_t Mode;
      std::fegetenv(&Mode);
      std::fesetenv(FE_DFL_ENV);
      std::exchange(Next->Run, nullptr)();
      std::fesetenv(&Mode);
      Held.lock();
    }
    Next->Finished = Clock::now();
    Next->After.clear();
    From.Tasks.pop_front();
    if (From.Tasks.empty())
      std::erase(Busy, &From);
    Next->In.reset();
    Progressed.notify_all();
  }

  /// Sees that a worker looks for work at \p When, if not before.
  void callWorker(Moment When) {
    if (IdleWorkers == 0) {
      ++IdleWorkers;
      if (!startThread([this] { serve(); }))
        stop("cannot start a thread for a stream");
    } else if (When < NextLook) {
      NextLook = When;
      MayHaveWork.notify_one();
    }
  }

  Moment dueOf(const Task &Next) const {
    return Next.IsAwaited || Next.Submitted <= Hurried ? Moment::min()
                                                       : Next.Submitted + Delay;
  }

  /// Of the queues that can go on, the one whose task is due first.
  Queue *mostUrgent() const {
    Queue *Found = nullptr;
    for (Queue *Each : Busy)
      if (const Task &Next = *Each->Tasks.front();
          !Next.HasStarted && !obstacleOf(Next) &&
          (!Found || dueOf(Next) < dueOf(*Found->Tasks.front())))
        Found = Each;
    return Found;
  }

  [[noreturn]] void serve() {
    for (Guard Held(Lock);;) {
      Queue *From = mostUrgent();
      const Moment Now = Clock::now();
      const Moment Due = From ? dueOf(*From->Tasks.front()) : Moment::max();
      if (Due > Now) {
        // A task that ends elsewhere may free others, and tells no worker.
        NextLook = Busy.empty() ? Due : std::min(Due, Now + LongestDelay);
        MayHaveWork.wait_until(Held, NextLook);
        continue;
      }
      if (Due != Moment::min())
        Delay /= 2;
      // The task may wait for one of another stream.
      --IdleWorkers;
      NextLook = Moment::max();
      if (Busy.size() > 1)
        callWorker(Now);
      runFirst(*From, Held);
      ++IdleWorkers;
    }
  }

  void waitFor(const Task &Goal, Guard &Held) {
    if (IsInCallback)
      stop("a host function waits for the GPU, which HIP does not allow");
    Delay = LongestDelay;
    while (!Goal.Finished) {
      Task *Next = Goal.In->Tasks.front().get();
      while (const Task *Obstacle = obstacleOf(*Next))
        Next = Obstacle->In->Tasks.front().get();
      if (!Next->HasStarted && !Next->CallsBack) {
        runFirst(*Next->In, Held);
        continue;
      }
      if (!Next->HasStarted && !std::exchange(Next->IsAwaited, true))
        callWorker(Moment::min());
      if (Progressed.wait_for(Held, patience()) == std::cv_status::timeout &&
          RunningCallbacks != 0)
        warn("a host function has not returned in " +
             std::to_string(patience().count()) +
             " s; it may need a lock of the thread that waits for its stream");
    }
  }

  void hurry() {
    Hurried = Clock::now();
    callWorker(Hurried);
  }
};

} // namespace

Ticket enqueue(const std::shared_ptr<Queue> &To, Work What, bool CallsBack,
               Ticket After) {
  static const bool Blocks = isSwitchedOn("HIP_LAUNCH_BLOCKING");
  [[maybe_unused]] static const int Registered = std::atexit(waitForAllWork);
  auto &All = forever<Scheduler>();
  Scheduler::Guard Held(All.Lock);
  auto New = std::make_shared<Task>(Task{
      std::move(What), CallsBack, To, All.implicitlyBefore(*To), Clock::now()});
  if (After && !After->Finished)
    New->After.push_back(std::move(After));
  if (To->Tasks.empty())
    All.Busy.push_back(To.get());
  To->Tasks.push_back(New);
  if (!New->Run && To->Tasks.size() == 1 && New->After.empty())
    All.runFirst(*To, Held);
  else if (!Blocks)
    All.callWorker(New->Submitted + All.Delay);
  const Ticket Oldest = To->Tasks.size() > MostTasks ? To->Tasks[0] : nullptr;
  Held.unlock();
  if (Blocks || Oldest)
    waitFor(Blocks ? New : Oldest);
  return New;
}

void waitFor(const Ticket &Goal) {
  if (Goal) {
    auto &All = forever<Scheduler>();
    Scheduler::Guard Held(All.Lock);
    All.waitFor(*Goal, Held);
  }
  flushDeviceOutput();
}

void waitForAllWork() {
  auto &All = forever<Scheduler>();
  std::vector<Ticket> Last;
  // A host function that calls exit() would wait for itself.
  if (const std::scoped_lock Held(All.Lock); !IsInCallback)
    for (const Queue *Each : All.Busy)
      Last.push_back(Each->Tasks.back());
  // The latest stream first, so that one which misses an event shows it.
  std::ranges::sort(Last, std::greater(), &Task::Submitted);
  for (const Ticket &Goal : Last)
    waitFor(Goal);
  flushDeviceOutput();
}

/// The caller is likely to ask again at once, and the workers need its core.
static void afterPolling(bool IsDone) {
  if (IsDone)
    flushDeviceOutput();
  else
    std::this_thread::sleep_for(20us);
}

std::optional<Moment> poll(const Ticket &Goal) {
  auto &All = forever<Scheduler>();
  Scheduler::Guard Held(All.Lock);
  const std::optional<Moment> Finished = Goal ? Goal->Finished : Moment();
  if (!Finished)
    All.hurry();
  Held.unlock();
  afterPolling(Finished.has_value());
  return Finished;
}

bool isIdle(const Queue &Of) {
  auto &All = forever<Scheduler>();
  Scheduler::Guard Held(All.Lock);
  const bool IsIdle =
      Of.Tasks.empty() &&
      (Of.Order != Queue::Ordering::Legacy || All.implicitlyBefore(Of).empty());
  if (!IsIdle)
    All.hurry();
  Held.unlock();
  afterPolling(IsIdle);
  return IsIdle;
}

void callBack(const Work &Callback) {
  auto &All = forever<Scheduler>();
  flushDeviceOutput();
  ++All.RunningCallbacks;
  IsInCallback = true;
  Callback();
  IsInCallback = false;
  --All.RunningCallbacks;
}

} // namespace hipify::cpu
