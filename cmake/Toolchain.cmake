# The dependencies and compiler settings that every target shares.

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Clang REQUIRED CONFIG HINTS "${LLVM_INSTALL_PREFIX}")
find_package(yaml-cpp REQUIRED)

# Distributions point Clang's static libraries at the shared LLVM. That costs
# 30 ms at each start, and crashes at exit beside a static LLVM.
foreach(library IN LISTS CLANG_EXPORTED_TARGETS)
  if(NOT TARGET ${library})
    continue()
  endif()
  get_target_property(links ${library} INTERFACE_LINK_LIBRARIES)
  if("LLVM" IN_LIST links)
    list(REMOVE_ITEM links LLVM)
    list(APPEND links hipify-llvm)
    set_target_properties(${library} PROPERTIES INTERFACE_LINK_LIBRARIES "${links}")
  endif()
endforeach()
llvm_map_components_to_libnames(llvm_libraries
  Support BinaryFormat Option TargetParser Core Object ProfileData WindowsDriver Plugins
  FrontendOpenMP FrontendHLSL FrontendDriver FrontendOffloading)
add_library(hipify-llvm INTERFACE)
target_link_libraries(hipify-llvm INTERFACE ${llvm_libraries})

add_library(hipify-settings INTERFACE)
target_compile_features(hipify-settings INTERFACE cxx_std_20)
target_include_directories(hipify-settings INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_include_directories(hipify-settings SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(hipify-settings INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers -fno-pie
  $<$<BOOL:${HIPIFY_HALF_WERROR}>:-Werror>)
# Both compilers warn of libstdc++ 12's own code: Clang 22 in std::stable_sort,
# and GCC 12 where strings are joined.
target_compile_options(hipify-settings INTERFACE
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# For code that runs once, or spends its time inside Clang: optimising it would
# only slow the build.
set(HIPIFY_COLD_FLAGS $<$<CONFIG:Release>:-O0>)
# A fixed address spares each start the relocation of Clang's and our tables.
target_link_options(hipify-settings INTERFACE
  -no-pie LINKER:--gc-sections LINKER:--as-needed)
if(EXISTS "${LLVM_TOOLS_BINARY_DIR}/ld.lld")
  # The code that runs before main then lies together, on few pages.
  target_link_options(hipify-settings INTERFACE "-B${LLVM_TOOLS_BINARY_DIR}" -fuse-ld=lld
    LINKER:-z,keep-text-section-prefix)
endif()
target_link_libraries(hipify-settings INTERFACE LLVMSupport)
