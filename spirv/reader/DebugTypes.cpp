//===- DebugTypes.cpp - Reads the types of variables ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads the types of OpenCL.DebugInfo.100. Pointers, arrays and vectors have no
// size in SPIR-V, so it is computed here, as OpenCL C lays them out.
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "spirv/reader/ModuleReader.h"
#include "llvm/ADT/APSInt.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

/// The type that a typedef or a qualifier stands for; they have no size.
static const DIType *getUnderlyingType(const DIType *Ty) {
  while (isa_and_nonnull<DIDerivedType>(Ty) && Ty->getSizeInBits() == 0)
    Ty = cast<DIDerivedType>(Ty)->getBaseType();
  return Ty;
}

DIType *DebugReader::getObjectType(Id Result) {
  DIType *Ty = getType(Result);
  return Ty && !isa<DISubroutineType>(Ty) ? Ty
                                          : Types.createUnspecifiedType("void");
}

DIType *DebugReader::readType(const DebugInst &I) {
  ArrayRef<Word> Operands = I.Operands;
  switch (I.Opcode) {
  case DebugOp::TypeBasic:
    if (auto Encoding = decodeDebugValue(DebugEncodings, Operands[2]))
      return Types.createBasicType(getString(Operands[0]),
                                   getInteger(Operands[1]), *Encoding);
    return Types.createUnspecifiedType(getString(Operands[0]));
  case DebugOp::TypeQualifier:
    if (auto Tag = decodeDebugValue(DebugQualifiers, Operands[1]))
      return Types.createQualifiedType(*Tag, getType(Operands[0]));
    return nullptr;
  case DebugOp::Typedef:
    return Types.createTypedef(getType(Operands[1]), getString(Operands[0]),
                               getFile(Operands[2]), Operands[3],
                               getMetadata<DIScope>(Operands[5]));
  case DebugOp::TypePointer:
    return readPointerType(Operands);
  case DebugOp::TypeArray:
  case DebugOp::TypeVector:
    return readArrayType(I);
  case DebugOp::TypeFunction:
    return readFunctionType(Operands.drop_front());
  case DebugOp::TypeEnum:
    return readEnumType(Operands);
  default:
    return nullptr;
  }
}

static std::optional<unsigned> getAddressSpace(Word StorageClass) {
  switch (StorageClass) {
#define SPIRV_STORAGE_CLASS(LLVM, SPIRV)                                       \
  case spv::StorageClass##SPIRV:                                               \
    return LLVM;
#include "spirv/mappings.def"
  default:
    return std::nullopt;
  }
}

DIType *DebugReader::readPointerType(ArrayRef<Word> Operands) {
  constexpr Word ReferenceMask = OpenCLDebugInfo100FlagLValueReference |
                                 OpenCLDebugInfo100FlagRValueReference;
  unsigned Size = M.getDataLayout().getPointerSizeInBits();
  std::optional<unsigned> Space = getAddressSpace(Operands[1]);
  unsigned Tag = decodeDebugValue(DebugPointers, Operands[2] & ReferenceMask)
                     .value_or(dwarf::DW_TAG_pointer_type);
  if (Tag == dwarf::DW_TAG_pointer_type)
    return Types.createPointerType(getType(Operands[0]), Size,
                                   /*AlignInBits=*/0, Space);
  return Types.createReferenceType(Tag, getObjectType(Operands[0]), Size,
                                   /*AlignInBits=*/0, Space);
}

DIType *DebugReader::readArrayType(const DebugInst &I) {
  DIType *Element = getObjectType(I.Operands[0]);
  const DIType *Underlying = getUnderlyingType(Element);
  uint64_t Size = Underlying ? Underlying->getSizeInBits() : 0;
  if (I.Opcode == DebugOp::TypeVector) {
    // A vector of three components has the size of one of four.
    int64_t Count = I.Operands[1];
    return Types.createVectorType(
        Size * PowerOf2Ceil(Count), /*AlignInBits=*/0, Element,
        Types.getOrCreateArray(Types.getOrCreateSubrange(/*Lo=*/0, Count)));
  }

  // The Khronos translator appends a lower bound of 0 for each dimension.
  SmallVector<Metadata *, 2> Dimensions;
  for (Id Constant : I.Operands.drop_front()) {
    if (uint64_t Count = getInteger(Constant); Count && isUInt<63>(Count)) {
      Dimensions.push_back(Types.getOrCreateSubrange(/*Lo=*/0, Count));
      Size *= Count;
    }
  }
  return Types.createArrayType(Size, /*AlignInBits=*/0, Element,
                               Types.getOrCreateArray(Dimensions));
}

