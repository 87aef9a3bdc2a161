//===- Simple.cpp - Single-instruction handlers ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "match/MemoryModel.h"
#include "rewrite/Rewriter.h"
#include "support/Diagnostics.h"

using namespace llvm;
using namespace ocllower;

Expected<Value *> ocllower::lowerCall(Rewriter &R) {
  return R.emitFinalInstruction(R.Entry.Instruction, R.buildMappedOperands());
}

Expected<Value *> ocllower::lowerMultiply(Rewriter &R) {
  return R.B.CreateFMulFMF(R.getArgument(0), R.getArgument(1), &R.getCall());
}

Expected<Value *> ocllower::lowerGetFence(Rewriter &R) {
  return convertSemanticsToFlags(
      R.B, R.emitInstruction(R.Entry.Instruction, Kind::UInt,
                             R.buildMappedOperands()));
}

Expected<Value *> ocllower::lowerBlockingPipe(Rewriter &R) {
  R.emitInstruction(R.Entry.Instruction, Kind::Void, R.buildMappedOperands());
  return R.B.getInt32(0);
}

Expected<Value *> ocllower::lowerNull(Rewriter &R) {
  return Constant::getNullValue(R.getCall().getType());
}

Expected<Value *> ocllower::lowerUnsupported(Rewriter &R) {
  return makeError("cannot be lowered: " +
                   getFeatureInfo(R.Entry.RequiredFeature).getName() +
                   " is not supported in SPIR-V modules");
}
