#ifndef HIPIFY_BASE_PARALLEL_H
#define HIPIFY_BASE_PARALLEL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include <cstddef>

namespace hipify {

/// The stack of each thread and worker, whatever the shell's limit is.
inline constexpr unsigned StackBytes = 16U << 20U;

/// \p Threads, or for 0 the number of cores.
unsigned threadCount(unsigned Threads);

/// Calls \p Work for each index below \p Count, on at most threadCount(Threads)
/// threads, all of which have ended on return.
void forEachIndex(size_t Count, unsigned Threads,
                  llvm::function_ref<void(size_t)> Work);

} // namespace hipify

#endif
