# Two OpenCL programs that run ../kernels/saxpy.cl, and one that prints a device file.
# They get OCLLower from either
#
#   an installed tree:  cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
#   a git repository:   cmake -B build -DOCLLOWER_GIT_URL=URL [-DLLVM_DIR=...]
cmake_minimum_required(VERSION 3.21)
project(ExampleHosts LANGUAGES C CXX)
set(CMAKE_C_STANDARD 23)
set(CMAKE_CXX_STANDARD 17)

set(OCLLOWER_GIT_URL "" CACHE STRING "Build OCLLower from this repository")
set(OCLLOWER_GIT_TAG main CACHE STRING "The branch, tag or commit to build")

if(OCLLOWER_GIT_URL)
  include(FetchContent)
  set(OCLLOWER_BUILD_TOOLS ON CACHE BOOL "Build ocl2spv and its C API")
  FetchContent_Declare(OCLLower
    GIT_REPOSITORY ${OCLLOWER_GIT_URL} GIT_TAG ${OCLLOWER_GIT_TAG})
  FetchContent_MakeAvailable(OCLLower)
else()
  find_package(OCLLower REQUIRED COMPONENTS Tools)
endif()
find_package(OpenCL REQUIRED)

add_library(run-saxpy STATIC RunSaxpy.cpp)
target_link_libraries(run-saxpy PRIVATE OpenCL::OpenCL)

# The kernel is compiled at build time and embedded in the executable.
ocl_add_spirv(saxpy_spirv EMBED SOURCES ../kernels/saxpy.cl OPTIONS --target-env=opencl3.0)
add_executable(embedded-host Embedded.cpp)
target_link_libraries(embedded-host PRIVATE run-saxpy saxpy_spirv)

# The kernel is compiled at run time.
add_executable(compiling-host Compiling.cpp)
target_link_libraries(compiling-host PRIVATE run-saxpy OCLLower::API)

# Prints the input of `ocl2spv --cl-device-info`. It needs only OpenCL.
add_executable(print-device-info PrintDeviceInfo.c)
target_link_libraries(print-device-info PRIVATE OpenCL::OpenCL)
