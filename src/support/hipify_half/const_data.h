// For a const variable in device memory whose value the host reads. Clang gives
// the host's copy of such a variable no value, so there it is a plain constant.

#ifndef HIPIFY_HALF_CONST_DATA_H
#define HIPIFY_HALF_CONST_DATA_H

#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__)
#define HIPIFY_HALF_ON_DEVICE(space)
#else
#define HIPIFY_HALF_ON_DEVICE(space) space
#endif

#endif
