// What the headers that test for a compiler flag share.

#ifndef HIPIFY_HALF_DETAIL_FLAG_PROBE_H
#define HIPIFY_HALF_DETAIL_FLAG_PROBE_H

// hipify-nvcc always gives the flags.
#if defined(__HIP_DEVICE_COMPILE__) && defined(__OPTIMIZE__) &&                \
    !defined(__HIPCC_RTC__) && !defined(HIPIFY_HALF_DRIVER_H)
#define HIPIFY_HALF_PROBES_FLAGS

/// Defines a function, any call of which that reaches the back end is reported.
#define HIPIFY_HALF_LACKS(name, message)                                       \
  __attribute__((device, noinline, warning(message))) static void name() {     \
    __asm__ volatile("");                                                      \
  }

/// Opens the function that may make that call; a `diagnostic pop` follows it.
/// The report stays a warning, so that a build with -Werror goes on working.
#define HIPIFY_HALF_PROBE                                                      \
  _Pragma("clang diagnostic push")                                             \
      _Pragma("clang diagnostic warning \"-Wattribute-warning\"")              \
          _Pragma("clang diagnostic ignored \"-Wuninitialized\"") _Pragma(     \
              "clang diagnostic ignored \"-Wconditional-uninitialized\"")      \
              __attribute__((device, used)) static
#endif

#endif
