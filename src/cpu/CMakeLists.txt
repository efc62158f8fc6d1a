# What `hipify-nvcc --on-cpu` needs. Both parts lie in lib/hipify-half, beside bin/.
set(folder "${PROJECT_BINARY_DIR}/lib/hipify-half")

# It takes LLVM's back ends from the shared library, which Clang has loaded anyway.
file(GLOB sources CONFIGURE_DEPENDS retarget/*.cpp)
add_executable(hipify-retarget ${sources})
target_include_directories(hipify-retarget SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(hipify-retarget PRIVATE hipify-gpu LLVM)

# Every HIP function that a port may call, so that a missing one stops with its name.
file(GLOB mappings CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/mappings/derived/*.yaml")
add_custom_command(OUTPUT HipNames.def DEPENDS ${mappings} HipNames.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DMAPPINGS=${mappings}" -DOUTPUT=HipNames.def
          -P "${CMAKE_CURRENT_SOURCE_DIR}/HipNames.cmake")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/*.cpp)
add_library(hipify-half-cpu SHARED ${sources} HipNames.def)
target_include_directories(hipify-half-cpu PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(hipify-half-cpu PRIVATE
  -O2 -march=x86-64-v3 -ffp-contract=off -fno-strict-aliasing -fvisibility=hidden)
find_package(Threads REQUIRED)
target_link_libraries(hipify-half-cpu PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
# Programs then name it by its path, and need no search path.
set_target_properties(hipify-half-cpu PROPERTIES NO_SONAME ON)
# Its threads outlive a library that brought it in.
target_link_options(hipify-half-cpu PRIVATE LINKER:-z,nodelete LINKER:-z,defs)

foreach(target hipify-retarget hipify-half-cpu)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${HIPIFY_HALF_WERROR}>:-Werror>
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${folder}" LIBRARY_OUTPUT_DIRECTORY "${folder}")
  add_dependencies(hipify-nvcc ${target})
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS ${target} DESTINATION lib/hipify-half)
  endif()
endforeach()
