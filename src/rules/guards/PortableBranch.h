#ifndef HIPIFY_RULES_GUARDS_PORTABLEBRANCH_H
#define HIPIFY_RULES_GUARDS_PORTABLEBRANCH_H

#include "rewrite/PendingPort.h"

namespace hipify {

/// The branches that the target selects, that \p Work could not port, and whose
/// conditional ends in a portable branch that does the same job.
std::vector<uint32_t> armsToBypass(const Unit &Source, const PendingPort &Work);

} // namespace hipify

#endif
