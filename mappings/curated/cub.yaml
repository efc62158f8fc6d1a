# Where CUB and Thrust need more than the namespace's new name. See docs/libraries.md.
format: 1
names:
  - library: cub
    header: hipcub/hipcub.hpp
    each:
      - support: cub.h
        kind: type
        each:
          - {cuda: "cub::BlockReduce", hip: "hipify_half::cub32::BlockReduce"}
          - {cuda: "cub::DeviceSegmentedReduce", hip: "hipify_half::cub32::DeviceSegmentedReduce"}
          - {cuda: "cub::WarpReduce", hip: "hipify_half::cub32::WarpReduce"}
          - {cuda: "cub::WarpScan", hip: "hipify_half::cub32::WarpScan"}
          - {cuda: "cub::WarpLoad", hip: "hipify_half::cub32::WarpLoad"}
          - {cuda: "cub::WarpStore", hip: "hipify_half::cub32::WarpStore"}
          - {cuda: "cub::WarpExchange", hip: "hipify_half::cub32::WarpExchange"}
          - {cuda: "cub::WarpMergeSort", hip: "hipify_half::cub32::WarpMergeSort"}
      - support: cub.h
        each:
          - {cuda: "cub::WarpId", hip: "hipify_half::cub32::WarpId"}
          - {cuda: "cub::WarpMask", hip: "hipify_half::cub32::WarpMask"}
          - {cuda: "cub::LaneMaskLt", hip: "hipify_half::cub32::LaneMaskLt"}
          - {cuda: "cub::LaneMaskLe", hip: "hipify_half::cub32::LaneMaskLe"}
          - {cuda: "cub::LaneMaskGt", hip: "hipify_half::cub32::LaneMaskGt"}
          - {cuda: "cub::LaneMaskGe", hip: "hipify_half::cub32::LaneMaskGe"}
          - {cuda: "cub::WARP_ANY", hip: "hipify_half::cub32::WARP_ANY"}
          - {cuda: "cub::WARP_ALL", hip: "hipify_half::cub32::WARP_ALL"}
          - {cuda: "cub::WARP_BALLOT", hip: "hipify_half::cub32::WARP_BALLOT"}
          - {cuda: "cub::LaneId", hip: "hipify_half::cub32::LaneId"}
          - {cuda: "cub::WARP_SYNC", hip: "hipify_half::cub32::WARP_SYNC"}
      - {cuda: CUB_MAX, hip: HIPCUB_MAX, kind: macro}
      - {cuda: CUB_MIN, hip: HIPCUB_MIN, kind: macro}
      - {cuda: CUB_PTX_WARP_THREADS, hip: "hipify_half::cub32::warp_threads", kind: macro, support: cub.h}

      # These need blocks of whole wavefronts. The block-wide forms give each thread the same items.
      - kind: constant
        each:
          - {cuda: "cub::BLOCK_LOAD_WARP_TRANSPOSE", hip: "hipcub::BLOCK_LOAD_TRANSPOSE"}
          - {cuda: "cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED", hip: "hipcub::BLOCK_LOAD_TRANSPOSE"}
          - {cuda: "cub::BLOCK_STORE_WARP_TRANSPOSE", hip: "hipcub::BLOCK_STORE_TRANSPOSE"}
          - {cuda: "cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED", hip: "hipcub::BLOCK_STORE_TRANSPOSE"}

      - fidelity: emulated
        kind: type
        note: hipCUB scans in another order, so floating-point sums may round differently
        each:
          - {cuda: "cub::BlockScan", hip: "hipcub::BlockScan"}

  - {cuda: "thrust::cuda", hip: "thrust::hip", kind: namespace, library: thrust}
  - {cuda: "thrust::system::cuda", hip: "thrust::system::hip", kind: namespace, library: thrust}
  - {cuda: "thrust::cuda_cub", hip: "thrust::hip_rocprim", kind: namespace, library: thrust}

headers:
  - library: thrust
    each:
      - {cuda: thrust/system/cuda/config.h, hip: thrust/system/hip/config.h}
      - {cuda: thrust/system/cuda/detail/par.h, hip: thrust/system/hip/detail/par.h}
      - {cuda: thrust/system/cuda/error.h, hip: thrust/system/hip/error.h}
      - {cuda: thrust/system/cuda/execution_policy.h, hip: thrust/system/hip/execution_policy.h}
      - {cuda: thrust/system/cuda/memory.h, hip: thrust/system/hip/memory.h}
      - {cuda: thrust/system/cuda/memory_resource.h, hip: thrust/system/hip/memory_resource.h}
      - {cuda: thrust/system/cuda/pointer.h, hip: thrust/system/hip/pointer.h}
      - {cuda: thrust/system/cuda/vector.h, hip: thrust/system/hip/vector.h}

word_lists:
  # Macros with which a project puts the library into a namespace of its own. hipCUB and rocThrust ignore them.
  - {id: namespace-wrappers, words: [CUB_NS_PREFIX, CUB_WRAPPED_NAMESPACE, THRUST_CUB_WRAPPED_NAMESPACE]}
  # The support header that a library needs in order to work on another one's types.
  - {id: "together:cub:bf16", words: cub_bf16.h}
  # Members of CUB's classes whose arrangement of items depends on the warp's size.
  - id: warp-striped-functions
    words: [BlockedToWarpStriped, WarpStripedToBlocked, LoadDirectWarpStriped, StoreDirectWarpStriped]
