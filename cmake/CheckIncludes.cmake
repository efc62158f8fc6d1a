# Fails if a file below FOLDER includes from a folder of src/ that ALLOWED does not list.
# usage: cmake -DFOLDER=dir "-DALLOWED=base;lex" -P CheckIncludes.cmake
cmake_minimum_required(VERSION 3.25)
file(GLOB_RECURSE files "${FOLDER}/*.cpp" "${FOLDER}/*.h")
foreach(file IN LISTS files)
  file(STRINGS "${file}" lines REGEX "^#include \"[a-z]+/")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "\"([a-z]+)/" ignored "${line}")
    if(IS_DIRECTORY "${FOLDER}/../${CMAKE_MATCH_1}" AND NOT CMAKE_MATCH_1 IN_LIST ALLOWED)
      message(SEND_ERROR "${file}: ${line} points to a layer that this one does not use")
    endif()
  endforeach()
endforeach()
