#ifndef HIPIFY_PROJECT_CACHE_RUNCACHE_H
#define HIPIFY_PROJECT_CACHE_RUNCACHE_H

#include "project/Batch.h"

namespace hipify {

/// As runBatch for Action::Write, but no source is ported if the last run into
/// the same folder still holds: the program, its database and its \p Arguments
/// are the same, and so is every file that it read, looked for or wrote. The
/// result then has no Dependencies.
BatchResult runBatchCached(const Plan &Planned, Snapshot &Files,
                           const ProjectFlags &Flags,
                           const BatchOptions &Options,
                           llvm::ArrayRef<std::string> Arguments);

} // namespace hipify

#endif
