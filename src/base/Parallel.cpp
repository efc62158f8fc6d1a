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
  const auto Drain = [&] {
    for (size_t Index = Next++; Index < Count; Index = Next++)
      Work(Index);
  };
  const size_t Wanted = std::min<size_t>(Count, threadCount(Threads));
  if (Wanted <= 1)
    return Drain();

  // LLVM's pool aborts where a thread cannot start. The caller is one of the
  // workers, so the work gets done with however many do.
  pthread_attr_t Settings;
  pthread_attr_init(&Settings);
  pthread_attr_setstacksize(&Settings, StackBytes);
  // Linux may queue a new thread behind its creator for milliseconds, which is
  // a whole small run. So each starts on another processor, and is then free.
  cpu_set_t Allowed;
  const bool Moves = sched_getaffinity(0, sizeof Allowed, &Allowed) == 0 &&
                     CPU_COUNT(&Allowed) > 1;
  if (Moves) {
    cpu_set_t Others = Allowed;
    CPU_CLR(sched_getcpu(), &Others);
    pthread_attr_setaffinity_np(&Settings, sizeof Others, &Others);
  }
  auto Start = [&] {
    if (Moves)
      sched_setaffinity(0, sizeof Allowed, &Allowed);
    Drain();
  };
  const auto Run = [](void *Task) -> void * {
    (*static_cast<decltype(Start) *>(Task))();
    return nullptr;
  };
  std::vector<pthread_t> Started;
  for (pthread_t Thread{};
       Started.size() + 1 < Wanted &&
       pthread_create(&Thread, &Settings, Run, &Start) == 0;)
    Started.push_back(Thread);
  pthread_attr_destroy(&Settings);
  Drain();
  for (const pthread_t Thread : Started)
    pthread_join(Thread, nullptr);
}

} // namespace hipify
