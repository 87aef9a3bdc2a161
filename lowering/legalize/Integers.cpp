//===- Integers.cpp - Splits illegal integers into limbs ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An illegal integer of fewer than 64 bits is promoted to the next wider legal
// type. A wider one is split into 64-bit limbs, least significant first. The
// padding bits of the most significant limb are zero between operations.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "legalize/Splitter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/IntegerDivision.h"

using namespace llvm;
using namespace ocllower::legalize;

namespace {

class IntegerSplitter final : public Splitter {
public:
  explicit IntegerSplitter(Function &F)
      : Splitter(F.getContext(), isIllegalIntegerType) {}

private:
  Parts splitValue(Value *V) override;
  std::optional<Parts> splitInstruction(Instruction &I) override;

  IntegerType *getLimbType(unsigned Bits);
  Parts clearPaddingBits(Parts Limbs, unsigned Bits);
  Parts resizeLimbs(Parts Limbs, unsigned FromBits, unsigned ToBits,
                    bool IsSigned);
  Parts getExtendedLimbs(Value *V, bool IsSigned);
  Parts addLimbs(const Parts &X, const Parts &Y, bool IsSubtraction);
  Parts multiplyLimbs(const Parts &X, const Parts &Y);
  Parts shiftByConstant(const Parts &X, unsigned Opcode, uint64_t Amount);
  Parts shiftLimbs(Parts X, unsigned Opcode, Value *Amount);
  Parts selectLimbs(Value *Condition, Parts X, const Parts &Y);
  Value *compareLimbs(CmpInst::Predicate Predicate, const Parts &X,
                      const Parts &Y);
  Parts splitBinaryOperator(BinaryOperator &I);
  Parts splitMemoryAccess(Instruction &I, Type *Ty, Value *StoredValue);
  std::optional<Parts> promoteInstruction(Instruction &I);
};

} // namespace

static unsigned getBitWidth(Value *V) {
  return V->getType()->getIntegerBitWidth();
}

IntegerType *IntegerSplitter::getLimbType(unsigned Bits) {
  return B.getIntNTy(
      Bits == 1 ? 1 : std::clamp<unsigned>(PowerOf2Ceil(Bits), 8, 64));
}

Splitter::Parts IntegerSplitter::splitValue(Value *V) {
  if (!isIllegalIntegerType(V->getType()))
    return {V};
  unsigned LimbBits = getLimbType(getBitWidth(V))->getBitWidth();
  unsigned Bits = alignTo(getBitWidth(V), LimbBits);
  auto *Integer = dyn_cast<ConstantInt>(V);
  APInt PaddedValue = Integer ? Integer->getValue().zext(Bits) : APInt(Bits, 0);
  Parts Limbs;
  for (unsigned BitOffset = 0; BitOffset != Bits; BitOffset += LimbBits)
    Limbs.push_back(B.getInt(PaddedValue.extractBits(LimbBits, BitOffset)));
  return Limbs;
}

Splitter::Parts IntegerSplitter::clearPaddingBits(Parts Limbs, unsigned Bits) {
  unsigned LimbBits = getBitWidth(Limbs.back());
  if (unsigned ValueBits = Bits % LimbBits)
    Limbs.back() =
        B.CreateAnd(Limbs.back(), APInt::getLowBitsSet(LimbBits, ValueBits));
  return Limbs;
}

Splitter::Parts IntegerSplitter::resizeLimbs(Parts Limbs, unsigned FromBits,
                                             unsigned ToBits, bool IsSigned) {
  unsigned PaddingBits = Limbs.size() * getBitWidth(Limbs[0]) - FromBits;
  if (IsSigned && PaddingBits)
    Limbs.back() =
        B.CreateAShr(B.CreateShl(Limbs.back(), PaddingBits), PaddingBits);
  IntegerType *Ty = getLimbType(ToBits);
  Limbs[0] = B.CreateIntCast(Limbs[0], Ty, IsSigned);
  size_t LimbCount = divideCeil(ToBits, 64);
  Limbs.resize(LimbCount, IsSigned && LimbCount > Limbs.size()
                              ? B.CreateAShr(Limbs.back(), 63)
                              : ConstantInt::get(Ty, 0));
  return clearPaddingBits(std::move(Limbs), ToBits);
}

/// The limbs of \p V, sign-extended into the padding bits if \p IsSigned.
Splitter::Parts IntegerSplitter::getExtendedLimbs(Value *V, bool IsSigned) {
  Parts Limbs = getParts(V);
  return resizeLimbs(Limbs, getBitWidth(V),
                     Limbs.size() * getBitWidth(Limbs[0]), IsSigned);
}

