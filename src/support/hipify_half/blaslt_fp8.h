// Warns when code that names CUDA's fp8 formats beside cuBLASLt is compiled for
// a GPU on which hipBLASLt cannot multiply them.

#ifndef HIPIFY_HALF_BLASLT_FP8_H
#define HIPIFY_HALF_BLASLT_FP8_H

#if defined(__HIP_DEVICE_COMPILE__) && !defined(__gfx950__) &&                 \
    !defined(__GFX12__) && !defined(HIPIFY_HALF_NO_FP8_WARNING)
#warning                                                                       \
    "hipBLASLt has no product of CUDA's fp8 formats on this GPU; widen the matrices to bf16, or define HIPIFY_HALF_NO_FP8_WARNING if no such product runs"
#endif

#endif // HIPIFY_HALF_BLASLT_FP8_H
