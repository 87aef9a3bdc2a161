//===- Int64Copies.cpp - Copies 8 bytes without 64-bit integers -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// InstCombine turns an 8-byte copy into a load and a store of i64. Later passes
// carry that value through phis, and access its fields with shifts and masks.
// An embedded device with 32-bit addresses may lack the capability Int64, so
// where a function does nothing else with i64, each becomes a <2 x i32>.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ocllower;

static constexpr unsigned LaneBitWidth = 32;

static bool isInt64(const Value *V) { return V->getType()->isIntegerTy(64); }

/// A constant index or size does not count.
static bool usesInt64(const Instruction &I) {
  return isInt64(&I) || any_of(I.operands(), [&](const Value *Operand) {
           return isInt64(Operand) &&
                  (isa<StoreInst>(I) || !isa<Constant>(Operand));
         });
}

static bool canNarrow(const Instruction &I) {
  if (I.isAtomic() || I.isVolatile() || any_of(I.operands(), [](Value *V) {
        return isInt64(V) && !isa<Instruction, ConstantData>(V);
      }))
    return false;
  if (I.isLogicalShift()) {
    auto *Amount = dyn_cast<ConstantInt>(I.getOperand(1));
    return Amount && !Amount->isZero() && Amount->getValue().ult(64);
  }
  if (isa<BitCastInst>(I))
    return !I.getType()->isIntOrIntVectorTy(1) &&
           !I.getOperand(0)->getType()->isIntOrIntVectorTy(1);
  return I.isBitwiseLogicOp() || isa<LoadInst, StoreInst, PHINode, SelectInst,
                                     FreezeInst, ZExtInst, TruncInst>(I);
}

static Value *createPair(IRBuilderBase &B, Value *Low, Value *High) {
  Value *Pair = PoisonValue::get(FixedVectorType::get(B.getInt32Ty(), 2));
  return B.CreateInsertElement(B.CreateInsertElement(Pair, Low, B.getInt32(0)),
                               High, B.getInt32(1));
}

static Value *createShift(IRBuilderBase &B, Value *Pair, unsigned Amount,
                          bool IsLeft) {
  auto Shift = [&](Value *Lane, unsigned Count, bool IsLaneLeft) {
    return Count == 0   ? Lane
           : IsLaneLeft ? B.CreateShl(Lane, Count)
                        : B.CreateLShr(Lane, Count);
  };
  // Bits move from the source lane to the destination lane.
  Value *Source = B.CreateExtractElement(Pair, B.getInt32(!IsLeft));
  Value *Destination = B.CreateExtractElement(Pair, B.getInt32(IsLeft));
  if (Amount >= LaneBitWidth) {
    Destination = Shift(Source, Amount - LaneBitWidth, IsLeft);
    Source = B.getInt32(0);
  } else {
    Destination = B.CreateOr(Shift(Destination, Amount, IsLeft),
                             Shift(Source, LaneBitWidth - Amount, !IsLeft));
    Source = Shift(Source, Amount, IsLeft);
  }
  return IsLeft ? createPair(B, Source, Destination)
                : createPair(B, Destination, Source);
}

bool legalize::narrowInt64Copies(Function &F) {
  if (F.getParent()->getDataLayout().getPointerSizeInBits() != 32)
    return false;
  SmallVector<Instruction *> WideInstructions;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (usesInt64(I))
        WideInstructions.push_back(&I);
  if (WideInstructions.empty() ||
      !all_of(WideInstructions, [](Instruction *I) { return canNarrow(*I); }))
    return false;

  IRBuilder<> B(F.getContext());
  Type *PairType = FixedVectorType::get(B.getInt32Ty(), 2);
  DenseMap<Value *, Value *> Pairs;
  auto Narrow = [&](Value *V) -> Value * {
    if (auto *Literal = dyn_cast<ConstantInt>(V); Literal && isInt64(V))
      return createPair(B, B.getInt32(Lo_32(Literal->getZExtValue())),
                        B.getInt32(Hi_32(Literal->getZExtValue())));
    if (!isInt64(V))
      return V;
    return isa<UndefValue>(V) ? UndefValue::get(PairType) : Pairs.at(V);
  };
  auto CreateReplacement = [&](Instruction &I) -> Value * {
    if (isa<PHINode>(I))
      return B.CreatePHI(PairType, I.getNumOperands());
    Value *Operand = Narrow(I.getOperand(0));
    if (isa<ZExtInst>(I))
      return createPair(B, B.CreateZExt(Operand, B.getInt32Ty()),
                        B.getInt32(0));
    if (isa<TruncInst>(I))
      return B.CreateTrunc(B.CreateExtractElement(Operand, B.getInt32(0)),
                           I.getType());
    if (isa<BitCastInst>(I))
      return B.CreateBitCast(Operand, isInt64(&I) ? PairType : I.getType());
    if (I.isLogicalShift())
      return createShift(B, Operand,
                         cast<ConstantInt>(I.getOperand(1))->getZExtValue(),
                         I.getOpcode() == Instruction::Shl);
    Instruction *Copy = B.Insert(I.clone());
    Copy->dropUnknownNonDebugMetadata();
    for (Use &U : Copy->operands())
      U = Narrow(U);
    if (isInt64(Copy))
      Copy->mutateType(PairType);
    return Copy;
  };

  for (Instruction *I : WideInstructions) {
    B.SetInsertPoint(I);
    Value *Replacement = CreateReplacement(*I);
    if (isInt64(I))
      Pairs[I] = Replacement;
    else if (!I->use_empty())
      I->replaceAllUsesWith(Replacement);
  }
  for (Instruction *I : WideInstructions)
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [Incoming, Block] : zip(Phi->incoming_values(), Phi->blocks()))
        cast<PHINode>(Pairs[Phi])->addIncoming(Narrow(Incoming), Block);
  for (Instruction *I : WideInstructions) {
    if (!I->use_empty())
      I->replaceAllUsesWith(PoisonValue::get(I->getType()));
    I->eraseFromParent();
  }
  return true;
}