Splitter::Parts IntegerSplitter::addLimbs(const Parts &X, const Parts &Y,
                                          bool IsSubtraction) {
  assert(X.size() == Y.size() && "X and Y must have the same limb count");
  // X - Y is X + ~Y + 1.
  Value *Carry = B.getInt1(IsSubtraction);
  Parts Sum;
  for (auto [Left, Right] : zip(X, Y)) {
    Value *PartialSum =
        B.CreateAdd(Left, IsSubtraction ? B.CreateNot(Right) : Right);
    Value *Limb = B.CreateAdd(PartialSum, B.CreateZExt(Carry, Left->getType()));
    Value *HasWrapped = B.CreateICmpULT(PartialSum, Left);
    Carry = B.CreateOr(HasWrapped, B.CreateICmpULT(Limb, PartialSum));
    Sum.push_back(Limb);
  }
  return Sum;
}

Splitter::Parts IntegerSplitter::multiplyLimbs(const Parts &X, const Parts &Y) {
  Parts Zero(X.size(), B.getInt64(0));
  Parts Product = Zero;
  for (size_t I = 0; I != X.size(); ++I) {
    for (size_t J = 0; I + J != X.size(); ++J) {
      if (X[I] == Zero[0] || Y[J] == Zero[0])
        continue;
      Parts Term = Zero;
      Term[I + J] = B.CreateMul(X[I], Y[J]);
      if (I + J + 1 != X.size())
        Term[I + J + 1] = emitBuiltinCall(B, "mul_hi", false, {X[I], Y[J]});
      Product = Product == Zero ? Term : addLimbs(Product, Term, false);
    }
  }
  return Product;
}

Splitter::Parts IntegerSplitter::selectLimbs(Value *Condition, Parts X,
                                             const Parts &Y) {
  for (auto [Limb, FalseLimb] : zip(X, Y))
    Limb = createSelect(Condition, Limb, FalseLimb);
  return X;
}

Splitter::Parts IntegerSplitter::shiftByConstant(const Parts &X,
                                                 unsigned Opcode,
                                                 uint64_t Amount) {
  assert(getBitWidth(X.back()) == 64 && "the limbs of X must be 64 bits wide");
  Value *Fill =
      Opcode == Instruction::AShr ? B.CreateAShr(X.back(), 63) : B.getInt64(0);
  auto GetLimb = [&](int64_t I) {
    return I >= 0 && I < static_cast<int64_t>(X.size()) ? X[I] : Fill;
  };
  // Each limb of the result is 64 consecutive bits of X.
  auto SignedAmount = static_cast<int64_t>(Amount);
  int64_t StartBit = Opcode == Instruction::Shl ? -SignedAmount : SignedAmount;
  unsigned Offset = StartBit & 63;
  Parts Result;
  for (int64_t I = StartBit >> 6; Result.size() != X.size(); ++I) {
    Value *LowBits = Offset ? B.CreateLShr(GetLimb(I), Offset) : GetLimb(I);
    Result.push_back(
        Offset ? B.CreateOr(LowBits, B.CreateShl(GetLimb(I + 1), 64 - Offset))
               : LowBits);
  }
  return Result;
}

Splitter::Parts IntegerSplitter::shiftLimbs(Parts X, unsigned Opcode,
                                            Value *Amount) {
  uint64_t Bits = 64 * X.size();
  if (auto *ConstantAmount = dyn_cast<ConstantInt>(Amount))
    return shiftByConstant(X, Opcode, ConstantAmount->getLimitedValue(Bits));
  for (uint64_t Step = 1; Step < Bits; Step *= 2) {
    Value *IsSet = B.CreateIsNotNull(B.CreateAnd(Amount, Step));
    X = selectLimbs(IsSet, shiftByConstant(X, Opcode, Step), X);
  }
  return X;
}

Value *IntegerSplitter::compareLimbs(CmpInst::Predicate Predicate,
                                     const Parts &X, const Parts &Y) {
  Value *Result = nullptr;
  for (const auto &[I, Left, Right] : enumerate(X, Y)) {
    // Only the most significant limb is signed, and the most significant limb
    // that differs determines the result.
    bool IsUnsigned = I + 1 != X.size() && ICmpInst::isSigned(Predicate);
    Value *LimbResult = B.CreateICmp(
        IsUnsigned ? ICmpInst::getUnsignedPredicate(Predicate) : Predicate,
        Left, Right);
    Result = Result
                 ? createSelect(B.CreateICmpEQ(Left, Right), Result, LimbResult)
                 : LimbResult;
  }
  return Result;
}

Splitter::Parts IntegerSplitter::splitBinaryOperator(BinaryOperator &I) {
  Instruction::BinaryOps Opcode = I.getOpcode();
  bool IsSigned = Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  Parts X = getExtendedLimbs(I.getOperand(0),
                             IsSigned || Opcode == Instruction::AShr);
  Parts Y = getExtendedLimbs(I.getOperand(1), IsSigned);
  if (X.size() == 1 || I.isBitwiseLogicOp()) {
    for (auto [Left, Right] : zip(X, Y))
      Left = B.CreateBinOp(Opcode, Left, Right);
    return X;
  }
  if (I.isShift())
    return shiftLimbs(X, Opcode, Y[0]);
  if (Opcode == Instruction::Mul)
    return multiplyLimbs(X, Y);
  return addLimbs(X, Y, Opcode == Instruction::Sub);
}

