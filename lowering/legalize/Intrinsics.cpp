//===- Intrinsics.cpp - Expands intrinsics that SPIR-V lacks --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Expands the intrinsics that have no SPIR-V instruction into basic IR, and
// removes optimization hints. An expansion keeps the types of its intrinsic;
// illegal ones are split afterwards.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace ocllower::legalize;

static Constant *getIntConstant(Value *TypeSource, uint64_t N) {
  return ConstantInt::get(TypeSource->getType(), N);
}
static Constant *getIntConstant(Value *TypeSource, const APInt &N) {
  return ConstantInt::get(TypeSource->getType(), N);
}
static unsigned getScalarBitWidth(Value *V) {
  return V->getType()->getScalarSizeInBits();
}

static Value *bitcastToInteger(IRBuilderBase &B, Value *Float) {
  return B.CreateBitCast(Float, Float->getType()->getWithNewType(
                                    B.getIntNTy(getScalarBitWidth(Float))));
}

static Value *makePair(IRBuilderBase &B, Type *Ty, Value *First,
                       Value *Second) {
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Ty), First, 0), Second, 1);
}

/// The integer instructions of OpenCL.std accept only 8, 16, 32 and 64 bits.
static bool hasExtInstIntegerType(Value *V) {
  return getScalarBitWidth(V) != 1 && !isIllegalIntegerType(V->getType());
}

static Value *expandFunnelShift(IntrinsicInst &I, IRBuilderBase &B) {
  Value *High = I.getArgOperand(0), *Low = I.getArgOperand(1);
  Value *Amount = I.getArgOperand(2);
  bool IsLeft = I.getIntrinsicID() == Intrinsic::fshl;
  if (High == Low)
    if (Value *Rotation = emitBuiltinCall(
            B, "rotate", false, {High, IsLeft ? Amount : B.CreateNeg(Amount)}))
      return Rotation;
  if (getScalarBitWidth(High) == 1)
    return IsLeft ? High : Low;

  // Uses two shifts, because a shift by the full bit width is poison.
  Amount = B.CreateURem(Amount, getIntConstant(High, getScalarBitWidth(High)));
  Value *InverseAmount =
      B.CreateSub(getIntConstant(High, getScalarBitWidth(High) - 1), Amount);
  High = IsLeft ? B.CreateShl(High, Amount)
                : B.CreateShl(B.CreateShl(High, 1), InverseAmount);
  Low = IsLeft ? B.CreateLShr(B.CreateLShr(Low, 1), InverseAmount)
               : B.CreateLShr(Low, Amount);
  return B.CreateOr(High, Low);
}

/// Reverses the order of the groups of \p GroupBits bits in \p V.
static Value *reverseBitGroups(IRBuilderBase &B, Value *V, unsigned GroupBits) {
  unsigned Bits = getScalarBitWidth(V);
  unsigned PaddedBits = PowerOf2Ceil(Bits);
  Value *X = B.CreateZExt(V, V->getType()->getWithNewBitWidth(PaddedBits));
  for (unsigned Step = PaddedBits / 2; Step >= GroupBits; Step /= 2) {
    Value *Mask = getIntConstant(
        X, APInt::getSplat(PaddedBits, APInt::getLowBitsSet(2 * Step, Step)));
    Value *HighHalves = B.CreateShl(B.CreateAnd(X, Mask), Step);
    X = B.CreateOr(HighHalves, B.CreateAnd(B.CreateLShr(X, Step), Mask));
  }
  return PaddedBits == Bits
             ? X
             : B.CreateTrunc(B.CreateLShr(X, PaddedBits - Bits), V->getType());
}

static Value *countOnes(IRBuilderBase &B, Value *V) {
  Type *WordTy =
      V->getType()->getWithNewBitWidth(getScalarBitWidth(V) > 32 ? 64 : 32);
  Value *Sum = Constant::getNullValue(WordTy);
  for (unsigned BitOffset = 0; BitOffset < getScalarBitWidth(V);
       BitOffset += 64) {
    Value *Part =
        B.CreateZExtOrTrunc(BitOffset ? B.CreateLShr(V, BitOffset) : V, WordTy);
    Sum = B.CreateAdd(B.CreateUnaryIntrinsic(Intrinsic::ctpop, Part), Sum);
  }
  return B.CreateZExtOrTrunc(Sum, V->getType());
}

