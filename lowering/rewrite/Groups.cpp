//===- Groups.cpp - Handler for non-uniform broadcasts --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

Expected<Value *> ocllower::lowerBroadcast(Rewriter &R) {
  if (R.Opts.HasDynamicBroadcast || isa<ConstantInt>(R.getArgument(1)))
    return lowerCall(R);

  // Before SPIR-V 1.5 the id must be a constant. A shuffle is equivalent and
  // accepts any id, but OpenCL environments support it only on scalars.
  IRBuilder<> &B = R.B;
  OCLType T = R.Match.T;
  auto EmitShuffle = [&](Value *Scalar) {
    return R.emitInstruction(
        "GroupNonUniformShuffle", T.Base,
        {R.getConstant(spv::ScopeSubgroup), {Scalar, T.Base}, R.getOperand(1)});
  };
  if (T.LaneCount == 1)
    return EmitShuffle(R.getArgument(0));
  Value *Result = PoisonValue::get(R.getCall().getType());
  for (unsigned I = 0; I != T.LaneCount; ++I) {
    Value *Lane =
        EmitShuffle(B.CreateExtractElement(R.getArgument(0), B.getInt32(I)));
    Result = B.CreateInsertElement(Result, Lane, B.getInt32(I));
  }
  return Result;
}
