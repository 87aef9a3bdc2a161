//===- BitFields.cpp - Vendors' bit and byte operations -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

static Constant *getSplat(Value *V, uint64_t N) {
  return ConstantInt::get(V->getType(), N);
}

Expected<Value *> ocllower::lowerAlign(Rewriter &R) {
  IRBuilder<> &B = R.B;
  Value *Count = R.getArgument(2);
  Value *Shift = B.CreateAnd(
      B.CreateMul(Count, getSplat(Count, R.Entry.Mapping[0].Value)), 31);
  // Two shifts, because one by 32 - Shift is poison if Shift is 0.
  Value *High = B.CreateShl(R.getArgument(0), 1);
  High = B.CreateShl(High, B.CreateXor(Shift, 31));
  return B.CreateOr(High, B.CreateLShr(R.getArgument(1), Shift));
}

Expected<Value *> ocllower::lowerAverageBytes(Rewriter &R) {
  IRBuilder<> &B = R.B;
  Value *X = R.getArgument(0), *Y = R.getArgument(1);
  // (X + Y) / 2 is (X & Y) + (X ^ Y) / 2, which never carries into the next
  // byte.
  Value *Different = B.CreateXor(X, Y);
  Value *Halves = B.CreateAnd(B.CreateLShr(Different, 1), 0x7F7F7F7F);
  Value *Rounding =
      B.CreateAnd(B.CreateAnd(Different, R.getArgument(2)), 0x01010101);
  return B.CreateAdd(B.CreateAdd(B.CreateAnd(X, Y), Halves), Rounding);
}

Expected<Value *> ocllower::lowerPackBytes(Rewriter &R) {
  IRBuilder<> &B = R.B;
  Value *Bytes = B.CreateAnd(
      B.CreateFPToUI(R.getArgument(0), R.getLLVMType({Kind::UInt, 4})), 0xFF);
  Value *Result = B.CreateExtractElement(Bytes, B.getInt32(0));
  for (unsigned I = 1; I != 4; ++I)
    Result = B.CreateOr(
        Result, B.CreateShl(B.CreateExtractElement(Bytes, B.getInt32(I)),
                            uint64_t{8} * I));
  return Result;
}

Expected<Value *> ocllower::lowerUnpackByte(Rewriter &R) {
  IRBuilder<> &B = R.B;
  Value *Shifted =
      B.CreateLShr(R.getArgument(0), uint64_t{8} * R.Entry.Mapping[0].Value);
  return B.CreateUIToFP(B.CreateAnd(Shifted, 0xFF), R.getCall().getType());
}

Expected<Value *> ocllower::lowerExtractField(Rewriter &R) {
  IRBuilder<> &B = R.B;
  auto ShiftRight = [&](Value *V, Value *Count) {
    return R.Match.T.isSigned() ? B.CreateAShr(V, Count)
                                : B.CreateLShr(V, Count);
  };
  Value *Field =
      ShiftRight(R.getArgument(0), B.CreateAnd(R.getArgument(1), 31));
  Value *Width = B.CreateAnd(R.getArgument(2), 31);
  Value *Padding = B.CreateAnd(B.CreateNeg(Width), 31);
  Field = ShiftRight(B.CreateShl(Field, Padding), Padding);
  return B.CreateSelect(B.CreateIsNull(Width), getSplat(Field, 0), Field);
}

Expected<Value *> ocllower::lowerFieldMask(Rewriter &R) {
  IRBuilder<> &B = R.B;
  Value *One = getSplat(R.getArgument(0), 1);
  Value *Mask =
      B.CreateSub(B.CreateShl(One, B.CreateAnd(R.getArgument(0), 31)), One);
  return B.CreateShl(Mask, B.CreateAnd(R.getArgument(1), 31));
}

/// Moves bit I of the low half of \p V to bit 2 * I, and clears the odd bits.
static Value *spreadBits(IRBuilder<> &B, Value *V) {
  unsigned BitWidth = V->getType()->getScalarSizeInBits();
  V = B.CreateAnd(V, APInt::getLowBitsSet(BitWidth, BitWidth / 2));
  for (unsigned Step = BitWidth / 4; Step != 0; Step /= 2)
    V = B.CreateAnd(
        B.CreateOr(V, B.CreateShl(V, Step)),
        APInt::getSplat(BitWidth, APInt::getLowBitsSet(2 * Step, Step)));
  return V;
}

Expected<Value *> ocllower::lowerInterleaveBits(Rewriter &R) {
  Value *EvenBits = spreadBits(R.B, R.getArgument(0));
  return R.B.CreateOr(EvenBits,
                      R.B.CreateShl(spreadBits(R.B, R.getArgument(1)), 1));
}
