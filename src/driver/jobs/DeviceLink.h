#ifndef HIPIFY_DRIVER_JOBS_DEVICELINK_H
#define HIPIFY_DRIVER_JOBS_DEVICELINK_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// Whether some of \p Inputs hold relocatable device code that none of them
/// holds linked. What is neither an object nor an archive holds none.
bool needsDeviceLink(llvm::ArrayRef<std::string> Inputs);

/// Runs a job of that kind. As with nvcc, its output holds the linked device
/// code alone, and any linker can join it with the objects that it came from.
llvm::Error linkDeviceCode(const BuildJob &Link, llvm::StringRef Scratch,
                           bool Verbose);

} // namespace hipify

#endif
