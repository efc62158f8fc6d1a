#ifndef HIPIFY_BASE_ISOLATE_H
#define HIPIFY_BASE_ISOLATE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>

namespace hipify {

struct Allowance {
  /// Processor time, so that a busy machine gives the same results.
  std::chrono::seconds Time;
  unsigned Megabytes;
};

/// Runs \p Work in a copy of this process, and returns what it wrote. A crash,
/// or going over \p Limits, is an error. Other threads may hold locks at the
/// moment of copying, so \p Work must take none that they use.
llvm::Expected<std::string>
runIsolated(Allowance Limits,
            llvm::function_ref<void(llvm::raw_ostream &)> Work);

} // namespace hipify

#endif
