#ifndef HIPIFY_RULES_INCLUDES_HEADERSOFNAMES_H
#define HIPIFY_RULES_INCLUDES_HEADERSOFNAMES_H

#include "rewrite/RuleContext.h"

namespace hipify {

/// Asks for the headers of every vendor name that the unit uses.
void needHeadersOfNames(RuleContext &Context);

} // namespace hipify

#endif
