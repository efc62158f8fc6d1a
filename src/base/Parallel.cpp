#include "base/Parallel.h"
#include "llvm/Support/ThreadPool.h"
#include <atomic>

using namespace llvm;

namespace hipify {

void forEachIndex(size_t Count, unsigned Threads,
                  function_ref<void(size_t)> Work) {
  std::atomic<size_t> Next = 0;
  const auto Drain = [&] {
    for (size_t Index = Next++; Index < Count; Index = Next++)
      Work(Index);
  };
  DefaultThreadPool Pool(hardware_concurrency(Threads));
  // The caller is one of the workers, so a single file starts no thread.
  const size_t Workers = std::min<size_t>(Count, Pool.getMaxConcurrency());
  for (size_t Started = 1; Started < Workers; ++Started)
    Pool.async(Drain);
  Drain();
  Pool.wait();
}

} // namespace hipify
