file(GLOB sweep_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
add_executable(hipify-half-sweep ${sweep_sources})
target_link_libraries(hipify-half-sweep PRIVATE hipify-database clangTooling)
target_compile_options(hipify-half-sweep PRIVATE ${HIPIFY_COLD_FLAGS})
target_compile_definitions(hipify-half-sweep PRIVATE
  "HIPIFY_CLANG_RESOURCES=\"${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}\"")
