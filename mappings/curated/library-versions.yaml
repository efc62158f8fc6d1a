# The version macros of CUDA's libraries. ROCm's libraries count otherwise, so they serve only to tell whether a header is included.
format: 1
guards:
  - value: unknown
    support: versions.h
    each:
      - twin: hipblasVersionMajor
        each:
          - {macro: CUBLAS_VERSION, replacement: HIPIFY_HALF_CUBLAS_VERSION}
          - {macro: CUBLAS_VER_MINOR, replacement: HIPIFY_HALF_CUBLAS_VER_MINOR}
          - {macro: CUBLAS_VER_PATCH, replacement: HIPIFY_HALF_CUBLAS_VER_PATCH}
      - twin: hipfftVersionMajor
        each:
          - {macro: CUFFT_VERSION, replacement: HIPIFY_HALF_CUFFT_VERSION}
          - {macro: CUFFT_VER_MAJOR, replacement: HIPIFY_HALF_CUFFT_VER_MAJOR}
          - {macro: CUFFT_VER_MINOR, replacement: HIPIFY_HALF_CUFFT_VER_MINOR}
          - {macro: CUFFT_VER_PATCH, replacement: HIPIFY_HALF_CUFFT_VER_PATCH}
      - twin: HIPRAND_VERSION
        each:
          - {macro: CURAND_VERSION, replacement: HIPIFY_HALF_CURAND_VERSION}
          - {macro: CURAND_VER_MAJOR, replacement: HIPIFY_HALF_CURAND_VER_MAJOR}
          - {macro: CURAND_VER_MINOR, replacement: HIPIFY_HALF_CURAND_VER_MINOR}
          - {macro: CURAND_VER_PATCH, replacement: HIPIFY_HALF_CURAND_VER_PATCH}
      - twin: hipsolverVersionMajor
        each:
          - {macro: CUSOLVER_VERSION, replacement: HIPIFY_HALF_CUSOLVER_VERSION}
          - {macro: CUSOLVER_VER_MAJOR, replacement: HIPIFY_HALF_CUSOLVER_VER_MAJOR}
          - {macro: CUSOLVER_VER_MINOR, replacement: HIPIFY_HALF_CUSOLVER_VER_MINOR}
          - {macro: CUSOLVER_VER_PATCH, replacement: HIPIFY_HALF_CUSOLVER_VER_PATCH}
      - twin: hipsparseVersionMajor
        each:
          - {macro: CUSPARSE_VERSION, replacement: HIPIFY_HALF_CUSPARSE_VERSION}
          - {macro: CUSPARSE_VER_MAJOR, replacement: HIPIFY_HALF_CUSPARSE_VER_MAJOR}
          - {macro: CUSPARSE_VER_MINOR, replacement: HIPIFY_HALF_CUSPARSE_VER_MINOR}
          - {macro: CUSPARSE_VER_PATCH, replacement: HIPIFY_HALF_CUSPARSE_VER_PATCH}
