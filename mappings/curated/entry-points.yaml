# What libraries declare for Hopper beside their code for older GPUs. It compiles; what would use the hardware is manual.
format: 1
headers:
  - {cuda: cudaTypedefs.h, hip: hip/hip_runtime.h, support: entry_points.h, library: driver}

names:
  - {match: ["CUtensorMap*", "CU_TENSOR_MAP_*"], hip: =, header: hip/hip_runtime.h, support: tensor_map.h}
  - match: "cuTensorMap*"
    note: &no-accelerator AMD GPUs have no tensor memory accelerator; copy with ordinary loads and stores
  - support: entry_points.h
    header: hip/hip_runtime.h
    hip_added: ""
    each:
      - match: [cudaGetDriverEntryPoint, "cudaDriverEntryPoint*", cudaEnableDefault, "CUlaunchAttribute{,_st}"]
      - {cuda: cudaGetDriverEntryPointByVersion, hip: hipify_half_driver_entry_point}
      - kind: type
        library: driver
        hip: =
        fidelity: manual
        note: *no-accelerator
        each: [PFN_cuTensorMapEncodeTiled, PFN_cuTensorMapEncodeTiled_v12000, PFN_cuTensorMapEncodeIm2col,
               PFN_cuTensorMapEncodeIm2col_v12000]
