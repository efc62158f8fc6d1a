add_executable(hipify-generate-support "${CMAKE_CURRENT_LIST_DIR}/Main.cpp")
target_link_libraries(hipify-generate-support PRIVATE hipify-database)
target_compile_options(hipify-generate-support PRIVATE ${HIPIFY_COLD_FLAGS})

# The written headers and the generated ones are stamped into one folder.
set(written "${CMAKE_CURRENT_SOURCE_DIR}/support/hipify_half")
set(whole "${CMAKE_CURRENT_BINARY_DIR}/unstamped")
set(stamper "${PROJECT_SOURCE_DIR}/cmake/StampSupport.cmake")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${written}/*")
add_custom_command(OUTPUT support.stamp VERBATIM
  DEPENDS ${headers} "${stamper}" hipify-generate-support
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${whole}"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${written}" "${whole}"
  COMMAND hipify-generate-support "${whole}/generated"
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${whole}" "-DOUTPUT=${support_headers}"
          "-DVERSION=${PROJECT_VERSION}" -P "${stamper}"
  COMMAND "${CMAKE_COMMAND}" -E touch support.stamp)
hipify_embed(supportFiles "${support_headers}" "${CMAKE_CURRENT_BINARY_DIR}/support.stamp")
