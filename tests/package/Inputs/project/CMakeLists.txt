cmake_minimum_required(VERSION 3.21)
project(Kernels LANGUAGES CXX)

if(HIPIFY_HALF_URL)
  include(FetchContent)
  FetchContent_Declare(HipifyHalf GIT_REPOSITORY "${HIPIFY_HALF_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(HipifyHalf)
else()
  find_package(HipifyHalf 0.1 REQUIRED)
endif()

# What hip::device would give, for bare headers.
add_library(hip INTERFACE)
target_include_directories(hip SYSTEM INTERFACE "$ENV{SDK}/hip-7.2/include")
target_compile_options(hip INTERFACE
  --offload-arch=gfx942 --hip-version=7.2.0 "--rocm-path=$ENV{SDK}/hip-7.2"
  "--rocm-device-lib-path=$ENV{SDK}/hip-7.2/amdgcn/bitcode" -D__HIP_PLATFORM_AMD__)

add_library(headers INTERFACE)
target_include_directories(headers INTERFACE include)

add_library(kernels OBJECT)
hipify_half_target_sources(kernels SOURCES src/round.cu src/fill.cu OPTIONS --cuda-arch=sm_90)
target_link_libraries(kernels PRIVATE hip headers)
