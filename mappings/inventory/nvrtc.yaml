# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: nvrtc
    cuda:
      - {since: 11.8, callable: host_device, header: nvrtc.h}
    each:
      - NVRTC_ERROR_BUILTIN_OPERATION_FAILURE
      - NVRTC_ERROR_COMPILATION
      - NVRTC_ERROR_INTERNAL_ERROR
      - NVRTC_ERROR_INVALID_INPUT
      - NVRTC_ERROR_INVALID_OPTION
      - NVRTC_ERROR_INVALID_PROGRAM
      - NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID
      - NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
      - NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
      - NVRTC_ERROR_OUT_OF_MEMORY
      - NVRTC_ERROR_PROGRAM_CREATION_FAILURE
      - NVRTC_SUCCESS
  - kind: constant
    library: nvrtc
    cuda:
      - {since: 12.1, callable: host_device, header: nvrtc.h}
    each:
      - NVRTC_ERROR_TIME_FILE_WRITE_FAILED
  - kind: constant
    library: nvrtc
    cuda:
      - {since: 12.8, callable: host_device, header: nvrtc.h}
    each:
      - NVRTC_ERROR_CANCELLED
      - NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED
      - NVRTC_ERROR_PCH_CREATE
      - NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED
  - kind: constant
    library: nvrtc
    cuda:
      - {since: 13.0, callable: host_device, header: nvrtc.h}
    each:
      - NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED
  - kind: constant
    library: nvrtc
    hip:
      - {since: 5.2, callable: host_device, header: hip/hiprtc.h}
    each:
      - HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
      - HIPRTC_ERROR_COMPILATION
      - HIPRTC_ERROR_INTERNAL_ERROR
      - HIPRTC_ERROR_INVALID_INPUT
      - HIPRTC_ERROR_INVALID_OPTION
      - HIPRTC_ERROR_INVALID_PROGRAM
      - HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
      - HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
      - HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
      - HIPRTC_ERROR_OUT_OF_MEMORY
      - HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
      - HIPRTC_SUCCESS
  - kind: constant
    library: nvrtc
    hip:
      - {since: 5.7, callable: host_device, header: hip/hiprtc.h}
    each:
      - HIPRTC_ERROR_LINKING
      - HIPRTC_JIT_CACHE_MODE
      - HIPRTC_JIT_ERROR_LOG_BUFFER
      - HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES
      - HIPRTC_JIT_FALLBACK_STRATEGY
      - HIPRTC_JIT_FAST_COMPILE
      - HIPRTC_JIT_FMA
      - HIPRTC_JIT_FTZ
      - HIPRTC_JIT_GENERATE_DEBUG_INFO
      - HIPRTC_JIT_GENERATE_LINE_INFO
      - HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS
      - HIPRTC_JIT_GLOBAL_SYMBOL_COUNT
      - HIPRTC_JIT_GLOBAL_SYMBOL_NAMES
      - HIPRTC_JIT_INFO_LOG_BUFFER
      - HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES
      - HIPRTC_JIT_INPUT_CUBIN
      - HIPRTC_JIT_INPUT_FATBINARY
      - HIPRTC_JIT_INPUT_LIBRARY
      - HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE
      - HIPRTC_JIT_INPUT_LLVM_BITCODE
      - HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE
      - HIPRTC_JIT_INPUT_NVVM
      - HIPRTC_JIT_INPUT_OBJECT
      - HIPRTC_JIT_INPUT_PTX
      - HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT
      - HIPRTC_JIT_IR_TO_ISA_OPT_EXT
      - HIPRTC_JIT_LOG_VERBOSE
      - HIPRTC_JIT_LTO
      - HIPRTC_JIT_MAX_REGISTERS
      - HIPRTC_JIT_NEW_SM3X_OPT
      - HIPRTC_JIT_NUM_INPUT_TYPES
      - HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES
      - HIPRTC_JIT_NUM_OPTIONS
      - HIPRTC_JIT_OPTIMIZATION_LEVEL
      - HIPRTC_JIT_PREC_DIV
      - HIPRTC_JIT_PREC_SQRT
      - HIPRTC_JIT_TARGET
      - HIPRTC_JIT_TARGET_FROM_HIPCONTEXT
      - HIPRTC_JIT_THREADS_PER_BLOCK
      - HIPRTC_JIT_WALL_TIME
  - kind: constant
    library: nvrtc
    hip:
      - {since: 6.4, callable: host_device, header: hip/hiprtc.h}
    each:
      - HIPRTC_JIT_INPUT_SPIRV
      - HIPRTC_JIT_MAX_THREADS_PER_BLOCK
      - HIPRTC_JIT_MIN_CTA_PER_SM
      - HIPRTC_JIT_OVERRIDE_DIRECT_VALUES
      - HIPRTC_JIT_POSITION_INDEPENDENT_CODE
  - kind: type
    library: nvrtc
    cuda:
      - {since: 11.8, callable: host_device, header: nvrtc.h}
    each:
      - _nvrtcProgram
      - nvrtcProgram
      - nvrtcResult
  - kind: type
    library: nvrtc
    hip:
      - {since: 5.2, callable: host_device, header: hip/hiprtc.h}
    each:
      - _hiprtcProgram
      - hiprtcProgram
      - hiprtcResult
  - kind: type
    library: nvrtc
    hip:
      - {since: 5.7, callable: host_device, header: hip/hiprtc.h}
    each:
      - hiprtcJITInputType
      - hiprtcJIT_option
      - hiprtcLinkState
      - ihiprtcLinkState
  - library: nvrtc
    cuda:
      - {since: 11.8, callable: host, header: nvrtc.h, arities: [1]}
    each:
      - nvrtcDestroyProgram
      - nvrtcGetErrorString
      - nvrtcGetNumSupportedArchs
      - nvrtcGetSupportedArchs
  - library: nvrtc
    cuda:
      - {since: 11.8, callable: host, header: nvrtc.h, arities: [2]}
    each:
      - nvrtcAddNameExpression
      - nvrtcGetCUBIN
      - nvrtcGetCUBINSize
      - nvrtcGetPTX
      - nvrtcGetPTXSize
      - nvrtcGetProgramLog
      - nvrtcGetProgramLogSize
      - nvrtcVersion
  - library: nvrtc
    cuda:
      - {since: 11.8, callable: host, header: nvrtc.h, arities: [2]}
      - {since: 12.1, callable: host, deprecated: true, header: nvrtc.h, arities: [2]}
      - {since: 13.0}
    each:
      - nvrtcGetNVVM
      - nvrtcGetNVVMSize
  - library: nvrtc
    cuda:
      - {since: 11.8, callable: host, header: nvrtc.h, arities: [3]}
    each:
      - nvrtcCompileProgram
      - nvrtcGetLoweredName
  - library: nvrtc
    cuda:
      - {since: 11.8, callable: host, header: nvrtc.h, arities: [6]}
    each:
      - nvrtcCreateProgram
  - library: nvrtc
    cuda:
      - {since: 12.1, callable: host, header: nvrtc.h, arities: [2]}
    each:
      - nvrtcGetLTOIR
      - nvrtcGetLTOIRSize
      - nvrtcGetOptiXIR
      - nvrtcGetOptiXIRSize
  - library: nvrtc
    cuda:
      - {since: 12.8, callable: host, header: nvrtc.h, arities: [1]}
    each:
      - nvrtcGetPCHCreateStatus
      - nvrtcGetPCHHeapSize
      - nvrtcSetPCHHeapSize
  - library: nvrtc
    cuda:
      - {since: 12.8, callable: host, header: nvrtc.h, arities: [2]}
    each:
      - nvrtcGetPCHHeapSizeRequired
  - library: nvrtc
    cuda:
      - {since: 12.8, callable: host, header: nvrtc.h, arities: [3]}
    each:
      - nvrtcSetFlowCallback
  - library: nvrtc
    cuda:
      - {since: 13.2, callable: host, header: nvrtc.h, arities: [2]}
    each:
      - nvrtcGetTileIR
      - nvrtcGetTileIRSize
  - library: nvrtc
    hip:
      - {since: 5.2, callable: host, header: hip/hiprtc.h, arities: [1]}
    each:
      - hiprtcDestroyProgram
      - hiprtcGetErrorString
  - library: nvrtc
    hip:
      - {since: 5.2, callable: host, header: hip/hiprtc.h, arities: [2]}
    each:
      - hiprtcAddNameExpression
      - hiprtcGetCode
      - hiprtcGetCodeSize
      - hiprtcGetProgramLog
      - hiprtcGetProgramLogSize
      - hiprtcVersion
  - library: nvrtc
    hip:
      - {since: 5.2, callable: host, header: hip/hiprtc.h, arities: [3]}
    each:
      - hiprtcCompileProgram
      - hiprtcGetLoweredName
  - library: nvrtc
    hip:
      - {since: 5.2, callable: host, header: hip/hiprtc.h, arities: [6]}
    each:
      - hiprtcCreateProgram
  - library: nvrtc
    hip:
      - {since: 5.7, callable: host, header: hip/hiprtc.h, arities: [1]}
    each:
      - hiprtcLinkDestroy
  - library: nvrtc
    hip:
      - {since: 5.7, callable: host, header: hip/hiprtc.h, arities: [2]}
    each:
      - hiprtcGetBitcode
      - hiprtcGetBitcodeSize
  - library: nvrtc
    hip:
      - {since: 5.7, callable: host, header: hip/hiprtc.h, arities: [3]}
    each:
      - hiprtcLinkComplete
  - library: nvrtc
    hip:
      - {since: 5.7, callable: host, header: hip/hiprtc.h, arities: [4]}
    each:
      - hiprtcLinkCreate
  - library: nvrtc
    hip:
      - {since: 5.7, callable: host, header: hip/hiprtc.h, arities: [6]}
    each:
      - hiprtcLinkAddFile
  - library: nvrtc
    hip:
      - {since: 5.7, callable: host, header: hip/hiprtc.h, arities: [8]}
    each:
      - hiprtcLinkAddData
