# `cpack` in the build directory makes a Debian package for this build's LLVM.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ocllower-${LLVM_VERSION_MAJOR})
set(CPACK_PACKAGE_CONTACT "The OCLLower developers" CACHE STRING
  "The maintainer of the package")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "A pass plugin for Clang, opt and llc of LLVM ${LLVM_VERSION_MAJOR}, and the same
passes as a static library with headers, a CMake package and the manual.")
# The plugin does not link LLVM, so dpkg-shlibdeps cannot see these.
set(llvm_packages "clang-${LLVM_VERSION_MAJOR}, llvm-${LLVM_VERSION_MAJOR}-dev")
if(OCLLOWER_BUILD_TOOLS)
  string(APPEND CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "\nAlso the compiler ocl2spv and its C API, which need no LLVM installed.")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ${llvm_packages})
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
else()
  set(CPACK_DEBIAN_PACKAGE_DEPENDS ${llvm_packages})
endif()
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The packages for different LLVMs install the same paths.
set(CPACK_DEBIAN_PACKAGE_PROVIDES ocllower)
set(CPACK_DEBIAN_PACKAGE_CONFLICTS ocllower)
set(CPACK_DEBIAN_PACKAGE_REPLACES ocllower)

include(CPack)
