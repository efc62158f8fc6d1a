// The functions on bfloat16 and half that HIP lacks or gets wrong. They serve
// our classes, and HIP's where those stay: in kernel strings and in code
// written for HIP.
#ifndef HIPIFY_HALF_BF16_H
#define HIPIFY_HALF_BF16_H

#include "fp16.h"

// HIP's bfloat16 header is beyond most other compilers.
#if defined(__HIP__) || defined(HIPIFY_HALF_OWNS_BF16)
#ifndef __HIPCC_RTC__
#include <hip/hip_bf16.h>
#endif

#include "detail/floats/host_rounding.h"

#include "generated/bf16.h"
#endif

#endif
