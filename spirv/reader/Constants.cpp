//===- Constants.cpp - Reads constants ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A composite or an OpSpecConstantOp is read like the equivalent instruction,
// and folded. What does not fold is deferred to the functions that use it.
//
//===----------------------------------------------------------------------===//

#include "parse/Friendly.h"
#include "spirv/Sampler.h"
#include "spirv/reader/ModuleReader.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

Constant *ModuleReader::getConstant(Id Target) {
  if (const Definition *Source = getDefinition(Target);
      Source && Source->What == Category::DeferredConstant)
    return fail("the constant " + Twine(Target) + " has no fixed value" +
                (Options.KeepsSpecConstants
                     ? "; give the specialization constants in it a value"
                     : ""));
  const Definition *Source = getDefinition(Target, Category::Value);
  if (Source && !isa<Constant>(Source->V))
    return fail("the id " + Twine(Target) + " is not a constant");
  return Source ? cast<Constant>(Source->V) : nullptr;
}

std::optional<uint64_t> ModuleReader::getIntegerConstant(Id Target) {
  if (auto *Integer = dyn_cast_or_null<ConstantInt>(getConstant(Target)))
    return Integer->getZExtValue();
  fail("the id " + Twine(Target) + " is not an integer constant");
  return std::nullopt;
}

Constant *ModuleReader::buildScalar(Type *Ty, uint64_t Bits) {
  APInt Value = APInt(64, Bits).zextOrTrunc(Ty->getScalarSizeInBits());
  if (Ty->isIntegerTy())
    return B.getInt(Value);
  return ConstantFP::get(Context, APFloat(Ty->getFltSemantics(), Value));
}

Constant *ModuleReader::readScalar(const DecodedInst &I) {
  Type *Ty = I.Type->Ty;
  if (I.Words.empty()) {
    if (!Ty->isIntegerTy(1))
      return fail("the result type is not a boolean");
    return B.getInt1(I.Opcode == spv::OpConstantTrue ||
                     I.Opcode == spv::OpSpecConstantTrue);
  }
  if (Ty->isIntegerTy(1) || !(Ty->isIntegerTy() || Ty->isFloatingPointTy()) ||
      I.Words.size() != divideCeil(Ty->getScalarSizeInBits(), 32))
    return fail("the literal does not match the result type");
  return buildScalar(Ty,
                     Make_64(I.Words.size() > 1 ? I.Words[1] : 0, I.Words[0]));
}

Constant *ModuleReader::getDefaultValue(const Definition &SpecConstant) {
  SaveAndRestore RestoreCurrent(Current);
  DecodedInst I;
  return decode(SpecConstant.Source, I) ? readScalar(I) : nullptr;
}

bool ModuleReader::readSpecConstant(const DecodedInst &I) {
  Constant *Default = readScalar(I);
  auto SpecId = I.Result->findDecoration(spv::DecorationSpecId);
  if (!Default || !SpecId)
    return defineValue(I, Default);

  if (Options.Specialize) {
    Type *Ty = I.Type->Ty;
    auto Bits = Options.Specialize(SpecId->front(), *Ty);
    if (!Bits)
      return fail(toString(Bits.takeError()));
    if (*Bits)
      return defineValue(I, Ty->isIntegerTy(1) ? B.getInt1(**Bits != 0)
                                               : buildScalar(Ty, **Bits));
  }
  return Options.KeepsSpecConstants ? define(I, Category::DeferredConstant)
                                    : defineValue(I, Default);
}

Value *ModuleReader::buildConstantOperation(DecodedInst &I) {
  if (I.Opcode != spv::OpSpecConstantOp)
    return resolveOperands(I) ? buildComposite(I.Type->Ty, I.Values) : nullptr;

  I.Entry = findInstruction(I.Words[0]);
  I.Opcode = static_cast<spv::Op>(I.Words[0]);
  I.Words = I.Words.drop_front();
  if (!splitOperands(I) || !resolveOperands(I))
    return nullptr;
  std::optional<Value *> Result = readOperation(I);
  return Result
             ? *Result
             : fail("Op" + I.Entry->getName() + " is not a constant operation");
}

