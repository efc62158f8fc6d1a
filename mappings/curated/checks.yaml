# What the checks and fixes that Clang drives look for.
format: 1
word_lists:
  # Shuffles and votes whose first argument is a mask, as ports spell them.
  - id: warp-exchanges
    words: [shfl_sync, shfl_up_sync, shfl_down_sync, shfl_xor_sync, ballot_sync, any_sync, all_sync, uni_sync]
  # Clang's warnings that are errors by default, on code to which nvcc and Clang give the same meaning.
  - id: errors-that-nvcc-allows
    words: [c++11-narrowing, c++11-narrowing-const-reference, register, reserved-user-defined-literal, invalid-constexpr,
            missing-template-arg-list-after-template-kw, address-of-temporary, return-mismatch, increment-bool,
            dynamic-exception-spec, elaborated-enum-base, parentheses]
