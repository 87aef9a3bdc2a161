add_executable(OCLLowerTests
  BinaryTest.cpp
  EmitTest.cpp
  MangleTest.cpp
  NameTemplateTest.cpp
  TargetTest.cpp)
ocllower_configure_target(OCLLowerTests)
target_link_libraries(OCLLowerTests PRIVATE OCLLowerObjects OCLLower::Lowering GTest::gtest_main)
if(NOT LLVM_LINK_LLVM_DYLIB)
  llvm_map_components_to_libnames(llvm_libraries AsmParser Target)
  target_link_libraries(OCLLowerTests PRIVATE ${llvm_libraries})
endif()
