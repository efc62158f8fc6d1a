# Why names that hipify-perl maps have no mapping here. scripts/count-hipify-perl finds those that lack a reason.
format: 1
names:
  - {note: "hipBLAS has no 16-bit matrix-vector product; port with -roc", match: "cublas{HSH,HSS,TSS,TST}gemv*"}
  - {cuda: cublasInit, note: "ROCm has no calls without a handle; use cublasCreate and cublas_v2.h"}
  - note: ROCm's handle is not a pointer to a struct of this name; write the type that ends in _t
    library: cusparse
    kind: type
    each: [cusparseColorInfo, cusparseDnMatDescr, cusparseDnVecDescr, cusparseHybMat, cusparseMatDescr, cusparseSpMatDescr,
           cusparseSpVecDescr]
  - note: hipSPARSE has no such format; convert the matrix to CSR
    each: [CUSPARSE_FORMAT_BSR, CUSPARSE_FORMAT_SLICED_ELLPACK, CUSPARSE_SPMV_SELL_ALG1]
  - note: hipBLAS does not emulate float with bf16; leave the default mode
    each: [cublasEmulationStrategy_t, CUBLAS_FP32_EMULATED_BF16X9_MATH]
  - {cuda: cusolver_int_t, note: hipSOLVER has no name for it; write int}
  - {cuda: CUoccupancyB2DSize, note: "HIP's occupancy calculator takes no callback; pass a fixed size"}
  - {cuda: CUDA_R_8F_UE4M3, note: "HIP's E4M3 type has a sign, and it has no unsigned one"}
  - {note: "the number is reserved, and names no attribute; ask for a named one", each: [cudaDevAttrReserved94, cudaDevAttrReserved96]}
  - {cuda: cudaGraphNodeTypeConditional, note: HIP has no conditional graph nodes; decide on the host}
  - {cuda: cudaErrorLossyQuery, note: "HIP's graph edges carry no data, so it never returns this; leave the test out"}
  - {cuda: CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES, note: HIP has one set of types; leave this flag out}
