# Compiles the files below FOLDER into a C++ function of the library. With a
# third argument, they are first stamped into that folder.
function(hipify_embed function folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  set(stamping "")
  if(ARGC EQUAL 3)
    set(stamper "${PROJECT_SOURCE_DIR}/cmake/StampSupport.cmake")
    list(APPEND files "${stamper}")
    set(stamping COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DOUTPUT=${ARGV2}"
                         "-DVERSION=${PROJECT_VERSION}" -P "${stamper}")
    set(folder "${ARGV2}")
  endif()
  add_custom_command(OUTPUT "${output}" DEPENDS ${files} "${script}" VERBATIM
    ${stamping}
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
hipify_embed(supportFiles "${CMAKE_CURRENT_SOURCE_DIR}/support/hipify_half" "${support_headers}")
hipify_embed(rocMappings "${PROJECT_SOURCE_DIR}/mappings/roc")
hipify_embed(rulePages "${PROJECT_SOURCE_DIR}/docs/rules")
include(analysis/Analysis.cmake)
include(check/Check.cmake)

add_executable(hipify-half cli/Main.cpp)
target_link_libraries(hipify-half PRIVATE hipify)

add_executable(hipify-nvcc cli/NvccMain.cpp)
target_link_libraries(hipify-nvcc PRIVATE hipify)

include(harvest/Harvest.cmake)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_subdirectory(cpu)
endif()
