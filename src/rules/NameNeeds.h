#ifndef HIPIFY_RULES_NAMENEEDS_H
#define HIPIFY_RULES_NAMENEEDS_H

#include "rules/RuleContext.h"

namespace hipify {

/// Asks for the headers of every vendor name that the unit uses.
void needHeadersOfNames(RuleContext &Context);

} // namespace hipify

#endif