static Value *countZeros(IRBuilderBase &B, Value *V, bool IsLeading) {
  if (!IsLeading) {
    Value *Decrement = B.CreateSub(V, getIntConstant(V, 1));
    return countOnes(B, B.CreateAnd(Decrement, B.CreateNot(V)));
  }
  for (unsigned Step = 1; Step < getScalarBitWidth(V); Step *= 2)
    V = B.CreateOr(V, B.CreateLShr(V, Step));
  return countOnes(B, B.CreateNot(V));
}

/// Returns the wrapped result of \p I and its overflow flag.
static std::pair<Value *, Value *> expandWithOverflow(BinaryOpIntrinsic &I,
                                                      IRBuilderBase &B) {
  Value *X = I.getLHS(), *Y = I.getRHS();
  Value *Result = B.CreateBinOp(I.getBinaryOp(), X, Y);
  if (I.getBinaryOp() == Instruction::Mul) {
    Type *WideTy = X->getType()->getWithNewBitWidth(2 * getScalarBitWidth(X));
    Value *WideX = B.CreateIntCast(X, WideTy, I.isSigned());
    Value *WideProduct =
        B.CreateMul(WideX, B.CreateIntCast(Y, WideTy, I.isSigned()));
    Value *High = B.CreateTrunc(B.CreateLShr(WideProduct, getScalarBitWidth(X)),
                                X->getType());
    Value *ExpectedHigh = I.isSigned()
                              ? B.CreateAShr(Result, getScalarBitWidth(X) - 1)
                              : getIntConstant(X, 0);
    return {Result, B.CreateICmpNE(High, ExpectedHigh)};
  }
  bool IsAdd = I.getBinaryOp() == Instruction::Add;
  if (!I.isSigned())
    return {Result, IsAdd ? B.CreateICmpULT(Result, X) : B.CreateICmpULT(X, Y)};
  Value *ResultSignDiff = B.CreateXor(Result, X);
  Value *OperandSignDiff = B.CreateXor(IsAdd ? Result : X, Y);
  return {Result, B.CreateIsNeg(B.CreateAnd(ResultSignDiff, OperandSignDiff))};
}

static Value *selectSignedLimit(IRBuilderBase &B, Value *SignSource) {
  unsigned Bits = getScalarBitWidth(SignSource);
  return B.CreateSelect(
      B.CreateIsNeg(SignSource),
      getIntConstant(SignSource, APInt::getSignedMinValue(Bits)),
      getIntConstant(SignSource, APInt::getSignedMaxValue(Bits)));
}

static Value *expandSaturatingArithmetic(SaturatingInst &I, IRBuilderBase &B) {
  auto [Result, Overflow] = expandWithOverflow(I, B);
  Value *Limit = I.isSigned() ? selectSignedLimit(B, I.getLHS())
                 : I.getBinaryOp() == Instruction::Add
                     ? Constant::getAllOnesValue(I.getType())
                     : getIntConstant(Result, 0);
  return B.CreateSelect(Overflow, Limit, Result);
}

static Value *expandSaturatingShift(IRBuilderBase &B, Value *X, Value *Amount,
                                    bool IsSigned) {
  Value *Result = B.CreateShl(X, Amount);
  Value *RoundTrip =
      IsSigned ? B.CreateAShr(Result, Amount) : B.CreateLShr(Result, Amount);
  Value *Limit = IsSigned ? selectSignedLimit(B, X)
                          : Constant::getAllOnesValue(X->getType());
  return B.CreateSelect(B.CreateICmpEQ(RoundTrip, X), Result, Limit);
}

