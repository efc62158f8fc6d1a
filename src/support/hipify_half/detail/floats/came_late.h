// Stops a compile in which HIP's 16-bit classes came before ours.
#ifndef HIPIFY_HALF_DETAIL_CAME_LATE_H
#define HIPIFY_HALF_DETAIL_CAME_LATE_H

#if (defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H) &&                         \
     !defined(HIPIFY_HALF_OWNS_FP16)) ||                                       \
    (defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_) &&                       \
     !defined(HIPIFY_HALF_OWNS_BF16))
// A fatal warning spares the errors that would follow, but -w hides it.
#ifdef __clang__
#pragma clang diagnostic fatal "-W#warnings"
#warning                                                                       \
    "HIP's own 16-bit types are already defined; include hipify_half/bfloat16.h before all other headers, or put hipify_half/host/ first on the include path"
#endif
#error                                                                         \
    "HIP's own 16-bit types are already defined; include hipify_half/bfloat16.h before all other headers, or put hipify_half/host/ first on the include path"
#endif

#endif
