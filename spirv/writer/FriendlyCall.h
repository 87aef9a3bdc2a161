//===- FriendlyCall.h - The instruction that a friendly call names --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Resolves the name of a __spirv_* declaration in the grammar, and holds the
// facts about operands that the grammar lacks: which are pointers to what, and
// which are booleans.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_FRIENDLYCALL_H
#define OCLLOWER_SPIRV_WRITER_FRIENDLYCALL_H

#include "parse/Friendly.h"
#include "spirv/Grammar.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>

namespace llvm {
class CallInst;
} // namespace llvm

namespace ocllower::spirv {

struct FriendlyCallee {
  enum class Category : uint8_t {
    Instruction,
    OpenCLStd,
    BuiltInVariable,
    SamplerInitializer,
    Unknown,
  };

  Category What = Category::Unknown;
  /// The instruction, or the BuiltIn enumerant.
  const GrammarEntry *Entry = nullptr;
  FriendlyName Name;
  /// The parameter types in the mangled name; empty if they are unknown.
  Signature Sig;

  /// The pointee that the argument \p Index of \p Call must have, or null if
  /// the instruction accepts any.
  llvm::Type *getRequiredPointee(const llvm::CallInst &Call,
                                 unsigned Index) const;

  bool isConstant() const {
    return What == Category::Instruction &&
           Entry->Class == InstructionClass::Constant;
  }
  bool hasBooleanResult() const;
  bool isBooleanOperand(unsigned Index) const;
};

class FriendlyCalleeCache {
public:
  /// Null if \p F is an ordinary function.
  const FriendlyCallee *getCallee(const llvm::Function &F);

private:
  llvm::DenseMap<const llvm::Function *, const FriendlyCallee *> Callees;
  std::deque<FriendlyCallee> Storage;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_FRIENDLYCALL_H
