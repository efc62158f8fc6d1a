# The files that use Clang's AST share its parse.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_precompile_headers(hipify-check PRIVATE
    <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
    <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Lex/Lexer.h>)
  target_compile_options(hipify-check PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endif()

# --verify compiles without a Clang installation, so the binary carries Clang's
# own headers, less those for other processors and languages.
set(installed "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include")
set(kept "${CMAKE_CURRENT_BINARY_DIR}/clang-headers")
if(NOT EXISTS "${installed}/__clang_hip_runtime_wrapper.h")
  message(FATAL_ERROR "Clang's own headers are missing from ${installed}")
endif()
set(foreign "altivec|andes|hexagon|hvx|l[a-z]*sx|larch|msa|opencl|riscv|s390|sifive|vec|vel|wasm")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm")
  string(APPEND foreign "|amx|avx")
else()
  string(APPEND foreign "|arm")
endif()
file(COPY "${installed}/" DESTINATION "${kept}" FILES_MATCHING
  REGEX "\\.h$|/cuda_wrappers/"
  REGEX "/include/(${foreign})[^/]*$" EXCLUDE
  REGEX "/include/(fuzzer|llvm_[a-z_]+|openmp_wrappers|orc|ppc_wrappers|profile|xray|zos_wrappers)$" EXCLUDE)
hipify_embed(clangHeaders "${kept}")
