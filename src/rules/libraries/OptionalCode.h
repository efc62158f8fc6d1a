#ifndef HIPIFY_RULES_LIBRARIES_OPTIONALCODE_H
#define HIPIFY_RULES_LIBRARIES_OPTIONALCODE_H

#include "index/Unit.h"

namespace hipify {

/// Whether only a build that defines some further macro compiles \p Tok.
bool isOptional(const Unit &Source, const Token &Tok);

} // namespace hipify

#endif
