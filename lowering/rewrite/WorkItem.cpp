//===- WorkItem.cpp - Handler for work-item functions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace ocllower;

Expected<Value *> ocllower::lowerDimension(Rewriter &R) {
  IRBuilder<> &B = R.B;
  Value *Dimension = R.getArgument(0);
  const APInt *UpperBound = nullptr;
  bool IsConstant = match(Dimension, m_APInt(UpperBound));
  if ((IsConstant || match(Dimension, m_And(m_Value(), m_APInt(UpperBound)))) &&
      UpperBound->ult(3))
    return R.emitFinalInstruction(R.Entry.Instruction,
                                  {{Dimension, Kind::Int}});
  Value *OutOfRangeValue =
      R.getConstant(R.Entry.Mapping[0].Value, R.Match.SizeKind).V;
  if (IsConstant)
    return OutOfRangeValue;

  // Reading past the variable's three lanes is undefined in SPIR-V.
  Value *IsInRange = B.CreateICmpULT(Dimension, B.getInt32(3));
  Value *Index = B.CreateSelect(IsInRange, Dimension, B.getInt32(0));
  Value *Lane = R.emitInstruction(R.Entry.Instruction, R.Match.SizeKind,
                                  {{Index, Kind::Int}});
  return B.CreateSelect(IsInRange, Lane, OutOfRangeValue);
}
