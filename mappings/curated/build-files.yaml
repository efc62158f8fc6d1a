# The words of CMake's scripts and of Makefiles, for --build-files. nvcc's options are in nvcc-flags.yaml.
format: 1
build_names:
  - role: toolkit
    each:
      - {hip: ROCM_PATH, each: [CUDA_HOME, CUDA_PATH, CUDA_ROOT, CUDA_DIR, CUDA_INSTALL_PATH, CUDATOOLKIT_HOME]}
      - {hip: /opt/rocm, each: [/usr/local/cuda, /opt/cuda, /usr/lib/cuda]}

  - role: program
    each:
      - {cuda: nvcc, hip: hipcc}
      - fidelity: manual
        note: this tool is for NVIDIA's code alone; leave the step out, or use LLVM's tools
        each: [cuobjdump, nvdisasm, nvprune, nvlink, ptxas, fatbinary, bin2c, __nvcc_device_query]

  - role: library
    each:
      - {hip: "hip::host", package: hip, each: [cudart, cuda, cuda_driver, toolkit]}
      - {cuda: cublas, hip: "roc::hipblas", package: hipblas}
      - {cuda: cublasLt, hip: "roc::hipblaslt", package: hipblaslt}
      - {cuda: curand, hip: "hip::hiprand", package: hiprand}
      - {cuda: cufft, hip: "hip::hipfft", package: hipfft}
      - {cuda: cusparse, hip: "roc::hipsparse", package: hipsparse}
      - {cuda: cusolver, hip: "roc::hipsolver", package: hipsolver}
      - {cuda: nvrtc, hip: "hiprtc::hiprtc", package: hiprtc}
      - {cuda: cudnn, hip: MIOpen, package: miopen}
      - {cuda: nccl, hip: rccl, package: rccl}
      # ROCTX has no package of its own.
      - {hip: "${hip_LIB_INSTALL_DIR}/libroctx64.so", package: hip, each: [nvToolsExt, nvtx3]}
      - {each: [cudadevrt, culibos]}
      - fidelity: emulated
        note: dropped; each source that calls NVML has a finding of its own
        each: [nvml, nvidia-ml]
      - fidelity: manual
        each:
          - {cuda: cutensor, note: "ROCm has no equivalent of this library; port its calls to hipTensor, and link that"}
          - note: ROCm has no equivalent of this library
            each: [cupti, cufftw, cufile, cuFile, cudla, cusparseLt, nvJitLink, nvfatbin, nvptxcompiler, nvvm, nvjpeg, nvgraph, nvcuvid,
                   nvinfer, nvshmem, nppc, nppial, nppicc, nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc, npps]

  # The language.
  - {cuda: CMAKE_CUDA_FLAGS*, hip: CMAKE_HIP_FLAGS*}
  - {cuda: CMAKE_CUDA_STANDARD*, hip: CMAKE_HIP_STANDARD*}
  - {cuda: CMAKE_CUDA_COMPILER, hip: CMAKE_HIP_COMPILER}
  - {cuda: CMAKE_CUDA_COMPILER_ID, hip: CMAKE_HIP_COMPILER_ID}
  - {cuda: CMAKE_CUDA_COMPILER_LAUNCHER, hip: CMAKE_HIP_COMPILER_LAUNCHER}
  - {cuda: CMAKE_CUDA_COMPILER_LOADED, hip: CMAKE_HIP_COMPILER_LOADED}
  - {cuda: CMAKE_CUDA_EXTENSIONS, hip: CMAKE_HIP_EXTENSIONS}
  - {cuda: CMAKE_CUDA_VISIBILITY_PRESET, hip: CMAKE_HIP_VISIBILITY_PRESET}
  - {cuda: CMAKE_CUDA_IMPLICIT_*, hip: CMAKE_HIP_IMPLICIT_*}
  - {cuda: CMAKE_CUDA_USE_RESPONSE_FILE_*, hip: CMAKE_HIP_USE_RESPONSE_FILE_*}
  - {cuda: CUDA_STANDARD, hip: HIP_STANDARD}
  - {cuda: CUDA_STANDARD_REQUIRED, hip: HIP_STANDARD_REQUIRED}
  - {cuda: CUDA_EXTENSIONS, hip: HIP_EXTENSIONS}
  - {cuda: CUDA_VISIBILITY_PRESET, hip: HIP_VISIBILITY_PRESET}
  - {cuda: CUDA_COMPILER_ID, hip: HIP_COMPILER_ID}
  - {cuda: CUDA_COMPILER_LAUNCHER, hip: HIP_COMPILER_LAUNCHER}
  - {cuda: cuda_std_*, hip: hip_std_*}
  - {hip: hip_std_17, each: [cuda_std_03, cuda_std_11, cuda_std_14]}
  # These do nothing without CUDA, and nothing is missed.
  - each: [CMAKE_CUDA_ARCHITECTURES*, CMAKE_CUDA_HOST_COMPILER*, CMAKE_CUDA_RUNTIME_LIBRARY, CMAKE_CUDA_RESOLVE_DEVICE_SYMBOLS,
           CMAKE_CUDA_SEPARABLE_COMPILATION]
  - fidelity: manual
    each:
      - {note: "CMake has no equivalent of this for HIP", each: [CMAKE_CUDA_*, CUDAToolkit_*, "CUDA::*", CUDA_COMPILER_VERSION]}
      - note: CMake makes no such file from HIP; compile with --cuda-device-only in a command of your own
        each: [CUDA_PTX_COMPILATION, CUDA_CUBIN_COMPILATION, CUDA_FATBIN_COMPILATION, CUDA_OPTIX_COMPILATION]
      - note: HIP has no equivalent of this command; put the sources into a target
        each: [cuda_compile, cuda_compile_ptx, cuda_compile_fatbin, cuda_compile_cubin, cuda_wrap_srcs, cuda_add_cublas_to_target,
               cuda_add_cufft_to_target, cuda_build_clean_target, cuda_link_separable_compilation_objects]

  # The packages CUDAToolkit and CUDA.
  - {hip: hip_FOUND, each: [CUDAToolkit_FOUND, CUDA_FOUND]}
  - {hip: hip_INCLUDE_DIRS, package: hip,
     each: [CUDAToolkit_INCLUDE_DIRS, CUDA_INCLUDE_DIRS, CUDA_TOOLKIT_INCLUDE, CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES]}
  - {cuda: CUDAToolkit_LIBRARY_DIR, hip: hip_LIB_INSTALL_DIR, package: hip}
  - {cuda: CUDAToolkit_BIN_DIR, hip: hip_BIN_INSTALL_DIR, package: hip}
  - {hip: hip_HIPCC_EXECUTABLE, package: hip, each: [CUDAToolkit_NVCC_EXECUTABLE, CUDA_NVCC_EXECUTABLE]}
  - {cuda: CUDAToolkit_ROOT, hip: hip_ROOT}
  - {cuda: CUDA_NVCC_FLAGS*, hip: HIP_HIPCC_FLAGS*}
  - {cuda: cuda_add_executable, hip: add_executable}
  - {cuda: cuda_add_library, hip: add_library}
  - {cuda: cuda_include_directories, hip: include_directories}
  - role: value
    each:
      - {hip: "${hip_INCLUDE_DIR}/..", package: hip, each: [CUDA_TOOLKIT_ROOT_DIR, CUDAToolkit_LIBRARY_ROOT, CUDAToolkit_TARGET_DIR]}
      - {cuda: CUDA_LIBRARIES, hip: "hip::host", package: hip}
  - fidelity: emulated
    note: set to the CUDA release of --cuda-version
    each:
      - {setting: "{major}.{minor}", each: [CUDAToolkit_VERSION, CUDA_VERSION, CUDA_VERSION_STRING, CMAKE_CUDA_COMPILER_VERSION]}
      - {setting: "{major}", each: [CUDAToolkit_VERSION_MAJOR, CUDA_VERSION_MAJOR]}
      - {setting: "{minor}", each: [CUDAToolkit_VERSION_MINOR, CUDA_VERSION_MINOR]}
      - {cuda: CUDAToolkit_VERSION_PATCH, setting: "0"}

