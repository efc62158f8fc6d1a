# libFuzzer targets; scripts/fuzz builds and runs them. Other builds only compile
# them, so that they keep up with the code.
option(HIPIFY_HALF_FUZZ "Link the fuzz targets; needs Clang and its runtimes" OFF)

file(GLOB fuzzers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *Fuzzer.cpp)
list(TRANSFORM fuzzers REPLACE "Fuzzer\\.cpp$" "")
foreach(name IN LISTS fuzzers)
  string(TOLOWER "fuzz-${name}" target)
  if(HIPIFY_HALF_FUZZ)
    add_executable(${target} ${name}Fuzzer.cpp)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${target} OBJECT ${name}Fuzzer.cpp)
  endif()
  target_link_libraries(${target} PRIVATE hipify)
endforeach()
