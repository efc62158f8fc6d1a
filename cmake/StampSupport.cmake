# Copies the support headers, each under its licence, its version and a checksum by
# which a later run sees hand edits.
# As system headers, they stay quiet under a program's own warning flags.
# usage: cmake -DFOLDER=dir -DOUTPUT=dir -DVERSION=1.2.3 -P StampSupport.cmake
string(REPLACE "." ";" parts "${VERSION}")
list(POP_FRONT parts major minor patch)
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

file(REMOVE_RECURSE "${OUTPUT}")
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" text)
  if(path MATCHES "[.]h$")
    shield_parameters("${text}" text)
  endif()
  string(MD5 sum "${stamp}${guard}${text}")
  file(WRITE "${OUTPUT}/${path}" "${stamp}// Checksum: ${sum}\n${guard}${text}")
endforeach()
