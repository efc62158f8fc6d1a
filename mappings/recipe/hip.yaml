# How hipify-half-harvest reads AMD's headers. src/harvest/Recipe.h explains the fields.
hip:
  arguments: [-x, hip, -std=c++17, --cuda-host-only, --offload-arch=gfx942, -nogpulib,
              -D__HIP_PLATFORM_AMD__, -D__AMDGCN_WAVEFRONT_SIZE=64, -include, hip/hip_runtime.h]
  switches: ['(__)?HIP_NO_(HALF|BFLOAT16|FP8).*']
  ignored:
    - .*_(H|H_|H__|HPP__)
    - __(hip_(internal|impl|hc)|ocml|ockl|llvm|internal|clang|attribute|make_mantissa|tex[123C]).*
  to_cuda:
    - (.*_fnuz) -> \1
    - __hip_(.*) -> __nv_\1
  published:
    # Upstream's 5.7.1; Debian's headers, which were harvested, patch these.
    - release: "5.7"
      not_inline:
        - __(float2bfloat16|double2bfloat16|bfloat1622float2|float22bfloat162_rn)\(.*
        - __(high|low)2float\(__nv_bfloat162\)
  sources:
    - {header: hip/hip_complex.h, library: complex, files: hip/amd_detail/amd_hip_complex\.h, names: '(make_)?hip.*'}
    - {header: hip/hip_math_constants.h, library: device, files: 'hip/(amd_detail/amd_)?hip_math_constants\.h', names: HIP_.*}
    - {header: hip/hiprtc.h, library: nvrtc, files: hip/hiprtc\.h, names: ['[_i]?hiprtc.*', HIPRTC_.*]}
    - {header: hip/hip_gl_interop.h, library: runtime, files: 'hip/(amd_detail/amd_)?hip_gl_interop\.h', names: hip.*}
    - header: hip/hip_runtime.h
      library: runtime
      files:
        - hip/(amd_detail/amd_)?(hip_runtime(_api|_pt_api)?|channel_descriptor|hip_deprecated)\.h
        - hip/[a-z]+_types\.h
      names: ['(make_)?i?hip[A-Z_].*', 'HIP.*', (texture|surface)Reference]
    - header: hip/hip_runtime.h
      library: device
      files:
        - __clang_(hip_runtime_wrapper|hip_math|hip_cmath|cuda_math_forward_declares)\.h
        - hip/amd_detail/amd_(hip_(runtime|atomic|unsafe_atomics|vector_types)|(device|math|surface|warp|warp_sync)_functions)\.h
        - hip/amd_detail/(host_defines|texture_[a-z]+_functions)\.h
        - hip/hip_runtime_api\.h
      names:
        - __[a-z].*
        - (threadIdx|blockIdx|blockDim|gridDim|warpSize|dim3)
        - (make_)?(u?(char|short|int|long|longlong)|float|double)[1-4]
        - (atomic[A-Z]|tex([123]D|Cubemap)|surf([123]D|Cubemap)).*
        - (rsqrt|rcbrt|rhypot|r?norm[34]d|rnorm|normcdf|normcdfinv|erfc?inv|erfcx|sincospi|cyl_bessel_i[01])f?
        - (fdividef|clock64|(u|ll|ull)(min|max))
    - {header: hip/hip_fp16.h, library: fp16, overloads: true, files: hip/amd_detail/amd_hip_fp16\.h, names: &narrow ['(__)?[a-z].*', HIPRT_.*, '__HIP_(E[0-9].*|NOSAT|SATFINITE)']}
    - {header: hip/hip_bf16.h, library: bf16, overloads: true, files: hip/amd_detail/amd_hip_bf16\.h, names: *narrow}
    - {header: hip/hip_bfloat16.h, library: bf16, overloads: true, files: 'hip/(amd_detail/amd_)?hip_bfloat16\.h', names: *narrow}
    - {header: hip/hip_fp8.h, library: fp8, overloads: true, files: hip/amd_detail/amd_hip_fp8\.h, names: *narrow}
    - {header: hip/hip_fp6.h, library: fp4, files: hip/amd_detail/amd_hip_fp6\.h, names: &fp4 [__hip_.*, __HIP_E.M.]}
    - {header: hip/hip_fp4.h, library: fp4, files: hip/amd_detail/amd_hip_fp4\.h, names: *fp4}
    - {header: hipblas/hipblas.h, library: cublas, separate: true, files: 'hipblas(-common)?/.*', names: [hipblas.*, HIPBLAS_.*]}
    - {header: hipblaslt/hipblaslt.h, library: cublaslt, separate: true, files: hipblaslt.*, names: [hipblas.*, HIPBLASLT_.*]}
    - {header: hiprand/hiprand.h, library: curand, separate: true, files: 'hiprand/hiprand(_rocm)?\.h', names: &hiprand [hiprand.*, HIPRAND_.*, skipahead.*, mtgp32_.*]}
    - {header: hiprand/hiprand_mtgp32_host.h, library: curand, separate: true, files: hiprand/hiprand_mtgp32_host\.h, names: *hiprand}
    - {header: hiprand/hiprand_kernel.h, library: curand, separate: true, files: hiprand/.*, names: *hiprand}
    - {header: hipfft/hipfft.h, library: cufft, separate: true, files: hipfft/hipfft\.h, names: &hipfft [hip.*, HIPFFT_.*]}
    - {header: hipfft/hipfftXt.h, library: cufft, separate: true, files: hipfft/(hipfftXt|hiplibxt)\.h, names: *hipfft}
    - {header: hipsparse/hipsparse.h, library: cusparse, separate: true, files: hipsparse/.*, names: [hipsparse.*, HIPSPARSE_.*, '.*Info(_t)?']}
    - {header: hipsolver/hipsolver.h, library: cusolver, separate: true, files: hipsolver/.*, names: [hipsolver.*, HIPSOLVER.*]}
    - {header: rccl/rccl.h, library: nccl, separate: true, files: rccl/rccl\.h, names: [nccl.*, NCCL_.*]}
    - {header: roctracer/roctx.h, library: nvtx, separate: true, files: roctracer/roctx\.h, names: roctx.*}
