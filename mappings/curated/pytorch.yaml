# Where PyTorch's ROCm build means something else than its CUDA build. Its headers' names are in ../pytorch.yaml.
format: 1
names:
  # On ROCm these span a wavefront, while the port's other warp functions span 32 lanes.
  - library: pytorch
    support: pytorch.h
    each:
      - {kind: variable, hip: "hipify_half::warp_size", each: [C10_WARP_SIZE, C10_WARP_SIZE_LOWER_BOUND, C10_WARP_SIZE_UPPER_BOUND]}
      - {cuda: "at::cuda::warp_size", hip: "hipify_half::pytorch::lanes"}
      - {cuda: WARP_SHFL, hip: "hipify_half::pytorch::shfl"}
      - {cuda: WARP_SHFL_UP, hip: "hipify_half::pytorch::shfl_up"}
      - {cuda: WARP_SHFL_DOWN, hip: "hipify_half::pytorch::shfl_down"}
      - {cuda: WARP_SHFL_XOR, hip: "hipify_half::pytorch::shfl_xor"}
      - {cuda: WARP_BALLOT, hip: "hipify_half::pytorch::ballot"}
      - {cuda: WARP_SYNC, hip: "hipify_half::syncwarp"}
      - {cuda: ACTIVE_MASK, hip: "hipify_half::activemask"}

headers:
  - library: pytorch
    each:
      - {hip: "=", each: [torch/, ATen/, c10/]}
      - {note: PyTorch's ROCm build has no such header, each: [ATen/cuda/, ATen/native/cuda/, ATen/cudnn/, c10/cuda/, THC/]}
      - {cuda: THC/THCAtomics.cuh, hip: ATen/hip/Atomic.cuh}
      - {cuda: THC/THCDeviceUtils.cuh, hip: THH/THHDeviceUtils.cuh}
      - fidelity: manual
        note: on ROCm its functions span a wavefront of up to 64 lanes; check that blocks and shared memory are sized for that
        each: [ATen/native/cuda/block_reduce.cuh, ATen/native/cuda/SortingRadixSelect.cuh, ATen/cuda/ScanUtils.cuh]

word_lists:
  # Their headers are plain C++ but for those with an equivalent, and their functions' names are common in other projects.
  - {id: framework-libraries, words: [pytorch]}
  - {id: warp-functions-of-any-width, words: [__syncwarp, WARP_SYNC]}
