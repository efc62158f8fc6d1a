# Warps keep 32 lanes on every AMD GPU. See docs/warps.md.
format: 1
names:
  - library: device
    header: ""
    hip_added: ""
    support: warp.h
    each:
      - {cuda: warpSize, hip: "hipify_half::warp_size", kind: variable}
      - {cuda: __shfl_sync, hip: "hipify_half::shfl_sync"}
      - {cuda: __shfl_up_sync, hip: "hipify_half::shfl_up_sync"}
      - {cuda: __shfl_down_sync, hip: "hipify_half::shfl_down_sync"}
      - {cuda: __shfl_xor_sync, hip: "hipify_half::shfl_xor_sync"}
      - {cuda: __ballot_sync, hip: "hipify_half::ballot_sync"}
      - {cuda: __any_sync, hip: "hipify_half::any_sync"}
      - {cuda: __all_sync, hip: "hipify_half::all_sync"}
      - {cuda: __uni_sync, hip: "hipify_half::uni_sync"}
      - {cuda: __match_any_sync, hip: "hipify_half::match_any_sync"}
      - {cuda: __match_all_sync, hip: "hipify_half::match_all_sync"}
      - {cuda: __reduce_add_sync, hip: "hipify_half::reduce_add_sync"}
      - {cuda: __reduce_min_sync, hip: "hipify_half::reduce_min_sync"}
      - {cuda: __reduce_max_sync, hip: "hipify_half::reduce_max_sync"}
      - {cuda: __reduce_and_sync, hip: "hipify_half::reduce_and_sync"}
      - {cuda: __reduce_or_sync, hip: "hipify_half::reduce_or_sync"}
      - {cuda: __reduce_xor_sync, hip: "hipify_half::reduce_xor_sync"}
      - {cuda: __activemask, hip: "hipify_half::activemask"}
      - {cuda: __syncwarp, hip: "hipify_half::syncwarp"}
      - {cuda: __shfl, hip: "hipify_half::shfl"}
      - {cuda: __shfl_up, hip: "hipify_half::shfl_up"}
      - {cuda: __shfl_down, hip: "hipify_half::shfl_down"}
      - {cuda: __shfl_xor, hip: "hipify_half::shfl_xor"}
      - {cuda: __ballot, hip: "hipify_half::ballot"}
      - {cuda: __any, hip: "hipify_half::any"}
      - {cuda: __all, hip: "hipify_half::all"}
      - {hip: =, each: [__syncthreads_count, __syncthreads_and, __syncthreads_or]}

  - kind: constant
    hip: "hipify_half::warp_size_attribute"
    support: runtime.h
    each:
      - {cuda: cudaDevAttrWarpSize, library: runtime}
      - {cuda: CU_DEVICE_ATTRIBUTE_WARP_SIZE, library: driver}

  - library: device
    header: ""
    hip: "hipify_half::barrier_sync"
    support: barrier.h
    each:
      - {cuda: __barrier_sync, fidelity: exact, note: ""}
      - cuda: __barrier_sync_count
        fidelity: emulated
        note: >-
          waiting threads spin, and a wavefront's 64 lanes run in step, so warps 2n and 2n+1 must not wait for each other
          from different branches

word_lists:
  - {id: support-for-32-lanes, words: [warp.h, thread_groups.h, pytorch.h, cub.h, wmma.h]}
  # The warp-size rule.
  - {id: warp-size-attributes, words: [cudaDevAttrWarpSize, CU_DEVICE_ATTRIBUTE_WARP_SIZE]}
  - {id: device-attribute-queries, words: [cudaDeviceGetAttribute, cuDeviceGetAttribute]}
