//===- Environment.h - The rules of the OpenCL SPIR-V environment ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some instructions need an optional feature of OpenCL although they need no
// capability for it, such as an atomic with a certain scope or order.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_ENVIRONMENT_H
#define OCLLOWER_SPIRV_ENVIRONMENT_H

#include "spirv/Binary.h"
#include "target/Features.h"
#include <optional>

namespace ocllower::spirv {

struct FeatureUse {
  Feature RequiredFeature;
  /// What a diagnostic calls the construct; empty to name the instruction.
  llvm::StringLiteral Subject = "";
};

/// The feature that a device needs to accept \p Capability.
FeatureUse getCapabilityFeature(Word Capability);

/// What is known about the ids that an instruction uses.
struct OperandFacts {
  /// The value of a 32-bit OpConstant.
  llvm::function_ref<std::optional<Word>(Id)> GetConstant;
  /// Whether an atomic instruction has a 64-bit integer or a half as its value.
  bool IsInt64, IsHalf;
};

/// Calls \p Require for each feature that \p I needs beyond its capabilities.
void forEachRequiredFeature(const Inst &I, const GrammarEntry &Entry,
                            const OperandFacts &Facts,
                            llvm::function_ref<void(FeatureUse)> Require);

/// Whether forEachRequiredFeature() has a rule for \p Entry.
inline bool hasFeatureRules(const GrammarEntry &Entry) {
  return Entry.HasScopeOperand || Entry.Value == spv::OpTypeImage ||
         Entry.Value == spv::OpVariable;
}

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_ENVIRONMENT_H
