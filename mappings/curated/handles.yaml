# The structs that a library's handles point to.
format: 1
names:
  - hip: hipify_half_opaque
    kind: type
    support: handles.h
    header: ""
    hip_added: ""
    each: [cublasContext, cublasLtContext, cusparseContext]
