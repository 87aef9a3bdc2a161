add_custom_command(OUTPUT Options.inc
  COMMAND llvm-tblgen -gen-opt-parser-defs -I ${LLVM_MAIN_INCLUDE_DIR}
    -I ${LLVM_INCLUDE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/Options.td -o Options.inc
  DEPENDS Options.td)

add_library(OCLLowerCompiler STATIC
  ${CMAKE_CURRENT_BINARY_DIR}/Options.inc
  Assembler.cpp
  Builtins.cpp
  Compile.cpp
  DeviceInfo.cpp
  FileSystem.cpp
  Formats.cpp
  Frontend.cpp
  FrontendOptions.cpp
  Layout.cpp
  Library.cpp
  Link.cpp
  Log.cpp
  Optimize.cpp
  OptionString.cpp
  Options.cpp
  OutputOptions.cpp
  Program.cpp
  Reachability.cpp
  Reflect.cpp
  SPIRVInput.cpp
  TargetOptions.cpp
  Validate.cpp)
ocllower_configure_target(OCLLowerCompiler)
target_include_directories(OCLLowerCompiler SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(OCLLOWER_PRECOMPILE)
  target_precompile_headers(OCLLowerCompiler REUSE_FROM OCLLowerObjects)
endif()

set(clang_headers ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include)
ocllower_embed_text(OCLLowerCompiler BaseHeader ${clang_headers}/opencl-c-base.h)
ocllower_embed_text(OCLLowerCompiler FullHeader ${clang_headers}/opencl-c.h)

# Clang's own CMake targets would bring in the shared libLLVM.
file(GLOB clang_libraries ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a)
list(FILTER clang_libraries INCLUDE REGEX "libclang(APINotes|AST|ASTMatchers|Analysis.*|Basic|CodeGen|Driver|Edit|Frontend|Lex|Options|Parse|Sema|Serialization|Support)\\.a$")

llvm_map_components_to_libnames(llvm_libraries
  BitWriter Coverage FrontendDriver FrontendHLSL FrontendOpenMP IRReader Linker
  Option Passes WindowsDriver)
target_link_libraries(OCLLowerCompiler
  PUBLIC OCLLowerObjects
  PRIVATE -Wl,--start-group ${clang_libraries} -Wl,--end-group ${llvm_libraries}
    SPIRV-Tools-static)
