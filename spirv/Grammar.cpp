//===- Grammar.cpp - Instructions, operands and enumerants of SPIR-V ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/Grammar.h"
#include <array>
#include <utility>

namespace ocllower::spirv::tables {
#include "GrammarTables.inc"
} // namespace ocllower::spirv::tables

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

const GrammarTable &spirv::getCoreInstructions() { return tables::Core; }

const GrammarTable &spirv::getOpenCLStdInstructions() {
  return tables::OpenCLStd;
}

const GrammarTable *spirv::findInstructionSet(StringRef Name) {
  if (Name == OpenCLStdSetName)
    return &tables::OpenCLStd;
  return Name == DebugInfoSetName ? &tables::DebugInfo : nullptr;
}

ArrayRef<std::string_view> spirv::getExtensionNames() {
  return {tables::Extensions.data(), tables::Extensions.size()};
}

const GrammarTable &spirv::getEnumerants(OperandKind Kind) {
  return tables::Enumerations[std::to_underlying(Kind)];
}

const GrammarEntry *spirv::findInstruction(Word Opcode) {
  // The opcodes of extensions start in the thousands.
  static constexpr auto CoreOpcodes = [] {
    std::array<const GrammarEntry *, 512> Index{};
    for (const GrammarEntry &Entry : tables::Core.Entries)
      if (Entry.Value < Index.size())
        Index[Entry.Value] = &Entry;
    return Index;
  }();
  return Opcode < CoreOpcodes.size() ? CoreOpcodes[Opcode]
                                     : tables::Core.findValue(Opcode);
}

std::string spirv::getEnumerantName(OperandKind Kind, Word Value) {
  const GrammarEntry *Entry = getEnumerants(Kind).findValue(Value);
  return Entry ? std::string(Entry->Name) : std::to_string(Value);
}
