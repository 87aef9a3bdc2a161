//===- Operations.cpp - Reads arithmetic, comparisons and casts -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most opcodes map to one LLVM instruction through mappings.def.
//
//===----------------------------------------------------------------------===//

#include "spirv/reader/ModuleReader.h"

using namespace llvm;
using namespace ocllower::spirv;

/// Whether both types are scalars, or vectors with the same lane count.
static bool haveSameShape(Type *A, Type *B) {
  return CmpInst::makeCmpResultType(A) == CmpInst::makeCmpResultType(B);
}

static bool haveType(ArrayRef<Value *> Values, Type *Ty) {
  return all_of(Values, [&](const Value *V) { return V->getType() == Ty; });
}

Value *ModuleReader::readBinaryOperator(const DecodedInst &I,
                                        Instruction::BinaryOps Opcode) {
  Type *Ty = I.Type->Ty;
  Value *Left = I.Values[0], *Right = I.Values[1];
  bool IsFloat =
      is_contained({Instruction::FAdd, Instruction::FSub, Instruction::FMul,
                    Instruction::FDiv, Instruction::FRem},
                   Opcode);
  if (IsFloat ? !Ty->isFPOrFPVectorTy() : !Ty->isIntOrIntVectorTy())
    return failOnTypes();

  if (Instruction::isShift(Opcode) && Right->getType()->isIntOrIntVectorTy() &&
      haveSameShape(Ty, Right->getType()))
    Right = B.CreateZExtOrTrunc(Right, Ty);
  else if (auto *Vector = dyn_cast<VectorType>(Ty);
           I.Opcode == spv::OpVectorTimesScalar && Vector &&
           Right->getType() == Vector->getElementType())
    Right = B.CreateVectorSplat(Vector->getElementCount(), Right);
  if (!haveType({Left, Right}, Ty))
    return failOnTypes();
  return B.CreateBinOp(Opcode, Left, Right);
}

/// A remainder that is not zero has the sign of the divisor.
Value *ModuleReader::readModulo(const DecodedInst &I) {
  bool IsFloat = I.Opcode == spv::OpFMod;
  Value *Remainder =
      readBinaryOperator(I, IsFloat ? Instruction::FRem : Instruction::SRem);
  if (!Remainder)
    return nullptr;
  Value *Divisor = I.Values[1], *Zero = Constant::getNullValue(I.Type->Ty);
  auto IsNegative = [&](Value *V) {
    return B.CreateCmp(IsFloat ? CmpInst::FCMP_OLT : CmpInst::ICMP_SLT, V,
                       Zero);
  };
  Value *IsRemainderNegative = IsNegative(Remainder);
  Value *SignsDiffer = B.CreateXor(IsRemainderNegative, IsNegative(Divisor));
  Value *NeedsDivisor = B.CreateAnd(
      SignsDiffer, B.CreateCmp(IsFloat ? CmpInst::FCMP_ONE : CmpInst::ICMP_NE,
                               Remainder, Zero));
  return B.CreateSelect(
      NeedsDivisor,
      B.CreateBinOp(IsFloat ? Instruction::FAdd : Instruction::Add, Remainder,
                    Divisor),
      Remainder);
}

