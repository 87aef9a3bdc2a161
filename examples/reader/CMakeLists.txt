# Reads SPIR-V as a driver does: cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.21)
project(ExampleReader LANGUAGES C CXX)

find_package(OCLLower REQUIRED)
add_executable(example-reader Reader.cpp)
target_link_libraries(example-reader PRIVATE OCLLower::Lowering)

# Finds the same LLVM installation as OCLLower.
find_package(LLVM REQUIRED CONFIG)
if(NOT LLVM_LINK_LLVM_DYLIB)
  llvm_map_components_to_libnames(llvm_libraries Core Demangle)
  target_link_libraries(example-reader PRIVATE ${llvm_libraries})
endif()
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(example-reader PRIVATE -fno-rtti)
endif()
