# Generates the header with the declarations that Clang lacks.
add_executable(ocllower-generate-header GenerateHeader.cpp)
ocllower_configure_target(ocllower-generate-header)
target_link_libraries(ocllower-generate-header PRIVATE OCLLowerObjects OCLLower::Lowering)

set(header ${PROJECT_BINARY_DIR}/include/OCLLower/opencl-c-extensions.h)
add_custom_command(OUTPUT ${header}
  COMMAND ocllower-generate-header > ${header}
  DEPENDS ocllower-generate-header
  COMMENT "Generating opencl-c-extensions.h")
add_custom_target(ocllower-header ALL DEPENDS ${header})
