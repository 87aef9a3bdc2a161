//===- Grammar.h - Instructions, operands and enumerants of SPIR-V --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The build generates these tables from the JSON grammars of SPIRV-Headers (see
// grammar/generate.py). The writer, the reader and the disassembler share them.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_GRAMMAR_H
#define OCLLOWER_SPIRV_GRAMMAR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <algorithm>
#include <bit>
#include <span>
#include <spirv/unified1/spirv.hpp>
#include <string_view>

namespace ocllower::spirv {

using Word = uint32_t;
/// The result id of an instruction. Zero is never valid.
using Id = Word;

enum class OperandKind : uint8_t {
#include "OperandKinds.inc"
};

enum class Quantifier : uint8_t { One, Optional, Variadic };

struct OperandInfo {
  OperandKind Kind;
  Quantifier Count;
};

enum class InstructionClass : uint8_t {
  Type,
  Constant,
  Atomic,
  /// Declarations, annotations and control flow, which have no friendly call.
  Structure,
  Other,
};

/// The MinorVersion of an entry that only an extension provides.
constexpr uint8_t NoVersion = UINT8_MAX;

/// An instruction or an enumerant.
struct GrammarEntry {
  /// Without the prefix "Op".
  std::string_view Name;
  /// Without the result type and the result. For an enumerant, its parameters.
  std::span<const OperandInfo> Operands;
  /// Any one of these enables the entry. For a capability, those it implies.
  std::span<const Word> Capabilities;
  /// Any one of these provides the entry before SPIR-V 1.MinorVersion.
  std::span<const std::string_view> Extensions;
  Word Value;
  uint8_t MinorVersion;
  InstructionClass Class;
  bool HasResultType;
  bool HasResult;
  bool HasEnumOperand;
  bool HasScopeOperand;
  /// Whether the oldest supported SPIRV-Tools lacks or misdefines the entry.
  bool IsRecent;

  llvm::StringRef getName() const { return Name; }
};

struct NameIndex {
  std::string_view Name;
  uint16_t Index;
};

/// An instruction set or an enumeration. The lookups return null on failure.
struct GrammarTable {
  std::span<const GrammarEntry> Entries;
  /// Sorted by name, with aliases.
  std::span<const NameIndex> Names;
  bool IsMask;

  constexpr const GrammarEntry *findValue(Word Value) const {
    // Most tables start without gaps.
    size_t Index = IsMask ? std::bit_width(Value) : Value;
    if (Index < Entries.size() && Entries[Index].Value == Value)
      return &Entries[Index];
    auto Entry =
        std::ranges::lower_bound(Entries, Value, {}, &GrammarEntry::Value);
    return Entry != Entries.end() && Entry->Value == Value ? &*Entry : nullptr;
  }

  constexpr const GrammarEntry *findName(std::string_view Name) const {
    auto Entry = std::ranges::lower_bound(Names, Name, {}, &NameIndex::Name);
    return Entry != Names.end() && Entry->Name == Name ? &Entries[Entry->Index]
                                                       : nullptr;
  }
};

constexpr llvm::StringLiteral OpenCLStdSetName = "OpenCL.std";
constexpr llvm::StringLiteral DebugInfoSetName = "OpenCL.DebugInfo.100";

const GrammarTable &getCoreInstructions();
const GrammarTable &getOpenCLStdInstructions();

/// The extended instruction set \p Name, or null if it is unknown.
const GrammarTable *findInstructionSet(llvm::StringRef Name);

/// The names of all known SPIR-V extensions.
llvm::ArrayRef<std::string_view> getExtensionNames();

/// The enumerants of \p Kind. The table is empty for ids and literals.
const GrammarTable &getEnumerants(OperandKind Kind);

/// A faster getCoreInstructions().findValue().
const GrammarEntry *findInstruction(Word Opcode);

/// The name of an enumerant, or its number if the grammar lacks it.
std::string getEnumerantName(OperandKind Kind, Word Value);

constexpr bool isIdOperand(OperandKind Kind) {
  return Kind == OperandKind::IdRef || Kind == OperandKind::IdScope ||
         Kind == OperandKind::IdMemorySemantics;
}

/// Calls \p Visit for the enumerant \p Value of \p Table, or for each of its
/// bits if the table is a mask. Returns false if \p Visit does, or if an
/// enumerant is unknown.
template <typename Visitor>
bool forEachEnumerant(const GrammarTable &Table, Word Value, Visitor Visit) {
  do {
    Word Part = Table.IsMask ? Value & -Value : Value;
    const GrammarEntry *Entry = Table.findValue(Part);
    if (Entry ? !Visit(*Entry) : Part != 0 || !Table.IsMask)
      return false;
    Value -= Part;
  } while (Value != 0);
  return true;
}

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_GRAMMAR_H
