// Shows code to one compiler and hides it from the other.

#ifndef HIPIFY_HALF_PORTABLE_H
#define HIPIFY_HALF_PORTABLE_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#define HIPIFY_HALF_ON_HIP(...) __VA_ARGS__
#define HIPIFY_HALF_ON_CUDA(...)
#else
#define HIPIFY_HALF_ON_HIP(...)
#define HIPIFY_HALF_ON_CUDA(...) __VA_ARGS__
#endif

#endif
