//===- Atomics.cpp - Handlers for atomic builtins -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lowers the atomics that need more than an operand mapping: floating-point
// values are bitcast to integers, and compare-exchange loads and updates its
// `expected` operand.
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace ocllower;

/// The value type of the instruction. OpenCL environments support 32-bit and
/// 64-bit atomic loads, stores and exchanges only on integers.
static OCLType getAtomicValueType(const Rewriter &R) {
  OCLType T = R.Match.T;
  return T.isFloat() && T.getScalarBitWidth() >= 32
             ? getIntegerKind(T.getScalarBitWidth(), true)
             : T;
}

static OperandList buildAtomicOperands(Rewriter &R) {
  OperandList Operands = R.buildMappedOperands();
  OCLType ValueType = getAtomicValueType(R);
  for (Operand &Op : Operands) {
    if (!Op.Type.isFloat() || ValueType.isFloat())
      continue;
    Op.Type.Base = ValueType.Base;
    if (!Op.Type.isPointer())
      Op = {R.B.CreateBitCast(Op.V, R.getLLVMType(ValueType)), ValueType};
  }
  return Operands;
}

Expected<Value *> ocllower::lowerAtomic(Rewriter &R) {
  if (R.Match.Result.Base == Kind::Void)
    return R.emitInstruction(R.Entry.Instruction, Kind::Void,
                             buildAtomicOperands(R));
  Value *OldValue = R.emitInstruction(
      R.Entry.Instruction, getAtomicValueType(R), buildAtomicOperands(R));
  return R.B.CreateBitCast(OldValue, R.getCall().getType());
}

Expected<Value *> ocllower::lowerAtomicInit(Rewriter &R) {
  return R.B.CreateAlignedStore(R.getArgument(1), R.getArgument(0),
                                Align(R.Match.T.getScalarBitWidth() / 8));
}

Expected<Value *> ocllower::lowerCompareExchange(Rewriter &R) {
  IRBuilder<> &B = R.B;
  OCLType ValueType = getAtomicValueType(R);
  Align ValueAlign(ValueType.getScalarBitWidth() / 8);
  Value *ExpectedPointer = R.getArgument(1);
  Value *ExpectedValue = B.CreateAlignedLoad(R.getLLVMType(ValueType),
                                             ExpectedPointer, ValueAlign);

  OperandList Operands = buildAtomicOperands(R);
  Operands.push_back({ExpectedValue, ValueType});
  Value *OldValue = R.emitInstruction(R.Entry.Instruction, ValueType, Operands);
  Value *IsSuccess = B.CreateICmpEQ(OldValue, ExpectedValue);

  // A successful exchange can publish *ExpectedPointer to other work-items, so
  // storing even the unchanged value would be a data race.
  if (ExpectedPointer->stripPointerCasts()
          ->getType()
          ->getPointerAddressSpace() != PrivateSpace)
    B.SetInsertPoint(SplitBlockAndInsertIfElse(
        IsSuccess, R.getCall().getIterator(), /*Unreachable=*/false));
  B.CreateAlignedStore(OldValue, ExpectedPointer, ValueAlign);
  return IsSuccess;
}
