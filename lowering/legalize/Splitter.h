//===- Splitter.h - Splits values of illegal types into parts -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_LEGALIZE_SPLITTER_H
#define OCLLOWER_LEGALIZE_SPLITTER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/IRBuilder.h"

namespace ocllower::legalize {

/// Visits each instruction that involves an illegal type, after its operands,
/// and maps each illegal value to the parts that replace it. Subclasses define
/// the parts of a type and the operations on them.
class Splitter {
public:
  using Parts = llvm::SmallVector<llvm::Value *, 4>;

  /// Reports an error and returns false if an instruction cannot be split.
  bool run(llvm::Function &F);

protected:
  Splitter(llvm::LLVMContext &Context, bool (*IsIllegal)(llvm::Type *))
      : B(Context), IsIllegal(IsIllegal) {}
  ~Splitter() = default;

  /// The parts of \p V, whose type may be legal or illegal.
  Parts getParts(llvm::Value *V);

  /// Splits a constant, or a value of a legal type.
  virtual Parts splitValue(llvm::Value *V) = 0;

  /// Returns the parts of the result of \p I, or std::nullopt if \p I cannot be
  /// split. A result of a legal type is one part. For a void instruction, the
  /// parts are ignored.
  virtual std::optional<Parts> splitInstruction(llvm::Instruction &I) = 0;

  /// Creates a select, or folds it if \p Condition is a constant.
  llvm::Value *createSelect(llvm::Value *Condition, llvm::Value *TrueValue,
                            llvm::Value *FalseValue);

  llvm::IRBuilder<> B;

private:
  Parts createPartPhis(llvm::PHINode &Phi);
  void addIncomingParts(llvm::PHINode &Phi);

  bool (*IsIllegal)(llvm::Type *);
  llvm::DenseMap<llvm::Value *, Parts> PartsByValue;
};

} // namespace ocllower::legalize

#endif // OCLLOWER_LEGALIZE_SPLITTER_H
