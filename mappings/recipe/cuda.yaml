# How hipify-half-harvest reads NVIDIA's headers. src/harvest/Recipe.h explains the fields.
cuda:
  arguments: [-x, cuda, -std=c++17, --cuda-host-only, --cuda-gpu-arch=sm_80, -nocudainc, -nocudalib,
              --cuda-path-ignore-env, -w, -D__CUDACC__, -D__NVCC__, -include, cuda_runtime.h]
  switches: ['(__)?CUDA_NO_(HALF|BFLOAT16|FP8).*']
  ignored:
    # Guards, which have a table of their own.
    - CUDA(RT)?_VERSION
    - .*_(H|H_|H__|HPP__)
    - __(internal_|float_simpl_).*
    - .*_(internal|DEPRECATED.*)
    - curand__.*
  # From the tables of AMD's HIPIFY. The first pattern that matches a signature holds.
  published:
    - release: "11.8"
      added: [.*fp8.*]
    - release: "11.6"
      added:
        - __h(add|sub|mul)2?_rn\(.*
    - release: "11.1"
      added:
        - __hcmadd\(.*
    - release: "11.0"
      added:
        - (__double2half|__hfma2?_relu|__h(max|min)2?(_nan)?|__ld(cv|lu)|__st(cg|cs|wb|wt))\(.*
        - .*bfloat16.*
    - release: "7.5"
      added:
        - __shfl(_down|_up|_xor)?\(.*
  sources:
    - header: cuda_runtime.h
      library: device
      files:
        - (crt/)?(device|math|common|sm_[0-9]+)_[a-z_]+\.h(pp)?
        - (vector|texture|surface)_[a-z_]*functions\.h(pp)?
        - (vector_types|crt/host_defines)\.h
      names:
        # Specifiers and built-in variables.
        - __(global|device|host|shared|constant|managed|forceinline|launch_bounds|align|grid_constant|cluster_dims|maxnreg)__
        - (__(block_size|local_maxnreg|nv_pure|tile|tile_global)__|CUDARTAPI)
        - (threadIdx|blockIdx|blockDim|gridDim|warpSize|dim3)
        - (make_)?(u?(char|short|int|long|longlong)|float|double)[1-4](_(16|32)a)?
        - (atomic[A-Z]|tex([123]D|Cubemap)|surf([123]D|Cubemap)).*
        # Intrinsics. Those that the C library declares as well are left out.
        - __([df](add|sub|mul|div|rcp|r?sqrt)|fmaf?(_ieee)?|fdividef|saturatef)(_r[nzud])?
        - __(sin|cos|sincos|tan|tanh|exp|exp10|log|log2|log10|pow)f
        - __(float|double|u?int|u?ll|longlong|hiloint)(2|_as_).*
        - __(brev|clz|ffs|popc)(ll)?
        - __(u?(mul24|mulhi|mul64hi|sad|r?hadd)|byte_perm|funnelshift_[lr]c?|fns|dp4a|dp2a_(lo|hi))
        - __v(abs|add|avg|cmp|hadd|max|min|neg|sad|set|sub|iadd|ibm|imax|imin).*
        - __(sync|threadfence|shfl|match_|reduce_|barrier_sync|cvta_|cluster).*
        - __((all|any|ballot|uni)(_sync)?|activemask|nanosleep|trap|brkpt|pm[0-3]|prof_trigger)
        - __(ld(g|ca|cg|cs|lu|cv)|st(wb|cg|cs|wt)|is(Global|Shared|Constant|Local|GridConstant|ClusterShared))
        - __f(add|mul|fma)2_r[nzud]
        - __nv_(aligned_device_malloc|associate_access_property|bswap[0-9]+|memcpy_async_.*)
        - __NV_(THREAD_SCOPE_.*|ATOMIC_(RELAXED|CONSUME|ACQUIRE|RELEASE|ACQ_REL|SEQ_CST))
        # Mathematics that no C library has.
        - (rsqrt|rcbrt|rhypot|r?norm[34]d|rnorm|normcdf|normcdfinv|erfc?inv|erfcx|sincospi|cyl_bessel_i[01])f?
        - (fdividef|clock64|(u|ll|ull)(min|max))
    - {header: cuda_fp16.h, library: fp16, overloads: true, files: 'cuda_fp16\.h(pp)?', names: &narrow ['(__)?[a-z].*', CUDART_.*, '__NV_(E[0-9].*|NOSAT|SATFINITE)']}
    - {header: cuda_bf16.h, library: bf16, overloads: true, files: 'cuda_bf16\.h(pp)?', names: *narrow}
    - {header: cuda_fp8.h, library: fp8, overloads: true, files: 'cuda_fp8\.h(pp)?', names: *narrow}
    - {header: cuda_fp6.h, library: fp4, files: 'cuda_fp6\.h(pp)?', names: *narrow}
    - {header: cuda_fp4.h, library: fp4, files: 'cuda_fp4\.h(pp)?', names: *narrow}
    - {header: math_constants.h, library: device, files: math_constants\.h, names: CUDART_.*}
    - {header: cuComplex.h, library: complex, files: cuComplex\.h, names: '(make_)?cu.*'}
    - header: cuda_runtime.h
      library: runtime
      files:
        - cuda_(device_)?runtime(_api)?\.h
        - (driver|library|texture|surface|device)_types\.h
        - (channel_descriptor|driver_functions)\.h
      names: &runtime ['(make_)?cuda[A-Z].*', 'CUDA(RT)?_.*', 'CU[a-z].*', 'libraryPropertyType(_t)?', (texture|surface)Reference]
    - {header: cuda_gl_interop.h, library: runtime, files: cuda_gl_interop\.h, names: *runtime}
    - {header: cuda_profiler_api.h, library: runtime, separate: true, files: cuda_profiler_api\.h, names: *runtime}
    - {header: cuda.h, library: driver, files: cuda\.h, names: &driver ['cu[A-Z].*', CU.*, cudaError_enum]}
    - {header: cudaGL.h, library: driver, files: cudaGL\.h, names: *driver}
    - {header: cudaProfiler.h, library: driver, separate: true, files: cudaProfiler\.h, names: *driver}
    - {header: nvrtc.h, library: nvrtc, separate: true, files: nvrtc\.h, names: ['_?nvrtc.*', NVRTC_.*]}
    - {header: cublas.h, library: cublas, separate: true, files: cublas\.h, names: 'cublas(Init|Shutdown|GetError|Alloc|Free|SetKernelStream|Status)'}
    - {header: cublas_v2.h, library: cublas, separate: true, files: cublas_(v2|api)\.h, names: &cublas [cublas.*, 'CUBLAS(LT)?_.*']}
    - {header: cublasXt.h, library: cublas, separate: true, files: cublasXt\.h, names: *cublas}
    - {header: cublasLt.h, library: cublaslt, separate: true, files: cublasLt\.h, names: *cublas}
    - {header: curand.h, library: curand, separate: true, files: curand\.h, names: [curand.*, CURAND_.*]}
    - {header: curand_kernel.h, library: curand, separate: true, files: 'curand_[a-z0-9_]+\.h', names: [curand.*, CURAND_.*, 'skipahead(_sequence|_subsequence)?', 'mtgp32_(kernel_params|params_fast)(_t)?']}
    - {header: curand_mtgp32_host.h, library: curand, separate: true}
    - {header: cufft.h, library: cufft, separate: true, files: cufft\.h, names: [cufft.*, CUFFT_.*]}
    - {header: cufftXt.h, library: cufft, separate: true, files: (cufftXt|cudalibxt)\.h, names: [cufft.*, CUFFT_.*, 'cuda(Lib)?XtDesc.*']}
    - {header: cusparse.h, library: cusparse, separate: true, files: cusparse\.h, names: [cusparse.*, CUSPARSE_.*, '.*Info(_t)?']}
    - {header: cusolverDn.h, library: cusolver, separate: true, files: cusolver(Dn|_common)\.h, names: &cusolver [cusolver.*, CUSOLVER.*, '.*Info(_t)?']}
    - {header: cusolverSp.h, library: cusolver, separate: true, files: cusolverSp\.h, names: *cusolver}
    - {header: cusolverRf.h, library: cusolver, separate: true, files: cusolverRf\.h, names: *cusolver}
    - {header: cusolverMg.h, library: cusolver, separate: true, files: cusolverMg\.h, names: *cusolver}
    - {header: nccl.h, library: nccl, separate: true, files: nccl\.h, names: [nccl.*, NCCL_.*]}
    - {header: nvtx3/nvToolsExt.h, library: nvtx, separate: true, files: nvtx3/nvToolsExt\.h, names: [nvtx.*, NVTX_(VERSION|COLOR_.*|MESSAGE_.*|PAYLOAD_.*|EVENT_ATTRIB_STRUCT_SIZE)]}