/// The result is a struct of the low bits and the carry or the high bits.
Value *ModuleReader::readExtendedArithmetic(const DecodedInst &I) {
  Value *Left = I.Values[0], *Right = I.Values[1];
  Type *Ty = Left->getType();
  if (!Ty->isIntOrIntVectorTy() || Right->getType() != Ty)
    return failOnTypes();

  Value *Low = nullptr, *High = nullptr;
  if (I.Opcode == spv::OpIAddCarry) {
    Low = B.CreateAdd(Left, Right);
    High = B.CreateZExt(B.CreateICmpULT(Low, Left), Ty);
  } else if (I.Opcode == spv::OpISubBorrow) {
    Low = B.CreateSub(Left, Right);
    High = B.CreateZExt(B.CreateICmpULT(Left, Right), Ty);
  } else {
    bool IsSigned = I.Opcode == spv::OpSMulExtended;
    unsigned Width = Ty->getScalarSizeInBits();
    Type *WideType = Ty->getWithNewBitWidth(2 * Width);
    Value *WideLeft = B.CreateIntCast(Left, WideType, IsSigned);
    Value *Product =
        B.CreateMul(WideLeft, B.CreateIntCast(Right, WideType, IsSigned));
    High = B.CreateTrunc(B.CreateLShr(Product, Width), Ty);
    Low = B.CreateMul(Left, Right);
  }
  return buildComposite(I.Type->Ty, {Low, High});
}

Value *ModuleReader::readComparison(const DecodedInst &I,
                                    CmpInst::Predicate Predicate) {
  Type *Ty = I.Values[0]->getType();
  if (I.Values[1]->getType() != Ty ||
      (CmpInst::isFPPredicate(Predicate)
           ? !Ty->isFPOrFPVectorTy()
           : !Ty->isIntOrIntVectorTy() && !Ty->isPointerTy()))
    return failOnTypes();
  return B.CreateCmp(Predicate, I.Values[0], I.Values[1]);
}

Value *ModuleReader::readBitcast(const DecodedInst &I) {
  Value *Source = I.Values[0];
  Type *Ty = I.Type->Ty;
  if (Source->getType()->isPointerTy() && Ty->isPointerTy())
    return B.CreateAddrSpaceCast(Source, Ty);

  Type *AddressType = M->getDataLayout().getIntPtrType(Context);
  if (Source->getType()->isPointerTy())
    Source = B.CreatePtrToInt(Source, AddressType);
  Type *BitsType = Ty->isPointerTy() ? AddressType : Ty;
  if (Source->getType() != BitsType &&
      (Source->getType()->isTargetExtTy() ||
       !CastInst::castIsValid(Instruction::BitCast, Source, BitsType)))
    return failOnTypes();
  Value *Bits = B.CreateBitCast(Source, BitsType);
  return Ty->isPointerTy() ? B.CreateIntToPtr(Bits, Ty) : Bits;
}

