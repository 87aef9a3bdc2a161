# Compiles KERNEL with the installed plugin, in a project that does not enable C.
cmake_minimum_required(VERSION 3.21)
project(PluginUser LANGUAGES CXX)

find_package(OCLLower 0.1 REQUIRED)
message(STATUS "Uses LLVM ${LLVM_VERSION_MAJOR}")

add_custom_target(kernel ALL
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang --target=spir64 -cl-std=CL2.0 -S -emit-llvm
    -fpass-plugin=$<TARGET_FILE:OCLLower::Plugin> ${KERNEL} -o kernel.ll)
