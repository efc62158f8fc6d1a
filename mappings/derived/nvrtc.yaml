# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: constant
    library: nvrtc
    each:
      - {cuda: NVRTC_ERROR_CANCELLED, cuda_added: 12.8}
      - {cuda: NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, cuda_added: 12.8}
      - {cuda: NVRTC_ERROR_PCH_CREATE, cuda_added: 12.8}
      - {cuda: NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, cuda_added: 12.8}
      - {cuda: NVRTC_ERROR_TIME_FILE_WRITE_FAILED, cuda_added: 12.1}
      - {cuda: NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED, cuda_added: 13.0}
  - kind: constant
    library: nvrtc
    header: hip/hiprtc.h
    each:
      - {cuda: NVRTC_ERROR_BUILTIN_OPERATION_FAILURE, hip: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE}
      - {cuda: NVRTC_ERROR_COMPILATION, hip: HIPRTC_ERROR_COMPILATION}
      - {cuda: NVRTC_ERROR_INTERNAL_ERROR, hip: HIPRTC_ERROR_INTERNAL_ERROR}
      - {cuda: NVRTC_ERROR_INVALID_INPUT, hip: HIPRTC_ERROR_INVALID_INPUT}
      - {cuda: NVRTC_ERROR_INVALID_OPTION, hip: HIPRTC_ERROR_INVALID_OPTION}
      - {cuda: NVRTC_ERROR_INVALID_PROGRAM, hip: HIPRTC_ERROR_INVALID_PROGRAM}
      - {cuda: NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID, hip: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID}
      - {cuda: NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, hip: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION}
      - {cuda: NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, hip: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION}
      - {cuda: NVRTC_ERROR_OUT_OF_MEMORY, hip: HIPRTC_ERROR_OUT_OF_MEMORY}
      - {cuda: NVRTC_ERROR_PROGRAM_CREATION_FAILURE, hip: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE}
      - {cuda: NVRTC_SUCCESS, hip: HIPRTC_SUCCESS}
  - kind: type
    library: nvrtc
    header: hip/hiprtc.h
    each:
      - {cuda: _nvrtcProgram, hip: _hiprtcProgram}
      - {cuda: nvrtcProgram, hip: hiprtcProgram}
      - {cuda: nvrtcResult, hip: hiprtcResult}
  - library: nvrtc
    each:
      - {cuda: nvrtcGetLTOIR, cuda_added: 12.1}
      - {cuda: nvrtcGetLTOIRSize, cuda_added: 12.1}
      - {cuda: nvrtcGetNVVM, cuda_deprecated: 12.1, cuda_removed: 13.0}
      - {cuda: nvrtcGetNVVMSize, cuda_deprecated: 12.1, cuda_removed: 13.0}
      - {cuda: nvrtcGetNumSupportedArchs}
      - {cuda: nvrtcGetOptiXIR, cuda_added: 12.1}
      - {cuda: nvrtcGetOptiXIRSize, cuda_added: 12.1}
      - {cuda: nvrtcGetPCHCreateStatus, cuda_added: 12.8}
      - {cuda: nvrtcGetPCHHeapSize, cuda_added: 12.8}
      - {cuda: nvrtcGetPCHHeapSizeRequired, cuda_added: 12.8}
      - {cuda: nvrtcGetSupportedArchs}
      - {cuda: nvrtcGetTileIR, cuda_added: 13.2}
      - {cuda: nvrtcGetTileIRSize, cuda_added: 13.2}
      - {cuda: nvrtcSetFlowCallback, cuda_added: 12.8}
      - {cuda: nvrtcSetPCHHeapSize, cuda_added: 12.8}
  - library: nvrtc
    header: hip/hiprtc.h
    each:
      - {cuda: nvrtcAddNameExpression, hip: hiprtcAddNameExpression}
      - {cuda: nvrtcCompileProgram, hip: hiprtcCompileProgram}
      - {cuda: nvrtcCreateProgram, hip: hiprtcCreateProgram}
      - {cuda: nvrtcDestroyProgram, hip: hiprtcDestroyProgram}
      - {cuda: nvrtcGetCUBIN, hip: hiprtcGetCode}
      - {cuda: nvrtcGetCUBINSize, hip: hiprtcGetCodeSize}
      - {cuda: nvrtcGetErrorString, hip: hiprtcGetErrorString}
      - {cuda: nvrtcGetLoweredName, hip: hiprtcGetLoweredName}
      - {cuda: nvrtcGetPTX, hip: hiprtcGetCode}
      - {cuda: nvrtcGetPTXSize, hip: hiprtcGetCodeSize}
      - {cuda: nvrtcGetProgramLog, hip: hiprtcGetProgramLog}
      - {cuda: nvrtcGetProgramLogSize, hip: hiprtcGetProgramLogSize}
      - {cuda: nvrtcVersion, hip: hiprtcVersion}
