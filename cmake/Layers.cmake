# Makes the library hipify-NAME of the folder NAME. Its files may include from the
# folders after USES, and from those that they use; any other include stops the build.
#
# It is an object library, because the linker would drop rules and checks from an
# archive: they register themselves, and nothing refers to them.
function(hipify_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg OWN_PRECOMPILED_HEADER "" USES)
  set(allowed ${name})
  foreach(used IN LISTS arg_USES)
    list(APPEND allowed ${used} ${folders_of_${used}})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set(folders_of_${name} ${allowed} PARENT_SCOPE)

  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.h")
  set(script "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
  add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name}"
            "-DALLOWED=${allowed}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch ${name}.checked)

  list(FILTER files EXCLUDE REGEX "(Main\\.cpp|\\.h)$")
  add_library(hipify-${name} OBJECT ${files} ${name}.checked)
  target_link_libraries(hipify-${name} PRIVATE hipify-settings)
  target_sources(hipify INTERFACE $<TARGET_OBJECTS:hipify-${name}>)
  if(arg_OWN_PRECOMPILED_HEADER)
    return()
  endif()
  set_source_files_properties(${files} PROPERTIES COMPILE_DEFINITIONS
    "HIPIFY_HALF_VERSION=\"${PROJECT_VERSION}\"")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_precompile_headers(hipify-${name} REUSE_FROM hipify)
    target_compile_options(hipify-${name} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  endif()
endfunction()
