// What the compiler driver and the GPU passes agree on.

#ifndef HIPIFY_GPU_OPTIONS_H
#define HIPIFY_GPU_OPTIONS_H

namespace hipify::gpu {

/// The driver has Clang give this bound, which no source can ask for, to each
/// kernel that has none.
inline constexpr unsigned NoLaunchBounds = 1025;

} // namespace hipify::gpu

#endif
