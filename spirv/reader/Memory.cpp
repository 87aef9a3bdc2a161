//===- Memory.cpp - Reads variables, addresses and memory accesses --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "spirv/reader/ModuleReader.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

namespace {

/// One set of memory operands.
struct MemoryAccess {
  Word Mask = spv::MemoryAccessMaskNone;
  Word Alignment = 0;

  bool isVolatile() const { return Mask & spv::MemoryAccessVolatileMask; }
};

} // namespace

/// The first and the last set of \p I. A copy can have one for each pointer.
static std::pair<MemoryAccess, MemoryAccess>
getMemoryAccesses(const DecodedInst &I) {
  std::optional<MemoryAccess> First;
  MemoryAccess Last;
  for (auto [Index, Operand] : enumerate(I.Operands)) {
    if (Operand.Kind != OperandKind::MemoryAccess)
      continue;
    // Aligned is the lowest bit that has a parameter.
    Last = {Operand.Value, Operand.Value & spv::MemoryAccessAlignedMask
                               ? I.Operands[Index + 1].Value
                               : 0};
    if (!First)
      First = Last;
  }
  return {First.value_or(Last), Last};
}

Type *ModuleReader::getSizedPointee(Id Pointer) {
  Type *Ty = getDefinition(Pointer)->getPointeeType();
  if (!Ty || !Ty->isSized())
    return fail("the id " + Twine(Pointer) +
                " does not point to a type with a size");
  return Ty;
}

AllocaInst *ModuleReader::createAlloca(Type *Ty) {
  return IRBuilder<>(Body.AllocaPoint).CreateAlloca(Ty);
}

Value *ModuleReader::readLocalVariable(const DecodedInst &I) {
  Type *Ty = I.Type->getPointeeType();
  if (!Ty || !Ty->isSized() || I.Words[0] != spv::StorageClassFunction)
    return fail("a variable in a function must have the storage class Function "
                "and a type with a size");
  if (!I.Values.empty() && I.Values[0]->getType() != Ty)
    return fail("the initializer does not match the variable");

  AllocaInst *Variable = createAlloca(Ty);
  if (MaybeAlign Alignment = getAlignment(*I.Result))
    Variable->setAlignment(*Alignment);
  if (!I.Values.empty())
    B.CreateAlignedStore(I.Values[0], Variable, Variable->getAlign());
  return Variable;
}

Value *ModuleReader::readAccessChain(const DecodedInst &I) {
  bool HasElement = I.Opcode == spv::OpPtrAccessChain ||
                    I.Opcode == spv::OpInBoundsPtrAccessChain;
  Type *Pointee = getSizedPointee(I.Words[0]);
  if (!Pointee)
    return nullptr;

  SmallVector<Value *> Indices;
  if (!HasElement)
    Indices.push_back(B.getInt32(0));
  Type *Ty = Pointee;
  for (Value *Index : drop_begin(I.Values)) {
    if (!Index->getType()->isIntegerTy())
      return fail("an index is not an integer");
    if (Ty->isStructTy() && !Indices.empty()) {
      auto *Member = dyn_cast<ConstantInt>(Index);
      if (!Member || Member->uge(Ty->getStructNumElements()))
        return fail("a struct's index is not a constant in range");
      Index = B.getInt32(Member->getZExtValue());
    }
    if (!Indices.empty())
      Ty = GetElementPtrInst::getTypeAtIndex(Ty, Index);
    if (!Ty)
      return fail("there are too many indices");
    Indices.push_back(Index);
  }
  return I.Opcode == spv::OpInBoundsAccessChain ||
                 I.Opcode == spv::OpInBoundsPtrAccessChain
             ? B.CreateInBoundsGEP(Pointee, I.Values[0], Indices)
             : B.CreateGEP(Pointee, I.Values[0], Indices);
}

Value *ModuleReader::readPointerDifference(const DecodedInst &I) {
  Type *Pointee = getSizedPointee(I.Words[0]);
  if (!Pointee || I.Values[0]->getType() != I.Values[1]->getType() ||
      !I.Type->Ty->isIntegerTy())
    return failOnTypes();

  const DataLayout &DL = M->getDataLayout();
  Type *AddressType = DL.getIntPtrType(Context);
  Value *Left = B.CreatePtrToInt(I.Values[0], AddressType);
  Value *Bytes = B.CreateSub(Left, B.CreatePtrToInt(I.Values[1], AddressType));
  return B.CreateSExtOrTrunc(
      B.CreateSDiv(Bytes,
                   buildScalar(AddressType, DL.getTypeAllocSize(Pointee))),
      I.Type->Ty);
}

Value *ModuleReader::readLoadOrStore(const DecodedInst &I) {
  bool IsLoad = I.Opcode == spv::OpLoad;
  Type *Ty = IsLoad ? I.Type->Ty : I.Values[1]->getType();
  if (getSizedPointee(I.Words[0]) != Ty)
    return fail("the pointer does not point to the type of the value");

  MemoryAccess Access = getMemoryAccesses(I).first;
  MaybeAlign Alignment = decodeAlignment(Access.Alignment);
  bool IsVolatile =
      Access.isVolatile() ||
      getDefinition(I.Words[0])->findDecoration(spv::DecorationVolatile);
  Instruction *New = nullptr;
  if (IsLoad)
    New = B.CreateAlignedLoad(Ty, I.Values[0], Alignment, IsVolatile);
  else
    New = B.CreateAlignedStore(I.Values[1], I.Values[0], Alignment, IsVolatile);
  if (Access.Mask & spv::MemoryAccessNontemporalMask)
    New->setMetadata(LLVMContext::MD_nontemporal, buildIntegerNode(1));
  return New;
}

Value *ModuleReader::readMemoryCopy(const DecodedInst &I) {
  Value *Size = nullptr;
  if (I.Opcode == spv::OpCopyMemorySized) {
    Size = I.Values[2];
  } else if (Type *Pointee = getSizedPointee(I.Words[0])) {
    const DataLayout &DL = M->getDataLayout();
    Size = buildScalar(DL.getIntPtrType(Context), DL.getTypeAllocSize(Pointee));
  }
  if (!Size || !Size->getType()->isIntegerTy() ||
      !I.Values[0]->getType()->isPointerTy() ||
      !I.Values[1]->getType()->isPointerTy())
    return failOnTypes();

  auto [Target, Source] = getMemoryAccesses(I);
  return B.CreateMemCpy(I.Values[0], decodeAlignment(Target.Alignment),
                        I.Values[1], decodeAlignment(Source.Alignment), Size,
                        Target.isVolatile() || Source.isVolatile());
}
