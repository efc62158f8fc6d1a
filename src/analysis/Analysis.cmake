hipify_embed(preludeFiles "${CMAKE_CURRENT_LIST_DIR}/prelude")
