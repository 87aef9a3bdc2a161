//===- CheckBuiltins.cpp - Checks builtins.def against the grammar --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A table entry that names an unknown SPIR-V instruction fails to compile here.
// The file generates no code.
//
//===----------------------------------------------------------------------===//

#include "spirv/Grammar.h"
#include <utility>

namespace ocllower::spirv::tables {
#include "GrammarTables.inc"
} // namespace ocllower::spirv::tables

using namespace ocllower::spirv;

static consteval bool hasName(const GrammarTable &Table,
                              std::string_view Name) {
  return std::ranges::binary_search(Table.Names, Name, {}, &NameIndex::Name);
}

/// Whether \p Name, a name template without the friendly prefix, is in the
/// grammar. An entry with an empty name has no instruction.
static consteval bool isKnownInstruction(std::string_view Name) {
  constexpr std::string_view ExtInstPrefix = "ocl_", VariablePrefix = "BuiltIn";
  if (Name.starts_with(ExtInstPrefix)) {
    Name = Name.substr(0, std::min(Name.find("__"), Name.find("_R")));
    return hasName(tables::OpenCLStd, Name.substr(ExtInstPrefix.size()));
  }
  if (Name.starts_with(VariablePrefix))
    return hasName(
        tables::Enumerations[std::to_underlying(OperandKind::BuiltIn)],
        Name.substr(VariablePrefix.size()));
  return Name.empty() || hasName(tables::Core, Name.substr(0, Name.find('_')));
}

#define OCL_BUILTIN(Name, Feature, Gentype, Result, Operands, Handler,         \
                    Instruction, Mapping)                                      \
  static_assert(isKnownInstruction(Instruction),                               \
                "builtins.def: '" Name                                         \
                "' has the unknown SPIR-V instruction '" Instruction "'");
#include "builtins.def"
