add_executable(ocl2spv Batch.cpp Files.cpp Output.cpp Watchdog.cpp Worker.cpp
  ocl2spv.cpp)
add_executable(OCLLower::ocl2spv ALIAS ocl2spv)
ocllower_configure_target(ocl2spv)
target_compile_definitions(ocl2spv PRIVATE OCLLOWER_VERSION="${PROJECT_VERSION}")
target_link_libraries(ocl2spv PRIVATE OCLLowerCompiler OCLLowerObjects)

# Relocating a position-independent Clang, and loading shared libraries, would
# take longer than compiling a small kernel.
set_target_properties(ocl2spv PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_link_options(ocl2spv PRIVATE -no-pie -static-libstdc++ -static-libgcc
  LINKER:--gc-sections LINKER:--as-needed)
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld OCLLOWER_HAS_LLD)
if(OCLLOWER_HAS_LLD)
  target_link_options(ocl2spv PRIVATE -fuse-ld=lld)
endif()
