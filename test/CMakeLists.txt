if(NOT OCLLOWER_CAN_TEST)
  message(FATAL_ERROR "The tests need Python 3, GoogleTest, and this LLVM's "
    "clang, lit and FileCheck. scripts/test installs them.")
endif()

set(has_tools False)
if(OCLLOWER_BUILD_TOOLS)
  set(has_tools True)
endif()
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# Tests build the example as a project of its own. This target puts it under
# the project's warnings and into the compilation database.
add_library(OCLLowerExample OBJECT ${PROJECT_SOURCE_DIR}/examples/compiler/Compiler.cpp
  ${PROJECT_SOURCE_DIR}/examples/reader/Reader.cpp)
ocllower_configure_target(OCLLowerExample)
target_link_libraries(OCLLowerExample PRIVATE OCLLower::Lowering)

set(unit_tests)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/unit/CMakeLists.txt)
  add_subdirectory(unit)
  get_directory_property(unit_tests DIRECTORY unit BUILDSYSTEM_TARGETS)
  configure_file(support/unit.site.cfg.py.in unit/lit.site.cfg.py @ONLY)
endif()

add_custom_target(ocllower-test-depends)
add_dependencies(ocllower-test-depends
  OCLLower OCLLowerLowering OCLLowerExample ocllower-header ${unit_tests})
if(OCLLOWER_BUILD_TOOLS)
  add_subdirectory(api)
  add_subdirectory(target)
endif()

add_subdirectory(builtins)
add_subdirectory(fuzz)
add_subdirectory(properties)

add_custom_target(check-ocllower
  COMMAND Python3::Interpreter ${OCLLOWER_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL)
add_dependencies(check-ocllower ocllower-test-depends)
