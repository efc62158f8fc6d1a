#ifndef HIPIFY_BASE_WORKERS_H
#define HIPIFY_BASE_WORKERS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include <chrono>
#include <string>

namespace hipify {

struct Allowance {
  /// Processor time, so that a busy machine gives the same results.
  std::chrono::seconds Time;
  unsigned Megabytes;
};

struct WorkerReply {
  std::string Bytes;
  /// Why there are no bytes, such as "crashed with signal 11"; else empty.
  std::string Failure;
};

/// Calls \p Work for each index below \p Count, each time in a copy of this
/// process, so that a crash or going over \p Limits harms nothing else. At most
/// \p AtOnce run at a time; 0 stands for all cores. \p Take gets the replies as
/// they come.
///
/// No other thread may be running: a copy would inherit the locks that it
/// holds.
void runInWorkers(size_t Count, unsigned AtOnce, Allowance Limits,
                  llvm::function_ref<std::string(size_t)> Work,
                  llvm::function_ref<void(size_t, WorkerReply)> Take);

} // namespace hipify

#endif
