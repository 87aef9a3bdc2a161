//===- Differences.cpp - AMD's sums of absolute differences ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

/// Sums the absolute differences of the \p FieldWidth-bit fields in each 32-bit
/// lane. If \p IsMasked, a field that is zero in \p Reference adds nothing.
static Value *sumDifferences(IRBuilder<> &B, Value *Source, Value *Reference,
                             unsigned FieldWidth, bool IsMasked = false) {
  APInt Mask = APInt::getLowBitsSet(32, FieldWidth);
  Value *Sum = nullptr;
  for (unsigned Offset = 0; Offset != 32; Offset += FieldWidth) {
    Value *X = B.CreateAnd(B.CreateLShr(Source, Offset), Mask);
    Value *Y = B.CreateAnd(B.CreateLShr(Reference, Offset), Mask);
    Value *Difference = B.CreateSub(X, Y);
    Value *Negated = B.CreateNeg(Difference);
    Difference = B.CreateSelect(B.CreateICmpULT(X, Y), Negated, Difference);
    if (IsMasked)
      Difference = B.CreateSelect(B.CreateIsNull(Y), Y, Difference);
    Sum = Sum ? B.CreateAdd(Sum, Difference) : Difference;
  }
  return Sum;
}

Expected<Value *> ocllower::lowerSAD(Rewriter &R) {
  IRBuilder<> &B = R.B;
  Value *Sums = sumDifferences(B, R.getArgument(0), R.getArgument(1),
                               R.Entry.Mapping[0].Value);
  Value *Result = R.getArgument(2);
  if (Sums->getType() == Result->getType())
    return B.CreateAdd(Result, Sums);
  // amd_sad4 accumulates all lanes in one scalar.
  for (unsigned I = 0; I != R.Match.Sig.Parameters[0].LaneCount; ++I)
    Result = B.CreateAdd(Result, B.CreateExtractElement(Sums, B.getInt32(I)));
  return Result;
}

Expected<Value *> ocllower::lowerHighSAD(Rewriter &R) {
  Value *Sum = sumDifferences(R.B, R.getArgument(0), R.getArgument(1), 8);
  return R.B.CreateAdd(R.getArgument(2), R.B.CreateShl(Sum, 16));
}

Expected<Value *> ocllower::lowerMaskedSAD(Rewriter &R) {
  return R.B.CreateAdd(R.getArgument(2),
                       sumDifferences(R.B, R.getArgument(0), R.getArgument(1),
                                      8, /*IsMasked=*/true));
}

/// Compares the reference with the source at four byte offsets. Each sum has
/// its own 16-bit accumulator, which wraps.
static Value *buildQuadSAD(Rewriter &R, bool IsMasked) {
  IRBuilder<> &B = R.B;
  Value *Reference = R.getArgument(1), *Result = nullptr;
  for (uint64_t I = 0; I != 4; ++I) {
    Value *Window = B.CreateTrunc(B.CreateLShr(R.getArgument(0), 8 * I),
                                  Reference->getType());
    Value *Sum = B.CreateZExt(sumDifferences(B, Window, Reference, 8, IsMasked),
                              R.getCall().getType());
    Sum = B.CreateAdd(Sum, B.CreateLShr(R.getArgument(2), 16 * I));
    Sum = B.CreateShl(B.CreateAnd(Sum, 0xFFFF), 16 * I);
    Result = Result ? B.CreateOr(Result, Sum) : Sum;
  }
  return Result;
}

Expected<Value *> ocllower::lowerQuadSAD(Rewriter &R) {
  return buildQuadSAD(R, /*IsMasked=*/false);
}

Expected<Value *> ocllower::lowerMaskedQuadSAD(Rewriter &R) {
  return buildQuadSAD(R, /*IsMasked=*/true);
}
