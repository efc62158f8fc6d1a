add_library(hipify-mappings STATIC Complete.cpp History.cpp Mappings.cpp Yaml.cpp)
# yaml-cpp's target gained its namespace in release 0.8.
target_link_libraries(hipify-mappings PUBLIC hipify-settings
  $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

add_executable(hipify-compile-mappings Compile.cpp)
target_link_libraries(hipify-compile-mappings PRIVATE hipify-mappings)
target_compile_options(hipify-compile-mappings PRIVATE ${HIPIFY_COLD_FLAGS})

# Later files override earlier ones, so decisions come after facts.
set(mappings libraries.yaml headers.yaml pytorch.yaml)
list(TRANSFORM mappings PREPEND "${PROJECT_SOURCE_DIR}/mappings/")
foreach(folder IN ITEMS harvested derived swept curated)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/mappings/${folder}/*.yaml")
  list(APPEND mappings ${files})
endforeach()
add_custom_command(OUTPUT BuiltInTables.cpp VERBATIM
  COMMAND hipify-compile-mappings BuiltInTables.cpp ${mappings}
  DEPENDS hipify-compile-mappings ${mappings})
set_source_files_properties(BuiltInTables.cpp PROPERTIES COMPILE_OPTIONS -w)

add_library(hipify-database STATIC Database.cpp VendorNames.cpp WordLists.cpp BuiltInTables.cpp)
target_link_libraries(hipify-database PUBLIC hipify-mappings)
