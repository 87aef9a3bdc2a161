//===- Composites.cpp - Reads operations on composites --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V treats vectors, arrays and structs alike, and LLVM has separate
// instructions for vectors.
//
//===----------------------------------------------------------------------===//

#include "spirv/reader/ModuleReader.h"

using namespace llvm;
using namespace ocllower::spirv;

/// Zero for a scalar.
static uint64_t getElementCount(Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements();
  return Ty->isArrayTy()    ? Ty->getArrayNumElements()
         : Ty->isStructTy() ? Ty->getStructNumElements()
                            : 0;
}

/// Null if \p Index is out of range.
static Type *getElementType(Type *Ty, uint64_t Index) {
  return Index < getElementCount(Ty)
             ? GetElementPtrInst::getTypeAtIndex(Ty, Index)
             : nullptr;
}

static Value *extractElement(IRBuilderBase &B, Value *Composite,
                             unsigned Index) {
  return Composite->getType()->isVectorTy()
             ? B.CreateExtractElement(Composite, B.getInt32(Index))
             : B.CreateExtractValue(Composite, Index);
}

static Value *insertElement(IRBuilderBase &B, Value *Composite, Value *Element,
                            unsigned Index) {
  return Composite->getType()->isVectorTy()
             ? B.CreateInsertElement(Composite, Element, B.getInt32(Index))
             : B.CreateInsertValue(Composite, Element, Index);
}

Value *ModuleReader::buildComposite(Type *Ty, ArrayRef<Value *> Parts) {
  SmallVector<Value *, 16> Elements;
  for (Value *Part : Parts) {
    // In a function, a vector can be built from shorter vectors.
    if (Ty->isVectorTy() && Part->getType()->isVectorTy() && B.GetInsertBlock())
      for (unsigned Lane : seq<unsigned>(getElementCount(Part->getType())))
        Elements.push_back(extractElement(B, Part, Lane));
    else
      Elements.push_back(Part);
  }
  if (!Ty->isSized() || !(Ty->isAggregateType() || Ty->isVectorTy()) ||
      Elements.size() != getElementCount(Ty))
    return fail("the constituents do not match the result type");
  for (auto [Index, Element] : enumerate(Elements))
    if (Element->getType() != getElementType(Ty, Index))
      return fail("the constituent " + Twine(Index) + " has the wrong type");

  if (all_of(Elements, IsaPred<Constant>)) {
    SmallVector<Constant *, 16> Constants;
    for (Value *Element : Elements)
      Constants.push_back(cast<Constant>(Element));
    if (auto *Struct = dyn_cast<StructType>(Ty))
      return ConstantStruct::get(Struct, Constants);
    if (auto *Array = dyn_cast<ArrayType>(Ty))
      return ConstantArray::get(Array, Constants);
    return ConstantVector::get(Constants);
  }
  Value *Result = PoisonValue::get(Ty);
  for (auto [Index, Element] : enumerate(Elements))
    Result = insertElement(B, Result, Element, Index);
  return Result;
}

/// Returns the element at \p Indices, or \p Composite with \p NewElement there.
Value *ModuleReader::accessComposite(Value *Composite, ArrayRef<Word> Indices,
                                     Value *NewElement) {
  Type *Ty = Composite->getType();
  bool EndsInLane = false;
  for (Word Index : Indices) {
    EndsInLane = Ty->isVectorTy();
    Ty = getElementType(Ty, Index);
    if (!Ty)
      return fail("the index " + Twine(Index) + " is out of range");
  }
  if (NewElement && NewElement->getType() != Ty)
    return failOnTypes();

  ArrayRef<unsigned> Path = Indices.drop_back(EndsInLane);
  auto ExtractPath = [&] {
    return Path.empty() ? Composite : B.CreateExtractValue(Composite, Path);
  };
  if (!NewElement)
    return EndsInLane ? extractElement(B, ExtractPath(), Indices.back())
                      : ExtractPath();
  if (EndsInLane)
    NewElement = insertElement(B, ExtractPath(), NewElement, Indices.back());
  return Path.empty() ? NewElement
                      : B.CreateInsertValue(Composite, NewElement, Path);
}

Value *ModuleReader::copyLogically(Value *Source, Type *Ty) {
  if (Source->getType() == Ty)
    return Source;
  if (!Ty->isAggregateType() || !Source->getType()->isAggregateType() ||
      getElementCount(Ty) != getElementCount(Source->getType()))
    return failOnTypes();

  SmallVector<Value *> Elements;
  for (unsigned Index : seq<unsigned>(getElementCount(Ty)))
    if (!Elements.emplace_back(copyLogically(extractElement(B, Source, Index),
                                             getElementType(Ty, Index))))
      return nullptr;
  return buildComposite(Ty, Elements);
}

Value *ModuleReader::readShuffle(const DecodedInst &I) {
  Value *First = I.Values[0], *Second = I.Values[1];
  ArrayRef<Word> Lanes = I.Words.drop_front(2);
  if (!First->getType()->isVectorTy() || !Second->getType()->isVectorTy() ||
      First->getType()->getScalarType() != Second->getType()->getScalarType() ||
      !I.Type->Ty->isVectorTy() || Lanes.size() != getElementCount(I.Type->Ty))
    return failOnTypes();

  // LLVM's operands must have the same lane count.
  unsigned FirstCount = getElementCount(First->getType()),
           SecondCount = getElementCount(Second->getType()),
           Count = std::max(FirstCount, SecondCount);
  auto Widen = [&](Value *Vector, unsigned LaneCount) {
    auto Mask = to_vector<16>(seq<int>(LaneCount));
    Mask.resize(Count, PoisonMaskElem);
    return LaneCount == Count ? Vector : B.CreateShuffleVector(Vector, Mask);
  };
  SmallVector<int, 16> Mask;
  for (Word Lane : Lanes) {
    if (Lane == UINT32_MAX)
      Mask.push_back(PoisonMaskElem);
    else if (Lane < FirstCount + SecondCount)
      Mask.push_back(static_cast<int>(
          Lane < FirstCount ? Lane : Lane - FirstCount + Count));
    else
      return fail("the component " + Twine(Lane) + " is out of range");
  }
  First = Widen(First, FirstCount);
  return B.CreateShuffleVector(First, Widen(Second, SecondCount), Mask);
}

Value *ModuleReader::readDynamicAccess(const DecodedInst &I) {
  Value *Vector = I.Values[0], *Index = I.Values.back();
  if (I.Opcode == spv::OpVectorExtractDynamic) {
    if (ExtractElementInst::isValidOperands(Vector, Index))
      return B.CreateExtractElement(Vector, Index);
  } else if (InsertElementInst::isValidOperands(Vector, I.Values[1], Index)) {
    return B.CreateInsertElement(Vector, I.Values[1], Index);
  }
  return failOnTypes();
}
