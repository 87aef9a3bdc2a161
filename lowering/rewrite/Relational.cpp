//===- Relational.cpp - Handlers for boolean results ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "match/Comparisons.h"
#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

/// True is 1 in a scalar and all ones in a vector.
static Value *extendBoolean(Rewriter &R, Value *Condition) {
  return R.B.CreateIntCast(Condition, R.getCall().getType(),
                           /*isSigned=*/R.Match.Result.LaneCount > 1);
}

Expected<Value *> ocllower::lowerPredicate(Rewriter &R) {
  OperandList Operands = R.buildMappedOperands();
  if (R.Entry.Instruction.empty())
    return extendBoolean(R, Operands[0].V);
  OCLType BoolType = R.Match.Result.withBase(Kind::Bool);
  return extendBoolean(
      R, R.emitInstruction(R.Entry.Instruction, BoolType, Operands));
}

Expected<Value *> ocllower::lowerCompare(Rewriter &R) {
  CmpInst::Predicate Predicate = getComparePredicate(R.Entry.Instruction);
  assert(CmpInst::isFPPredicate(Predicate) &&
         "Table.cpp validates the instruction of each Compare entry");
  return extendBoolean(
      R, R.B.CreateFCmp(Predicate, R.getArgument(0), R.getArgument(1)));
}
