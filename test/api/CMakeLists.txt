find_package(Threads REQUIRED)

add_executable(api-checks Checks.cpp Includes.cpp Limits.cpp)
add_executable(api-load Load.cpp)
foreach(program api-checks api-load)
  ocllower_configure_target(${program})
  target_link_libraries(${program} PRIVATE OCLLower::API Threads::Threads)
endforeach()
target_link_libraries(api-checks PRIVATE GTest::gtest_main)
target_compile_definitions(api-checks PRIVATE OCLLOWER_VERSION="${PROJECT_VERSION}")

# Tests build the example as a project of its own. This target puts it under
# the project's warnings and into the compilation database.
find_path(OCLLOWER_OPENCL_HEADERS CL/cl.h)
if(OCLLOWER_OPENCL_HEADERS)
  set(examples ${PROJECT_SOURCE_DIR}/examples)
  ocl_add_spirv(saxpy_spirv EMBED SOURCES ${examples}/kernels/saxpy.cl
    OUTPUT embedded/saxpy_spirv.h)
  add_library(OCLLowerHostExample OBJECT ${examples}/host/Compiling.cpp
    ${examples}/host/Embedded.cpp ${examples}/host/PrintDeviceInfo.c
    ${examples}/host/RunSaxpy.cpp)
  target_compile_features(OCLLowerHostExample PRIVATE c_std_23)
  ocllower_configure_target(OCLLowerHostExample)
  target_include_directories(OCLLowerHostExample SYSTEM PRIVATE
    ${OCLLOWER_OPENCL_HEADERS} ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  target_link_libraries(OCLLowerHostExample PRIVATE OCLLower::API saxpy_spirv)
  add_dependencies(ocllower-test-depends OCLLowerHostExample)
endif()

add_dependencies(ocllower-test-depends api-checks api-load)
