# The members of the 16-bit classes that HIP lacks or gets wrong, for which ports have classes of our own.
format: 1
overloads:
  - support: bfloat16.h
    each:
      - provided: supplied
        match:
          - "__half::__half(__nv_bfloat16)"
          - "__nv_bfloat16::__nv_bfloat16(__half)"
          - "__nv_bfloat16::{__nv_bfloat16,operator=}(*long)"
      - provided: corrected
        match: ["__nv_bfloat16::{__nv_bfloat16,operator=}(*int)"]
        difference: HIP rounds twice, first to float
        example: 16842753 gives 0x4b80, where CUDA gives 0x4b81
      - provided: corrected
        match: ["__nv_bfloat16::{__nv_bfloat16,operator=}(double)"]
        difference: HIP 6.4 rounds twice, first to float
        example: the double 0x3ff0100000000001 gives 0x3f81 on CUDA and 0x3f80 on HIP 6.4
      - provided: corrected
        match: ["__half::{__half,operator=}(float)"]
        difference: HIP loses the sign of a product that is zero
        example: -1 * 0 gives -0 in CUDA and +0 in HIP
      - provided: corrected
        match: ["{__half,__nv_bfloat16}::operator *{char,short,int,long}() const"]
        difference: CUDA saturates; HIP leaves the result undefined for NaN and for values out of range
        example: infinity gives the integer type's largest value on CUDA

  - {match: "__half::{__half,operator=}(float)", support: half.h}
  - {match: "__half::operator *{char,short,int,long}() const", support: half.h}

word_lists:
  # These replace parts of HIP's runtime header, and so stand before it.
  - {id: support-that-comes-first, words: vectors.h}
  # Their templates apply the operators and conversions of the types that they are given.
  - {id: generic-libraries, words: [cub, thrust]}
  # HIP's headers for any other library may include its 16-bit types.
  - id: libraries-without-16-bit-types
    words: [runtime, driver, device, complex, nvrtc, nvtx, cooperative_groups, libcudacxx, pipeline, wmma]
