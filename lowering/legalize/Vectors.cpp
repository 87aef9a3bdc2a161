//===- Vectors.cpp - Scalarizes illegal vectors ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Replaces each vector of an illegal type by one scalar per lane. A legal
// vector that is computed from an illegal one is rebuilt with insertelement.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "legalize/Splitter.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower::legalize;

namespace {

class VectorSplitter final : public Splitter {
public:
  explicit VectorSplitter(Function &F)
      : Splitter(F.getContext(), isIllegalVectorType),
        DL(F.getParent()->getDataLayout()) {}

private:
  Parts splitValue(Value *V) override;
  std::optional<Parts> splitInstruction(Instruction &I) override;

  std::optional<Parts> scalarizeResult(Instruction &I);
  Parts scalarizeShuffle(ShuffleVectorInst &Shuffle);
  Parts scalarizeMemoryAccess(Instruction &I, Type *Ty, Value *StoredValue);
  Parts scalarizeElementwise(Instruction &I);
  Value *createLaneCompare(Value *Index, unsigned Lane);

  const DataLayout &DL;
};

} // namespace

static unsigned getLaneCount(Type *Ty) {
  return cast<FixedVectorType>(Ty)->getNumElements();
}

Splitter::Parts VectorSplitter::splitValue(Value *V) {
  Parts Lanes;
  for (unsigned I = 0; I != getLaneCount(V->getType()); ++I)
    Lanes.push_back(B.CreateExtractElement(V, I));
  return Lanes;
}

Value *VectorSplitter::createLaneCompare(Value *Index, unsigned Lane) {
  return B.CreateICmpEQ(B.CreateZExtOrTrunc(Index, B.getInt32Ty()),
                        B.getInt32(Lane));
}

Splitter::Parts VectorSplitter::scalarizeShuffle(ShuffleVectorInst &Shuffle) {
  Parts Inputs = getParts(Shuffle.getOperand(0));
  Inputs.append(getParts(Shuffle.getOperand(1)));
  Parts Lanes;
  for (int Index : Shuffle.getShuffleMask())
    Lanes.push_back(Index < 0
                        ? PoisonValue::get(Shuffle.getType()->getScalarType())
                        : Inputs[Index]);
  return Lanes;
}

Splitter::Parts VectorSplitter::scalarizeMemoryAccess(Instruction &I, Type *Ty,
                                                      Value *StoredValue) {
  Type *ElementTy = Ty->getScalarType();
  Parts Lanes = StoredValue ? getParts(StoredValue) : Parts(getLaneCount(Ty));
  for (auto [Index, Lane] : enumerate(Lanes)) {
    Value *Pointer = B.CreateConstInBoundsGEP1_32(
        ElementTy, getLoadStorePointerOperand(&I), Index);
    Align Alignment = commonAlignment(getLoadStoreAlignment(&I),
                                      Index * DL.getTypeStoreSize(ElementTy));
    if (StoredValue)
      B.CreateAlignedStore(Lane, Pointer, Alignment, I.isVolatile());
    else
      Lane = B.CreateAlignedLoad(ElementTy, Pointer, Alignment, I.isVolatile());
  }
  return Lanes;
}

Splitter::Parts VectorSplitter::scalarizeElementwise(Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  unsigned LaneCount = getLaneCount(I.getType());
  SmallVector<Parts, 3> Operands;
  for (Value *Operand : Call ? Call->args() : I.operands())
    Operands.push_back(Operand->getType()->isVectorTy()
                           ? getParts(Operand)
                           : Parts(LaneCount, Operand));

  Type *ElementTy = I.getType()->getScalarType();
  Parts Lanes;
  for (unsigned Lane = 0; Lane != LaneCount; ++Lane) {
    Parts Scalars;
    for (const Parts &Operand : Operands)
      Scalars.push_back(Operand[Lane]);
    if (Call) {
      Lanes.push_back(
          B.CreateIntrinsic(ElementTy, Call->getIntrinsicID(), Scalars));
      continue;
    }
    Instruction *Copy = I.clone();
    Copy->mutateType(ElementTy);
    Copy->dropUnknownNonDebugMetadata();
    for (auto [Index, Scalar] : enumerate(Scalars))
      Copy->setOperand(Index, Scalar);
    Lanes.push_back(B.Insert(Copy));
  }
  return Lanes;
}

std::optional<Splitter::Parts> VectorSplitter::scalarizeResult(Instruction &I) {
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
    return scalarizeShuffle(*Shuffle);
  if (isa<LoadInst>(I))
    return scalarizeMemoryAccess(I, I.getType(), nullptr);
  if (isa<InsertElementInst>(I)) {
    Parts Lanes = getParts(I.getOperand(0));
    for (auto [Index, Lane] : enumerate(Lanes))
      Lane = createSelect(createLaneCompare(I.getOperand(2), Index),
                          I.getOperand(1), Lane);
    return Lanes;
  }
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call ? hasExtInstEquivalent(Call->getIntrinsicID())
           : isa<BinaryOperator, UnaryOperator, CastInst, CmpInst, SelectInst,
                 FreezeInst, GetElementPtrInst>(I))
    return scalarizeElementwise(I);
  return std::nullopt;
}

std::optional<Splitter::Parts>
VectorSplitter::splitInstruction(Instruction &I) {
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return scalarizeMemoryAccess(I, Store->getAccessType(),
                                 Store->getValueOperand());
  if (isa<ExtractElementInst>(I)) {
    Parts Lanes = getParts(I.getOperand(0));
    Value *Result = Lanes[0];
    for (auto [Index, Lane] : drop_begin(enumerate(Lanes)))
      Result =
          createSelect(createLaneCompare(I.getOperand(1), Index), Lane, Result);
    return Parts{Result};
  }
  if (!isa<FixedVectorType>(I.getType()))
    return std::nullopt;

  std::optional<Parts> Lanes = scalarizeResult(I);
  if (!Lanes || isIllegalVectorType(I.getType()))
    return Lanes;
  Value *Vector = PoisonValue::get(I.getType());
  for (auto [Index, Lane] : enumerate(*Lanes))
    Vector = B.CreateInsertElement(Vector, Lane, Index);
  return Parts{Vector};
}

bool ocllower::legalize::splitVectors(Function &F) {
  return VectorSplitter(F).run(F);
}
