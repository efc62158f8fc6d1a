# WMMA, address spaces and asynchronous copies. ptx.yaml has their instructions.
format: 1
headers:
  - {cuda: mma.h, hip: "", support: wmma.h, library: wmma}
  - library: pipeline
    hip: ""
    support: pipeline.h
    each:
      - cuda/pipeline
      - cuda/barrier
      - cuda_pipeline.h
      - cuda_pipeline_primitives.h
      - cuda: cooperative_groups/memcpy_async.h
        fidelity: emulated
        note: &synchronous memcpy_async becomes an ordinary copy, which does not overlap with the work after it
  - {library: pipeline, hip: "", support: barrier.h, each: [cuda_awbarrier_helpers.h, cuda_awbarrier_primitives.h]}
  - {cuda: cuda_awbarrier.h, library: pipeline, fidelity: manual, note: use cuda::barrier}

names:
  - {cuda: nvcuda, hip: "hipify_half::nvcuda", kind: namespace, library: wmma, support: wmma.h}

  - library: device
    header: ""
    support: address_space.h
    each:
      - {cuda: __cvta_generic_to_shared, hip: "hipify_half::cvta_generic_to_shared"}
      - {cuda: __cvta_shared_to_generic, hip: "hipify_half::cvta_shared_to_generic"}
      - {cuda: __cvta_generic_to_global, hip: "hipify_half::cvta_generic_to_global"}
      - {cuda: __cvta_global_to_generic, hip: "hipify_half::cvta_global_to_generic"}
      - {cuda: __isShared, hip: "hipify_half::is_shared"}
      - {cuda: __isLocal, hip: "hipify_half::is_local"}
      - cuda: __isGlobal
        hip: "hipify_half::is_global"
        fidelity: emulated
        note: it is true of __constant__ variables too, which AMD GPUs keep in global memory

  - library: pipeline
    support: pipeline.h
    each:
      - {cuda: __pipeline_commit, hip: "hipify_half::pipeline_commit"}
      - {cuda: __pipeline_wait_prior, hip: "hipify_half::pipeline_wait_prior"}
      - {cuda: "cuda::make_pipeline", hip: "hipify_half::cuda::make_pipeline"}
      - {cuda: "cuda::pipeline_consumer_wait_prior", hip: "hipify_half::cuda::pipeline_consumer_wait_prior"}
      - {cuda: "cuda::pipeline", hip: "hipify_half::cuda::pipeline", kind: type}
      - {cuda: "cuda::aligned_size_t", hip: "hipify_half::cuda::aligned_size_t", kind: type}
      - fidelity: emulated
        note: *synchronous
        each:
          - {cuda: __pipeline_memcpy_async, hip: "hipify_half::pipeline_memcpy_async"}
          - {cuda: "cuda::memcpy_async", hip: "hipify_half::cuda::memcpy_async"}
      - fidelity: emulated
        kind: type
        note: &spins >-
          waiting threads spin, and a wavefront's 64 lanes run in step, so none may wait for another of them that has taken
          a different branch
        each:
          - {cuda: "cuda::barrier", hip: "hipify_half::cuda::barrier"}
          - {cuda: "cuda::pipeline_shared_state", hip: "hipify_half::cuda::pipeline_shared_state"}
  - library: pipeline
    header: ""
    support: barrier.h
    each:
      - {cuda: "cuda::device::barrier_native_handle", hip: "hipify_half::cuda::device::barrier_native_handle"}
      - {cuda: __mbarrier_t, hip: "hipify_half::mbarrier_t", kind: type}
      - {cuda: __mbarrier_token_t, hip: "hipify_half::mbarrier_token_t", kind: type}
      - {cuda: __mbarrier_maximum_count, hip: "hipify_half::mbarrier_maximum_count"}
      - {cuda: __mbarrier_init, hip: "hipify_half::mbarrier_init"}
      - {cuda: __mbarrier_inval, hip: "hipify_half::mbarrier_inval"}
      - {cuda: __mbarrier_arrive, hip: "hipify_half::mbarrier_arrive"}
      - {cuda: __mbarrier_arrive_and_drop, hip: "hipify_half::mbarrier_arrive_and_drop"}
      - {cuda: __mbarrier_token_pending_count, hip: "hipify_half::mbarrier_token_pending_count"}
      - {cuda: __pipeline_arrive_on, hip: "hipify_half::pipeline_arrive_on"}
      - fidelity: emulated
        note: *spins
        each:
          - {hip: "hipify_half::mbarrier_test_wait", each: [__mbarrier_test_wait, __mbarrier_try_wait]}
          - {hip: "hipify_half::mbarrier_test_wait_parity", each: [__mbarrier_test_wait_parity, __mbarrier_try_wait_parity]}
  - cuda: "cuda::pipeline_role"
    kind: type
    library: pipeline
    fidelity: manual
    note: producers and consumers that share a wavefront would wait for each other forever; let every thread do both

word_lists:
  - {id: wmma-operations, words: [load_matrix_sync, store_matrix_sync, mma_sync, bmma_sync]}
