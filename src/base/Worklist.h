#ifndef HIPIFY_BASE_WORKLIST_H
#define HIPIFY_BASE_WORKLIST_H

#include "base/Parallel.h"
#include <condition_variable>
#include <mutex>
#include <vector>

namespace hipify {

/// Calls \p Work with each of \p Items and with a function that adds another,
/// on at most threadCount(Threads) threads, until no item is left.
template <typename Item>
void drainWorklist(std::vector<Item> Items, unsigned Threads, auto Work) {
  std::mutex Lock;
  std::condition_variable Changed;
  size_t Started = 0, Finished = 0;
  const auto Add = [&](Item New) {
    const std::scoped_lock Guard(Lock);
    Items.push_back(std::move(New));
    Changed.notify_one();
  };
  // Starting a thread on each of many cores would cost a small run too much.
  forEachIndex(Items.size() + 3, Threads, [&](size_t) {
    for (std::unique_lock Guard(Lock); Finished < Items.size();) {
      if (Started == Items.size()) {
        Changed.wait(Guard);
        continue;
      }
      const Item Next = std::move(Items[Started++]);
      Guard.unlock();
      Work(Next, Add);
      Guard.lock();
      ++Finished;
    }
    Changed.notify_all();
  });
}

} // namespace hipify

#endif
