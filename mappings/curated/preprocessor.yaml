# The macros that code tests to learn its platform, and those that it sets to configure a header.
format: 1
guards:
  - support: target.h
    each:
      - macro: __CUDA_ARCH__
        value: architecture
        device_pass_only: true
        twin: __HIP_DEVICE_COMPILE__
        replacement: HIPIFY_HALF_DEVICE_ARCH
        in_both_passes: HIPIFY_HALF_CUDA_ARCH
      - {macro: __CUDA_ARCH_LIST__, value: architecture, twin: __HIPCC__, replacement: HIPIFY_HALF_CUDA_ARCH_LIST}
      - {macro: CUDA_VERSION, value: version, headers: cuda.h, twin: HIP_VERSION, replacement: HIPIFY_HALF_CUDA_VERSION}
      - value: version
        twin: HIP_VERSION
        replacement: HIPIFY_HALF_CUDART_VERSION
        each: [CUDART_VERSION, __CUDART_API_VERSION]
      - twin: __HIPCC__
        each:
          - {macro: __CUDACC_VER_MAJOR__, value: version_major, replacement: HIPIFY_HALF_CUDACC_VER_MAJOR}
          - {macro: __CUDACC_VER_MINOR__, value: version_minor, replacement: HIPIFY_HALF_CUDACC_VER_MINOR}
          - {macro: __CUDACC_VER_BUILD__, value: unknown, replacement: HIPIFY_HALF_CUDACC_VER_BUILD}
  - {twin: __HIPCC__, each: [__CUDACC__, __NVCC__]}

  # Which headers have been included. HIP has no such macros but its include guards.
  - {headers: cuda_fp16.h, twin: HIP_INCLUDE_HIP_HIP_FP16_H, each: [__CUDA_FP16_TYPES_EXIST__, __CUDA_FP16_H__]}
  - headers: cuda_bf16.h
    twin: _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
    each: [__CUDA_BF16_TYPES_EXIST__, __CUDA_BF16_H__]
  - {headers: cuda_fp8.h, twin: HIPIFY_HALF_FP8_H, each: [__CUDA_FP8_TYPES_EXIST__, __CUDA_FP8_H__]}
  - {headers: cuda_fp4.h, twin: HIPIFY_HALF_FP4_H, each: [__CUDA_FP4_TYPES_EXIST__, __CUDA_FP4_H__]}
  - {headers: cuda_fp6.h, twin: HIPIFY_HALF_FP4_H, each: [__CUDA_FP6_TYPES_EXIST__, __CUDA_FP6_H__]}
  - twin: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
    headers: [cuda_runtime.h, cuda.h]
    each: [__CUDA_RUNTIME_H__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __cuda_cuda_h__]
  - {macro: __CUDACC_RTC__, headers: nvrtc.h, twin: __HIPCC_RTC__}

  - defined_on: amd
    each:
      - __HIP_PLATFORM_AMD__
      - __HIPCC__
      - __HIP__
      - {macro: __HIP_DEVICE_COMPILE__, device_pass_only: true}
      - {device_pass_only: true, each: [__AMDGCN__, __AMDGPU__]}
      - {value: unknown, headers: hip/hip_runtime.h, each: [HIP_VERSION, HIP_VERSION_MAJOR, HIP_VERSION_MINOR]}
  - {defined_on: nvidia, each: [__HIP_PLATFORM_NVIDIA__, __HIP_PLATFORM_NVCC__, __NVCOMPILER_CUDA__, __NVPTX__]}

  # Ours, so that a port reads like its source.
  - defined_on: both
    each:
      # Both stand for __CUDA_ARCH__, so nvcc's host pass has neither.
      - {value: architecture, device_pass_only: true, each: [HIPIFY_HALF_CUDA_ARCH, HIPIFY_HALF_DEVICE_ARCH]}
      - {macro: HIPIFY_HALF_CUDA_ARCH_LIST, value: architecture}
      - {value: version, each: [HIPIFY_HALF_CUDA_VERSION, HIPIFY_HALF_CUDART_VERSION]}
      - {macro: HIPIFY_HALF_CUDACC_VER_MAJOR, value: version_major}
      - {macro: HIPIFY_HALF_CUDACC_VER_MINOR, value: version_minor}
      - {headers: hip/hip_fp16.h, each: [HIP_INCLUDE_HIP_HIP_FP16_H]}
      - {headers: hip/hip_bf16.h, each: [_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_]}
      - {headers: hip/hip_runtime.h, each: [HIP_INCLUDE_HIP_HIP_RUNTIME_API_H]}

