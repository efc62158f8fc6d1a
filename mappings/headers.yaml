# What becomes of each of NVIDIA's public headers, and what AMD's bring with them.
format: 1
headers:
  - {library: fp16, hip: hip/hip_fp16.h, each: [cuda_fp16.h, cuda_fp16.hpp]}
  - {library: bf16, hip: hip/hip_bf16.h, each: [cuda_bf16.h, cuda_bf16.hpp]}
  - {library: fp8, hip: hip/hip_fp8.h, each: [cuda_fp8.h, cuda_fp8.hpp]}
  - {library: fp4, support: fp4.h, each: [cuda_fp4.h, cuda_fp4.hpp, cuda_fp6.h, cuda_fp6.hpp]}

  - library: runtime
    each:
      - hip: hip/hip_runtime.h
        each: [cuda_runtime.h, cuda_runtime_api.h, cuda_device_runtime_api.h, cuda_profiler_api.h, cudart_platform.h,
               builtin_types.h, channel_descriptor.h, device_types.h, driver_functions.h, driver_types.h,
               library_types.h, surface_types.h, texture_types.h, cuda_surface_types.h, cuda_texture_types.h]
      - {cuda: cuda_gl_interop.h, hip: hip/hip_gl_interop.h}
  - library: driver
    each:
      - {hip: hip/hip_runtime.h, each: [cuda.h, cudaProfiler.h]}
      - {cuda: cudaGL.h, hip: hip/hip_gl_interop.h}
  - library: device
    each:
      - hip: hip/hip_runtime.h
        each: [common_functions.h, device_atomic_functions.h, device_double_functions.h, device_functions.h,
               device_launch_parameters.h, host_config.h, host_defines.h, math_functions.h,
               crt/common_functions.h, crt/device_functions.h, crt/host_config.h, crt/host_defines.h,
               crt/math_functions.h, sm_20_atomic_functions.h, sm_20_intrinsics.h, sm_30_intrinsics.h,
               sm_32_atomic_functions.h, sm_32_intrinsics.h, sm_35_atomic_functions.h, sm_35_intrinsics.h,
               sm_60_atomic_functions.h, sm_61_intrinsics.h, surface_functions.h, surface_indirect_functions.h,
               texture_fetch_functions.h, texture_indirect_functions.h, vector_functions.h, vector_functions.hpp,
               vector_types.h]
      - {cuda: math_constants.h, hip: hip/hip_math_constants.h}

  - {cuda: cuComplex.h, hip: hip/hip_complex.h, library: complex}
  - {cuda: nvrtc.h, hip: hip/hiprtc.h, library: nvrtc}
  - {library: cublas, hip: hipblas/hipblas.h, each: [cublas.h, cublas_api.h, cublas_v2.h, cublasXt.h]}
  - {cuda: cublasLt.h, hip: hipblaslt/hipblaslt.h, library: cublaslt}
  - library: curand
    each:
      - {cuda: curand.h, hip: hiprand/hiprand.h}
      - {cuda: curand_mtgp32_host.h, hip: hiprand/hiprand_mtgp32_host.h}
      - {cuda: curand_mtgp32dc_p_11213.h, hip: rocrand/rocrand_mtgp32_11213.h}
      - support: rand.h
        each: [curand_discrete.h, curand_discrete2.h, curand_globals.h, curand_kernel.h, curand_lognormal.h,
               curand_mrg32k3a.h, curand_mtgp32.h, curand_mtgp32_kernel.h, curand_normal.h, curand_normal_static.h,
               curand_philox4x32_x.h, curand_poisson.h, curand_precalc.h, curand_uniform.h]
  - library: cufft
    each:
      - {cuda: cufft.h, hip: hipfft/hipfft.h}
      - {cuda: cufftXt.h, hip: hipfft/hipfftXt.h}
      - {cuda: cufftw.h, hip: hipfft/hipfftw.h}
      - {cuda: cudalibxt.h, hip: hipfft/hiplibxt.h}
  - {library: cusparse, hip: hipsparse/hipsparse.h, each: [cusparse.h, cusparse_v2.h]}
  - library: cusolver
    hip: hipsolver/hipsolver.h
    each: [cusolverDn.h, cusolverMg.h, cusolverRf.h, cusolverSp.h, cusolverSp_LOWLEVEL_PREVIEW.h, cusolver_common.h]
  - {library: cub, hip: hipcub/hipcub.hpp, each: [cub/cub.cuh, cub/]}
  - {cuda: thrust/, hip: =, library: thrust}
  - {cuda: nccl.h, hip: rccl/rccl.h, library: nccl}
  - {library: nvtx, hip: roctracer/roctx.h, each: [nvToolsExt.h, nvtx3/nvToolsExt.h]}
  - {cuda: cooperative_groups.h, hip: hip/hip_cooperative_groups.h, library: cooperative_groups}

  - fidelity: manual
    each:
      - library: cudnn
        note: write the operations of the graph with the legacy API, or with MIOpen
        each: [cudnn_backend.h, cudnn_frontend.h, cudnn_graph.h]
      - {library: cutensor, note: port the cuTENSOR calls to hipTensor, each: [cutensor.h, cutensorMg.h, cutensor/]}
      - {library: tensorrt, note: run the network with MIGraphX, each: [NvInfer.h, NvInferPlugin.h, NvInferRuntime.h, NvInferRuntimeCommon.h, NvInferVersion.h, NvOnnxParser.h]}
      - {cuda: nvml.h, library: nvml, note: port the NVML calls to AMD SMI}
      - {cuda: nvblas.h, library: cublas, note: call hipBLAS directly}
      - {cuda: cusparseLt.h, library: cusparse, note: port these calls to hipSPARSELt}
      - {cuda: cooperative_groups/, library: cooperative_groups, note: HIP's cooperative groups lack this part}
      - library: nvtx
        note: ROCTX has only the plain ranges and marks of nvToolsExt.h
        each: [nvToolsExtCuda.h, nvToolsExtCudaRt.h, nvToolsExtOpenCL.h, nvToolsExtSync.h, nvtx3/]
      - library: driver
        note: HIP has no typedefs for entry points; take them with decltype
        each: [cudaGLTypedefs.h, cudaProfilerTypedefs.h]
      - library: runtime
        each:
          - note: HIP has no EGL or VDPAU interop; share memory through external memory handles
            each: [cudaEGL.h, cudaEGLTypedefs.h, cuda_egl_interop.h, cudaVDPAU.h, cudaVDPAUTypedefs.h,
                   cuda_vdpau_interop.h]
          - note: HIP has no Direct3D interop; share memory through external memory handles
            each: [cudaD3D9.h, cudaD3D10.h, cudaD3D11.h, cuda_d3d9_interop.h, cuda_d3d10_interop.h,
                   cuda_d3d11_interop.h]
          - {cuda: cuda_occupancy.h, note: ask the runtime with hipOccupancyMaxActiveBlocksPerMultiprocessor}
          - note: port this to the ROCprofiler SDK
            each: [cupti.h, cupti_activity.h, cupti_callbacks.h, cupti_events.h, cupti_metrics.h,
                   cupti_profiler_target.h, cupti_target.h, nvperf_host.h]
          - {cuda: nvjpeg.h, note: port these calls to rocJPEG}
          - {cuda: cufile.h, note: read into pinned host memory and copy from there}
          - {note: port these calls to RPP, each: [npp.h, nppcore.h, nppdefs.h, nppi.h, npps.h]}
      - library: nvrtc
        note: AMD GPUs run no PTX or NVVM; compile and link with hipRTC
        each: [nvJitLink.h, nvPTXCompiler.h, nvvm.h, nvFatbin.h]
      - library: device
        each:
          - {cuda: nvfunctional, note: pass the callable as a template argument}
          - {cuda: nv/target, note: test __HIP_DEVICE_COMPILE__ instead}

hip_headers:
  - {path: hip/hip_runtime.h, library: runtime, brings: [hip/hip_runtime_api.h, hip/hip_vector_types.h]}
  - {path: hip/hip_runtime_api.h, library: runtime}
  - {path: hip/hip_gl_interop.h, library: runtime, added: "5.7"}
  - {path: hip/hip_vector_types.h, library: device}
  - {path: hip/hip_math_constants.h, library: device, added: "5.7"}
  - {path: hip/hip_cooperative_groups.h, library: cooperative_groups}
  - {path: hip/hip_complex.h, library: complex}
  - {path: hip/hiprtc.h, library: nvrtc}
  - {path: hip/hip_fp16.h, library: fp16}
  - {path: hip/hip_bf16.h, library: bf16, added: "5.7"}
  - {path: hip/hip_bfloat16.h, library: bf16}
  - {path: hip/hip_fp8.h, library: fp8, added: "6.4"}
  - {path: hip/hip_fp4.h, library: fp4, added: "7.2"}
  - {path: hip/hip_fp6.h, library: fp4, added: "7.2"}
  - {path: hipblas/hipblas.h, library: cublas}
  - {path: hipblaslt/hipblaslt.h, library: cublaslt}
  - {path: hiprand/hiprand.h, library: curand}
  - {path: hiprand/hiprand_kernel.h, library: curand}
  - {path: hiprand/hiprand_mtgp32_host.h, library: curand}
  - {path: hipfft/hipfft.h, library: cufft}
  - {path: hipfft/hipfftXt.h, library: cufft, brings: [hipfft/hipfft.h]}
  - {path: hipsparse/hipsparse.h, library: cusparse}
  - {path: hipsolver/hipsolver.h, library: cusolver}
  - {path: hipcub/hipcub.hpp, library: cub}
  - {path: rccl/rccl.h, library: nccl}
  - {path: roctracer/roctx.h, library: nvtx}
