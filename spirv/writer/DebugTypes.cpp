//===- DebugTypes.cpp - Writes the types of variables ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// spirv-val accepts fewer types than DWARF has: a typedef and a vector must be
// of a basic type, a vector has at most four components, an array has at least
// one element, and only a function's result can be OpTypeVoid. Each other type
// becomes the closest one with the same layout.
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "spirv/writer/DebugWriter.h"
#include "target/Features.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

static const DIType *stripTypedefs(const DIType *Ty) {
  // The verifier allows a cycle of typedefs.
  SmallPtrSet<const DIType *, 4> Visited;
  while (isa_and_nonnull<DIDerivedType>(Ty) &&
         Ty->getTag() == dwarf::DW_TAG_typedef && Visited.insert(Ty).second)
    Ty = cast<DIDerivedType>(Ty)->getBaseType();
  return Ty;
}

Id DebugWriter::getType(const DIType *Ty) {
  if (Id Result = Ty ? getNode(*Ty) : 0)
    return Result;
  if (!VoidDebugType)
    VoidDebugType = emit(DebugOp::TypeBasic, {getString("void"), getInteger(0),
                                              OpenCLDebugInfo100Unspecified});
  return VoidDebugType;
}

Id DebugWriter::writeType(const DIType &Ty) {
  if (const auto *Derived = dyn_cast<DIDerivedType>(&Ty))
    return writeDerivedType(*Derived);
  if (const auto *Signature = dyn_cast<DISubroutineType>(&Ty))
    return writeFunctionType(Signature);
  if (const auto *Composite = dyn_cast<DICompositeType>(&Ty)) {
    if (Ty.getTag() == dwarf::DW_TAG_array_type)
      return writeArrayType(*Composite);
    if (Ty.getTag() == dwarf::DW_TAG_enumeration_type && Ty.getSizeInBits())
      return writeEnumType(*Composite);
    if (auto Tag = encodeDebugValue(DebugComposites, Ty.getTag()))
      return writeCompositeType(*Composite, *Tag);
  }
  return writeBasicType(Ty);
}

/// A type that SPIR-V lacks, such as a pointer to a member, shows as its bits.
Id DebugWriter::writeBasicType(const DIType &Ty) {
  const auto *Basic = dyn_cast<DIBasicType>(&Ty);
  Word Encoding =
      encodeDebugValue(DebugEncodings, Basic ? Basic->getEncoding() : 0)
          .value_or(Ty.getSizeInBits() ? OpenCLDebugInfo100Unsigned
                                       : OpenCLDebugInfo100Unspecified);
  return emit(DebugOp::TypeBasic, {getString(Ty.getName()),
                                   getInteger(Ty.getSizeInBits()), Encoding});
}

spv::StorageClass DebugWriter::getStorageClass(const DIDerivedType &Pointer) {
  unsigned Space = Pointer.getDWARFAddressSpace().value_or(PrivateSpace);
  if (Space == GenericSpace &&
      hasFeature(Feature::GenericSpace, Owner.Options.Target))
    Builder.requireCapability(spv::CapabilityGenericPointer);
  else if (Space >= GenericSpace)
    Space = GlobalSpace;
  return Owner.Types.getStorageClass(Space);
}

Id DebugWriter::writeDerivedType(const DIDerivedType &Ty) {
  if (auto Flags = encodeDebugValue(DebugPointers, Ty.getTag()))
    return emit(DebugOp::TypePointer,
                {getType(Ty.getBaseType()), getStorageClass(Ty), *Flags});
  if (auto Qualifier = encodeDebugValue(DebugQualifiers, Ty.getTag()))
    return emit(DebugOp::TypeQualifier,
                {getType(Ty.getBaseType()), *Qualifier});
  if (Ty.getTag() != dwarf::DW_TAG_typedef)
    return writeBasicType(Ty);

  const DIType *Base = stripTypedefs(&Ty);
  if (!isa_and_nonnull<DIBasicType>(Base))
    return getType(Base);
  return emit(DebugOp::Typedef,
              {getString(Ty.getName()), getType(Base), getSource(Ty.getFile()),
               Ty.getLine(), NoColumn, getScope(Ty.getScope())});
}

/// An unknown or zero length becomes 1.
static Word getElementCount(const DINode *Dimension) {
  const auto *Range = dyn_cast_or_null<DISubrange>(Dimension);
  const auto *Count =
      Range ? dyn_cast_if_present<ConstantInt *>(Range->getCount()) : nullptr;
  return Count ? std::clamp<int64_t>(Count->getSExtValue(), 1, UINT32_MAX) : 1;
}