switches:
  - library: fp16
    each:
      - {cuda: __CUDA_NO_HALF_OPERATORS__, hip: __HIP_NO_HALF_OPERATORS__, effect: the operators of __half}
      - {cuda: __CUDA_NO_HALF2_OPERATORS__, effect: the operators of __half2}
      - {cuda: __CUDA_NO_HALF_CONVERSIONS__, hip: __HIP_NO_HALF_CONVERSIONS__, effect: the conversions of __half}
      - {cuda: CUDA_NO_HALF, hip: HIP_NO_HALF, effect: the name half}
  - library: bf16
    each:
      - {cuda: __CUDA_NO_BFLOAT16_OPERATORS__, effect: the operators of __nv_bfloat16}
      - {cuda: __CUDA_NO_BFLOAT162_OPERATORS__, effect: the operators of __nv_bfloat162}
      - {cuda: __CUDA_NO_BFLOAT16_CONVERSIONS__, effect: the conversions of __nv_bfloat16}
      - {cuda: CUDA_NO_BFLOAT16, effect: the name nv_bfloat16}
  - library: fp8
    each:
      - {cuda: __CUDA_NO_FP8_CONVERSIONS__, effect: the constructors of the fp8 types}
      - {cuda: __CUDA_NO_FP8_CONVERSION_OPERATORS__, effect: the conversions from the fp8 types}
  - cuda: CUDA_API_PER_THREAD_DEFAULT_STREAM
    hip: HIP_API_PER_THREAD_DEFAULT_STREAM
    library: runtime
    effect: the legacy default stream

word_lists:
  # A macro with one of the first words in its name, and none of the second, is taken to mean an AMD build.
  - {id: amd-build-words, words: [HIP, HIPCC, HIPBLAS, ROCM]}
  - {id: negations, words: ["NO", NOT, DISABLE, DISABLED, WITHOUT]}
  # Macros that a header must not be inserted before.
  - {id: configuring-prefixes, words: [__CUDA_NO_, __HIP_, HIP_ENABLE_, HIP_DISABLE_, HIP_NO_, HIP_API_, HIPBLAS_V2, HIPIFY_HALF_]}
  - {id: separate-libraries, words: [cublas, cublaslt, curand, cufft, cusparse, cusolver, nccl, nvtx, nvrtc]}
  # Headers that only the compiler of another language for GPUs has.
  - {id: other-languages, words: [metal_stdlib, metal_common, metal_compute, metal_math, opencl-c.h]}
  # Headers of libraries for GPUs that have vector types of their own.
  - {id: other-back-ends, words: [sycl/sycl.hpp, CL/sycl.hpp, sycl.hpp]}
  - {id: implicit-libraries, words: [runtime, device]}
  - {id: support-for-both-compilers, words: [own.h, portable.h, target.h]}
  # The support header that includes this one so that several objects link.
  - {id: "linkable:hip/hip_bf16.h", words: linkable_bf16.h}
  - {id: run-time-compilers, words: [nvrtcCreateProgram, hiprtcCreateProgram]}
  - {id: nvrtc-only-options, words: [--device-as-default-execution-space, -default-device]}
  - {id: headers-built-into-hiprtc, words: [hip/hip_runtime.h, hip/hip_fp16.h]}
  # A branch with one of these gives up, and so is no portable alternative.
  - {id: failure-words, words: [__trap, __builtin_trap, __builtin_unreachable, abort, exit, throw, __brkpt]}
  # These leave CUDA_VERSION undefined.
  - id: headers-without-driver-api
    words: [cuda_runtime.h, cuda_runtime_api.h, cuda_fp16.h, cuda_bf16.h, cuda_fp8.h, device_launch_parameters.h, mma.h]
  - id: standard-headers
    words: [assert.h, complex.h, ctype.h, dirent.h, dlfcn.h, errno.h, fcntl.h, fenv.h, float.h, getopt.h, inttypes.h,
            limits.h, locale.h, malloc.h, math.h, memory.h, omp.h, pthread.h, signal.h, stdarg.h, stdbool.h, stddef.h,
            stdint.h, stdio.h, stdlib.h, string.h, strings.h, time.h, unistd.h, wchar.h, windows.h]
