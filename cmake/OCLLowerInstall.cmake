# Installs the plugin, the libraries, their headers, ocl2spv, the manual, and the
# files for CMake and pkg-config.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/OCLLower)
set(generated ${PROJECT_BINARY_DIR}/package)

set_target_properties(OCLLower PROPERTIES EXPORT_NAME Plugin)
install(TARGETS OCLLower OCLLowerLowering EXPORT OCLLowerExports
  LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/OCLLower ${PROJECT_BINARY_DIR}/include/OCLLower TYPE INCLUDE)

# The manual keeps its layout, with the sources that it links to.
install(FILES CHANGELOG.md LICENSE README.md builtins.def TYPE DOC)
install(DIRECTORY docs examples include TYPE DOC USE_SOURCE_PERMISSIONS
  PATTERN ocl2spv.1 EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY api/include DESTINATION ${CMAKE_INSTALL_DOCDIR}/api)

if(OCLLOWER_BUILD_TOOLS)
  install(TARGETS ocl2spv OCLLowerAPI EXPORT OCLLowerToolsExports)
  install(DIRECTORY api/include/ TYPE INCLUDE)
  install(FILES docs/ocl2spv.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(EXPORT OCLLowerToolsExports NAMESPACE OCLLower:: DESTINATION ${package_dir})

  # Relative paths keep the file valid for any prefix.
  foreach(name BINDIR INCLUDEDIR)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${name}
      BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE relative_${name})
  endforeach()
  configure_file(cmake/ocl2spv.pc.in ${generated}/ocl2spv.pc @ONLY)
  install(FILES ${generated}/ocl2spv.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

configure_package_config_file(cmake/OCLLowerConfig.cmake.in
  ${generated}/OCLLowerConfig.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(${generated}/OCLLowerConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(EXPORT OCLLowerExports NAMESPACE OCLLower:: DESTINATION ${package_dir})
install(FILES cmake/OCLLowerAddSPIRV.cmake
  ${generated}/OCLLowerConfig.cmake ${generated}/OCLLowerConfigVersion.cmake
  DESTINATION ${package_dir})
