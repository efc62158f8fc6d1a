# Compiles the files below FOLDER into a C++ function of the library. Further
# arguments are what the build makes that folder from.
function(hipify_embed function folder)
  set(inputs ${ARGN})
  if(NOT inputs)
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${folder}/*")
  endif()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  add_custom_command(OUTPUT "${output}" DEPENDS ${inputs} "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFOLDER=${folder}"
            "-DOUTPUT=${output}" -P "${script}")
  target_sources(hipify PRIVATE "${output}")
endfunction()

set(patterns base lex preprocess index analysis rewrite ptx rules flags buildfiles project verify
             report docgen driver cli)
list(TRANSFORM patterns APPEND "/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
list(FILTER sources EXCLUDE REGEX "Main\\.cpp$")

# An object library, because the linker would drop rules from an archive: they
# register themselves, and nothing refers to them.
add_library(hipify OBJECT ${sources})
target_link_libraries(hipify PUBLIC hipify-settings hipify-database clangFormat clangTooling)
set_source_files_properties(${sources} PROPERTIES COMPILE_DEFINITIONS
  "HIPIFY_HALF_VERSION=\"${PROJECT_VERSION}\"")
# Parsing these is most of the work in most files. clang-tidy cannot read GCC's
# precompiled headers, and ccache needs Clang's to be free of times.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_precompile_headers(hipify PRIVATE
    <llvm/ADT/DenseSet.h> <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h>
    <llvm/ADT/StringSet.h> <llvm/Support/Error.h> <llvm/Support/FileSystem.h>
    <llvm/Support/FormatVariadic.h> <map> <mutex> <set>)
  target_compile_options(hipify PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endif()
include(supportgen/Support.cmake)
hipify_embed(rocMappings "${PROJECT_SOURCE_DIR}/mappings/roc")
hipify_embed(rulePages "${PROJECT_SOURCE_DIR}/docs/rules")
include(analysis/Analysis.cmake)
include(check/Check.cmake)

add_executable(hipify-half cli/Main.cpp)
# Loading the C++ libraries would be a tenth of the time that one file takes.
find_library(HIPIFY_HALF_STATIC_YAML libyaml-cpp.a)
if(HIPIFY_HALF_STATIC_YAML)
  target_link_libraries(hipify-half PRIVATE "${HIPIFY_HALF_STATIC_YAML}")
  target_link_options(hipify-half PRIVATE -static-libstdc++ -static-libgcc)
endif()
target_link_libraries(hipify-half PRIVATE hipify)

add_executable(hipify-nvcc cli/NvccMain.cpp)
target_link_libraries(hipify-nvcc PRIVATE hipify)

include(harvest/Harvest.cmake)
add_subdirectory(gpu)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_subdirectory(cpu)
endif()
