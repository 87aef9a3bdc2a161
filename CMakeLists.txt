cmake_minimum_required(VERSION 4.4)
# LLVM's CMake package probes its dependencies with a C compiler.
project(OCLLower VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Lowers OpenCL C builtins to SPIR-V friendly LLVM IR")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(OCLLowerDependencies)
include(OCLLowerTargets)

option(OCLLOWER_BUILD_TESTS "Provide the target check-ocllower" ${OCLLOWER_CAN_TEST})
option(OCLLOWER_INSTALL "Generate the rules to install" ${PROJECT_IS_TOP_LEVEL})

include(OCLLowerTools)
include(OCLLowerAddSPIRV)

add_subdirectory(lowering)
add_subdirectory(spirv)
add_subdirectory(plugin)
add_subdirectory(tools/header)
add_library(OCLLower::Plugin ALIAS OCLLower)
if(OCLLOWER_BUILD_TOOLS)
  add_subdirectory(compiler)
  add_subdirectory(tools)
  add_subdirectory(api)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
if(OCLLOWER_BUILD_TESTS)
  add_subdirectory(test EXCLUDE_FROM_ALL)
endif()
if(OCLLOWER_INSTALL)
  include(OCLLowerInstall)
  if(PROJECT_IS_TOP_LEVEL)
    include(OCLLowerPackage)
  endif()
endif()
