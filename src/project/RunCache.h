#ifndef HIPIFY_PROJECT_RUNCACHE_H
#define HIPIFY_PROJECT_RUNCACHE_H

#include "project/Batch.h"

namespace hipify {

/// A folder of this user's for what can be made again; empty if there is none.
std::string cacheFolder();

/// As runBatch for Action::Write, but no source is ported if the last run into
/// the same folder still holds: the program and \p Settings are the same, and
/// so is every file that it read, looked for or wrote. The result then has no
/// Dependencies.
///
/// \p Settings must tell apart all options and databases.
BatchResult runBatchCached(const Plan &Planned, const ProjectFlags &Flags,
                           const Database &Db, const BatchOptions &Options,
                           llvm::ArrayRef<std::string> Settings);

} // namespace hipify

#endif
