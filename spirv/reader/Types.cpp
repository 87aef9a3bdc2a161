//===- Types.cpp - Reads types --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "spirv/reader/ModuleReader.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

/// Accounts for \p Count members of the type \p Member in \p Aggregate.
Type *ModuleReader::getMemberType(Id Member, Definition &Aggregate,
                                  uint64_t Count) {
  // With this many scalars, a size in bits still fits in 64 bits.
  constexpr uint64_t MaxScalarCount = uint64_t{1} << 48;
  const Definition *Source = getDefinition(Member, Category::Type);
  if (!Source)
    return nullptr;
  if (!Source->Ty->isSized())
    return fail("the member type " + Twine(Member) + " has no size");

  Aggregate.HasNull &= Source->HasNull;
  Aggregate.Depth = std::max<uint16_t>(Aggregate.Depth, Source->Depth + 1);
  Aggregate.ScalarCount =
      SaturatingMultiplyAdd(Source->ScalarCount, Count, Aggregate.ScalarCount);
  if (Aggregate.Depth > MaxDepth)
    return fail("types are nested more than " + Twine(MaxDepth) + " deep");
  if (Aggregate.ScalarCount > MaxScalarCount)
    return fail("the type has more than 2^48 elements");
  return Source->Ty;
}

Type *ModuleReader::readPointerType(Word StorageClass) {
  switch (StorageClass) {
#define SPIRV_STORAGE_CLASS(LLVM, SPIRV)                                       \
  case spv::StorageClass##SPIRV:                                               \
    return B.getPtrTy(LLVM);
#include "spirv/mappings.def"
  // Friendly IR has the built-in variables in the global address space.
  case spv::StorageClassInput:
  case spv::StorageClassDeviceOnlyINTEL:
  case spv::StorageClassHostOnlyINTEL:
    return B.getPtrTy(GlobalSpace);
  default:
    return fail("the storage class " +
                getEnumerantName(OperandKind::StorageClass, StorageClass) +
                " is not supported in OpenCL");
  }
}

Type *ModuleReader::readStructType(const DecodedInst &I) {
  SmallVector<Type *> Members;
  for (Id Member : I.Words)
    if (!Members.emplace_back(getMemberType(Member, *I.Result, 1)))
      return nullptr;
  // The text of a literal struct can be exponential in its depth.
  return StructType::create(
      Context, Members, I.Result->Name.empty() ? "struct.anon" : I.Result->Name,
      I.Result->findDecoration(spv::DecorationCPacked).has_value());
}

Type *ModuleReader::readFunctionType(const DecodedInst &I) {
  SmallVector<Type *> Types;
  for (Id Operand : I.Words) {
    const Definition *Source = getDefinition(Operand, Category::Type);
    if (!Source)
      return nullptr;
    if (!Source->Ty->isSized() && !(Types.empty() && Source->Ty->isVoidTy()))
      return fail("the type " + Twine(Operand) + " has no size");
    Types.push_back(Source->Ty);
  }
  return FunctionType::get(Types[0], ArrayRef(Types).drop_front(), false);
}

/// OpTypeX is target("spirv.X", types..., literals...).
Type *ModuleReader::readTargetType(const DecodedInst &I) {
  SmallVector<Type *, 1> Types;
  SmallVector<unsigned> Literals;
  for (auto [Kind, Value] : I.Operands) {
    if (!isIdOperand(Kind)) {
      Literals.push_back(Value);
      continue;
    }
    const Definition *Source = getDefinition(Value, Category::Type);
    if (!Source)
      return nullptr;
    auto *Image = dyn_cast<TargetExtType>(Source->Ty);
    if (I.Opcode == spv::OpTypeImage) {
      if (!Source->Ty->isVoidTy() && !Source->Ty->isIntegerTy() &&
          !Source->Ty->isFloatingPointTy())
        return fail("the sampled type is neither void nor a number");
      Types.push_back(Source->Ty);
    } else if (Image && Image->getName() == "spirv.Image") {
      append_range(Types, Image->type_params());
      append_range(Literals, Image->int_params());
    } else {
      return fail("the type is not supported in OpenCL");
    }
  }
  constexpr size_t ImageLiteralCount = 7;
  if (I.Opcode == spv::OpTypeImage)
    Literals.resize(ImageLiteralCount, spv::AccessQualifierReadOnly);

  StringRef Name = I.Entry->getName();
  Name.consume_front("Type");
  auto *Ty =
      TargetExtType::get(Context, ("spirv." + Name).str(), Types, Literals);
  I.Result->HasNull = Ty->hasProperty(TargetExtType::HasZeroInit);
  return Ty;
}

Type *ModuleReader::buildType(const DecodedInst &I) {
  switch (I.Opcode) {
  case spv::OpTypeVoid:
    return B.getVoidTy();
  case spv::OpTypeBool:
    return B.getInt1Ty();
  case spv::OpTypeInt:
  case spv::OpTypeFloat: {
    Kind Number = I.Opcode == spv::OpTypeInt ? getIntegerKind(I.Words[0], true)
                                             : getFloatKind(I.Words[0]);
    if (Number == Kind::Unknown ||
        (I.Opcode == spv::OpTypeFloat && I.Words.size() > 1))
      return fail("OpenCL has no such type of " + Twine(I.Words[0]) + " bits");
    return toLLVMType(Number, Context);
  }
  case spv::OpTypeVector: {
    Type *Element = getMemberType(I.Words[0], *I.Result, I.Words[1]);
    if (!Element || !isVectorWidth(I.Words[1]) ||
        !(Element->isIntegerTy() || Element->isFloatingPointTy()))
      return fail("a vector must have 2, 3, 4, 8 or 16 numbers or booleans");
    return FixedVectorType::get(Element, I.Words[1]);
  }
  case spv::OpTypeArray: {
    std::optional<uint64_t> Length = getIntegerConstant(I.Words[1]);
    Type *Element =
        Length ? getMemberType(I.Words[0], *I.Result, *Length) : nullptr;
    return Element ? ArrayType::get(Element, *Length) : nullptr;
  }
  case spv::OpTypeStruct:
    return readStructType(I);
  case spv::OpTypeOpaque:
    return StructType::create(Context, decodeString(I.Words));
  case spv::OpTypePointer:
    I.Result->Pointee = getDefinition(I.Words[1], Category::Type);
    return I.Result->Pointee ? readPointerType(I.Words[0]) : nullptr;
  case spv::OpTypeFunction:
    return readFunctionType(I);
  default:
    return I.Result ? readTargetType(I)
                    : fail("the type is not supported in OpenCL");
  }
}

bool ModuleReader::readType(const DecodedInst &I) {
  if (I.Opcode == spv::OpTypeForwardPointer) {
    DecodedInst Forward;
    Forward.Result = getDefinition(I.Words[0]);
    Type *Ty = readPointerType(I.Words[1]);
    if (!Forward.Result || !Ty || !define(Forward, Category::Type))
      return false;
    Forward.Result->Ty = Ty;
    return true;
  }

  bool CompletesPointer = I.Opcode == spv::OpTypePointer &&
                          I.Result->What == Category::Type &&
                          I.Result->Source.Opcode == spv::OpTypeForwardPointer;
  if (I.Result && I.Result->What != Category::Undefined && !CompletesPointer)
    return fail("the result id is already defined");
  Type *Ty = buildType(I);
  if (!Ty)
    return false;
  if (CompletesPointer) {
    I.Result->Source = Current;
    return Ty == I.Result->Ty ||
           fail("the storage class differs from OpTypeForwardPointer's");
  }
  I.Result->Ty = Ty;
  return define(I, Category::Type);
}
