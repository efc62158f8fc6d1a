// Includes HIP's bf16 header so that any number of objects link. In HIP 5.7 its
// functions are neither inline nor static.

#ifndef HIPIFY_HALF_LINKABLE_BF16_H
#define HIPIFY_HALF_LINKABLE_BF16_H

#if defined(__HIP__) && !defined(__HIPCC_RTC__)
#include <hip/hip_runtime.h>

#if HIP_VERSION_MAJOR < 6
// What it includes comes first, since that must keep its linkage.
#include <climits>
#pragma clang attribute push(__attribute__((internal_linkage)),                \
                             apply_to = function)
#include <hip/hip_bf16.h>
#pragma clang attribute pop
#endif
#endif

#endif
