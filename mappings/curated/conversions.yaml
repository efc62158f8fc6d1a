# The members of the 16-bit classes whose uses are rewritten, since no header can add to a class or correct it.
# A use of a supplied one does not compile on HIP; a use of a corrected one may give another value.
format: 1
overloads:
  - support: convert.h
    each:
      - provided: supplied
        match:
          - "__half::__half(__nv_bfloat16)"
          - "__nv_bfloat16::__nv_bfloat16(__half)"
          - "__nv_bfloat16::{__nv_bfloat16,operator=}(*long)"
      - provided: corrected
        match: ["__nv_bfloat16::{__nv_bfloat16,operator=}(*int)"]
        difference: HIP rounds to float first, and so twice
        example: 16842753 gives 0x4b80, where CUDA gives 0x4b81
      - provided: corrected
        match: ["__nv_bfloat16::{__nv_bfloat16,operator=}(double)"]
        difference: HIP 6.4 rounds to float first, and so twice
        example: the double 0x3ff0100000000001 gives 0x3f81 on CUDA and 0x3f80 on HIP 6.4
      - provided: corrected
        match: ["__half::{__half,operator=}(float)"]
        difference: HIP loses the sign of a product that is zero
        example: -1 * 0 gives -0 in CUDA and +0 in HIP
      - provided: corrected
        match: ["{__half,__nv_bfloat16}::operator *{char,short,int,long}() const"]
        difference: CUDA saturates; HIP leaves the result undefined for NaN and for values out of range
        example: infinity gives the integer type's largest value on CUDA

word_lists:
  # A macro with one of these in its name is taken for a build option that switches 16-bit code on.
  - {id: float-option-words, words: [BF16, BFLOAT16, F16, FP16, FLOAT16, HALF, HALF2, FP8]}
  # Members of containers and tensors that give a count, and never an element.
  - {id: counting-members, words: [size, length, empty, count, capacity, numel, stride, dim]}
  # Functions whose result the compiler sees as a product of floats.
  - {id: float-products, words: [__fmul_rn]}
  # Their templates apply the operators and conversions of the types that they are given.
  - {id: generic-libraries, words: [cub, thrust]}
