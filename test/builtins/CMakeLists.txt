add_executable(ocllower-list-builtins ListBuiltins.cpp)
ocllower_configure_target(ocllower-list-builtins)
target_link_libraries(ocllower-list-builtins PRIVATE OCLLowerObjects OCLLower::Lowering)
add_dependencies(ocllower-test-depends ocllower-list-builtins)
