//===- Initializers.cpp - Initializers that SPIR-V can express ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rebuilds a constant with the same bytes in memory, but without the types that
// have no layout in SPIR-V, and with no more elements in one aggregate than an
// instruction can list.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::legalize;

/// OpConstantComposite has at most 65,535 words, three of which are no element.
static constexpr size_t MaxArrayElements = 65'532;
static constexpr size_t MaxStructFields = 16'383;
/// The length of the parts of a longer aggregate.
static constexpr size_t ChunkLength = 8192;

static Type *getByteArrayType(LLVMContext &Context, uint64_t ByteCount) {
  return ArrayType::get(Type::getInt8Ty(Context), ByteCount);
}

static Constant *convertToByteArray(Constant *C, const DataLayout &DL) {
  Type *Ty = C->getType();
  APInt Bits(DL.getTypeAllocSizeInBits(Ty), 0);
  auto *VectorTy = dyn_cast<FixedVectorType>(Ty);
  for (unsigned I = 0; I != (VectorTy ? VectorTy->getNumElements() : 1); ++I) {
    Constant *Lane = VectorTy ? C->getAggregateElement(I) : C;
    unsigned BitOffset = I * Ty->getScalarSizeInBits();
    if (auto *Integer = dyn_cast_or_null<ConstantInt>(Lane))
      Bits.insertBits(Integer->getValue(), BitOffset);
    else if (auto *Float = dyn_cast_or_null<ConstantFP>(Lane))
      Bits.insertBits(Float->getValue().bitcastToAPInt(), BitOffset);
  }

  SmallVector<uint8_t> Bytes;
  for (unsigned BitOffset = 0; BitOffset != Bits.getBitWidth(); BitOffset += 8)
    Bytes.push_back(Bits.extractBitsAsZExtValue(8, BitOffset));
  return ConstantDataArray::get(C->getContext(), Bytes);
}

/// An aggregate that has \p Parts one after another, without padding.
static Constant *concatenate(ArrayRef<Constant *> Parts) {
  bool IsArray =
      all_equal(map_range(Parts, [](Constant *C) { return C->getType(); }));
  if (Parts.size() <= (IsArray ? MaxArrayElements : MaxStructFields))
    return IsArray
               ? ConstantArray::get(
                     ArrayType::get(Parts[0]->getType(), Parts.size()), Parts)
               : ConstantStruct::getAnon(Parts, /*Packed=*/true);
  SmallVector<Constant *> Chunks;
  for (size_t Start = 0; Start < Parts.size(); Start += ChunkLength)
    Chunks.push_back(
        concatenate(Parts.drop_front(Start).take_front(ChunkLength)));
  return concatenate(Chunks);
}

/// Splits the bytes, which is faster than creating a Constant for each element.
static Constant *splitDataArray(const ConstantDataArray &Array) {
  size_t ElementSize = Array.getElementByteSize();
  SmallVector<Constant *> Chunks;
  for (StringRef Rest = Array.getRawDataValues(); !Rest.empty();) {
    StringRef Chunk = Rest.take_front(ChunkLength * ElementSize);
    Chunks.push_back(ConstantDataArray::getRaw(
        Chunk, Chunk.size() / ElementSize, Array.getElementType()));
    Rest = Rest.drop_front(Chunk.size());
  }
  return concatenate(Chunks);
}

static bool hasTooManyElements(const Constant &C) {
  if (const auto *Data = dyn_cast<ConstantDataArray>(&C))
    return Data->getNumElements() > MaxArrayElements;
  if (!isa<ConstantArray, ConstantStruct>(C))
    return false;
  return C.getNumOperands() >
             (isa<ConstantArray>(C) ? MaxArrayElements : MaxStructFields) ||
         any_of(C.operand_values(), [](const Value *Element) {
           return hasTooManyElements(*cast<Constant>(Element));
         });
}

Constant *legalize::legalizeInitializer(Constant *C, const DataLayout &DL) {
  Type *Ty = C->getType();
  if (!hasUnsupportedLayout(Ty) && !hasTooManyElements(*C))
    return C;

  uint64_t Size = DL.getTypeAllocSize(Ty);
  Type *Bytes = getByteArrayType(C->getContext(), std::max<uint64_t>(Size, 1));
  if (isa<UndefValue>(C))
    return UndefValue::get(Bytes);
  if (C->isNullValue() || Size == 0)
    return Constant::getNullValue(Bytes);
  if (!Ty->isAggregateType())
    return convertToByteArray(C, DL);
  if (auto *Data = dyn_cast<ConstantDataArray>(C))
    return splitDataArray(*Data);

  SmallVector<Constant *> Parts;
  uint64_t EndOffset = 0;
  auto PadToOffset = [&](uint64_t Offset) {
    if (Offset > EndOffset)
      Parts.push_back(Constant::getNullValue(
          getByteArrayType(C->getContext(), Offset - EndOffset)));
    EndOffset = Offset;
  };
  for (unsigned I = 0; Constant *Element = C->getAggregateElement(I); ++I) {
    uint64_t ElementSize = DL.getTypeAllocSize(Element->getType());
    if (ElementSize == 0)
      continue;
    if (auto *Struct = dyn_cast<StructType>(Ty))
      PadToOffset(DL.getStructLayout(Struct)->getElementOffset(I));
    Parts.push_back(legalizeInitializer(Element, DL));
    EndOffset += ElementSize;
  }
  PadToOffset(Size);
  return concatenate(Parts);
}
