# The GPU passes, and the program that runs them for hipify-nvcc. Both take LLVM
# from the shared library, which has its back ends.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "Main\\.cpp$")
add_library(hipify-gpu STATIC ${sources})
target_compile_features(hipify-gpu PUBLIC cxx_std_20)
target_include_directories(hipify-gpu PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_include_directories(hipify-gpu SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_libraries(hipify-gpu PUBLIC LLVM)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_precompile_headers(hipify-gpu PRIVATE
    <llvm/ADT/MapVector.h> <llvm/Analysis/LoopInfo.h> <llvm/IR/Dominators.h>
    <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicsAMDGPU.h> <llvm/IR/Module.h>
    <llvm/IR/PassManager.h> <llvm/IR/PatternMatch.h>)
  target_compile_options(hipify-gpu PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endif()

add_executable(hipify-gpu-passes Main.cpp)
target_link_libraries(hipify-gpu-passes PRIVATE hipify-gpu)
set_target_properties(hipify-gpu-passes PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/hipify-half")
add_dependencies(hipify-nvcc hipify-gpu-passes)
if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS hipify-gpu-passes DESTINATION lib/hipify-half)
endif()

foreach(target hipify-gpu hipify-gpu-passes)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${HIPIFY_HALF_WERROR}>:-Werror>
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endforeach()
