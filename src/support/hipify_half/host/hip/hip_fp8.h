// With hipify_half/host first on the include path, our 16-bit types come before
// HIP's whatever the order of the includes is.

#include "../../bfloat16.h"

#include_next <hip/hip_fp8.h>
