// HIP's runtime API, with a status that a program may ignore as it may CUDA's.
// It works only before any other include of that API.

#ifndef HIPIFY_HALF_DETAIL_DISCARDABLE_STATUS_H
#define HIPIFY_HALF_DETAIL_DISCARDABLE_STATUS_H

// HIP has no switch for its [[nodiscard]], but [[]] is valid too.
#pragma push_macro("nodiscard")
#define nodiscard
#include <hip/hip_runtime_api.h>
#pragma pop_macro("nodiscard")

#endif
