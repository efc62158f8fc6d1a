#ifndef HIPIFY_RULES_INCLUDES_OWNTYPES_H
#define HIPIFY_RULES_INCLUDES_OWNTYPES_H

#include "rewrite/RuleContext.h"

namespace hipify {

/// Asks for our 16-bit types before each place at which HIP's could come in.
/// It reads the other requests, so it follows them.
void needOwnTypes(RuleContext &Context);

} // namespace hipify

#endif
