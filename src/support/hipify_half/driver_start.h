// What hipify-nvcc puts before HIP's headers, in CUDA and HIP sources alike.

#ifndef HIPIFY_HALF_DRIVER_START_H
#define HIPIFY_HALF_DRIVER_START_H

// Headers before HIP 7 read a macro that later Clangs no longer define.
#ifndef __AMDGCN_WAVEFRONT_SIZE
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
#endif

#include "detail/floats/host_rounding.h"

#endif // HIPIFY_HALF_DRIVER_START_H
