# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
releases:
  - id: cuda-11.8
    lacks: [nccl.h]
  - id: cuda-12.0
    lacks: [cuda_profiler_api.h, cudaProfiler.h, nvrtc.h, curand.h, curand_kernel.h, curand_mtgp32_host.h, cufft.h, cufftXt.h, cusparse.h, cusolverDn.h, cusolverSp.h, cusolverRf.h, cusolverMg.h, nccl.h, nvtx3/nvToolsExt.h]
  - id: cuda-12.1
    lacks: [nccl.h, nvtx3/nvToolsExt.h]
  - id: cuda-12.2
    lacks: [nccl.h, nvtx3/nvToolsExt.h]
  - id: cuda-12.4
    lacks: [nccl.h]
  - id: cuda-12.6
    lacks: [nccl.h, nvtx3/nvToolsExt.h]
  - id: cuda-12.8
    lacks: [nccl.h]
  - id: cuda-12.9
    lacks: [nccl.h]
  - id: cuda-13.0
  - id: cuda-13.1
    lacks: [nccl.h]
  - id: cuda-13.2
    lacks: [nccl.h]
  - id: hip-5.2
    lacks: [hipblas/hipblas.h, hipblaslt/hipblaslt.h, hiprand/hiprand.h, hiprand/hiprand_mtgp32_host.h, hiprand/hiprand_kernel.h, hipfft/hipfft.h, hipfft/hipfftXt.h, hipsparse/hipsparse.h, hipsolver/hipsolver.h, rccl/rccl.h, roctracer/roctx.h]
  - id: hip-5.7
    lacks: [hipblas/hipblas.h, hipblaslt/hipblaslt.h, hiprand/hiprand.h, hiprand/hiprand_mtgp32_host.h, hiprand/hiprand_kernel.h, hipfft/hipfft.h, hipfft/hipfftXt.h, hipsparse/hipsparse.h, hipsolver/hipsolver.h, rccl/rccl.h, roctracer/roctx.h]
  - id: hip-6.4
    lacks: [hipblaslt/hipblaslt.h, hiprand/hiprand.h, hiprand/hiprand_mtgp32_host.h, hiprand/hiprand_kernel.h, hipfft/hipfft.h, hipfft/hipfftXt.h, hipsparse/hipsparse.h, hipsolver/hipsolver.h, rccl/rccl.h, roctracer/roctx.h]
  - id: hip-7.2
