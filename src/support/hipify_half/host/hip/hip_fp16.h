// With hipify_half/host on its include path, a host compiler gets this for a
// ported source in place of HIP's header.

#ifdef __HIP__
#include_next <hip/hip_fp16.h>
#else
#include "../half.h"
#endif
