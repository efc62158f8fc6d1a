hipify_embed(stubFiles "${CMAKE_CURRENT_LIST_DIR}/stubs")
