# The grammar, the writer, the reader and the disassembler. They join the objects
# of lowering/, with which they share a precompiled header.
get_target_property(spirv_include SPIRV-Headers::SPIRV-Headers
  INTERFACE_INCLUDE_DIRECTORIES)
set(grammar_directory ${spirv_include}/spirv/unified1)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${generated}/OperandKinds.inc ${generated}/GrammarTables.inc
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/grammar/generate.py
    ${grammar_directory} ${generated}
  DEPENDS grammar/generate.py grammar/supplement.json
    ${grammar_directory}/spirv.core.grammar.json
  COMMENT "Generating the SPIR-V grammar tables")
add_custom_target(ocllower-grammar DEPENDS ${generated}/GrammarTables.inc)
add_dependencies(OCLLowerObjects ocllower-grammar)
target_include_directories(OCLLowerObjects SYSTEM PUBLIC ${generated})

target_sources(OCLLowerObjects PRIVATE
  Binary.cpp
  CheckBuiltins.cpp
  Disassembler.cpp
  Emit.cpp
  Environment.cpp
  Grammar.cpp
  Requirements.cpp
  reader/ArgumentInfo.cpp
  reader/Calls.cpp
  reader/Composites.cpp
  reader/Constants.cpp
  reader/DebugReader.cpp
  reader/DebugTypes.cpp
  reader/Decorations.cpp
  reader/EntryPoints.cpp
  reader/Functions.cpp
  reader/Globals.cpp
  reader/Locations.cpp
  reader/Memory.cpp
  reader/Operations.cpp
  reader/Reader.cpp
  reader/Types.cpp
  writer/Calls.cpp
  writer/Constants.cpp
  writer/Contraction.cpp
  writer/DebugTypes.cpp
  writer/DebugWriter.cpp
  writer/EntryPoints.cpp
  writer/FriendlyCall.cpp
  writer/FunctionWriter.cpp
  writer/Instructions.cpp
  writer/Locations.cpp
  writer/Memory.cpp
  writer/Metadata.cpp
  writer/ModuleBuilder.cpp
  writer/Pointees.cpp
  writer/Types.cpp
  writer/Writer.cpp)
