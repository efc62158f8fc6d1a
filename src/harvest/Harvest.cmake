file(GLOB_RECURSE harvest_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
add_executable(hipify-half-harvest ${harvest_sources})
target_link_libraries(hipify-half-harvest PRIVATE hipify-database clangFormat clangTooling)
target_compile_options(hipify-half-harvest PRIVATE ${HIPIFY_COLD_FLAGS})
target_compile_definitions(hipify-half-harvest PRIVATE
  "HIPIFY_CLANG_RESOURCES=\"${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}\"")
