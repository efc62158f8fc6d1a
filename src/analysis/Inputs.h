// What the scan tells the analysis, before any parsing.

#ifndef HIPIFY_ANALYSIS_INPUTS_H
#define HIPIFY_ANALYSIS_INPUTS_H

#include "analysis/Parse.h"

namespace hipify {

ParseInputs inputsOf(const Unit &Source);

/// Macros such as `ENABLE_BF16`, with which a build may switch 16-bit code on:
/// the project tests them, and neither it nor the flags define them.
std::vector<std::string> unsetFloatOptions(const Unit &Source);

} // namespace hipify

#endif
