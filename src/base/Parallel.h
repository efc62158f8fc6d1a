#ifndef HIPIFY_BASE_PARALLEL_H
#define HIPIFY_BASE_PARALLEL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include <cstddef>

namespace hipify {

/// Calls \p Work for each index below \p Count, on at most \p Threads threads;
/// 0 stands for all cores.
void forEachIndex(size_t Count, unsigned Threads,
                  llvm::function_ref<void(size_t)> Work);

} // namespace hipify

#endif
