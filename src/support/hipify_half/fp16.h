// The functions on half that HIP lacks or gets wrong. They serve our classes,
// and HIP's where those stay: in kernel strings and in code written for HIP.
#ifndef HIPIFY_HALF_FP16_H
#define HIPIFY_HALF_FP16_H

#ifndef __HIPCC_RTC__
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <hip/hip_vector_types.h>

#include <hip/hip_fp16.h>
#endif

#include "detail/overloads.h"

// Other compilers get a much smaller half from HIP, and keep just that.
#if defined(__HIP__) || defined(HIPIFY_HALF_OWNS_FP16)
#include "cache_hints.h"
#include "detail/floats/atomic16.h"

#include "generated/fp16.h"
#endif

#endif
