//===- Types.cpp - Writes LLVM types as SPIR-V types ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/Types.h"
#include "legalize/Legalize.h"
#include "parse/OCLType.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

Id TypeTable::getType(Type *Ty) {
  if (auto Entry = Types.find(Ty); Entry != Types.end())
    return Entry->second;
  Id Result = emitType(Ty);
  return Types[Ty] = Result;
}

Id TypeTable::getType(Type *Ty, Type *Pointee) {
  if (!Ty->isPointerTy())
    return getType(Ty);
  assert(Pointee && "a pointer needs a pointee");
  if (Id Result = PointerTypes.lookup({Ty, Pointee}))
    return Result;
  Id Result = Builder.intern(
      spv::OpTypePointer, 0,
      {getStorageClass(Ty->getPointerAddressSpace()), getType(Pointee)});
  return PointerTypes[{Ty, Pointee}] = Result;
}

spv::StorageClass TypeTable::getStorageClass(unsigned AddressSpace) {
  // Clang's global_device and global_host are subsets of global.
  constexpr unsigned GlobalDeviceSpace = 5, GlobalHostSpace = 6;
  switch (AddressSpace) {
#define SPIRV_STORAGE_CLASS(LLVM, SPIRV)                                       \
  case LLVM:                                                                   \
    return spv::StorageClass##SPIRV;
#include "spirv/mappings.def"
  case GlobalDeviceSpace:
  case GlobalHostSpace:
    return spv::StorageClassCrossWorkgroup;
  default:
    Builder.reportError("address space " + Twine(AddressSpace) +
                        " cannot be expressed in SPIR-V");
    return spv::StorageClassCrossWorkgroup;
  }
}

spv::Op TypeTable::getAddressSpaceCast(unsigned From, unsigned To) {
  spv::StorageClass Source = getStorageClass(From),
                    Target = getStorageClass(To);
  if (Source == Target)
    return spv::OpNop;
  if (From == ConstantSpace || To == ConstantSpace ||
      (From != GenericSpace && To != GenericSpace))
    Builder.reportError("a pointer cast from the storage class " +
                        getEnumerantName(OperandKind::StorageClass, Source) +
                        " to " +
                        getEnumerantName(OperandKind::StorageClass, Target) +
                        " cannot be expressed in SPIR-V");
  return To == GenericSpace ? spv::OpPtrCastToGeneric : spv::OpGenericCastToPtr;
}

Id TypeTable::getScalarConstant(Type *Ty, uint64_t Bits) {
  // Emitting a scalar type does not change the map.
  Id &Result = ScalarConstants[{Ty, Bits}];
  if (Result)
    return Result;
  if (Ty->isIntegerTy(1))
    return Result = Builder.emitResult(Section::Globals,
                                       Bits ? spv::OpConstantTrue
                                            : spv::OpConstantFalse,
                                       getType(Ty), {});
  // Zero is an OpConstant too, because a struct index must be one.
  Word Literal[] = {Lo_32(Bits), Hi_32(Bits)};
  return Result = Builder.emitResult(
             Section::Globals, spv::OpConstant, getType(Ty),
             ArrayRef(Literal, Ty->getScalarSizeInBits() > 32 ? 2 : 1));
}

Id TypeTable::getIndexConstant(LLVMContext &Context, int64_t Index) {
  return isInt<32>(Index)
             ? getScalarConstant(Type::getInt32Ty(Context), Lo_32(Index))
             : getScalarConstant(Type::getInt64Ty(Context), Index);
}

Id TypeTable::reportUnsupportedType(Type &Ty) {
  std::string Name;
  raw_string_ostream(Name) << Ty;
  return Builder.reportError("the type '" + Name +
                             "' cannot be expressed in SPIR-V");
}

