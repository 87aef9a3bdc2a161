//===- Instructions.cpp - Writes arithmetic, casts and aggregates ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// writeOperator() dispatches on the opcode of an instruction or a constant
// expression. Most opcodes map to one instruction through mappings.def.
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/FunctionWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

void FunctionWriter::decorateFastMath(const Operator &Op, Id Result) {
  FastMathFlags Flags = cast<FPMathOperator>(Op).getFastMathFlags();
  Word Mode = spv::FPFastMathModeMaskNone;
#define SPIRV_FAST_MATH_FLAG(Getter, Setter, SPIRV)                            \
  if (Flags.Getter())                                                          \
    Mode |= spv::FPFastMathMode##SPIRV##Mask;
#include "spirv/mappings.def"
  if (Mode != spv::FPFastMathModeMaskNone)
    Builder.decorate(Result, spv::DecorationFPFastMathMode, Mode);
}

static spv::Op getLogicalOpcode(unsigned Opcode) {
  switch (Opcode) {
#define SPIRV_LOGICAL_OPERATOR(LLVM, SPIRV)                                    \
  case Instruction::LLVM:                                                      \
    return spv::Op##SPIRV;
#include "spirv/mappings.def"
  default:
    llvm_unreachable("ocl-legalize widens arithmetic on i1");
  }
}

Id FunctionWriter::writeBinaryOperator(const Operator &Op) {
  Type *Ty = Op.getType();
  unsigned Opcode = Op.getOpcode();
  bool IsBoolean = Ty->isIntOrIntVectorTy(1);
  const auto *Right = dyn_cast<Constant>(Op.getOperand(1));
  if (Opcode == Instruction::Xor && Right && Right->isAllOnesValue())
    return emitValue(IsBoolean ? spv::OpLogicalNot : spv::OpNot, Ty,
                     getId(Op.getOperand(0)));

  return emitValue(IsBoolean ? getLogicalOpcode(Opcode)
                             : getOperatorOpcode(Opcode),
                   Ty, {getId(Op.getOperand(0)), getId(Op.getOperand(1))});
}

Id FunctionWriter::convertBooleanToNumber(Id Condition, Type *Ty,
                                          bool IsSigned) {
  Constant *True = Ty->isFPOrFPVectorTy()
                       ? ConstantFP::get(Ty, IsSigned ? -1.0 : 1.0)
                   : IsSigned ? Constant::getAllOnesValue(Ty)
                              : ConstantInt::get(Ty, 1);
  return emitValue(spv::OpSelect, Ty,
                   {Condition, getId(True), getId(Constant::getNullValue(Ty))});
}

FunctionWriter::TypedId FunctionWriter::writeCast(const Operator &Cast) {
  const Value *Source = Cast.getOperand(0);
  Type *Ty = Cast.getType();
  unsigned Opcode = Cast.getOpcode();
  if (Source->getType() == Ty)
    return getValue(Source);
  if (Opcode == Instruction::AddrSpaceCast)
    return writeAddressSpaceCast(Cast);
  if (Source->getType()->isIntOrIntVectorTy(1) && !Ty->isPointerTy())
    return {convertBooleanToNumber(getId(Source), Ty,
                                   Opcode == Instruction::SExt ||
                                       Opcode == Instruction::SIToFP)};

  Type *Pointee = nullptr;
  if (Ty->isPointerTy()) {
    Pointee =
        isa<Instruction>(Cast) ? Owner.Pointees.inferFromUses(Cast) : nullptr;
    Pointee = Pointee ? Pointee : ByteType;
  }
  Id Operand = Source->getType()->isIntegerTy(1)
                   ? convertBooleanToNumber(getId(Source), ByteType, false)
                   : getId(Source);
  return emitValue(getOperatorOpcode(Opcode), Ty, Pointee, Operand);
}

static spv::Op getComparisonOpcode(CmpInst::Predicate Predicate) {
  switch (Predicate) {
#define SPIRV_COMPARISON(LLVM, SPIRV)                                          \
  case CmpInst::LLVM:                                                          \
    return spv::Op##SPIRV;
#include "spirv/mappings.def"
  default:
    llvm_unreachable("ocl-legalize folds constant predicates");
  }
}

Id FunctionWriter::writeComparison(const CmpInst &Compare) {
  // OpPtrEqual needs SPIR-V 1.4, and pointers have no order.
  auto GetNumber = [&](const Value *V) {
    return V->getType()->isPointerTy()
               ? emitValue(spv::OpConvertPtrToU, DL.getIntPtrType(V->getType()),
                           getId(V))
               : getId(V);
  };
  return emitValue(
      getComparisonOpcode(Compare.getPredicate()), Compare.getType(),
      {GetNumber(Compare.getOperand(0)), GetNumber(Compare.getOperand(1))});
}

FunctionWriter::TypedId FunctionWriter::writeSelect(const SelectInst &Select) {
  Type *Pointee = nullptr;
  if (Select.getType()->isPointerTy()) {
    Pointee = Owner.Pointees.inferFromUses(Select);
    Pointee = Pointee ? Pointee : getValue(Select.getTrueValue()).Pointee;
  }
  return emitValue(spv::OpSelect, Select.getType(), Pointee,
                   {getId(Select.getCondition()),
                    getOperand(Select.getTrueValue(), Pointee),
                    getOperand(Select.getFalseValue(), Pointee)});
}