Splitter::Parts IntegerSplitter::splitMemoryAccess(Instruction &I, Type *Ty,
                                                   Value *StoredValue) {
  Parts Limbs =
      getParts(StoredValue ? StoredValue : Constant::getNullValue(Ty));
  uint64_t ByteCount = divideCeil(Ty->getIntegerBitWidth(), 8);
  for (uint64_t Offset = 0, ChunkSize = 8; Offset != ByteCount;
       Offset += ChunkSize) {
    ChunkSize = std::min(ChunkSize, bit_floor(ByteCount - Offset));
    Type *ChunkTy = B.getIntNTy(8 * ChunkSize);
    Value *Pointer = B.CreateConstInBoundsGEP1_32(
        B.getInt8Ty(), getLoadStorePointerOperand(&I), Offset);
    Align Alignment = commonAlignment(getLoadStoreAlignment(&I), Offset);
    Value *&Limb = Limbs[Offset / 8];
    unsigned Shift = Offset % 8 * 8;
    if (StoredValue) {
      Value *Bits = Shift ? B.CreateLShr(Limb, Shift) : Limb;
      B.CreateAlignedStore(B.CreateTrunc(Bits, ChunkTy), Pointer, Alignment,
                           I.isVolatile());
    } else {
      Value *Bits = B.CreateZExt(
          B.CreateAlignedLoad(ChunkTy, Pointer, Alignment, I.isVolatile()),
          Limb->getType());
      Limb = Shift ? B.CreateOr(Limb, B.CreateShl(Bits, Shift)) : Bits;
    }
  }
  return Limbs;
}

/// Clones \p I with promoted types, if its semantics do not depend on the
/// width.
std::optional<Splitter::Parts>
IntegerSplitter::promoteInstruction(Instruction &I) {
  if (!isa<CastInst, GetElementPtrInst, SwitchInst, ExtractElementInst,
           InsertElementInst>(I) ||
      involvesType(I, [](Type *Ty) {
        return Ty->isIntegerTy() && Ty->getIntegerBitWidth() > 64;
      }))
    return std::nullopt;

  bool IsSigned = isa<SIToFPInst, GetElementPtrInst>(I);
  Instruction *Copy = I.clone();
  for (Use &Operand : Copy->operands())
    if (isIllegalIntegerType(Operand->getType()))
      Operand = getExtendedLimbs(Operand, IsSigned)[0];
  if (auto *Switch = dyn_cast<SwitchInst>(Copy))
    for (SwitchInst::CaseHandle Case : Switch->cases())
      Case.setValue(cast<ConstantInt>(getParts(Case.getCaseValue())[0]));
  B.Insert(Copy);
  if (!isIllegalIntegerType(I.getType()))
    return Parts{Copy};
  Copy->mutateType(getLimbType(getBitWidth(&I)));
  return clearPaddingBits({Copy}, getBitWidth(&I));
}

std::optional<Splitter::Parts>
IntegerSplitter::splitInstruction(Instruction &I) {
  if (isa<CallBase>(I) || I.isAtomic())
    return std::nullopt;
  Value *FirstOperand = I.getOperand(0);
  if (auto *Operation = dyn_cast<BinaryOperator>(&I))
    return clearPaddingBits(splitBinaryOperator(*Operation), getBitWidth(&I));
  switch (I.getOpcode()) {
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::SExt:
    return resizeLimbs(getParts(FirstOperand), getBitWidth(FirstOperand),
                       getBitWidth(&I), isa<SExtInst>(I));
  case Instruction::ICmp: {
    auto &Compare = cast<ICmpInst>(I);
    Parts X = getExtendedLimbs(FirstOperand, Compare.isSigned());
    Parts Y = getExtendedLimbs(I.getOperand(1), Compare.isSigned());
    return Parts{compareLimbs(Compare.getPredicate(), X, Y)};
  }
  case Instruction::Select:
    return selectLimbs(FirstOperand, getParts(I.getOperand(1)),
                       getParts(I.getOperand(2)));
  case Instruction::Freeze:
    return getParts(FirstOperand);
  case Instruction::Load:
    return clearPaddingBits(splitMemoryAccess(I, I.getType(), nullptr),
                            getBitWidth(&I));
  case Instruction::Store:
    return splitMemoryAccess(I, FirstOperand->getType(), FirstOperand);
  default:
    return promoteInstruction(I);
  }
}

void ocllower::legalize::expandWideDivisions(Function &F) {
  SmallVector<BinaryOperator *> Divisions;
  for (Instruction &I : instructions(F))
    if (I.isIntDivRem() && I.getType()->getScalarSizeInBits() > 64)
      Divisions.push_back(cast<BinaryOperator>(&I));
  for (BinaryOperator *I : Divisions) {
    if (I->getOpcode() == Instruction::UDiv ||
        I->getOpcode() == Instruction::SDiv)
      expandDivision(I);
    else
      expandRemainder(I);
  }
}

bool ocllower::legalize::splitIntegers(Function &F) {
  return IntegerSplitter(F).run(F);
}
