# The compile options and output directories of the project's own targets.

option(OCLLOWER_WERROR "Treat compiler warnings as errors" OFF)

function(ocllower_configure_target target)
  target_compile_features(${target} PRIVATE cxx_std_23)
  # The installed headers are C++17, and users of the C API need no C++ compiler.
  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL SHARED_LIBRARY)
    target_compile_features(${target} INTERFACE cxx_std_17)
  endif()
  set_target_properties(${target} PROPERTIES
    CXX_SCAN_FOR_MODULES OFF
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_compile_options(${target} PRIVATE -Wall -Wextra -fno-exceptions
    $<$<BOOL:${OCLLOWER_WERROR}>:-Werror>
    # LLVM 19's headers include <ciso646>, which has a #warning from C++20 on.
    $<$<VERSION_LESS:${LLVM_VERSION_MAJOR},22>:-Wno-cpp>
    # GCC reports false positives in LLVM 19's SmallDenseMap.
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:${LLVM_VERSION_MAJOR},22>>:-Wno-maybe-uninitialized>
    # A designated initializer may omit members on purpose.
    -Wno-missing-field-initializers
    $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>>:-fno-rtti>)
endfunction()

# Makes `#include "<name>.inc"` in the target's sources a string literal with
# the text of the file.
function(ocllower_embed_text target name path)
  file(READ ${path} text)
  set(directory ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  file(CONFIGURE OUTPUT ${directory}/${name}.inc @ONLY
    CONTENT "R\"embedded(@text@)embedded\"")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  target_include_directories(${target} SYSTEM PRIVATE ${directory})
endfunction()