bool ModuleReader::readConstantOperation(DecodedInst &I) {
  bool IsDeferred = false;
  for (auto [Kind, Value] : I.Operands) {
    if (!isIdOperand(Kind))
      continue;
    const Definition *Operand = getDefinition(Value);
    if (Operand && Operand->What == Category::DeferredConstant)
      IsDeferred = true;
    else if (!Operand || !getConstant(Value))
      return false;
    I.Result->Depth = std::max<uint16_t>(I.Result->Depth, Operand->Depth + 1);
  }
  if (I.Result->Depth > MaxDepth)
    return fail("constants are nested more than " + Twine(MaxDepth) + " deep");
  if (IsDeferred)
    return define(I, Category::DeferredConstant);
  if (I.Opcode != spv::OpSpecConstantOp)
    return defineValue(I, buildConstantOperation(I));

  // Folding an insertion expands a null composite.
  if (I.Words[0] == spv::OpCompositeInsert &&
      !consumeBudget(I.Type->ScalarCount))
    return false;
  Function *Scratch = Function::Create(FunctionType::get(B.getVoidTy(), false),
                                       GlobalValue::InternalLinkage, "", *M);
  B.SetInsertPoint(BasicBlock::Create(Context, "", Scratch));
  WeakTrackingVH Result = buildConstantOperation(I);
  for (Instruction &Step : Scratch->front())
    if (Constant *Folded = ConstantFoldInstruction(&Step, M->getDataLayout()))
      Step.replaceAllUsesWith(Folded);
  bool IsValid = Result && !isa<Constant>(Result)
                     ? define(I, Category::DeferredConstant)
                     : defineValue(I, Result);
  B.ClearInsertionPoint();
  Scratch->eraseFromParent();
  return IsValid;
}

bool ModuleReader::readConstant(DecodedInst &I) {
  Type *Ty = I.Type ? I.Type->Ty : nullptr;
  if (!Ty || !Ty->isSized())
    return fail("a constant must have a type with a size");

  switch (I.Opcode) {
  case spv::OpUndef:
    return defineValue(I, UndefValue::get(Ty));
  case spv::OpConstantNull:
    return I.Type->HasNull ? defineValue(I, Constant::getNullValue(Ty))
                           : fail("the type has no null value");
  case spv::OpConstantTrue:
  case spv::OpConstantFalse:
  case spv::OpConstant:
    return defineValue(I, readScalar(I));
  case spv::OpSpecConstantTrue:
  case spv::OpSpecConstantFalse:
  case spv::OpSpecConstant:
    return readSpecConstant(I);
  case spv::OpConstantComposite:
  case spv::OpSpecConstantComposite:
  case spv::OpSpecConstantOp:
    return readConstantOperation(I);
  case spv::OpConstantSampler:
  case spv::OpConstantPipeStorage:
    return define(I, Category::DeferredConstant);
  default:
    return fail("the constant is not supported in OpenCL");
  }
}

Value *ModuleReader::materializeConstant(const Definition &Source) {
  if (Value *Known = Body.Constants.lookup(&Source))
    return Known;

  SaveAndRestore RestoreCurrent(Current);
  IRBuilderBase::InsertPointGuard RestoreInsertPoint(B);
  B.SetInsertPoint(Body.ConstantPoint);
  DecodedInst I;
  if (!consumeBudget(Source.Source.Operands.size()) ||
      !decode(Source.Source, I))
    return nullptr;

  Value *Result = nullptr;
  switch (I.Opcode) {
  case spv::OpConstantSampler:
    Result = emitCall(
        SamplerInitializer, I.Type->Ty,
        B.getInt32(encodeSampler({I.Words[0], I.Words[1], I.Words[2]})),
        /*IsPure=*/true);
    break;
  case spv::OpConstantPipeStorage:
    Result = readFriendlyCall(I, I.Entry->getName());
    break;
  case spv::OpSpecConstantTrue:
  case spv::OpSpecConstantFalse:
  case spv::OpSpecConstant: {
    Word SpecId = Source.findDecoration(spv::DecorationSpecId)->front();
    SmallString<48> Symbol;
    appendFriendlySymbol(Symbol, "SpecConstant", {},
                         {.Parameters = {Kind::Int, fromLLVMType(Source.Ty)}});
    Result = emitCall(Symbol, Source.Ty, {B.getInt32(SpecId), readScalar(I)},
                      /*IsPure=*/true);
    break;
  }
  default:
    Result = buildConstantOperation(I);
  }
  if (Result && Result->getType() != Source.Ty)
    return fail("the result type does not match the operands");
  return Body.Constants[&Source] = Result;
}
