// Warns where a port that leaves variables unset is compiled without
// -Xclang -no-enable-noundef-analysis. No macro tells of that flag, so this
// asks the optimiser: the call below is left only if it takes the path on which
// an unset value is passed for impossible.

#ifndef HIPIFY_HALF_NEEDS_UNSET_H
#define HIPIFY_HALF_NEEDS_UNSET_H

#include "detail/flag_probe.h"

#ifdef HIPIFY_HALF_PROBES_FLAGS
HIPIFY_HALF_LACKS(hipify_half_lacks_unset,
                  "this port may pass unset values to functions, which needs "
                  "-Xclang -no-enable-noundef-analysis")

__attribute__((device)) static inline void hipify_half_pass(int __value,
                                                            int *__to) {
  *__to = __value;
}

HIPIFY_HALF_PROBE void hipify_half_probe_unset(volatile int *__from,
                                               int *__to) {
  int __value, __is_set = 0;
  if (*__from) {
    __value = *__from;
    __is_set = 1;
  }
  hipify_half_pass(__value, __to);
  if (__builtin_constant_p(__is_set))
    hipify_half_lacks_unset();
}
#pragma clang diagnostic pop
#endif

#endif