Id DebugWriter::writeArrayType(const DICompositeType &Ty) {
  constexpr Word MaxVectorComponents = 4;
  SmallVector<Word, 2> Counts;
  for (const DINode *Dimension : Ty.getElements())
    Counts.push_back(getElementCount(Dimension));
  if (const DIType *Scalar = stripTypedefs(Ty.getBaseType());
      Ty.isVector() && isa_and_nonnull<DIBasicType>(Scalar) &&
      Counts.size() == 1 && Counts[0] <= MaxVectorComponents)
    return emit(DebugOp::TypeVector, {getType(Scalar), Counts[0]});

  // One instruction for each dimension, because the Khronos translator takes
  // the second half of the counts for lower bounds.
  Id Result = getType(Ty.getBaseType());
  for (Word Count : reverse(Counts))
    Result = emit(DebugOp::TypeArray, {Result, getInteger(Count)});
  return Result;
}

Id DebugWriter::writeEnumType(const DICompositeType &Ty) {
  WordList Operands{getString(Ty.getName()),
                    Ty.getBaseType() ? getType(Ty.getBaseType()) : getNone(),
                    getSource(Ty.getFile()),
                    Ty.getLine(),
                    NoColumn,
                    getScope(Ty.getScope()),
                    getInteger(Ty.getSizeInBits()),
                    encodeDebugFlags(DebugFlags, Ty.getFlags())};
  for (const DINode *Element : Ty.getElements()) {
    const auto *Enumerator = dyn_cast_or_null<DIEnumerator>(Element);
    if (!Enumerator || Operands.size() >= MaxListWords)
      continue;
    // A negative value has 64 bits, because consumers extend with zeros.
    APSInt Value(Enumerator->getValue(), Enumerator->isUnsigned());
    Operands.append({getInteger(Value.extOrTrunc(64).getZExtValue()),
                     getString(Enumerator->getName())});
  }
  return emit(DebugOp::TypeEnum, Operands);
}

/// Whether \p Member is a field or a base class, and so is part of an object.
static bool isPartOfLayout(const DIDerivedType &Member) {
  if (Member.getTag() != dwarf::DW_TAG_inheritance)
    return Member.getTag() == dwarf::DW_TAG_member && !Member.isStaticMember();
  // The offset of a virtual base is not a constant.
  const DIType *Base = stripTypedefs(Member.getBaseType());
  return !Member.isVirtual() && isa_and_nonnull<DICompositeType>(Base) &&
         is_contained({dwarf::DW_TAG_class_type, dwarf::DW_TAG_structure_type},
                      Base->getTag());
}

Id DebugWriter::writeCompositeType(const DICompositeType &Ty, Word Tag) {
  WordList Operands{getString(Ty.getName()),
                    Tag,
                    getSource(Ty.getFile()),
                    Ty.getLine(),
                    NoColumn,
                    getScope(Ty.getScope()),
                    getString(Ty.getIdentifier()),
                    getInteger(Ty.getSizeInBits()),
                    encodeDebugFlags(DebugFlags, Ty.getFlags())};
  Id Result = Builder.allocateId();
  for (const DINode *Element : Ty.getElements()) {
    const auto *Member = dyn_cast_or_null<DIDerivedType>(Element);
    if (!Member || !isPartOfLayout(*Member) || Operands.size() >= MaxListWords)
      continue;
    Operands.push_back(Builder.allocateId());
    PendingMembers.push_back({Member, Operands.back(), Result});
  }
  return emit(DebugOp::TypeComposite, Operands, Section::DebugInfo, Result);
}

Id DebugWriter::writeFunctionType(const DISubroutineType *Ty) {
  WordList Operands{/*Flags=*/0, VoidType};
  if (!Ty)
    return emit(DebugOp::TypeFunction, Operands);
  // The first type is the result. A later null stands for an ellipsis.
  auto Types = Ty->getTypeArray();
  if (Types.size() != 0 && Types[0])
    Operands.back() = getType(Types[0]);
  for (unsigned Index = 1; Index < Types.size(); ++Index)
    if (Types[Index] && Operands.size() < MaxListWords)
      Operands.push_back(getType(Types[Index]));
  return emit(DebugOp::TypeFunction, Operands);
}

void DebugWriter::writeMembers() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (size_t Index = 0; Index != PendingMembers.size(); ++Index) {
    auto [Member, Result, Composite] = PendingMembers[Index];
    Id Ty = getType(Member->getBaseType());
    bool IsBase = Member->getTag() == dwarf::DW_TAG_inheritance;
    WordList Operands = IsBase ? WordList{Composite, Ty}
                               : WordList{getString(Member->getName()),
                                          Ty,
                                          getSource(Member->getFile()),
                                          Member->getLine(),
                                          NoColumn,
                                          Composite};
    Operands.append({getInteger(Member->getOffsetInBits()),
                     getInteger(Member->getSizeInBits()),
                     encodeDebugFlags(DebugFlags, Member->getFlags())});
    emit(IsBase ? DebugOp::TypeInheritance : DebugOp::TypeMember, Operands,
         Section::DebugInfo, Result);
  }
}
