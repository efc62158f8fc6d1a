// HIP's runtime API, without the warnings that CUDA's does not give: of a
// status that is ignored, and of the calls for contexts. It works only before
// any other include of that API.

#ifndef HIPIFY_HALF_DETAIL_QUIET_RUNTIME_H
#define HIPIFY_HALF_DETAIL_QUIET_RUNTIME_H

// HIP has no switch for them, but an empty list of attributes is valid too.
#pragma push_macro("nodiscard")
#pragma push_macro("deprecated")
#define nodiscard
#define deprecated(message)
#include <hip/hip_runtime_api.h>
#pragma pop_macro("deprecated")
#pragma pop_macro("nodiscard")

#endif