static Value *expandSaturatingConversion(IRBuilderBase &B, Value *X, Type *Ty,
                                         bool IsSigned) {
  unsigned Bits = Ty->getScalarSizeInBits();
  Value *Result = IsSigned ? B.CreateFPToSI(X, Ty) : B.CreateFPToUI(X, Ty);
  for (bool IsMax : {false, true}) {
    APSInt Limit = IsMax ? APSInt::getMaxValue(Bits, !IsSigned)
                         : APSInt::getMinValue(Bits, !IsSigned);
    APFloat Bound(X->getType()->getScalarType()->getFltSemantics());
    Bound.convertFromAPInt(Limit, IsSigned, APFloat::rmTowardZero);
    Value *IsOutOfRange =
        B.CreateFCmp(IsMax ? CmpInst::FCMP_OGT : CmpInst::FCMP_OLT, X,
                     ConstantFP::get(X->getType(), Bound));
    Result = B.CreateSelect(IsOutOfRange, ConstantInt::get(Ty, Limit), Result);
  }
  return B.CreateSelect(B.CreateFCmpUNO(X, X), Constant::getNullValue(Ty),
                        Result);
}

/// OpenCL's fmin and fmax neither propagate NaN nor order -0.0 before +0.0.
static Value *expandFloatMinMax(IRBuilderBase &B, Value *X, Value *Y,
                                bool IsMax, bool PropagatesNaN) {
  Value *Result = B.CreateBinaryIntrinsic(
      IsMax ? Intrinsic::maxnum : Intrinsic::minnum, X, Y);
  Value *XBits = bitcastToInteger(B, X), *YBits = bitcastToInteger(B, Y);
  Value *EqualResult = B.CreateBitCast(IsMax ? B.CreateAnd(XBits, YBits)
                                             : B.CreateOr(XBits, YBits),
                                       X->getType());
  Result = B.CreateSelect(B.CreateFCmpOEQ(X, Y), EqualResult, Result);
  if (!PropagatesNaN)
    return Result;
  return B.CreateSelect(B.CreateFCmpUNO(X, Y), ConstantFP::getNaN(X->getType()),
                        Result);
}

/// For each sign, a floating-point class is a contiguous range of bit patterns.
static Value *expandIsFPClass(IRBuilderBase &B, Value *X, uint64_t ClassMask) {
  const fltSemantics &Semantics =
      X->getType()->getScalarType()->getFltSemantics();
  APInt Infinity = APFloat::getInf(Semantics).bitcastToAPInt();
  APInt SmallestNormal =
      APFloat::getSmallestNormalized(Semantics).bitcastToAPInt();
  APInt SignMask = APInt::getSignMask(Infinity.getBitWidth());
  APInt One(SignMask.getBitWidth(), 1);
  APInt QuietNaN = Infinity + SmallestNormal.lshr(1);
  struct ClassRange {
    FPClassTest PositiveClass, NegativeClass;
    APInt Begin, End;
  };
  const ClassRange Ranges[] = {
      {fcPosZero, fcNegZero, One - 1, One},
      {fcPosSubnormal, fcNegSubnormal, One, SmallestNormal},
      {fcPosNormal, fcNegNormal, SmallestNormal, Infinity},
      {fcPosInf, fcNegInf, Infinity, Infinity + 1},
      {fcSNan, fcSNan, Infinity + 1, QuietNaN},
      {fcQNan, fcQNan, QuietNaN, SignMask},
  };

  Value *Bits = bitcastToInteger(B, X);
  Value *Result =
      ConstantInt::getFalse(CmpInst::makeCmpResultType(X->getType()));
  for (bool IsNegative : {false, true}) {
    for (const auto &[PositiveClass, NegativeClass, Begin, End] : Ranges) {
      if (!(ClassMask & (IsNegative ? NegativeClass : PositiveClass)))
        continue;
      Value *Offset = B.CreateSub(
          Bits, getIntConstant(Bits, IsNegative ? Begin | SignMask : Begin));
      Result = B.CreateOr(
          B.CreateICmpULT(Offset, getIntConstant(Bits, End - Begin)), Result);
    }
  }
  return Result;
}

