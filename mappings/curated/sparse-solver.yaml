# cuSolverSp's calls that hipSOLVER lacks. See docs/libraries.md.
format: 1
names:
  - library: cusolver
    header: hipsolver/hipsolver.h
    support: sparse_solver.h
    hip_added: ""
    each:
      - kind: type
        each:
          - {cuda: csrluInfoHost_t, hip: "hipify_half::sparse::host_lu_info"}
          - {cuda: csrcholInfoHost_t, hip: "hipify_half::sparse::host_cholesky_info"}
          - {cuda: csrqrInfoHost_t, hip: "hipify_half::sparse::host_qr_info"}
          - {cuda: csrcholInfo_t, hip: "hipify_half::sparse::cholesky_info"}
          - {cuda: csrqrInfo_t, hip: "hipify_half::sparse::qr_info"}
      - hip: "hipify_half::sparse::create"
        each: [cusolverSpCreateCsrluInfoHost, cusolverSpCreateCsrcholInfoHost, cusolverSpCreateCsrqrInfoHost,
               cusolverSpCreateCsrcholInfo, cusolverSpCreateCsrqrInfo]
      - hip: "hipify_half::sparse::destroy"
        each: [cusolverSpDestroyCsrluInfoHost, cusolverSpDestroyCsrcholInfoHost, cusolverSpDestroyCsrqrInfoHost,
               cusolverSpDestroyCsrcholInfo, cusolverSpDestroyCsrqrInfo]
      - {cuda: cusolverSpXcsrissymHost, hip: "hipify_half::sparse::is_symmetric"}
      - {cuda: cusolverSpXcsrperm_bufferSizeHost, hip: "hipify_half::sparse::permute_buffer_size"}
      - {cuda: cusolverSpXcsrpermHost, hip: "hipify_half::sparse::permute"}
      - {cuda: cusolverSpXcsrluNnzHost, hip: "hipify_half::sparse::lu_entries"}
      - {hip: "hipify_half::sparse::host_double::analyse", each: [cusolverSpXcsrluAnalysisHost, cusolverSpXcsrcholAnalysisHost]}
      - {cuda: cusolverSpXcsrcholAnalysis, hip: "hipify_half::sparse::device_double::analyse"}
      - {cuda: cusolverSpXcsrqrAnalysisHost, hip: "hipify_half::sparse::host_double::analyse_qr"}
      - {cuda: cusolverSpXcsrqrAnalysis, hip: "hipify_half::sparse::device_double::analyse_qr"}
      - {hip: "hipify_half::sparse::host_float::sizes", each: [cusolverSpScsrluBufferInfoHost, cusolverSpScsrcholBufferInfoHost]}
      - {hip: "hipify_half::sparse::host_float::zero_pivot", each: [cusolverSpScsrluZeroPivotHost, cusolverSpScsrqrZeroPivotHost]}
      - {hip: "hipify_half::sparse::host_float::solve", each: [cusolverSpScsrluSolveHost, cusolverSpScsrcholSolveHost]}
      - {cuda: cusolverSpScsrluExtractHost, hip: "hipify_half::sparse::host_float::extract_lu"}
      - {cuda: cusolverSpScsrcholZeroPivotHost, hip: "hipify_half::sparse::host_float::cholesky_zero_pivot"}
      - {cuda: cusolverSpScsrqrBufferInfoHost, hip: "hipify_half::sparse::host_float::qr_sizes"}
      - {cuda: cusolverSpScsrqrSetupHost, hip: "hipify_half::sparse::host_float::set_up_qr"}
      - {cuda: cusolverSpScsrqrSolveHost, hip: "hipify_half::sparse::host_float::solve_qr"}
      - {cuda: cusolverSpScsrcholBufferInfo, hip: "hipify_half::sparse::device_float::sizes"}
      - {cuda: cusolverSpScsrcholZeroPivot, hip: "hipify_half::sparse::device_float::cholesky_zero_pivot"}
      - {cuda: cusolverSpScsrcholSolve, hip: "hipify_half::sparse::device_float::solve"}
      - {cuda: cusolverSpScsrcholDiag, hip: "hipify_half::sparse::device_float::cholesky_diagonal"}
      - {cuda: cusolverSpScsrqrBufferInfo, hip: "hipify_half::sparse::device_float::qr_sizes"}
      - {cuda: cusolverSpScsrqrSetup, hip: "hipify_half::sparse::device_float::set_up_qr"}
      - {cuda: cusolverSpScsrqrZeroPivot, hip: "hipify_half::sparse::device_float::zero_pivot"}
      - {cuda: cusolverSpScsrqrSolve, hip: "hipify_half::sparse::device_float::solve_qr"}
      - {hip: "hipify_half::sparse::host_double::sizes", each: [cusolverSpDcsrluBufferInfoHost, cusolverSpDcsrcholBufferInfoHost]}
      - {hip: "hipify_half::sparse::host_double::zero_pivot", each: [cusolverSpDcsrluZeroPivotHost, cusolverSpDcsrqrZeroPivotHost]}
      - {hip: "hipify_half::sparse::host_double::solve", each: [cusolverSpDcsrluSolveHost, cusolverSpDcsrcholSolveHost]}
      - {cuda: cusolverSpDcsrluExtractHost, hip: "hipify_half::sparse::host_double::extract_lu"}
      - {cuda: cusolverSpDcsrcholZeroPivotHost, hip: "hipify_half::sparse::host_double::cholesky_zero_pivot"}
      - {cuda: cusolverSpDcsrqrBufferInfoHost, hip: "hipify_half::sparse::host_double::qr_sizes"}
      - {cuda: cusolverSpDcsrqrSetupHost, hip: "hipify_half::sparse::host_double::set_up_qr"}
      - {cuda: cusolverSpDcsrqrSolveHost, hip: "hipify_half::sparse::host_double::solve_qr"}
      - {cuda: cusolverSpDcsrcholBufferInfo, hip: "hipify_half::sparse::device_double::sizes"}
      - {cuda: cusolverSpDcsrcholZeroPivot, hip: "hipify_half::sparse::device_double::cholesky_zero_pivot"}
      - {cuda: cusolverSpDcsrcholSolve, hip: "hipify_half::sparse::device_double::solve"}
      - {cuda: cusolverSpDcsrcholDiag, hip: "hipify_half::sparse::device_double::cholesky_diagonal"}
      - {cuda: cusolverSpDcsrqrBufferInfo, hip: "hipify_half::sparse::device_double::qr_sizes"}
      - {cuda: cusolverSpDcsrqrSetup, hip: "hipify_half::sparse::device_double::set_up_qr"}
      - {cuda: cusolverSpDcsrqrZeroPivot, hip: "hipify_half::sparse::device_double::zero_pivot"}
      - {cuda: cusolverSpDcsrqrSolve, hip: "hipify_half::sparse::device_double::solve_qr"}
      - fidelity: emulated
        note: the port factors on the host, in double precision; results round differently, and rows of R may have the other sign
        each:
          - {cuda: cusolverSpScsrlsvluHost, hip: "hipify_half::sparse::host_float::solve_by_lu"}
          - {cuda: cusolverSpScsrlsvqrHost, hip: "hipify_half::sparse::host_float::solve_by_qr"}
          - {cuda: cusolverSpScsrluFactorHost, hip: "hipify_half::sparse::host_float::factor_lu"}
          - {cuda: cusolverSpScsrcholFactorHost, hip: "hipify_half::sparse::host_float::factor_cholesky"}
          - {cuda: cusolverSpScsrqrFactorHost, hip: "hipify_half::sparse::host_float::factor_qr"}
          - {cuda: cusolverSpScsrcholFactor, hip: "hipify_half::sparse::device_float::factor_cholesky"}
          - {cuda: cusolverSpScsrqrFactor, hip: "hipify_half::sparse::device_float::factor_qr"}
          - {cuda: cusolverSpDcsrlsvluHost, hip: "hipify_half::sparse::host_double::solve_by_lu"}
          - {cuda: cusolverSpDcsrlsvqrHost, hip: "hipify_half::sparse::host_double::solve_by_qr"}
          - {cuda: cusolverSpDcsrluFactorHost, hip: "hipify_half::sparse::host_double::factor_lu"}
          - {cuda: cusolverSpDcsrcholFactorHost, hip: "hipify_half::sparse::host_double::factor_cholesky"}
          - {cuda: cusolverSpDcsrqrFactorHost, hip: "hipify_half::sparse::host_double::factor_qr"}
          - {cuda: cusolverSpDcsrcholFactor, hip: "hipify_half::sparse::device_double::factor_cholesky"}
          - {cuda: cusolverSpDcsrqrFactor, hip: "hipify_half::sparse::device_double::factor_qr"}
      - fidelity: emulated
        note: the port reorders for the same purpose, but may find another order
        each:
          - {cuda: cusolverSpXcsrsymrcmHost, hip: "hipify_half::sparse::order_by_band"}
          - {hip: "hipify_half::sparse::order_by_degree", each: [cusolverSpXcsrsymamdHost, cusolverSpXcsrsymmdqHost]}
          - {cuda: cusolverSpXcsrmetisndHost, hip: "hipify_half::sparse::order_like_metis"}
