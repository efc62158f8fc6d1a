#include "base/Parallel.h"
#include "llvm/Support/Threading.h"
#include <atomic>
#include <pthread.h>
#include <vector>

using namespace llvm;

namespace hipify {

unsigned threadCount(unsigned Threads) {
  return hardware_concurrency(Threads).compute_thread_count();
}

void forEachIndex(size_t Count, unsigned Threads,
                  function_ref<void(size_t)> Work) {
  std::atomic<size_t> Next = 0;
  auto Drain = [&] {
    for (size_t Index = Next++; Index < Count; Index = Next++)
      Work(Index);
  };
  const auto Run = [](void *Task) -> void * {
    (*static_cast<decltype(Drain) *>(Task))();
    return nullptr;
  };

  // LLVM's pool aborts where a thread cannot start. The caller is one of the
  // workers, so the work gets done with however many do.
  pthread_attr_t Settings;
  pthread_attr_init(&Settings);
  pthread_attr_setstacksize(&Settings, StackBytes);
  const size_t Wanted = std::min<size_t>(Count, threadCount(Threads));
  std::vector<pthread_t> Started;
  for (pthread_t Thread{};
       Started.size() + 1 < Wanted &&
       pthread_create(&Thread, &Settings, Run, &Drain) == 0;)
    Started.push_back(Thread);
  pthread_attr_destroy(&Settings);
  Drain();
  for (const pthread_t Thread : Started)
    pthread_join(Thread, nullptr);
}

} // namespace hipify
