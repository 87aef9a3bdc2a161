# The code without LLVM's libraries, which the plugin must not link.
add_library(OCLLowerObjects OBJECT
  Pipeline.cpp
  legalize/Aggregates.cpp
  legalize/Atomics.cpp
  legalize/Capabilities.cpp
  legalize/Checks.cpp
  legalize/ConstrainedFP.cpp
  legalize/Constructors.cpp
  legalize/ControlFlow.cpp
  legalize/Evaluator.cpp
  legalize/ExtInst.cpp
  legalize/FriendlyCalls.cpp
  legalize/Globals.cpp
  legalize/Handles.cpp
  legalize/Initializers.cpp
  legalize/Int64Copies.cpp
  legalize/Integers.cpp
  legalize/Intrinsics.cpp
  legalize/Layout.cpp
  legalize/LegalizePass.cpp
  legalize/Limits.cpp
  legalize/Linkage.cpp
  legalize/LoopHints.cpp
  legalize/Memory.cpp
  legalize/Operations.cpp
  legalize/Splitter.cpp
  legalize/Vectors.cpp
  match/Enumerate.cpp
  match/Match.cpp
  match/MemoryModel.cpp
  match/Overload.cpp
  match/Table.cpp
  parse/Demangle.cpp
  parse/Friendly.cpp
  parse/Mangle.cpp
  parse/NameTemplate.cpp
  parse/OCLType.cpp
  raise/Atomics.cpp
  raise/Enqueue.cpp
  raise/Images.cpp
  raise/Instantiate.cpp
  raise/OperandMapping.cpp
  raise/RaisePass.cpp
  raise/Raiser.cpp
  raise/Variables.cpp
  rewrite/AsyncCopies.cpp
  rewrite/Atomics.cpp
  rewrite/BitFields.cpp
  rewrite/Convert.cpp
  rewrite/Differences.cpp
  rewrite/DotProducts.cpp
  rewrite/Enqueue.cpp
  rewrite/Groups.cpp
  rewrite/Images.cpp
  rewrite/LowerPass.cpp
  rewrite/MinMax.cpp
  rewrite/OperandMapping.cpp
  rewrite/Relational.cpp
  rewrite/Rewriter.cpp
  rewrite/Simple.cpp
  rewrite/WorkItem.cpp
  support/Diagnostics.cpp
  support/GlobalReferences.cpp
  support/StringInstantiation.cpp
  target/Features.cpp
  target/Module.cpp
  target/Target.cpp
  tune/KernelBodies.cpp
  tune/Tune.cpp)
ocllower_configure_target(OCLLowerObjects)
target_include_directories(OCLLowerObjects
  PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
target_include_directories(OCLLowerObjects SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_libraries(OCLLowerObjects PUBLIC SPIRV-Headers::SPIRV-Headers)

option(OCLLOWER_PRECOMPILE "Precompile LLVM's headers" OFF)
if(OCLLOWER_PRECOMPILE)
  target_precompile_headers(OCLLowerObjects PRIVATE
    <llvm/IR/IRBuilder.h> <llvm/IR/Module.h> <llvm/IR/PassManager.h>)
endif()

add_library(OCLLowerLowering STATIC $<TARGET_OBJECTS:OCLLowerObjects>)
add_library(OCLLower::Lowering ALIAS OCLLowerLowering)
ocllower_configure_target(OCLLowerLowering)
set_target_properties(OCLLowerLowering PROPERTIES EXPORT_NAME Lowering)
target_include_directories(OCLLowerLowering PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(OCLLowerLowering SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
if(LLVM_LINK_LLVM_DYLIB)
  set(llvm_libraries LLVM)
else()
  llvm_map_components_to_libnames(llvm_libraries Passes)
endif()
target_link_libraries(OCLLowerLowering PUBLIC ${llvm_libraries})
