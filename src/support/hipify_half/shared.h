// Shared memory for types whose constructors Clang would insist on running.

#ifndef HIPIFY_HALF_SHARED_H
#define HIPIFY_HALF_SHARED_H

#ifdef __HIP__
#include "detail/floats/types.h"

namespace hipify_half::types {

/// Room for a T that nothing constructs, as in a `__shared__` T under nvcc.
template <class T> union uninitialized {
  T value;

  __attribute__((device)) uninitialized() {}
  __attribute__((device)) ~uninitialized() {}
};

} // namespace hipify_half::types
#endif // __HIP__

#endif // HIPIFY_HALF_SHARED_H