word_lists:
  # How the options start by which a list is known to be nvcc's.
  - id: nvcc-only-options
    words: [-gencode, --generate-code, -arch=sm_, -arch=compute_, -arch=native, -arch=all, --gpu-architecture, -Xcompiler, --compiler-options,
            -Xptxas, --ptxas-options, -Xcudafe, -Xfatbin, -Xnvlink, --use_fast_math, -use_fast_math, --expt-, -expt-, --extended-lambda,
            -extended-lambda, -lineinfo, --generate-line-info, -rdc=, --relocatable-device-code, -maxrregcount, --maxrregcount, --fmad,
            -fmad, --ftz, -ftz=, --prec-, -prec-, -ccbin, -Wno-deprecated-gpu-targets, --default-stream, --diag-suppress, -diag-suppress]
  # Clang has no option that would leave the rest of a build as it is.
  - id: options-that-shape-a-build
    words: [--options-file, --output-directory, --run, --ptx, --device-link, --version, --list-gpu-code, --list-gpu-arch]
  # HEADER=LIBRARY: a port that includes the header must link the library's equivalent, though CUDA's header needs no library.
  - {id: libraries-of-headers, words: [roctracer/roctx.h=nvToolsExt]}
  - {id: architecture-options, words: [--gpu-architecture, --gpu-code, --generate-code]}
  # The variables that Make's built-in rules give to CC and CXX.
  - {id: make-built-in-flags, words: [CFLAGS, CXXFLAGS, CPPFLAGS, LDFLAGS, LDLIBS]}
  - {id: make-nvcc-variables, words: [NVCC, CUDACXX]}
  - {id: cmake-needless-properties, words: [CUDA_RESOLVE_DEVICE_SYMBOLS, CUDA_RUNTIME_LIBRARY]}
