//===- DotProducts.cpp - Vendors' dot and matrix products -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

using LaneList = SmallVector<Value *, 16>;

/// The lanes of operand \p Index, or of its pointee, extended to the result's
/// element type.
static LaneList getExtendedLanes(Rewriter &R, unsigned Index) {
  IRBuilder<> &B = R.B;
  OCLType Ty = R.Match.Sig.Parameters[Index];
  Value *V = R.getArgument(Index);
  if (Ty.isPointer())
    V = B.CreateLoad(R.getLLVMType(Ty.getPointeeType()), V);

  // PoCL crashes on the extension of a whole char16 without optimization.
  Type *ExtendedTy = R.getLLVMType(R.Match.Result.Base);
  LaneList Lanes;
  for (unsigned I = 0; I != Ty.LaneCount; ++I) {
    Value *Lane =
        Ty.LaneCount == 1 ? V : B.CreateExtractElement(V, B.getInt32(I));
    Lanes.push_back(Ty.isFloat()
                        ? B.CreateFPExt(Lane, ExtendedTy)
                        : B.CreateIntCast(Lane, ExtendedTy, Ty.isSigned()));
  }
  return Lanes;
}

static Value *buildSum(IRBuilder<> &B, Value *X, Value *Y) {
  return X->getType()->isFPOrFPVectorTy() ? B.CreateFAdd(X, Y)
                                          : B.CreateAdd(X, Y);
}

/// \p GetColumnElement returns the factor of the element of \p Row with an
/// index.
static Value *buildDot(IRBuilder<> &B, ArrayRef<Value *> Row,
                       function_ref<Value *(unsigned)> GetColumnElement) {
  Value *Sum = nullptr;
  for (auto [I, X] : enumerate(Row)) {
    Value *Y = GetColumnElement(I);
    Value *Product = X->getType()->isFloatingPointTy() ? B.CreateFMul(X, Y)
                                                       : B.CreateMul(X, Y);
    Sum = Sum ? buildSum(B, Sum, Product) : Product;
  }
  return Sum;
}

static Value *buildResult(Rewriter &R, ArrayRef<Value *> Lanes) {
  if (Lanes.size() == 1)
    return Lanes.front();
  Value *Result = PoisonValue::get(R.getCall().getType());
  for (auto [I, Lane] : enumerate(Lanes))
    Result = R.B.CreateInsertElement(Result, Lane, R.B.getInt32(I));
  return Result;
}

static Value *buildInterleavedDots(Rewriter &R) {
  LaneList Row = getExtendedLanes(R, 0), Columns = getExtendedLanes(R, 1), Dots;
  unsigned ColumnCount = R.Match.Result.LaneCount;
  unsigned LanesPerWord = 32 / R.Match.Sig.Parameters[1].getScalarBitWidth();
  for (unsigned Column = 0; Column != ColumnCount; ++Column)
    Dots.push_back(buildDot(R.B, Row, [&](unsigned I) {
      unsigned WordIndex = I / LanesPerWord * ColumnCount + Column;
      return Columns[WordIndex * LanesPerWord + I % LanesPerWord];
    }));
  return buildResult(R, Dots);
}

Expected<Value *> ocllower::lowerInterleavedDot(Rewriter &R) {
  Value *Dots = buildInterleavedDots(R);
  return R.hasOperand(2) ? buildSum(R.B, Dots, R.getArgument(2)) : Dots;
}

Expected<Value *> ocllower::lowerSaturatingDot(Rewriter &R) {
  // The products of bytes cannot overflow, so only the accumulation saturates.
  OCLType Ty = R.Match.Result;
  return R.emitInstruction(Ty.isSigned() ? "ocl_s_add_sat" : "ocl_u_add_sat",
                           Ty,
                           {{buildInterleavedDots(R), Ty}, R.getOperand(2)});
}

/// The operands are two rows, the 4x4 matrix and, optionally, two rows to add.
static Value *buildMatrixProduct(Rewriter &R, bool IsTransposed) {
  constexpr unsigned Order = 4, MatrixIndex = 2, AccumulatorIndex = 3;
  LaneList Matrix = getExtendedLanes(R, MatrixIndex), Elements;
  for (unsigned RowIndex : {0, 1}) {
    LaneList Row = getExtendedLanes(R, RowIndex), Accumulator;
    if (R.hasOperand(AccumulatorIndex))
      Accumulator = getExtendedLanes(R, AccumulatorIndex + RowIndex);
    for (unsigned Column = 0; Column != Order; ++Column) {
      Value *Dot = buildDot(R.B, Row, [&](unsigned I) {
        return Matrix[IsTransposed ? Column * Order + I : I * Order + Column];
      });
      Elements.push_back(
          Accumulator.empty() ? Dot : buildSum(R.B, Dot, Accumulator[Column]));
    }
  }
  return buildResult(R, Elements);
}

Expected<Value *> ocllower::lowerMatrixProduct(Rewriter &R) {
  return buildMatrixProduct(R, /*IsTransposed=*/false);
}

Expected<Value *> ocllower::lowerTransposedProduct(Rewriter &R) {
  return buildMatrixProduct(R, /*IsTransposed=*/true);
}
