option(OCLLOWER_LIBFUZZER "Link the fuzz targets with libFuzzer" OFF)

# Both drivers are always built, for the warnings and the compilation database.
foreach(driver LibFuzzer Replay)
  add_library(OCLLower${driver}Main OBJECT ${driver}Main.cpp)
  ocllower_configure_target(OCLLower${driver}Main)
  target_link_libraries(OCLLower${driver}Main PRIVATE OCLLower::Lowering)
  add_dependencies(ocllower-test-depends OCLLower${driver}Main)
endforeach()
target_link_options(OCLLowerLibFuzzerMain INTERFACE -fsanitize=fuzzer)

function(ocllower_add_fuzzer name)
  add_executable(fuzz-${name} ${ARGN})
  ocllower_configure_target(fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE OCLLowerObjects OCLLower::Lowering)
  if(OCLLOWER_LIBFUZZER)
    target_link_libraries(fuzz-${name} PRIVATE OCLLowerLibFuzzerMain)
  else()
    target_link_libraries(fuzz-${name} PRIVATE OCLLowerReplayMain)
  endif()
  add_dependencies(ocllower-test-depends fuzz-${name})
endfunction()

ocllower_add_fuzzer(signature FuzzSignature.cpp)
ocllower_add_fuzzer(binary FuzzBinary.cpp)
ocllower_add_fuzzer(reader FuzzReader.cpp)
ocllower_add_fuzzer(passes FuzzPasses.cpp Generator.cpp)
if(OCLLOWER_BUILD_TOOLS)
  # Linking the other compiler objects would pull in all of Clang and a second copy of LLVM.
  set(parser_objects
    "$<FILTER:$<TARGET_OBJECTS:OCLLowerCompiler>,INCLUDE,/([A-Za-z]*Options|DeviceInfo|Formats)\\.cpp>")
  ocllower_add_fuzzer(device-info FuzzDeviceInfo.cpp ${parser_objects})
  ocllower_add_fuzzer(options FuzzOptions.cpp ${parser_objects})
  foreach(name device-info options)
    target_link_libraries(fuzz-${name} PRIVATE ${LLVM_LIBRARY_DIR}/libclangBasic.a
      OCLLower::Lowering)
  endforeach()
endif()
