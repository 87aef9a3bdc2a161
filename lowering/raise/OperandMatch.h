//===- OperandMatch.h - Builtin operands of a friendly call ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An OperandMatch is the result of matching the arguments of a friendly call
// against the operand mapping of a table entry. Matching does not change the
// IR, so that several entries can be tried.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_RAISE_OPERANDMATCH_H
#define OCLLOWER_RAISE_OPERANDMATCH_H

#include "match/Overload.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace ocllower::raise {

/// An argument of a friendly call, with its type in the mangled name.
struct Argument {
  llvm::Value *V = nullptr;
  OCLType MangledType;
};

/// A builtin operand. Arg is the result of applying Transform to it.
struct MatchedOperand {
  Argument Arg;
  OperandTransform Transform = OperandTransform::Operand;
  /// The operand's type after Transform is inverted.
  llvm::Type *Ty = nullptr;
  unsigned LaneIndex = 0;
};

/// The constraints that a call's constant arguments impose on the overload.
struct OverloadConstraints {
  Rounding Mode = Rounding::Default;
  unsigned LaneCount = 0;
  unsigned Bytes = 0;
  std::optional<bool> IsSigned;

  bool operator==(const OverloadConstraints &) const = default;
};

struct OperandMatch {
  llvm::SmallVector<MatchedOperand, 8> Operands;
  OverloadConstraints Constraints;

  OperandMatch() = default;
  /// Uses each argument as an operand, unchanged.
  explicit OperandMatch(llvm::ArrayRef<Argument> Arguments);
};

/// Matches \p Arguments against the operand mapping of \p Entry. Returns false
/// if the mapping cannot produce them.
bool matchOperands(const Builtin &Entry, llvm::ArrayRef<Argument> Arguments,
                   OperandMatch &Result);

/// Emits the inverse of the transform of \p Op and returns the builtin operand.
llvm::Value *invertTransform(llvm::IRBuilderBase &B, const MatchedOperand &Op);

/// Whether \p Ty has \p LaneCount integer lanes of any width; 1 means a scalar.
bool hasIntegerLanes(llvm::Type *Ty, unsigned LaneCount);

/// Selects the overload of Selection.Entry for \p Match and, unless it is null,
/// the friendly call's result type \p Result. The caller sets Selection.Fields
/// and Selection.SizeKind.
bool selectOverload(Overload &Selection, const OperandMatch &Match,
                    llvm::Type *Result, bool PrefersGeneric);

} // namespace ocllower::raise

#endif // OCLLOWER_RAISE_OPERANDMATCH_H
