// A branch for AMD that only declares a type does not get its header, which a
// host compiler may be unable to read.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && not grep '^#include.*bf16' %t/out.hip
// RUN: %hip-compile 7.2 %t/out.hip -fsyntax-only --cuda-host-only
#ifdef __HIP_PLATFORM_AMD__
struct __hip_bfloat16;
#endif

__global__ void clear(int *p) { *p = 0; }
