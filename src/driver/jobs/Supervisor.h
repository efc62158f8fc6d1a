#ifndef HIPIFY_DRIVER_JOBS_SUPERVISOR_H
#define HIPIFY_DRIVER_JOBS_SUPERVISOR_H

#include "llvm/Support/Error.h"

namespace hipify {

/// Returns in a child process, which does the rest of the work. The calling
/// process stays behind, and ends as the child does, once it has removed the
/// folder \p Temporary unless that is empty. A signal that would end either of
/// them first stops every program that the child has started, however
/// indirectly. No other thread may be running.
llvm::Error continueSupervised(llvm::StringRef Temporary);

} // namespace hipify

#endif
