# A standalone compiler that links OCLLower::Lowering. It gets OCLLower from either
#
#   an installed tree:  cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
#   a git repository:   cmake -B build -DOCLLOWER_GIT_URL=URL [-DLLVM_DIR=...]
cmake_minimum_required(VERSION 3.21)
project(ExampleCompiler LANGUAGES C CXX)

set(OCLLOWER_GIT_URL "" CACHE STRING "Build OCLLower from this repository")
set(OCLLOWER_GIT_TAG main CACHE STRING "The branch, tag or commit to build")

if(OCLLOWER_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(OCLLower
    GIT_REPOSITORY ${OCLLOWER_GIT_URL} GIT_TAG ${OCLLOWER_GIT_TAG})
  FetchContent_MakeAvailable(OCLLower)
else()
  find_package(OCLLower REQUIRED)
endif()

add_executable(example-compiler Compiler.cpp)
target_link_libraries(example-compiler PRIVATE OCLLower::Lowering)

# Finds the same LLVM installation as OCLLower.
find_package(LLVM REQUIRED CONFIG)
if(NOT LLVM_LINK_LLVM_DYLIB)
  llvm_map_components_to_libnames(llvm_libraries BitWriter IRReader Passes)
  target_link_libraries(example-compiler PRIVATE ${llvm_libraries})
endif()
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(example-compiler PRIVATE -fno-rtti)
endif()
