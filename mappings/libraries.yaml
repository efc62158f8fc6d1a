# The parts of the API. Every other file refers to these ids.
format: 1
libraries:
  - narrow_float: true
    advice: compute it in float and convert the result
    own_types: bfloat16.h
    each:
      - {id: fp16, title: Half Precision API, own_types: half.h, functions: fp16.h}
      - {id: bf16, title: Bfloat16 Precision API, functions: bf16.h}
      - {id: fp8, title: FP8 Precision API}
      - {id: fp4, title: FP4 and FP6 Precision API}
  - id: runtime
    title: CUDA Runtime API
    prefixes: [cuda]
    advice: HIP's runtime has no equivalent; use another call, or keep this code for NVIDIA alone
  - id: driver
    title: CUDA Driver API
    prefixes: [cu, CU]
    advice: HIP's runtime has no equivalent; use another call, or keep this code for NVIDIA alone
  - id: device
    title: CUDA Device API
    advice: write it with HIP's device functions or Clang's AMDGPU builtins
  - {id: complex, title: cuComplex API, advice: write it with the functions of hip/hip_complex.h}
  - {id: nvrtc, title: NVRTC API, prefixes: [nvrtc, NVRTC_], advice: see what hipRTC offers}
  - {id: cublas, title: cuBLAS API, prefixes: [cublas, CUBLAS_], advice: see what hipBLAS or rocBLAS offers}
  - {id: cublaslt, title: cuBLASLt API, prefixes: [cublasLt, CUBLASLT_], advice: see what hipBLASLt offers}
  - {id: curand, title: cuRAND API, prefixes: [curand, CURAND_], advice: see what hipRAND or rocRAND offers}
  - {id: cufft, title: cuFFT API, prefixes: [cufft, CUFFT_], advice: see what hipFFT or rocFFT offers}
  - {id: cusparse, title: cuSPARSE API, prefixes: [cusparse, CUSPARSE_], advice: see what hipSPARSE or rocSPARSE offers}
  - {id: cusolver, title: cuSOLVER API, prefixes: [cusolver, CUSOLVER_], advice: see what hipSOLVER or rocSOLVER offers}
  - {id: cudnn, title: cuDNN, prefixes: [cudnn, CUDNN_], advice: see what MIOpen offers}
  - {id: cub, title: CUB API, advice: see what hipCUB or rocPRIM offers}
  - {id: thrust, title: Thrust API, advice: see what rocThrust offers}
  - {id: nccl, title: NCCL API, prefixes: [nccl], advice: see what RCCL offers}
  - {id: nvtx, title: NVTX API, prefixes: [nvtx, NVTX_], advice: use the plain ranges and marks of ROCTX}
  - {id: libcudacxx, title: libcu++, advice: use the C++ standard library or HIP's device functions}
  - {id: cooperative_groups, title: Cooperative groups, advice: write it with HIP's cooperative groups}
  - {id: wmma, title: Warp matrix functions, advice: write it with rocWMMA}
  - {id: pipeline, title: Pipelines, advice: copy synchronously}
  - {id: pytorch, title: PyTorch, advice: see what its ROCm build offers}
  - supported: false
    each:
      - {id: cutensor, title: cuTENSOR, prefixes: [cutensor, CUTENSOR_], advice: port these calls to hipTensor}
      # Where its headers are found they are a project's own, and so are the namespaces that they declare.
      - {id: cutlass, title: CUTLASS, advice: "its headers were not found; name their folder with -I and port them too, or build with hipify-nvcc"}
      - {id: tensorrt, title: TensorRT, advice: run the network with MIGraphX}
      - {id: nvml, title: NVML, prefixes: [nvml, NVML_], advice: port these calls to AMD SMI}