Id FunctionWriter::writeVectorOperation(const Operator &Op) {
  Type *Ty = Op.getType();
  Id Vector = getId(Op.getOperand(0));
  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&Op)) {
    WordList Operands{Vector, getId(Op.getOperand(1))};
    // Both formats use -1 for an undefined lane.
    append_range(Operands, Shuffle->getShuffleMask());
    return emitValue(spv::OpVectorShuffle, Ty, Operands);
  }

  const Value *Index = Op.getOperand(Op.getNumOperands() - 1);
  const auto *Literal = dyn_cast<ConstantInt>(Index);
  Word Lane = Literal ? Lo_32(Literal->getLimitedValue()) : getId(Index);
  if (Op.getOpcode() == Instruction::ExtractElement)
    return emitValue(Literal ? spv::OpCompositeExtract
                             : spv::OpVectorExtractDynamic,
                     Ty, {Vector, Lane});
  Id Element = getId(Op.getOperand(1));
  return Literal
             ? emitValue(spv::OpCompositeInsert, Ty, {Element, Vector, Lane})
             : emitValue(spv::OpVectorInsertDynamic, Ty,
                         {Vector, Element, Lane});
}

FunctionWriter::TypedId FunctionWriter::selectInstruction(const Operator &Op) {
  unsigned Opcode = Op.getOpcode();
  if (Instruction::isBinaryOp(Opcode))
    return {writeBinaryOperator(Op)};
  if (Instruction::isCast(Opcode))
    return writeCast(Op);

  switch (Opcode) {
  case Instruction::FNeg:
    return {emitValue(spv::OpFNegate, Op.getType(), getId(Op.getOperand(0)))};
  case Instruction::ICmp:
  case Instruction::FCmp:
    return {writeComparison(cast<CmpInst>(Op))};
  case Instruction::Select:
    return writeSelect(cast<SelectInst>(Op));
  case Instruction::Alloca:
    return writeVariable(cast<AllocaInst>(Op));
  case Instruction::Load:
    return writeLoad(cast<LoadInst>(Op));
  case Instruction::Store:
    writeStore(cast<StoreInst>(Op));
    return {};
  case Instruction::GetElementPtr:
    return writeAddress(cast<GEPOperator>(Op));
  case Instruction::Call:
    return writeCall(cast<CallInst>(Op));
  case Instruction::ExtractValue: {
    WordList Operands{getId(Op.getOperand(0))};
    append_range(Operands, cast<ExtractValueInst>(Op).indices());
    return emitStoredValue(spv::OpCompositeExtract, Op.getType(), Operands);
  }
  case Instruction::InsertValue: {
    WordList Operands{getOperand(Op.getOperand(1), ByteType),
                      getId(Op.getOperand(0))};
    append_range(Operands, cast<InsertValueInst>(Op).indices());
    return {emitValue(spv::OpCompositeInsert, Op.getType(), Operands)};
  }
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
  case Instruction::ShuffleVector:
    if (isa<Instruction>(Op))
      return {writeVectorOperation(Op)};
    [[fallthrough]];
  default:
    return {Builder.reportError(Twine("the instruction '") +
                                Instruction::getOpcodeName(Opcode) +
                                "' cannot be expressed in SPIR-V"),
            ByteType};
  }
}

void FunctionWriter::decorateResult(const Instruction &I, Id Result) {
  Builder.setName(Result, isa<AllocaInst>(I) ? I.getName() : "");
  if (I.hasMetadataOtherThanDebugLoc())
    Owner.decorateFromMetadata(Result, I.getMetadata(Owner.DecorationsKind));

  if (const auto *Variable = dyn_cast<AllocaInst>(&I)) {
    decorateAlignment(Result, Variable->getAlign(),
                      Variable->getAllocatedType());
  } else if (isa<BinaryOperator>(I) && isa<FPMathOperator>(I)) {
    decorateFastMath(cast<Operator>(I), Result);
    if (I.getOpcode() != Instruction::FDiv &&
        I.getOpcode() != Instruction::FRem)
      Summary.Contraction.addInstruction(I);
  } else if (isa<BinaryOperator>(I) && isa<OverflowingBinaryOperator>(I)) {
    if (I.hasNoSignedWrap())
      Owner.WrapDecorations.emplace_back(Result, spv::DecorationNoSignedWrap);
    if (I.hasNoUnsignedWrap())
      Owner.WrapDecorations.emplace_back(Result, spv::DecorationNoUnsignedWrap);
  }
}

FunctionWriter::TypedId FunctionWriter::writeOperator(const Operator &Op) {
  Id FirstNewId = Builder.getIdBound();
  TypedId Result = selectInstruction(Op);
  // An instruction that reuses another value must not decorate it.
  if (const auto *I = dyn_cast<Instruction>(&Op);
      I && Result.Value >= FirstNewId)
    decorateResult(*I, Result.Value);
  return Result;
}
