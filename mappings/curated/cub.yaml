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
          - {cuda: "cub::BlockRakingLayout", hip: "hipify_half::cub32::BlockRakingLayout"}
          - {cuda: "cub::DeviceSegmentedReduce", hip: "hipify_half::cub32::DeviceSegmentedReduce"}
          - {cuda: "cub::WarpReduce", hip: "hipify_half::cub32::WarpReduce"}
          - {cuda: "cub::WarpScan", hip: "hipify_half::cub32::WarpScan"}
          - {cuda: "cub::WarpLoad", hip: "hipify_half::cub32::WarpLoad"}
          - {cuda: "cub::WarpStore", hip: "hipify_half::cub32::WarpStore"}
          - {cuda: "cub::WarpExchange", hip: "hipify_half::cub32::WarpExchange"}
          - {cuda: "cub::WarpMergeSort", hip: "hipify_half::cub32::WarpMergeSort"}
      - support: cub.h
        each:
          - {cuda: "cub::ShuffleUp", hip: "hipify_half::cub32::ShuffleUp"}
          - {cuda: "cub::ShuffleDown", hip: "hipify_half::cub32::ShuffleDown"}
          - {cuda: "cub::LoadDirectWarpStriped", hip: "hipify_half::cub32::LoadDirectWarpStriped"}
          - {cuda: "cub::StoreDirectWarpStriped", hip: "hipify_half::cub32::StoreDirectWarpStriped"}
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
      - kind: macro
        support: cub.h
        each:
          - {cuda: CUB_PTX_WARP_THREADS, hip: HIPIFY_HALF_CUB_PTX_WARP_THREADS}
          - {cuda: CUB_PTX_SMEM_BANKS, hip: HIPIFY_HALF_CUB_PTX_SMEM_BANKS}
          - {cuda: CUB_PTX_LOG_WARP_THREADS, hip: HIPIFY_HALF_CUB_PTX_LOG_WARP_THREADS}
          - {cuda: CUB_PTX_LOG_SMEM_BANKS, hip: HIPIFY_HALF_CUB_PTX_LOG_SMEM_BANKS}
          - {cuda: CUB_WARP_THREADS, hip: HIPIFY_HALF_CUB_WARP_THREADS}
          - {cuda: CUB_SMEM_BANKS, hip: HIPIFY_HALF_CUB_SMEM_BANKS}
          - {cuda: CUB_LOG_WARP_THREADS, hip: HIPIFY_HALF_CUB_LOG_WARP_THREADS}
          - {cuda: CUB_LOG_SMEM_BANKS, hip: HIPIFY_HALF_CUB_LOG_SMEM_BANKS}
      - kind: macro
        each:
          - {cuda: CUB_QUOTIENT_CEILING, hip: HIPCUB_QUOTIENT_CEILING}
          - {cuda: CUB_QUOTIENT_FLOOR, hip: HIPCUB_QUOTIENT_FLOOR}
          - {cuda: CUB_ROUND_UP_NEAREST, hip: HIPCUB_ROUND_UP_NEAREST}
          - {cuda: CUB_ROUND_DOWN_NEAREST, hip: HIPCUB_ROUND_DOWN_NEAREST}
      - cuda: "cub::BlockRadixRankMatch"
        hip: "hipcub::BlockRadixRankMatch"
        kind: type
        fidelity: manual
        note: it takes keys striped over a whole wavefront, not over 32 lanes; use BlockRadixRank, which takes them blocked

      # These need blocks of whole wavefronts. The block-wide forms give each thread the same items.
      - kind: constant
        each:
          - {cuda: "cub::BLOCK_LOAD_WARP_TRANSPOSE", hip: "hipcub::BLOCK_LOAD_TRANSPOSE"}
          - {cuda: "cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED", hip: "hipcub::BLOCK_LOAD_TRANSPOSE"}
          - {cuda: "cub::BLOCK_STORE_WARP_TRANSPOSE", hip: "hipcub::BLOCK_STORE_TRANSPOSE"}
          - {cuda: "cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED", hip: "hipcub::BLOCK_STORE_TRANSPOSE"}

  - {cuda: "thrust::cuda", hip: "thrust::hip", kind: namespace, library: thrust}
  - {cuda: "thrust::system::cuda", hip: "thrust::system::hip", kind: namespace, library: thrust}
  - {cuda: "thrust::cuda_cub", hip: "thrust::hip_rocprim", kind: namespace, library: thrust}
  - {cuda: THRUST_DEVICE_SYSTEM_CUDA, hip: THRUST_DEVICE_SYSTEM_HIP, kind: macro, library: thrust}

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
  # The sum-order rule. Minima, maxima and counts come out the same in any order.
  - id: reordered-sums
    words:
      ["cub::BlockScan", "DeviceReduce::Sum", "DeviceReduce::Reduce",
       "DeviceSegmentedReduce::Sum", "DeviceSegmentedReduce::Reduce",
       "DeviceScan::InclusiveSum", "DeviceScan::ExclusiveSum", "DeviceScan::InclusiveScan", "DeviceScan::ExclusiveScan",
       "thrust::reduce", "thrust::inclusive_scan", "thrust::exclusive_scan"]
  # These sum something other than their first data, whose type therefore says nothing.
  - id: reordered-derived-sums
    words:
      ["DeviceReduce::TransformReduce", "DeviceReduce::ReduceByKey", "DeviceScan::InclusiveSumByKey",
       "DeviceScan::ExclusiveSumByKey", "thrust::transform_reduce", "thrust::inner_product", "thrust::reduce_by_key",
       "thrust::inclusive_scan_by_key", "thrust::exclusive_scan_by_key", "thrust::transform_inclusive_scan",
       "thrust::transform_exclusive_scan"]
  - id: integer-types
    words:
      [bool, char, short, int, long, unsigned, uint, size_t, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t,
       uint32_t, uint64_t]
  # Macros with which a project puts the library into a namespace of its own. hipCUB and rocThrust ignore them.
  - {id: namespace-wrappers, words: [CUB_NS_PREFIX, CUB_WRAPPED_NAMESPACE, THRUST_CUB_WRAPPED_NAMESPACE]}
  # The support header that a library needs in order to work on another one's types.
  - {id: "together:cub:bf16", words: cub_bf16.h}
  # Members of CUB's classes whose arrangement of items depends on the warp's size.
  - id: warp-striped-functions
    words: [BlockedToWarpStriped, WarpStripedToBlocked]