static Value *expandVectorReduction(IntrinsicInst &I, IRBuilderBase &B) {
  Value *Vector = I.getArgOperand(I.arg_size() - 1);
  Value *Result = I.arg_size() == 2 ? I.getArgOperand(0) : nullptr;
  Intrinsic::ID ID = I.getIntrinsicID();
  auto Combine = [&](Value *X, Value *Y) -> Value * {
    // LLVM 19's reduction helpers do not support these two intrinsics.
    if (ID == Intrinsic::vector_reduce_fmaximum)
      return B.CreateMaximum(X, Y);
    if (ID == Intrinsic::vector_reduce_fminimum)
      return B.CreateMinimum(X, Y);
    unsigned Opcode = getArithmeticReductionInstruction(ID);
    if (Instruction::isBinaryOp(Opcode))
      return B.CreateBinOp(static_cast<Instruction::BinaryOps>(Opcode), X, Y);
    return B.CreateBinaryIntrinsic(getMinMaxReductionIntrinsicOp(ID), X, Y);
  };
  unsigned LaneCount =
      cast<FixedVectorType>(Vector->getType())->getNumElements();
  for (unsigned Index = 0; Index != LaneCount; ++Index) {
    Value *Lane = B.CreateExtractElement(Vector, Index);
    Result = Result ? Combine(Result, Lane) : Lane;
  }
  return Result;
}

/// Calls the builtin \p Name, which returns its second result through a
/// pointer.
static Value *expandTwoResults(IntrinsicInst &I, IRBuilderBase &B,
                               StringRef Name) {
  Value *X = I.getArgOperand(0);
  Type *SecondTy = I.getType()->getStructElementType(1);
  Type *StoredTy = SecondTy->isIntOrIntVectorTy()
                       ? SecondTy->getWithNewBitWidth(32)
                       : SecondTy;
  AllocaInst *Second =
      IRBuilder<>(&*I.getFunction()->getEntryBlock().getFirstInsertionPt())
          .CreateAlloca(StoredTy);
  Value *First = emitBuiltinCall(B, Name, true, {X, Second});
  if (!First)
    return nullptr;
  return makePair(B, I.getType(), First,
                  B.CreateIntCast(B.CreateLoad(StoredTy, Second), SecondTy,
                                  /*isSigned=*/true));
}

/// Matches by name, because not every LLVM version defines these intrinsic IDs.
static Value *expandByName(IntrinsicInst &I, IRBuilderBase &B) {
  StringRef Name = Intrinsic::getBaseName(I.getIntrinsicID());
  if (Name.starts_with("llvm.vector.reduce."))
    return expandVectorReduction(I, B);
  if (Name == "llvm.minimumnum" || Name == "llvm.maximumnum")
    return expandFloatMinMax(B, I.getArgOperand(0), I.getArgOperand(1),
                             Name == "llvm.maximumnum",
                             /*PropagatesNaN=*/false);
  if (Name.starts_with("llvm.spv."))
    return lowerSPIRVIntrinsic(I, B);
  if (Name == "llvm.modf")
    return expandTwoResults(I, B, "modf");
  if (Name == "llvm.sincos") {
    Value *Sine = B.CreateUnaryIntrinsic(Intrinsic::sin, I.getArgOperand(0));
    return makePair(B, I.getType(), Sine,
                    B.CreateUnaryIntrinsic(Intrinsic::cos, I.getArgOperand(0)));
  }
  // Any non-null value erases a void call.
  return Name == "llvm.fake.use" ? B.getTrue() : nullptr;
}

static Value *expandIllegalIntegerIntrinsic(IntrinsicInst &I,
                                            IRBuilderBase &B) {
  Value *X = I.getArgOperand(0);
  if (auto *MinMax = dyn_cast<MinMaxIntrinsic>(&I))
    return B.CreateSelect(
        B.CreateICmp(MinMax->getPredicate(), X, MinMax->getRHS()), X,
        MinMax->getRHS());
  if (auto *SaturatingCall = dyn_cast<SaturatingInst>(&I))
    return expandSaturatingArithmetic(*SaturatingCall, B);
  switch (I.getIntrinsicID()) {
  case Intrinsic::abs: {
    Value *Negation = B.CreateNeg(X);
    return B.CreateSelect(B.CreateIsNeg(X), Negation, X);
  }
  case Intrinsic::ctpop:
    return countOnes(B, X);
  case Intrinsic::ctlz:
  case Intrinsic::cttz:
    return countZeros(B, X, I.getIntrinsicID() == Intrinsic::ctlz);
  default:
    return nullptr;
  }
}

