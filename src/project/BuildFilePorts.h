// The build files of a run.

#ifndef HIPIFY_PROJECT_BUILDFILEPORTS_H
#define HIPIFY_PROJECT_BUILDFILEPORTS_H

#include "project/Phases.h"
#include "project/output/Plan.h"

namespace hipify {

/// One port for each InputKind::BuildFile of \p Planned, in its order. They are
/// to build \p Sources for \p Gpus, or for those installed if there are none.
std::vector<PortedFile> portBuildFiles(const Plan &Planned, Snapshot &Files,
                                       llvm::ArrayRef<PortedFile> Sources,
                                       const PortSettings &Settings,
                                       llvm::ArrayRef<std::string> Gpus);

/// See soleArchitecture. It is what the sources are to be ported for, unless
/// the user names another.
std::optional<unsigned> architectureOfBuild(const Plan &Planned,
                                            Snapshot &Files);

/// What to tell a user whose mirror copies a build file that names a renamed
/// source; empty if it copies none.
std::string noticeOfStaleBuild(const Plan &Planned);

} // namespace hipify

#endif
