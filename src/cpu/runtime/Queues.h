// The work that streams hold, and the order in which it runs.
//
// Work starts as late as it may: when somebody waits for it, or else after a
// short delay. So a host or a stream that reads results without waiting for
// them reliably finds them missing, while a kernel and the host can still wait
// for each other through memory.

#ifndef HIPIFY_CPU_RUNTIME_QUEUES_H
#define HIPIFY_CPU_RUNTIME_QUEUES_H

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace hipify::cpu {

using Work = std::function<void()>;
using Moment = std::chrono::steady_clock::time_point;

struct Task;
/// Stands for a piece of work that was submitted. Null is work that is done.
using Ticket = std::shared_ptr<Task>;

struct Queue {
  /// The legacy stream and the blocking ones wait for each other.
  enum class Ordering : uint8_t { Legacy, Blocking, Independent } Order;
  std::deque<Ticket> Tasks;
};

/// Adds \p What to \p To, where it also waits for \p After. Work that calls the
/// program has \p CallsBack, and runs on none of the program's threads.
Ticket enqueue(const std::shared_ptr<Queue> &To, Work What,
               bool CallsBack = false, Ticket After = {});

/// Runs the work that \p Goal depends on, and no other.
void waitFor(const Ticket &Goal);
void waitForAllWork();

/// When \p Goal was finished. If it is not, all work starts without delay.
std::optional<Moment> poll(const Ticket &Goal);
/// As poll, for all that a new task in \p Of would wait for.
bool isIdle(const Queue &Of);

/// Runs \p Callback, a function of the program, from a task.
void callBack(const Work &Callback);

} // namespace hipify::cpu

#endif