/// \p Operands are the type of the result and those of the parameters.
DISubroutineType *DebugReader::readFunctionType(ArrayRef<Word> Operands) {
  SmallVector<Metadata *> Signature;
  for (Id Ty : Operands)
    Signature.push_back(Signature.empty() ? getType(Ty) : getObjectType(Ty));
  return Types.createSubroutineType(Types.getOrCreateTypeArray(Signature));
}

DIType *DebugReader::readEnumType(ArrayRef<Word> Operands) {
  DIType *Base = getType(Operands[1]);
  const auto *Basic = dyn_cast_or_null<DIBasicType>(getUnderlyingType(Base));
  bool IsUnsigned =
      Basic && Basic->getSignedness() != DIBasicType::Signedness::Signed;

  SmallVector<Metadata *> Enumerators;
  for (ArrayRef<Word> Pair = Operands.drop_front(8); Pair.size() >= 2;
       Pair = Pair.drop_front(2))
    Enumerators.push_back(Types.createEnumerator(
        getString(Pair[1]),
        APSInt(APInt(64, getInteger(Pair[0])), IsUnsigned)));
  return Types.createEnumerationType(
      getMetadata<DIScope>(Operands[5]), getString(Operands[0]),
      getFile(Operands[2]), Operands[3], getInteger(Operands[6]),
      /*AlignInBits=*/0, Types.getOrCreateArray(Enumerators), Base,
      /*RunTimeLang=*/0, /*UniqueIdentifier=*/"",
      Operands[7] & OpenCLDebugInfo100FlagIsEnumClass);
}

DIType *DebugReader::readCompositeType(ArrayRef<Word> Operands) {
  std::optional<unsigned> Tag = decodeDebugValue(DebugComposites, Operands[1]);
  if (!Tag)
    return nullptr;
  // It is distinct, so that adding the members does not change its identity.
  DICompositeType *Result = MDNode::replaceWithDistinct(
      TempDICompositeType(Types.createReplaceableCompositeType(
          *Tag, getString(Operands[0]), getMetadata<DIScope>(Operands[5]),
          getFile(Operands[2]), Operands[3], /*RuntimeLang=*/0,
          getInteger(Operands[7]), /*AlignInBits=*/0,
          decodeDebugFlags(DebugFlags, Operands[8]), getString(Operands[6]))));
  PendingMembers.emplace_back(Result, Operands.drop_front(9));
  return Result;
}

DIType *DebugReader::readMember(const DebugInst &I, DICompositeType &Parent) {
  ArrayRef<Word> Operands = I.Operands;
  if (I.Opcode == DebugOp::TypeInheritance)
    return Types.createInheritance(&Parent, getObjectType(Operands[1]),
                                   getInteger(Operands[2]), /*VBPtrOffset=*/0,
                                   decodeDebugFlags(DebugFlags, Operands[4]));
  if (I.Opcode != DebugOp::TypeMember ||
      (Operands[8] & OpenCLDebugInfo100FlagStaticMember))
    return nullptr;

  DIType *Ty = getObjectType(Operands[1]);
  uint64_t Offset = getInteger(Operands[6]), Size = getInteger(Operands[7]);
  DINode::DIFlags Flags = decodeDebugFlags(DebugFlags, Operands[8]);
  // Only its size shows that a member is a bit-field.
  if (const DIType *Storage = getUnderlyingType(Ty);
      Storage && Size != 0 && Size < Storage->getSizeInBits())
    return Types.createBitFieldMemberType(
        &Parent, getString(Operands[0]), getFile(Operands[2]), Operands[3],
        Size, Offset, alignDown(Offset, Storage->getSizeInBits()), Flags, Ty);
  return Types.createMemberType(&Parent, getString(Operands[0]),
                                getFile(Operands[2]), Operands[3], Size,
                                /*AlignInBits=*/0, Offset, Flags, Ty);
}

void DebugReader::readMembers() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (size_t Index = 0; Index != PendingMembers.size(); ++Index) {
    auto [Composite, MemberIds] = PendingMembers[Index];
    SmallVector<Metadata *> Members;
    unsigned ReservedDepth = 0;
    for (Id MemberId : MemberIds) {
      OperandDepth = 0;
      auto I = findDebugInst(MemberId);
      if (DIType *Member = I ? readMember(*I, *Composite) : nullptr;
          Member && reserveDepth(ReservedDepth, OperandDepth))
        Members.push_back(Member);
    }
    if (!Members.empty())
      Composite->replaceElements(Types.getOrCreateArray(Members));
  }
}
