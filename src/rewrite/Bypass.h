#ifndef HIPIFY_REWRITE_BYPASS_H
#define HIPIFY_REWRITE_BYPASS_H

#include "rewrite/Port.h"

namespace hipify {

/// Reserves for NVIDIA the branches that the target selects, that cannot be
/// ported, and whose conditional ends in a portable branch that does the same
/// job. That settles which branches HIP compiles, before any rule edits.
void bypassUnportableBranches(Unit &Source, const PortOptions &Options);

} // namespace hipify

#endif
