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

# It holds the embedded files, and brings every layer to whatever links it.
add_library(hipify OBJECT)
target_link_libraries(hipify PUBLIC hipify-settings hipify-database clangFormat clangTooling)
# Parsing these is most of the work in most files. clang-tidy cannot read GCC's
# precompiled headers, and ccache needs Clang's to be free of times.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_precompile_headers(hipify PRIVATE
    <llvm/ADT/DenseSet.h> <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h>
    <llvm/ADT/StringSet.h> <llvm/Support/Error.h> <llvm/Support/FileSystem.h>
    <llvm/Support/FormatVariadic.h> <map> <mutex> <set>)
  target_compile_options(hipify PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endif()

include("${PROJECT_SOURCE_DIR}/cmake/Layers.cmake")
hipify_layer(base)
hipify_layer(lex        USES base database)
hipify_layer(preprocess USES lex)
hipify_layer(index      USES preprocess)
hipify_layer(rewrite    USES index)
hipify_layer(ptx        USES index)
hipify_layer(rules      USES rewrite ptx)
hipify_layer(flags      USES base database)
hipify_layer(buildfiles USES flags rewrite)
hipify_layer(verify     USES index)
hipify_layer(check      USES rewrite verify OWN_PRECOMPILED_HEADER)
hipify_layer(analysis   USES check)
hipify_layer(docgen     USES base database)
hipify_layer(report     USES docgen rewrite)
hipify_layer(project    USES analysis buildfiles report)
hipify_layer(driver     USES project gpu)
hipify_layer(cli        USES driver)

include(supportgen/Support.cmake)
hipify_embed(rocMappings "${PROJECT_SOURCE_DIR}/mappings/roc")
hipify_embed(rulePages "${PROJECT_SOURCE_DIR}/docs/rules")
include(analysis/Analysis.cmake)
include(check/Check.cmake)

add_executable(hipify-half cli/Main.cpp)
# Loading shared libraries would be a tenth of the time that one file takes.
foreach(name IN ITEMS yaml-cpp z zstd)
  find_library(HIPIFY_HALF_STATIC_${name} lib${name}.a)
  if(HIPIFY_HALF_STATIC_${name})
    target_link_libraries(hipify-half PRIVATE "${HIPIFY_HALF_STATIC_${name}}")
  endif()
endforeach()
if(HIPIFY_HALF_STATIC_yaml-cpp)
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
