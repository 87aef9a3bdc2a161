# Finds the dependencies, and sets OCLLOWER_CAN_TEST if the tests can run.

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "OCLLower needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} "
    "is GCC ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

# Where LLVM_DIR does not choose among several LLVMs, select the newest.
set(CMAKE_FIND_PACKAGE_SORT_ORDER NATURAL)
set(CMAKE_FIND_PACKAGE_SORT_DIRECTION DEC)
find_package(LLVM REQUIRED CONFIG)
message(STATUS "OCLLower uses LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR "OCLLower needs LLVM 22 or 19. Set LLVM_DIR to the directory "
    "of its LLVMConfig.cmake, such as /usr/lib/llvm-22/lib/cmake/llvm.")
elseif(NOT LLVM_VERSION_MAJOR MATCHES "^(19|22)$")
  message(WARNING "OCLLower is tested with LLVM 22 and 19 only.")
endif()

find_package(SPIRV-Headers REQUIRED CONFIG)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(OCLLOWER_CAN_TEST OFF)
if(PROJECT_IS_TOP_LEVEL OR OCLLOWER_BUILD_TESTS)
  find_package(GTest QUIET)
  find_program(OCLLOWER_LIT NAMES lit llvm-lit lit.py NAMES_PER_DIR
    HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit)
  if(GTest_FOUND AND OCLLOWER_LIT
      AND EXISTS ${LLVM_TOOLS_BINARY_DIR}/FileCheck
      AND EXISTS ${LLVM_TOOLS_BINARY_DIR}/clang)
    set(OCLLOWER_CAN_TEST ON)
  endif()
endif()
