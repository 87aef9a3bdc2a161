//===- Aggregates.cpp - Splits structs and arrays into fields -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rewrites a phi or select of an aggregate as one operation per field. A load
// or store is split only if the aggregate contains an illegal type or i1. Call
// arguments and results are not split.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower::legalize;

static unsigned getFieldCount(Type *Ty) {
  return Ty->isStructTy() ? Ty->getStructNumElements()
                          : Ty->getArrayNumElements();
}

static Value *buildAggregate(IRBuilderBase &B, Type *Ty,
                             ArrayRef<Value *> Fields) {
  Value *Aggregate = PoisonValue::get(Ty);
  for (auto [Index, Field] : enumerate(Fields))
    Aggregate = B.CreateInsertValue(Aggregate, Field, Index);
  return Aggregate;
}

static Value *splitMemoryAccess(Instruction &I, Type *Ty, IRBuilderBase &B) {
  const DataLayout &DL = I.getModule()->getDataLayout();
  SmallVector<Value *> Fields;
  for (unsigned Index = 0; Index != getFieldCount(Ty); ++Index) {
    uint64_t Offset =
        DL.getIndexedOffsetInType(Ty, {B.getInt32(0), B.getInt32(Index)});
    Value *Pointer = B.CreateConstInBoundsGEP1_64(
        B.getInt8Ty(), getLoadStorePointerOperand(&I), Offset);
    Align Alignment = commonAlignment(getLoadStoreAlignment(&I), Offset);
    if (isa<StoreInst>(I))
      B.CreateAlignedStore(B.CreateExtractValue(I.getOperand(0), Index),
                           Pointer, Alignment, I.isVolatile());
    else
      Fields.push_back(
          B.CreateAlignedLoad(ExtractValueInst::getIndexedType(Ty, Index),
                              Pointer, Alignment, I.isVolatile()));
  }
  return buildAggregate(B, Ty, Fields);
}

static Value *splitPhi(PHINode &Phi, IRBuilderBase &B) {
  Type *Ty = Phi.getType();
  SmallVector<Value *> Fields;
  for (unsigned Index = 0; Index != getFieldCount(Ty); ++Index) {
    B.SetInsertPoint(&Phi);
    PHINode *Field = B.CreatePHI(ExtractValueInst::getIndexedType(Ty, Index),
                                 Phi.getNumIncomingValues());
    for (auto [IncomingValue, Block] :
         zip(Phi.incoming_values(), Phi.blocks())) {
      B.SetInsertPoint(Block->getTerminator());
      Field->addIncoming(Field->getBasicBlockIndex(Block) >= 0
                             ? Field->getIncomingValueForBlock(Block)
                             : B.CreateExtractValue(IncomingValue, Index),
                         Block);
    }
    Fields.push_back(Field);
  }
  B.SetInsertPoint(Phi.getParent(), Phi.getParent()->getFirstInsertionPt());
  return buildAggregate(B, Ty, Fields);
}

static Value *splitSelect(SelectInst &Select, IRBuilderBase &B) {
  SmallVector<Value *> Fields;
  for (unsigned Index = 0; Index != getFieldCount(Select.getType()); ++Index) {
    Value *TrueField = B.CreateExtractValue(Select.getTrueValue(), Index);
    Value *FalseField = B.CreateExtractValue(Select.getFalseValue(), Index);
    Fields.push_back(
        B.CreateSelect(Select.getCondition(), TrueField, FalseField));
  }
  return buildAggregate(B, Select.getType(), Fields);
}

Value *ocllower::legalize::splitAggregate(Instruction &I, IRBuilderBase &B) {
  if (auto *Field = dyn_cast<ExtractValueInst>(&I))
    return FindInsertedValue(Field->getAggregateOperand(), Field->getIndices());
  Type *Ty = isa<StoreInst>(I) ? I.getOperand(0)->getType() : I.getType();
  if (!Ty->isAggregateType())
    return nullptr;
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return splitPhi(*Phi, B);
  if (auto *Select = dyn_cast<SelectInst>(&I))
    return splitSelect(*Select, B);
  if (isa<FreezeInst>(I))
    return I.getOperand(0);
  return isa<LoadInst, StoreInst>(I) && hasUnsupportedLayout(Ty)
             ? splitMemoryAccess(I, Ty, B)
             : nullptr;
}
