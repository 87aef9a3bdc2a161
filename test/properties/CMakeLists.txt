add_executable(remangle Remangle.cpp)
ocllower_configure_target(remangle)
target_link_libraries(remangle PRIVATE OCLLowerObjects OCLLower::Lowering)
add_dependencies(ocllower-test-depends remangle)
