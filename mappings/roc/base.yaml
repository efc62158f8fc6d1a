# What -roc changes. This file takes away each name that would mix in the types of a hip* library, and equivalents.yaml then
# gives back those that have an equivalent. See docs/roc.md.
format: 1
libraries:
  - {id: cublas, advice: "rocBLAS has no equivalent; rewrite this use, or port without -roc"}
  - {id: cublaslt, advice: "hipBLASLt takes hipBLAS's types, and not rocBLAS's; port without -roc"}
  - {id: curand, advice: "rocRAND has no equivalent; rewrite this use, or port without -roc"}
  - {id: cusolver, advice: "rocSOLVER has no equivalent; rewrite this use, or port without -roc"}
  - {id: cusparse, advice: "rocSPARSE has no equivalent; rewrite this use, or port without -roc"}

names:
  - {hip: "", header: "", support: "", hip_added: "", hip_deprecated: "", fidelity: exact, note: "",
     match: ["cu{blas,solver,sparse}*", "CU{BLAS,SOLVER,SPARSE}*", "{bsr,csr,gesvdj,prune,syevj}*Info{,_t}"]}
  - {cuda: cublasStatus, hip: rocblas_status, header: rocblas/rocblas.h}

  # cuRAND's device functions stay as they are: hipRAND's are rocRAND's, and need no library.
  - {hip: "", header: "",
     match: ["CURAND_{STATUS,RNG,ORDERING,DIRECTION,SCRAMBLED}_*", "curand{Status,RngType,Ordering,DirectionVectorSet}{,_t}",
             "curand{Get,Make}*", "curand{CreatePoisson,Destroy}Distribution"]}
  - {header: rocrand/rocrand.h, support: roc_rand.h, match: ["curand{Generat,Set}*", "curand{Create,Destroy}Generator*"]}
  - {note: "rocRAND draws other numbers than cuRAND here, with the same distribution",
     match: ["CURAND_RNG_PSEUDO_M*", "CURAND_RNG_QUASI_SCRAMBLED_*", curandGeneratePoisson]}
  - {note: "rocRAND follows the same sequence, but may turn its bits into slightly other floating-point numbers",
     match: "CURAND_RNG_QUASI_{DEFAULT,SOBOL*}"}

  - fidelity: emulated
    each:
      - note: a wrong size or pointer has a status of its own in the roc libraries
        each: [CUBLAS_STATUS_INVALID_VALUE, CUSOLVER_STATUS_INVALID_VALUE, CUSPARSE_STATUS_INVALID_VALUE]
      - note: rocSOLVER uses rocBLAS's type, so overloads for cuBLAS's and cuSOLVER's collide
        each: [cusolverStatus_t, cusolverDnHandle_t]

headers:
  - {hip: rocblas/rocblas.h, support: "", each: [cublas.h, cublas_api.h, cublas_v2.h]}
  - {cuda: cublasLt.h, hip: "", support: ""}
  - {cuda: curand.h, hip: rocrand/rocrand.h}
  - {hip: rocsolver/rocsolver.h, match: "cusolver*.h"}
  - {hip: rocsparse/rocsparse.h, each: [cusparse.h, cusparse_v2.h]}

hip_headers:
  - {path: rocblas/rocblas.h, library: cublas}
  - {path: rocrand/rocrand.h, library: curand}
  - {path: rocsolver/rocsolver.h, library: cusolver, brings: rocblas/rocblas.h}
  - {path: rocsparse/rocsparse.h, library: cusparse}

guards:
  - {twin: ROCBLAS_H, each: [CUBLAS_API_H_, CUBLAS_V2_H_]}
  - {match: "CUBLAS_VER*", twin: ROCBLAS_VERSION_MAJOR}
  - {match: "CURAND_VER*", twin: ROCRAND_VERSION}
  - {match: "CUSOLVER_VER*", twin: ROCSOLVER_VERSION_MAJOR}
  - {match: "CUSPARSE_VER*", twin: ROCSPARSE_VERSION_MAJOR}
  - {macro: CURAND_H_, twin: ROCRAND_H_}
  - {macro: CUSOLVER_COMMON_H_, twin: ROCSOLVER_H}
  - {macro: CUSPARSEAPI, twin: ROCSPARSE_H}
  - defined_on: both
    each:
      - {macro: ROCBLAS_H, headers: [rocblas/rocblas.h, rocsolver/rocsolver.h]}
      - {macro: ROCRAND_H_, headers: rocrand/rocrand.h}
      - {macro: ROCSOLVER_H, headers: rocsolver/rocsolver.h}
      - {macro: ROCSPARSE_H, headers: rocsparse/rocsparse.h}

flags:
  - {hip: -lrocblas, each: [--library=cublas, --library=cublas_static]}
  - {hip: -lrocrand, each: [--library=curand, --library=curand_static]}
  - {hip: [-lrocsolver, -lrocblas], each: [--library=cusolver, --library=cusolver_static]}
  - {hip: -lrocsparse, each: [--library=cusparse, --library=cusparse_static]}

build_names:
  - {cuda: cublas, hip: "roc::rocblas", package: rocblas}
  - {cuda: curand, hip: "roc::rocrand", package: rocrand}
  - {cuda: cusolver, hip: "roc::rocsolver", package: rocsolver}
  - {cuda: cusparse, hip: "roc::rocsparse", package: rocsparse}

word_lists:
  # Those that have a table of their own among the CUDA2HIP tables.
  - {id: roc-libraries, words: [cublas, curand, cusolver, cusparse]}
  - {id: "numbered-in:cublas", words: roc_blas.h}
  - {id: "numbered-in:cusparse", words: roc_sparse.h}
  - {id: support-for-c++-alone, words: [dnn.h, roc_blas.h, roc_rand.h, roc_sparse.h, sparse_solver.h]}
