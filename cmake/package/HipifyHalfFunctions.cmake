cmake_policy(PUSH)
cmake_policy(VERSION 3.21...3.25)

# hipify_half_target_sources(<target> SOURCES <file>... [OPTIONS <flag>...])
#
# Ports each source at build time, with the project headers that it includes, and
# compiles the port as HIP in <target>. Call it where <target> is defined.
function(hipify_half_target_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OPTIONS")
  if(NOT TARGET "${target}" OR NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "usage: hipify_half_target_sources(<target> SOURCES <file>... [OPTIONS <flag>...])")
  endif()
  if(NOT TARGET "${target}-hipify-half")
    add_library("${target}-hipify-half" INTERFACE)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [====[${CMAKE_SOURCE_DIR}]====]
      CALL _hipify_half_copy_includes [[${target}]])")
  endif()
  foreach(source IN LISTS arg_SOURCES)
    _hipify_half_add_source("${target}" "${source}" "${arg_OPTIONS}")
  endforeach()
endfunction()

# A source's include folders may not refer to its own target's, so they refer to a
# stand-in, which is filled once the whole project has been read.
function(_hipify_half_copy_includes target)
  get_property(libraries TARGET "${target}" PROPERTY LINK_LIBRARIES)
  get_property(folders TARGET "${target}" PROPERTY INCLUDE_DIRECTORIES)
  set(includes "")
  foreach(folder IN LISTS folders)
    # A mirror holds real paths only.
    if(IS_DIRECTORY "${folder}")
      file(REAL_PATH "${folder}" folder)
    endif()
    list(APPEND includes "${folder}")
  endforeach()
  set_target_properties("${target}-hipify-half" PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${includes}" INTERFACE_LINK_LIBRARIES "${libraries}")
endfunction()

# Sets <result> to the list <items>, a generator expression, with <prefix> before each.
function(_hipify_half_prefix result prefix items)
  set(${result} "$<$<BOOL:${items}>:${prefix}$<JOIN:${items},$<SEMICOLON>${prefix}>>" PARENT_SCOPE)
endfunction()

function(_hipify_half_add_source target source options)
  get_filename_component(source "${source}" ABSOLUTE)
  get_filename_component(name "${source}" NAME)
  get_filename_component(folder "${source}" DIRECTORY)
  file(REAL_PATH "${folder}" folder)

  # Each source has a mirror of the file system to itself. Relative includes then
  # work from anywhere, and no two commands write one header.
  string(MD5 hash "${source}")
  string(SUBSTRING "${hash}" 0 8 hash)
  set(mirror "${CMAKE_CURRENT_BINARY_DIR}/hipify-half.dir/${target}/${hash}")
  set(port "${mirror}${folder}/${name}")
  if(NOT "--keep-names" IN_LIST options)
    string(REGEX REPLACE "\\.cu$" ".hip" port "${port}")
    # The settings file must not choose another name.
    list(PREPEND options --keep-names=false)
  endif()

  set(includes "$<TARGET_PROPERTY:${target}-hipify-half,INTERFACE_INCLUDE_DIRECTORIES>")
  _hipify_half_prefix(include_flags -I "${includes}")
  _hipify_half_prefix(define_flags -D "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  add_custom_command(
    OUTPUT "${mirror}.stamp"
    BYPRODUCTS "${port}" "${mirror}.sums" "${mirror}.flags"
    COMMAND HipifyHalf::hipify-half "${source}" --with-headers --root=/ -o "${mirror}"
            --exit-zero --force "--depfile=${mirror}.d" "--depfile-target=${mirror}.stamp"
            "${include_flags}" "${define_flags}" ${options}
    COMMAND "${CMAKE_COMMAND}" "-DMIRROR=${mirror}" "-DPROGRAM=$<TARGET_FILE:HipifyHalf::hipify-half>"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/HipifyHalfSeal.cmake"
    DEPENDS "${source}" "$<TARGET_FILE:HipifyHalf::hipify-half>"
    DEPFILE "${mirror}.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Porting ${name} to HIP"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources("${target}" PRIVATE "${port}" "${mirror}.stamp")

  # Ported headers shadow their sources.
  set(search_path "${mirror}$<JOIN:${includes},$<SEMICOLON>${mirror}>")
  set_source_files_properties("${port}" PROPERTIES
    INCLUDE_DIRECTORIES "${search_path}" OBJECT_DEPENDS "${mirror}.sums")

  if(CMAKE_HIP_COMPILER_LOADED)
    set_source_files_properties("${port}" PROPERTIES LANGUAGE HIP)
  else()
    set_source_files_properties("${port}" PROPERTIES LANGUAGE CXX COMPILE_OPTIONS -xhip)
  endif()
  # A header that the settings exclude is not in the mirror.
  set_property(SOURCE "${port}" APPEND PROPERTY COMPILE_OPTIONS "-idirafter${folder}")
  # The program knows which options a port needs, and may not be built yet.
  set_property(SOURCE "${port}" APPEND PROPERTY COMPILE_OPTIONS "@${mirror}.flags")
endfunction()

cmake_policy(POP)
