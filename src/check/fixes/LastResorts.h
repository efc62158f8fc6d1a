// What is tried for errors that no fix of their own removes.

#ifndef HIPIFY_CHECK_FIXES_LASTRESORTS_H
#define HIPIFY_CHECK_FIXES_LASTRESORTS_H

#include "check/Inspection.h"

namespace hipify {

/// Turns off the warnings that Clang makes errors of, where nvcc accepts the
/// code and gives it the same meaning.
void allowWhatNvccAllows(Inspection &Pass);

/// Takes the errors out of the functions that this build emits no code for, if
/// they hold a place that was asked about or are templates, which nvcc reads
/// only when they are used. Such a function gets a body that is an error
/// wherever it is emitted after all.
void setAsideUnreachedFunctions(Inspection &Pass);

} // namespace hipify

#endif
