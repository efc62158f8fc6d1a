# Installation, the CMake package and the Debian package.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# A project that builds this one, as with FetchContent, gets what find_package gives.
add_executable(HipifyHalf::hipify-half ALIAS hipify-half)
add_executable(HipifyHalf::hipify-nvcc ALIAS hipify-nvcc)
include("${CMAKE_CURRENT_LIST_DIR}/package/HipifyHalfFunctions.cmake")

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/HipifyHalf")
set(version_file "${PROJECT_BINARY_DIR}/HipifyHalfConfigVersion.cmake")
write_basic_package_version_file("${version_file}"
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(TARGETS hipify-half hipify-nvcc EXPORT HipifyHalfTargets)
install(EXPORT HipifyHalfTargets NAMESPACE HipifyHalf:: DESTINATION "${package_dir}")
install(DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/package/" DESTINATION "${package_dir}")
install(FILES "${version_file}" DESTINATION "${package_dir}")
install(DIRECTORY "${support_headers}" TYPE INCLUDE)
install(FILES docs/hipify-half.1 docs/hipify-nvcc.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
foreach(program hipify-half hipify-nvcc)
  install(FILES src/cli/completion.bash RENAME ${program}
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endforeach()
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/hipify-half" RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hipify-half)
set(CPACK_PACKAGE_CONTACT "The hipify-half authors")
set(CPACK_PACKAGE_DESCRIPTION
  "The port compiles, keeps every kernel and computes CUDA's bits, or the tool
says where it does not. It needs neither CUDA nor ROCm.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
