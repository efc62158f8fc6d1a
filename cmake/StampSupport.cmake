# Copies the support headers, each under its licence, its version and a checksum by
# which a later run sees hand edits.
# A part in detail/ or generated/ that one header alone includes is joined to that header, so that a port brings fewer files.
# As system headers, they stay quiet under a program's own warning flags.
# usage: cmake -DFOLDER=dir -DOUTPUT=dir -DVERSION=1.2.3 -P StampSupport.cmake
cmake_minimum_required(VERSION 3.20)
string(REPLACE "." ";" numbers "${VERSION}")
list(POP_FRONT numbers major minor patch)
math(EXPR number "${major} * 10000 + ${minor} * 100 + ${patch}")
set(stamp "// Part of hipify-half ${VERSION}. Copyright (c) 2026 The hipify-half authors.
// SPDX-License-Identifier: MIT
")
set(guard "#ifndef HIPIFY_HALF_SUPPORT_VERSION
#define HIPIFY_HALF_SUPPORT_VERSION ${number}
#elif HIPIFY_HALF_SUPPORT_VERSION != ${number}
#error \"support headers of hipify-half ${VERSION} are mixed with another version's\"
#endif
#if __INCLUDE_LEVEL__ && !defined(HIPIFY_HALF_WARN_IN_HEADERS)
#pragma GCC system_header
#endif

")

# Sets aside, for the length of a header, a program's macros that are named like its template parameters: `#define T float`.
function(shield_parameters text result)
  string(REGEX MATCHALL "[<, ](class|typename|auto|bool|int|unsigned|size_t)[.]* [A-Z][A-Za-z]*[,> ]" names "${text}")
  list(TRANSFORM names REPLACE "^.* ([A-Za-z]+).$" "\\1")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    set(text "#pragma push_macro(\"${name}\")\n#undef ${name}\n${text}#pragma pop_macro(\"${name}\")\n")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Sets `written` to the quoted includes of the header `path`, and `included` to the headers that they name.
function(read_includes path)
  file(STRINGS "${FOLDER}/${path}" written REGEX "^#include \"")
  list(TRANSFORM written REPLACE "^#include \"([^\"]*)\".*" "\\1")
  get_filename_component(folder "/${path}" DIRECTORY)
  set(included "")
  foreach(name IN LISTS written)
    get_filename_component(name "${name}" ABSOLUTE BASE_DIR "${folder}")
    string(REGEX REPLACE "^/+" "" name "${name}")
    list(APPEND included "${name}")
  endforeach()
  set(written "${written}" PARENT_SCOPE)
  set(included "${included}" PARENT_SCOPE)
endfunction()

# The text of the header `path` with its parts, as it stands in a file in `folder`.
function(join_parts path folder result)
  file(READ "${FOLDER}/${path}" text)
  read_includes("${path}")
  set(position 0)
  foreach(name IN LISTS written)
    string(REPLACE "#include \"${name}\"" "<include ${position}>" text "${text}")
    math(EXPR position "${position} + 1")
  endforeach()
  set(position 0)
  foreach(name IN LISTS included)
    if(name IN_LIST parts)
      join_parts("${name}" "${folder}" line)
      string(STRIP "${line}" line)
    else()
      file(RELATIVE_PATH line "${folder}" "/${name}")
      set(line "#include \"${line}\"")
    endif()
    string(REPLACE "<include ${position}>" "${line}" text "${text}")
    math(EXPR position "${position} + 1")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE "${OUTPUT}")
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
set(seen "")
set(parts "")
foreach(path IN LISTS paths)
  read_includes("${path}")
  foreach(name IN LISTS included)
    if(name IN_LIST seen)
      list(REMOVE_ITEM parts "${name}")
    elseif(name MATCHES "^(detail|generated)/")
      list(APPEND seen "${name}")
      list(APPEND parts "${name}")
    endif()
  endforeach()
endforeach()
list(REMOVE_ITEM paths ${parts})

foreach(path IN LISTS paths)
  get_filename_component(folder "/${path}" DIRECTORY)
  join_parts("${path}" "${folder}" text)
  if(path MATCHES "[.]h$")
    shield_parameters("${text}" text)
  endif()
  string(MD5 sum "${stamp}${guard}${text}")
  file(WRITE "${OUTPUT}/${path}" "${stamp}// Checksum: ${sum}\n${guard}${text}")
endforeach()
