add_library(OCLLower MODULE Plugin.cpp VersionCheck.cpp)
ocllower_configure_target(OCLLower)
set_target_properties(OCLLower PROPERTIES PREFIX "")
target_compile_definitions(OCLLower PRIVATE OCLLOWER_VERSION="${PROJECT_VERSION}")
target_link_libraries(OCLLower PRIVATE OCLLowerObjects ${CMAKE_DL_LIBS})

# The tool that loads the plugin supplies LLVM. Naming the shared library lets
# the plugin load into a tool of another version far enough to say so.
if(LLVM_LINK_LLVM_DYLIB)
  target_link_libraries(OCLLower PRIVATE LLVM)
endif()
