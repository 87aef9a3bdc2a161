# The two example projects in one, so that they share a build of OCLLower.
cmake_minimum_required(VERSION 4.4)
project(BothExamples LANGUAGES C CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_subdirectory(${EXAMPLES}/compiler compiler)
if(OCLLOWER_BUILD_TOOLS)
  add_subdirectory(${EXAMPLES}/host host)
endif()
