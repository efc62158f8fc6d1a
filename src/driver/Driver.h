#ifndef HIPIFY_DRIVER_DRIVER_H
#define HIPIFY_DRIVER_DRIVER_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace hipify {

/// All of `hipify-nvcc`. \p Words do not start with the program's name. Returns
/// the exit status: that of the job that failed, 1 for manual work, and 2 for a
/// wrong call.
int runDriver(llvm::ArrayRef<std::string> Words);

} // namespace hipify

#endif
