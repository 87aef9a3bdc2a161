add_executable(list-feature-calls ListFeatureCalls.cpp)
target_link_libraries(list-feature-calls PRIVATE OCLLowerObjects OCLLower::Lowering)

add_executable(run-frontend RunFrontend.cpp)
target_link_libraries(run-frontend PRIVATE OCLLowerCompiler OCLLowerObjects)
set_target_properties(run-frontend PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_link_options(run-frontend PRIVATE $<TARGET_PROPERTY:ocl2spv,LINK_OPTIONS>)

foreach(program list-feature-calls run-frontend)
  ocllower_configure_target(${program})
  add_dependencies(ocllower-test-depends ${program})
endforeach()
