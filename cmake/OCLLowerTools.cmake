# What ocl2spv needs beyond the plugin: the static libraries of Clang, LLVM and
# SPIRV-Tools.

find_library(OCLLOWER_CLANG_LIBRARY libclangCodeGen.a
  PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH)
# A spirv-val on PATH can come with another version.
find_package(SPIRV-Tools CONFIG QUIET NO_SYSTEM_ENVIRONMENT_PATH)

set(tools_possible OFF)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 22 AND TARGET LLVMPasses
    AND OCLLOWER_CLANG_LIBRARY AND TARGET SPIRV-Tools-static
    AND (TARGET ZLIB::ZLIB OR NOT LLVM_ENABLE_ZLIB)
    AND (zstd_FOUND OR NOT LLVM_ENABLE_ZSTD))
  set(tools_possible ON)
endif()

set(tools_default OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(tools_default ${tools_possible})
endif()
option(OCLLOWER_BUILD_TOOLS "Build ocl2spv and its C API" ${tools_default})

if(OCLLOWER_BUILD_TOOLS AND NOT tools_possible)
  message(FATAL_ERROR "ocl2spv needs LLVM 22, and the "
    "static libraries of LLVM, Clang and SPIRV-Tools. On Debian, install "
    "libclang-22-dev, spirv-tools, libzstd-dev and zlib1g-dev.")
elseif(PROJECT_IS_TOP_LEVEL)
  message(STATUS "OCLLower builds ocl2spv: ${OCLLOWER_BUILD_TOOLS}")
endif()
