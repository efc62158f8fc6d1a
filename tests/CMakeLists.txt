# Unit tests stand beside the lit tests of their folder, as *Test.cpp.
find_package(GTest QUIET)
if(GTest_FOUND)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *Test.cpp)
  add_executable(hipify-half-unit-tests EXCLUDE_FROM_ALL ${sources})
  target_compile_options(hipify-half-unit-tests PRIVATE ${HIPIFY_COLD_FLAGS})
  target_include_directories(hipify-half-unit-tests PRIVATE .)
  target_link_libraries(hipify-half-unit-tests PRIVATE hipify GTest::gtest_main)
endif()

add_subdirectory(fuzz)
