//===- Constants.cpp - Writes LLVM constants as SPIR-V constants ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/Constants.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

spv::Op spirv::getOperatorOpcode(unsigned Opcode) {
  switch (Opcode) {
#define SPIRV_BINARY_OPERATOR(LLVM, SPIRV)                                     \
  case Instruction::LLVM:                                                      \
    return spv::Op##SPIRV;
#define SPIRV_CAST(LLVM, SPIRV)                                                \
  case Instruction::LLVM:                                                      \
    return spv::Op##SPIRV;
#include "spirv/mappings.def"
  default:
    assert(Instruction::getOpcodeName(Opcode) == StringRef("ptrtoaddr"));
    return spv::OpConvertPtrToU;
  }
}

std::optional<uint64_t> spirv::getScalarBits(const Value &C) {
  if (C.getType()->isVectorTy())
    return std::nullopt;
  if (const auto *Integer = dyn_cast<ConstantInt>(&C))
    return Integer->getLimitedValue();
  if (const auto *Float = dyn_cast<ConstantFP>(&C))
    return Float->getValue().bitcastToAPInt().getLimitedValue();
  return std::nullopt;
}

ConstantTable::Entry ConstantTable::getEntry(const Constant &C) {
  if (std::optional<uint64_t> Bits = getScalarBits(C))
    return {Types.getScalarConstant(C.getType(), *Bits)};
  if (auto Cached = Constants.find(&C); Cached != Constants.end())
    return Cached->second;
  Entry Result = emitConstant(C);
  return Constants[&C] = Result;
}

static const Constant &replaceUndefWithZero(const Constant *C) {
  return *(isa<UndefValue>(C) && !C->getType()->isTargetExtTy()
               ? Constant::getNullValue(C->getType())
               : C);
}

Id ConstantTable::getDefinedConstant(const Constant &C) {
  return getConstant(replaceUndefWithZero(&C));
}

ConstantTable::Entry ConstantTable::emitOperation(spv::Op Opcode, Type *Ty,
                                                  ArrayRef<Id> Operands) {
  WordList Words{Opcode};
  append_range(Words, Operands);
  return {Builder.intern(spv::OpSpecConstantOp, Types.getType(Ty), Words),
          /*IsSpecConstant=*/true};
}

ConstantTable::Entry
ConstantTable::emitExpression(const ConstantExpr &Expression) {
  Type *Ty = Expression.getType();
  const Constant &First = *Expression.getOperand(0);
  if (const auto *GEP = dyn_cast<GEPOperator>(&Expression)) {
    APInt Offset(DL.getIndexTypeSizeInBits(Ty), 0);
    if (!GEP->accumulateConstantOffset(DL, Offset))
      return {Builder.reportError("an address with an offset that depends on "
                                  "an address cannot be a SPIR-V constant")};
    return emitOperation(
        GEP->isInBounds() ? spv::OpInBoundsPtrAccessChain
                          : spv::OpPtrAccessChain,
        Ty,
        {getConstant(First),
         Types.getIndexConstant(Ty->getContext(), Offset.getSExtValue())});
  }

  if (isa<AddrSpaceCastOperator>(Expression)) {
    if (First.stripPointerCasts()->getValueID() ==
        Value::ConstantPointerNullVal)
      return getEntry(*Constant::getNullValue(Ty));
    spv::Op Opcode =
        Types.getAddressSpaceCast(First.getType()->getPointerAddressSpace(),
                                  Ty->getPointerAddressSpace());
    return Opcode == spv::OpNop ? getEntry(First)
                                : emitOperation(Opcode, Ty, getConstant(First));
  }

  if (!Expression.isCast() && !Instruction::isBinaryOp(Expression.getOpcode()))
    return {Builder.reportError(Twine("a constant '") +
                                Expression.getOpcodeName() +
                                "' cannot be expressed in SPIR-V")};
  WordList Operands;
  for (const Value *Operand : Expression.operand_values())
    Operands.push_back(getDefinedConstant(*cast<Constant>(Operand)));
  return emitOperation(getOperatorOpcode(Expression.getOpcode()), Ty, Operands);
}

ConstantTable::Entry ConstantTable::emitComposite(const Constant &C) {
  WordList Elements;
  bool IsSpecConstant = false;
  if (const auto *Data = dyn_cast<ConstantDataSequential>(&C)) {
    // getAggregateElement() would create a Constant for each element.
    Type *ElementType = Data->getElementType();
    for (uint64_t I = 0, End = Data->getNumElements(); I != End; ++I)
      Elements.push_back(Types.getScalarConstant(
          ElementType,
          ElementType->isIntegerTy()
              ? Data->getElementAsInteger(I)
              : Data->getElementAsAPFloat(I).bitcastToAPInt().getZExtValue()));
  } else {
    for (unsigned I = 0; const Constant *Element = C.getAggregateElement(I);
         ++I) {
      Entry Part = getEntry(replaceUndefWithZero(Element));
      Elements.push_back(Part.Result);
      IsSpecConstant |= Part.IsSpecConstant;
    }
  }
  return {Builder.emitResult(Section::Globals,
                             IsSpecConstant ? spv::OpSpecConstantComposite
                                            : spv::OpConstantComposite,
                             Types.getType(C.getType()), Elements),
          IsSpecConstant};
}

ConstantTable::Entry ConstantTable::emitConstant(const Constant &C) {
  Type *Ty = C.getType();
  if (isa<UndefValue>(C))
    return {Builder.intern(spv::OpUndef, Types.getType(Ty), {})};
  if (C.isNullValue())
    return {Builder.intern(spv::OpConstantNull, Types.getType(Ty), {})};
  if (const auto *Expression = dyn_cast<ConstantExpr>(&C))
    return emitExpression(*Expression);
  if (const auto *Variable = dyn_cast<GlobalVariable>(&C)) {
    // A composite takes no variable, and OpBitcast must change the type.
    Id Address = getVariable(*Variable);
    return Variable->getValueType()->isIntegerTy(8)
               ? emitOperation(
                     spv::OpInBoundsPtrAccessChain, Ty,
                     {Address, Types.getIndexConstant(C.getContext(), 0)})
               : emitOperation(spv::OpBitcast, Ty, Address);
  }
  if (Ty->isAggregateType() || Ty->isVectorTy())
    return emitComposite(C);
  return {Builder.reportError("the address of a function or a label cannot be "
                              "expressed in SPIR-V")};
}
