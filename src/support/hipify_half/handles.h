// CUDA's handles point to structs, which programs name to declare a handle
// without its header, or to own one. These of ROCm's are pointers to void.

#ifndef HIPIFY_HALF_HANDLES_H
#define HIPIFY_HALF_HANDLES_H

typedef void hipify_half_opaque;

#endif // HIPIFY_HALF_HANDLES_H
