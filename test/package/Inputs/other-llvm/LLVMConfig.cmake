# Stands for an LLVM that OCLLower was not built for.
set(LLVM_VERSION_MAJOR 7)
set(LLVM_VERSION_MINOR 1)
set(LLVM_PACKAGE_VERSION 7.1.0)
