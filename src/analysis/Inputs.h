// What the scan tells the analysis, before any parsing.

#ifndef HIPIFY_ANALYSIS_INPUTS_H
#define HIPIFY_ANALYSIS_INPUTS_H

#include "analysis/Parse.h"

namespace hipify {

ParseInputs inputsOf(const Unit &Source);

} // namespace hipify

#endif