Value *ocllower::legalize::expandIntrinsic(IntrinsicInst &I, IRBuilderBase &B) {
  Value *X = I.arg_size() > 0 ? I.getArgOperand(0) : nullptr;
  Value *Y = I.arg_size() > 1 ? I.getArgOperand(1) : nullptr;
  if (auto *Constrained = dyn_cast<ConstrainedFPIntrinsic>(&I))
    return expandConstrainedIntrinsic(*Constrained, B);
  if (auto *OverflowCall = dyn_cast<WithOverflowInst>(&I)) {
    auto [Result, Overflow] = expandWithOverflow(*OverflowCall, B);
    return makePair(B, I.getType(), Result, Overflow);
  }
  if (X && X->getType()->isIntOrIntVectorTy() && !hasExtInstIntegerType(X))
    if (Value *Expansion = expandIllegalIntegerIntrinsic(I, B))
      return Expansion;

  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  // Hints are erased. So is a trap: SPIR-V has no such instruction, and
  // `unreachable` follows it.
  case Intrinsic::assume:
  case Intrinsic::debugtrap:
  case Intrinsic::donothing:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::invariant_end:
  case Intrinsic::lifetime_end:
  case Intrinsic::lifetime_start:
  case Intrinsic::prefetch:
  case Intrinsic::sideeffect:
  case Intrinsic::stackrestore:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
  case Intrinsic::var_annotation:
    return B.getTrue();
  case Intrinsic::invariant_start:
  case Intrinsic::is_constant:
  case Intrinsic::stacksave:
    return Constant::getNullValue(I.getType());
  case Intrinsic::annotation:
  case Intrinsic::arithmetic_fence:
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::ptr_annotation:
  case Intrinsic::strip_invariant_group:
    return X;
  case Intrinsic::objectsize:
    return lowerObjectSizeCall(&I, I.getModule()->getDataLayout(), nullptr,
                               /*MustSucceed=*/true);
  case Intrinsic::ptrmask:
    return B.CreateIntToPtr(B.CreateAnd(B.CreatePtrToInt(X, Y->getType()), Y),
                            I.getType());
  case Intrinsic::canonicalize:
    return B.CreateFMul(X, ConstantFP::get(I.getType(), 1.0));
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return expandFunnelShift(I, B);
  case Intrinsic::bswap:
    return reverseBitGroups(B, X, 8);
  case Intrinsic::bitreverse:
    return reverseBitGroups(B, X, 1);
  case Intrinsic::sshl_sat:
  case Intrinsic::ushl_sat:
    return expandSaturatingShift(B, X, Y, ID == Intrinsic::sshl_sat);
  case Intrinsic::scmp:
  case Intrinsic::ucmp: {
    auto LessThan =
        ID == Intrinsic::scmp ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT;
    Value *GreaterResult =
        B.CreateZExt(B.CreateICmp(LessThan, Y, X), I.getType());
    return B.CreateSelect(B.CreateICmp(LessThan, X, Y),
                          Constant::getAllOnesValue(I.getType()),
                          GreaterResult);
  }
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return expandSaturatingConversion(B, X, I.getType(),
                                      ID == Intrinsic::fptosi_sat);
  case Intrinsic::lrint:
  case Intrinsic::llrint:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::rint, X),
                          I.getType());
  case Intrinsic::lround:
  case Intrinsic::llround:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::round, X),
                          I.getType());
  case Intrinsic::minimum:
  case Intrinsic::maximum:
    return expandFloatMinMax(B, X, Y, ID == Intrinsic::maximum,
                             /*PropagatesNaN=*/true);
  case Intrinsic::is_fpclass:
    return expandIsFPClass(B, X, cast<ConstantInt>(Y)->getZExtValue());
  case Intrinsic::frexp:
    return expandTwoResults(I, B, "frexp");
  default:
    return expandByName(I, B);
  }
}
