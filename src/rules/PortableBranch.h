#ifndef HIPIFY_RULES_PORTABLEBRANCH_H
#define HIPIFY_RULES_PORTABLEBRANCH_H

#include "rules/Draft.h"

namespace hipify {

/// The branches that the target selects, that \p Work could not port, and whose
/// conditional ends in a portable branch that does the same job.
std::vector<uint32_t> armsToBypass(const Unit &Source, const Draft &Work);

} // namespace hipify

#endif