Id TypeTable::emitStructType(StructType &Ty) {
  WordList Operands;
  if (Ty.isOpaque()) {
    appendString(Operands, Ty.getName());
    return Builder.intern(spv::OpTypeOpaque, 0, Operands);
  }
  StringRef Name = Ty.hasName() ? Ty.getName() : "";
  if (Ty.getNumElements() > MaxStructMembers)
    return Builder.reportError(
        (Name.empty() ? "a struct"
                      : "'" + Name.rsplit('.').second.str() + "'") +
        " has " + Twine(Ty.getNumElements()) + " fields; SPIR-V allows " +
        Twine(MaxStructMembers));

  for (Type *Field : Ty.elements())
    Operands.push_back(getType(Field));
  Id Result =
      Builder.emitResult(Section::Globals, spv::OpTypeStruct, 0, Operands);
  Builder.setName(Result, Name);
  if (Ty.isPacked())
    Builder.decorate(Result, spv::DecorationCPacked);
  return Result;
}

/// target("spirv.X", types..., literals...) is OpTypeX with those operands.
Id TypeTable::emitTargetType(TargetExtType &Ty) {
  StringRef Name = Ty.getName();
  const GrammarEntry *Entry =
      Name.consume_front("spirv.")
          ? getCoreInstructions().findName(("Type" + Name).str())
          : nullptr;
  if (!Entry || !Entry->HasResult)
    return reportUnsupportedType(Ty);

  WordList Operands;
  auto Opcode = static_cast<spv::Op>(Entry->Value);
  if (Opcode == spv::OpTypeSampledImage || Opcode == spv::OpTypeVmeImageINTEL) {
    Operands.push_back(getType(TargetExtType::get(
        Ty.getContext(), "spirv.Image", Ty.type_params(), Ty.int_params())));
  } else {
    for (Type *Parameter : Ty.type_params())
      Operands.push_back(getType(Parameter));
    append_range(Operands, Ty.int_params());
  }
  ArrayRef<Word> Rest = Operands;
  size_t IdCount = 0;
  if (!decodeOperands(
          Entry->Operands, Rest,
          [&](OperandKind Kind, auto) { IdCount += isIdOperand(Kind); }) ||
      !Rest.empty() || IdCount != Ty.getNumTypeParameters())
    return reportUnsupportedType(Ty);
  return Builder.intern(Opcode, 0, Operands);
}

Id TypeTable::emitType(Type *Ty) {
  LLVMContext &Context = Ty->getContext();
  if (legalize::isIllegalType(Ty))
    return reportUnsupportedType(*Ty);

  switch (Ty->getTypeID()) {
  case Type::VoidTyID:
    return Builder.intern(spv::OpTypeVoid, 0, {});
  case Type::IntegerTyID:
    if (Ty->isIntegerTy(1))
      return Builder.intern(spv::OpTypeBool, 0, {});
    return Builder.intern(spv::OpTypeInt, 0,
                          {Ty->getIntegerBitWidth(), /*Signedness=*/0});
  case Type::HalfTyID:
  case Type::FloatTyID:
  case Type::DoubleTyID:
    return Builder.intern(spv::OpTypeFloat, 0, Ty->getScalarSizeInBits());
  case Type::FixedVectorTyID:
    return Builder.intern(spv::OpTypeVector, 0,
                          {getType(Ty->getScalarType()),
                           cast<FixedVectorType>(Ty)->getNumElements()});
  case Type::PointerTyID:
    return getType(Ty, Type::getInt8Ty(Context));
  case Type::ArrayTyID:
    // SPIR-V has no empty arrays. ocl-legalize leaves none whose alignment
    // matters.
    if (Ty->getArrayNumElements() == 0)
      return getType(StructType::get(Context));
    return Builder.intern(
        spv::OpTypeArray, 0,
        {getType(Ty->getArrayElementType()),
         getIndexConstant(Context, Ty->getArrayNumElements())});
  case Type::StructTyID:
    return emitStructType(*cast<StructType>(Ty));
  case Type::TargetExtTyID:
    return emitTargetType(*cast<TargetExtType>(Ty));
  default:
    return reportUnsupportedType(*Ty);
  }
}
