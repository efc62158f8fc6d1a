# What Clang needs to compile a port as nvcc compiles its source. Every build that this program steers takes its options from here:
# hipify-nvcc, --translate-flags, --build-files, the CMake function and the Python package.
format: 1
port_flags:
  # Results. Clang exploits undefined behaviour that CUDA code relies on, and that nvcc and GCC leave alone.
  # Stores through a cast pointer.
  - -fno-strict-aliasing
  # A function that ends without returning its value.
  - -fno-strict-return
  # A variable that only some threads set, and that all pass to a function.
  - -Xclang -no-enable-noundef-analysis
  # A signed integer that overflows. Kernels keep the assumption that pointers do not, which their addressing needs.
  - {clang: -fno-strict-overflow, side: host}
  - {clang: -fwrapv, side: device}

  # nvcc always optimises kernels, and keeps the host compiler's options off them.
  - {clang: -O3, side: device, overrides: "-O([^23]|$)"}
  - clang: -fno-fast-math
    side: device
    builds: none
    overrides: -Ofast|-f(fast-math|unsafe-math|finite-math|associative-math|reciprocal-math|no-signed-zeros)

  # Warnings. Neither nvcc nor GCC has these, so a project that is free of theirs must not fail on them.
  - {each: [-Wno-unknown-warning-option, -Wno-pass-failed]}
  - builds: driver
    each: [-Wno-ignored-optimization-argument, -Wno-embedded-directive, -Wno-unknown-pragmas, -Wno-register, -Wno-c++11-narrowing,
           -Wno-vla-cxx-extension, -Wno-gnu, -Wno-missing-braces, -Wno-unused-private-field, -Wno-unused-lambda-capture,
           -Wno-unused-const-variable, -Wno-unneeded-internal-declaration, -Wno-mismatched-tags, -Wno-cuda-compat,
           -Wno-dynamic-exception-spec, -Wno-nested-anon-types, -Wno-extra-semi, -Wno-newline-eof,
           -Wno-implicit-const-int-float-conversion, -Wno-switch, -Wno-shift-op-parentheses, -Wno-logical-op-parentheses]
  # HIP's status, unlike CUDA's, is [[nodiscard]]. nvcc takes the linker's options in a compile without a word.
  # -Wno-error= holds even if the build's own -Wall comes after it.
  - builds: written
    each: [-Wno-unused-result, -Wno-unused-value, -Wno-error=unused-result, -Wno-error=unused-value, -Wno-unused-command-line-argument]
  # Clang warns in kernels too, which nvcc's host compiler never sees. hipify-nvcc spares them by pragmas, which a written port lacks.
  - {clang: -Wno-error, builds: none, overrides: Werror|WARNING_AS_ERROR}
