// Tells of a kernel that needs more shared memory than an AMD GPU has.

#ifndef HIPIFY_HALF_DETAIL_SHARED_MEMORY_LIMIT_H
#define HIPIFY_HALF_DETAIL_SHARED_MEMORY_LIMIT_H

#include <atomic>
#include <stdio.h>

namespace hipify_half::detail {

/// NVIDIA's GPUs grant such sizes, so programs often ignore the status, and
/// would go on without that kernel's results. Only the first refusal is told.
inline void tell_of_refused_shared_memory(int bytes) {
  static std::atomic<bool> is_told{false};
  if (bytes > 0 && !is_told.exchange(true))
    fprintf(stderr,
            "hipify-half: this GPU refuses a kernel %d bytes of dynamic shared "
            "memory, so a launch with that much will not run\n",
            bytes);
}

} // namespace hipify_half::detail

#endif // HIPIFY_HALF_DETAIL_SHARED_MEMORY_LIMIT_H
