//===- Requirements.h - The version, capabilities and extensions used -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Requirements sees each instruction of a module once, and records the grammar
// entries that it uses. A few rules add what the grammar does not state, such
// as Int64 for a 64-bit OpTypeInt. resolve() then selects the version, the
// capabilities and the extensions, and checks them against the target.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_REQUIREMENTS_H
#define OCLLOWER_SPIRV_REQUIREMENTS_H

#include "OCLLower/Target.h"
#include "spirv/Environment.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include <bitset>

namespace llvm {
class Value;
} // namespace llvm

namespace ocllower::spirv {

class Requirements {
public:
  struct Declarations {
    llvm::VersionTuple Version;
    llvm::SmallSetVector<Word, 8> Capabilities;
    std::set<std::string, std::less<>> Extensions;
  };

  /// Receives a violation, and the origin of the instruction that causes it.
  using ErrorHandler = llvm::function_ref<void(const llvm::Value *Origin,
                                               const llvm::Twine &Message)>;

  /// \p I must follow the definitions of its result type and, except for a phi,
  /// of its operands. \p Origin is the IR that it comes from, or null.
  void addInstruction(const Inst &I, const GrammarEntry &Entry,
                      const llvm::Value *Origin);

  /// The module has Target.Version, or the lowest version that suffices if that
  /// is empty.
  Declarations resolve(const SPIRVTarget &Target, ErrorHandler Report) const;

private:
  /// A numeric type, or a value of that type. Otherwise BitWidth is 0.
  struct NumericInfo {
    uint8_t BitWidth = 0;
    uint8_t LaneCount = 1;
    bool IsFloat = false;
    bool IsConstant = false;
    /// The low word of an OpConstant.
    std::optional<Word> Literal = std::nullopt;
  };

  struct FirstUse {
    const llvm::Value *Origin;
    /// The instruction whose opcode or operand needs the entry.
    const GrammarEntry *Instruction;
    bool IsCapability;
    /// What a diagnostic calls the construct; empty to name the instruction.
    llvm::StringRef Subject = {};
  };

  class Resolver;

  NumericInfo getNumericInfo(Id Value) const {
    return Value < Ids.size() ? Ids[Value] : NumericInfo();
  }
  void recordResult(const Inst &I, const GrammarEntry &Entry);
  void require(const GrammarEntry &Entry, bool IsCapability = false);
  void requireCapability(Word Capability);
  void applyFeatureRules(const Inst &I, const GrammarEntry &Entry);
  NumericInfo getAtomicType(const Inst &I, const GrammarEntry &Entry) const;
  void applyTypeRules(const Inst &I);
  void applyAtomicRules(const Inst &I, const GrammarEntry &Entry);
  void applyOperandRules(const Inst &I, const GrammarEntry &Entry);

  std::vector<NumericInfo> Ids;
  /// The core opcodes that are already in Uses, which saves a lookup.
  std::bitset<512> RecordedOpcodes;
  /// Likewise for the decorations with one parameter.
  llvm::DenseSet<std::pair<Word, uint64_t>> RecordedDecorations;
  llvm::MapVector<const GrammarEntry *, FirstUse> Uses;
  llvm::MapVector<Feature, FirstUse> Features;
  FirstUse Current{};
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_REQUIREMENTS_H
