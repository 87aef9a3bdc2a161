add_library(OCLLowerAPI SHARED Client.cpp WorkerProcess.cpp
  ${PROJECT_SOURCE_DIR}/lowering/support/StringInstantiation.cpp)
add_library(OCLLower::API ALIAS OCLLowerAPI)
ocllower_configure_target(OCLLowerAPI)
set_target_properties(OCLLowerAPI PROPERTIES
  OUTPUT_NAME ocl2spv EXPORT_NAME API VERSION ${PROJECT_VERSION} SOVERSION 0)
target_include_directories(OCLLowerAPI PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Running out of memory must not terminate the host.
target_compile_options(OCLLowerAPI PRIVATE -fexceptions)
file(RELATIVE_PATH bindir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_BINDIR})
target_compile_definitions(OCLLowerAPI PRIVATE OCL2SPV_BINDIR="${bindir}"
  OCLLOWER_VERSION="${PROJECT_VERSION}")
target_link_libraries(OCLLowerAPI PRIVATE ${CMAKE_DL_LIBS})
target_link_options(OCLLowerAPI PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
add_dependencies(OCLLowerAPI ocl2spv)
