# Gives the program HipifyHalf::hipify-half, and hipify_half_target_sources().
include("${CMAKE_CURRENT_LIST_DIR}/HipifyHalfTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/HipifyHalfFunctions.cmake")
