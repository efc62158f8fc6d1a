// Warns where a port that casts pointers is compiled without
// -fno-strict-aliasing. No macro tells of that flag, so this asks the
// optimiser: the call below is left only if it takes the two stores for
// unrelated.

#ifndef HIPIFY_HALF_NEEDS_ALIASING_H
#define HIPIFY_HALF_NEEDS_ALIASING_H

#include "detail/flag_probe.h"

#ifdef HIPIFY_HALF_PROBES_FLAGS
HIPIFY_HALF_LACKS(hipify_half_lacks_aliasing,
                  "this port stores through cast pointers, which needs "
                  "-fno-strict-aliasing")

HIPIFY_HALF_PROBE void hipify_half_probe_aliasing(int *__word,
                                                  float *__number) {
  *__word = 1;
  *__number = 0;
  if (__builtin_constant_p(*__word))
    hipify_half_lacks_aliasing();
}
#pragma clang diagnostic pop
#endif

#endif
