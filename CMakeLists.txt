cmake_minimum_required(VERSION 3.25)
project(HipifyHalf VERSION 0.3.0 LANGUAGES C CXX
        DESCRIPTION "Ports CUDA bf16/fp16 code to AMD HIP")

option(HIPIFY_HALF_WERROR "Treat compiler warnings as errors" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# --print-include-dir looks beside bin/, here as under a prefix.
set(support_headers "${PROJECT_BINARY_DIR}/include/hipify_half")

include(cmake/Toolchain.cmake)

add_subdirectory(src/database)
add_subdirectory(src)
include(cmake/Package.cmake)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tests)
endif()
