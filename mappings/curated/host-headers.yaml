# What the headers of hipify-nvcc's toolkit give a source that goes to the host compiler unported.
format: 1
word_lists:
  - id: host-libraries
    words: [runtime, driver, device, complex, nvrtc, cublas, cublaslt, cudnn, curand, cufft, cusparse, cusolver, nccl, nvtx, fp16, bf16, fp8]
  - {id: host-namespace-libraries, words: libcudacxx}
  # The support headers that any C++17 compiler takes.
  - id: host-support-headers
    words: [runtime.h, hints.h, contexts.h, statuses.h, queries.h, driver_api.h, rtc.h, blas.h, blas_xt.h, blaslt.h, dnn.h, rand.h, rand_generator.h, nvtx.h,
            sparse_solver.h, sparse_products.h, copies.h, tensor_map.h, entry_points.h]
  # What C and older C++, which cannot have those, get for the most common of their names.
  - id: host-names-before-c++17
    words: [cudaRuntimeGetVersion=hipify_half_runtime_version, cudaDriverGetVersion=hipify_half_driver_version,
            cuDriverGetVersion=hipify_half_driver_version, cudaProfilerStart=hipify_half_profiler_mark,
            cudaProfilerStop=hipify_half_profiler_mark, cudaDeviceSetLimit=hipDeviceSetLimit, cudaDeviceGetLimit=hipDeviceGetLimit,
            cuCtxSetLimit=hipDeviceSetLimit, cuCtxGetLimit=hipDeviceGetLimit, nvrtcCompileProgram=hiprtcCompileProgram,
            cublasGemmEx=hipblasGemmEx, cublasGemmBatchedEx=hipblasGemmBatchedEx, cublasLtDestroy=hipblasLtDestroy,
            cublasGemmStridedBatchedEx=hipblasGemmStridedBatchedEx, cublasLtMatmulDescCreate=hipblasLtMatmulDescCreate,
            cublasLtMatmulDescDestroy=hipblasLtMatmulDescDestroy, cublasLtMatmul=hipblasLtMatmul,
            cublasLtMatmulDescSetAttribute=hipblasLtMatmulDescSetAttribute,
            cublasLtMatmulDescGetAttribute=hipblasLtMatmulDescGetAttribute, cuProfilerStart=hipify_half_profiler_mark,
            cuProfilerStop=hipify_half_profiler_mark]

  # The types that host/vectors.h makes macros.
  - {id: host-vector-macros, words: [char1, char2, char3, char4, long4, ulong4, longlong4, ulonglong4, double4]}

  # What a library's headers bring with them.
  - {id: "host-includes:runtime", words: cuda_runtime_api.h}
  - {id: "host-includes:fp16", words: [vector_types.h, hipify_half/half.h]}
  - {id: "host-includes:bf16", words: [cuda_fp16.h, hipify_half/bfloat16.h]}
  - {id: "host-includes:fp8", words: cuda_bf16.h}
  - {words: cuda_runtime.h, each: ["host-includes:device", "host-includes:complex", "host-includes:cudnn"]}
  - {id: "host-includes:curand", words: [stdio.h, cuda_runtime.h]}
  - {id: "host-includes:cufft", words: cuComplex.h}
  - {words: [cuComplex.h, cuda_bf16.h], each: ["host-includes:cublas", "host-includes:cusparse", "host-includes:nccl"]}
  - {id: "host-includes:cublaslt", words: cublas_v2.h}
  - {id: "host-includes:cusolver", words: [cublas_v2.h, cusparse.h]}

  - {id: "host-version:cuda.h", words: CUDA_VERSION}
  - {id: "host-version:cuda_runtime_api.h", words: [CUDART_VERSION, __CUDART_API_VERSION]}

  # Macros, as NAME=VALUE, that a port has no need of, or that it spells otherwise. A port answers for the device where a
  # property is read; a macro can do so only where it is asked for.
  - id: "host-names:runtime"
    words: [__CUDA_RUNTIME_H__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__,
            cudaGetDeviceProperties=hipify_half_device_properties, cudaDeviceGetAttribute=hipify_half_device_attribute,
            cudaDevAttrWarpSize=hipDeviceAttributeWarpSize]
  - id: "host-names:driver"
    words: [__cuda_cuda_h__, cuDeviceGetAttribute=hipify_half_device_attribute, cuDeviceComputeCapability=hipify_half_compute_capability,
            CU_DEVICE_ATTRIBUTE_WARP_SIZE=hipDeviceAttributeWarpSize]
  - {id: "host-names:fp16", words: [__CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __nv_half_raw=__half_raw, __nv_half2_raw=__half2_raw]}
  - {id: "host-names:bf16", words: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__]}
  - {id: "host-names:cublas", words: [CUBLAS_API_H_, CUBLAS_V2_H_]}
  - {id: "host-names:cufft", words: _CUFFT_H_}
  - {id: "host-names:curand", words: CURAND_H_}
  - {id: "host-names:cusolver", words: CUSOLVER_COMMON_H_}
  - {id: "host-names:cusparse", words: CUSPARSEAPI}
