add_executable(ocllower-time-translation TimeTranslation.cpp)
ocllower_configure_target(ocllower-time-translation)
target_link_libraries(ocllower-time-translation PRIVATE OCLLower::Lowering)