Value *ModuleReader::readCast(const DecodedInst &I) {
  Value *Source = I.Values[0];
  Type *Ty = I.Type->Ty;
  if (Source->getType() == Ty)
    return Source;
  auto Matches = [&](spv::Op Opcode, Instruction::CastOps Cast) {
    // Narrowing is the same for both signs.
    return (Opcode == I.Opcode ||
            (Cast == Instruction::Trunc && I.Opcode == spv::OpSConvert)) &&
           CastInst::castIsValid(Cast, Source, Ty);
  };
#define SPIRV_CAST(LLVM, SPIRV)                                                \
  if (Matches(spv::Op##SPIRV, Instruction::LLVM))                              \
    return B.CreateCast(Instruction::LLVM, Source, Ty);
#include "spirv/mappings.def"
  return failOnTypes();
}

static bool isCast(spv::Op Opcode) {
  return is_contained(
      {
#define SPIRV_CAST(LLVM, SPIRV) spv::Op##SPIRV,
#include "spirv/mappings.def"
      },
      Opcode);
}

std::optional<Value *> ModuleReader::readOperation(const DecodedInst &I) {
  if (!I.Type || I.Values.empty())
    return I.Type && I.Opcode == spv::OpCompositeConstruct
               ? std::optional(buildComposite(I.Type->Ty, {}))
               : std::nullopt;
  Type *Ty = I.Type->Ty;
  Value *First = I.Values[0];
  auto Fail = [&]() -> Value * { return failOnTypes(); };

  switch (I.Opcode) {
#define SPIRV_BINARY_OPERATOR(LLVM, SPIRV)                                     \
  case spv::Op##SPIRV:                                                         \
    return readBinaryOperator(I, Instruction::LLVM);
#define SPIRV_LOGICAL_OPERATOR(LLVM, SPIRV)                                    \
  case spv::Op##SPIRV:                                                         \
    return readBinaryOperator(I, Instruction::LLVM);
#define SPIRV_COMPARISON(LLVM, SPIRV)                                          \
  case spv::Op##SPIRV:                                                         \
    return readComparison(I, CmpInst::LLVM);
#include "spirv/mappings.def"
  case spv::OpVectorTimesScalar:
    return readBinaryOperator(I, Instruction::FMul);
  case spv::OpLogicalEqual:
  case spv::OpPtrEqual:
    return readComparison(I, CmpInst::ICMP_EQ);
  case spv::OpPtrNotEqual:
    return readComparison(I, CmpInst::ICMP_NE);
  case spv::OpLessOrGreater:
    return readComparison(I, CmpInst::FCMP_ONE);
  case spv::OpSMod:
  case spv::OpFMod:
    return readModulo(I);
  case spv::OpIAddCarry:
  case spv::OpISubBorrow:
  case spv::OpSMulExtended:
  case spv::OpUMulExtended:
    return readExtendedArithmetic(I);
  case spv::OpSNegate:
    return First->getType()->isIntOrIntVectorTy() ? B.CreateNeg(First) : Fail();
  case spv::OpFNegate:
    return First->getType()->isFPOrFPVectorTy() ? B.CreateFNeg(First) : Fail();
  case spv::OpNot:
  case spv::OpLogicalNot:
    return First->getType()->isIntOrIntVectorTy() ? B.CreateNot(First) : Fail();
  case spv::OpSelect:
    return SelectInst::areInvalidOperands(First, I.Values[1], I.Values[2])
               ? Fail()
               : B.CreateSelect(First, I.Values[1], I.Values[2]);
  case spv::OpCopyObject:
  case spv::OpExpectKHR:
    return First;
  case spv::OpCopyLogical:
    return consumeBudget(4 * I.Type->ScalarCount) ? copyLogically(First, Ty)
                                                  : nullptr;
  case spv::OpBitcast:
    return readBitcast(I);
  case spv::OpPtrCastToGeneric:
  case spv::OpGenericCastToPtr:
  case spv::OpPtrCastToCrossWorkgroupINTEL:
  case spv::OpCrossWorkgroupCastToPtrINTEL:
    return First->getType()->isPointerTy() && Ty->isPointerTy() ? readBitcast(I)
                                                                : Fail();
  case spv::OpCompositeConstruct:
    return buildComposite(Ty, I.Values);
  case spv::OpCompositeExtract:
    return accessComposite(First, I.Words.drop_front(1), nullptr);
  case spv::OpCompositeInsert:
    return accessComposite(I.Values[1], I.Words.drop_front(2), First);
  case spv::OpVectorExtractDynamic:
  case spv::OpVectorInsertDynamic:
    return readDynamicAccess(I);
  case spv::OpVectorShuffle:
    return readShuffle(I);
  case spv::OpAccessChain:
  case spv::OpInBoundsAccessChain:
  case spv::OpInBoundsPtrAccessChain:
  case spv::OpPtrAccessChain:
    return readAccessChain(I);
  case spv::OpPtrDiff:
    return readPointerDifference(I);
  case spv::OpSizeOf: {
    Type *Pointee = getSizedPointee(I.Words[0]);
    return Pointee && Ty->isIntegerTy()
               ? buildScalar(Ty, M->getDataLayout().getTypeAllocSize(Pointee))
               : Fail();
  }
  default:
    // LLVM's casts neither saturate nor have a rounding mode.
    if (!isCast(I.Opcode) ||
        I.Result->findDecoration(spv::DecorationSaturatedConversion) ||
        I.Result->findDecoration(spv::DecorationFPRoundingMode))
      return std::nullopt;
    return readCast(I);
  }
}
