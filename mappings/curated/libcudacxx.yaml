# libcu++, on the C++ standard library. See docs/libraries.md.
format: 1
names:
  - library: libcudacxx
    each:
      - support: cuda_std.h
        each:
          - {cuda: "cuda::std", hip: "hipify_half::cuda::std", kind: namespace}
          - {cuda: "cuda::ceil_div", hip: "hipify_half::cuda::ceil_div"}
          - {cuda: "cuda::round_up", hip: "hipify_half::cuda::round_up"}
          - {cuda: "cuda::round_down", hip: "hipify_half::cuda::round_down"}
          - {cuda: "cuda::is_floating_point_v", hip: "hipify_half::cuda::is_floating_point_v", kind: constant}
          - kind: type
            each:
              - {cuda: "cuda::is_floating_point", hip: "hipify_half::cuda::is_floating_point"}
              - {cuda: "cuda::maximum", hip: "hipify_half::cuda::maximum"}
              - {cuda: "cuda::minimum", hip: "hipify_half::cuda::minimum"}
              - {cuda: "cuda::thread_scope", hip: "hipify_half::cuda::thread_scope"}
          - kind: constant
            each:
              - {cuda: "cuda::thread_scope_system", hip: "hipify_half::cuda::thread_scope_system"}
              - {cuda: "cuda::thread_scope_device", hip: "hipify_half::cuda::thread_scope_device"}
              - {cuda: "cuda::thread_scope_block", hip: "hipify_half::cuda::thread_scope_block"}
              - {cuda: "cuda::thread_scope_thread", hip: "hipify_half::cuda::thread_scope_thread"}
      - support: annotated_ptr.h
        each:
          - {cuda: "cuda::access_property", hip: "hipify_half::cuda::access_property", kind: type}
          - {cuda: "cuda::annotated_ptr", hip: "hipify_half::cuda::annotated_ptr", kind: type}
          - {cuda: "cuda::apply_access_property", hip: "hipify_half::cuda::apply_access_property"}
          - {cuda: "cuda::associate_access_property", hip: "hipify_half::cuda::associate_access_property"}
      - support: cuda_atomic.h
        each:
          - {cuda: "cuda::atomic_thread_fence", hip: "hipify_half::cuda::atomic_thread_fence"}
          - kind: type
            each:
              - {cuda: "cuda::atomic", hip: "hipify_half::cuda::atomic"}
              - {cuda: "cuda::atomic_ref", hip: "hipify_half::cuda::atomic_ref"}
              - {cuda: "cuda::memory_order", hip: "hipify_half::cuda::memory_order"}
          - kind: constant
            each:
              - {cuda: "cuda::memory_order_relaxed", hip: "hipify_half::cuda::memory_order_relaxed"}
              - {cuda: "cuda::memory_order_consume", hip: "hipify_half::cuda::memory_order_consume"}
              - {cuda: "cuda::memory_order_acquire", hip: "hipify_half::cuda::memory_order_acquire"}
              - {cuda: "cuda::memory_order_release", hip: "hipify_half::cuda::memory_order_release"}
              - {cuda: "cuda::memory_order_acq_rel", hip: "hipify_half::cuda::memory_order_acq_rel"}
              - {cuda: "cuda::memory_order_seq_cst", hip: "hipify_half::cuda::memory_order_seq_cst"}

headers:
  - library: libcudacxx
    hip: ""
    each:
      - {support: cuda_atomic.h, each: [cuda/atomic, cuda/std/atomic]}
      - {cuda: cuda/annotated_ptr, support: annotated_ptr.h}
      # Within a macro, these become the standard header of the same name.
      - {support: cuda_atomic.h, each: ["cuda/std/*", "cccl/cuda/std/*"]}
      - support: cuda_std.h
        each:
          [cuda/cmath, cuda/functional, cuda/std/algorithm, cuda/std/array, cuda/std/bit, cuda/std/cassert,
           cuda/std/cfloat, cuda/std/climits, cuda/std/cmath, cuda/std/complex, cuda/std/cstddef, cuda/std/cstdint,
           cuda/std/cstdlib, cuda/std/cstring, cuda/std/functional, cuda/std/initializer_list, cuda/std/iterator,
           cuda/std/limits, cuda/std/memory, cuda/std/numeric, cuda/std/optional, cuda/std/ratio, cuda/std/span,
           cuda/std/tuple, cuda/std/type_traits, cuda/std/utility, cuda/type_traits]
