// CUDA's handles point to structs, which programs name to declare a handle
// without its header, or to own one. These of ROCm's are pointers to void.

#ifndef HIPIFY_HALF_HANDLES_H
#define HIPIFY_HALF_HANDLES_H

// C sources include this too.
typedef void hipify_half_opaque; // NOLINT(modernize-use-using)

#endif // HIPIFY_HALF_HANDLES_H
