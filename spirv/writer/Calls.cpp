//===- Calls.cpp - Writes function calls and friendly calls ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arguments of a friendly call are matched with the operands of its
// instruction in the grammar, so no instruction needs code of its own unless it
// declares a constant or reads a built-in variable.
//
//===----------------------------------------------------------------------===//

#include "spirv/Sampler.h"
#include "spirv/writer/FunctionWriter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

using Category = FriendlyCallee::Category;

Id FunctionWriter::reportCallError(const FriendlyCallee &Callee,
                                   const Twine &Reason) {
  return Builder.reportError("'" + FriendlyPrefix + Callee.Name.Instruction +
                             "' " + Reason);
}

FunctionWriter::TypedId
FunctionWriter::writeFunctionCall(const CallInst &Call) {
  const Function &Callee = *Call.getCalledFunction();
  if (Callee.isVarArg())
    return {Builder.reportError("a call of the variadic function '" +
                                Callee.getName() +
                                "' cannot be expressed in SPIR-V"),
            ByteType};
  Summary.References.insert(&Callee);
  WordList Operands{Owner.getFunctionId(Callee)};
  for (auto [Parameter, Argument] : zip_equal(Callee.args(), Call.args()))
    Operands.push_back(
        getOperand(Argument, Owner.Pointees.getParameterPointee(Parameter)));
  return emitStoredValue(spv::OpFunctionCall, Call.getType(), Operands);
}

Id FunctionWriter::encodeIdArgument(const CallInst &Call,
                                    const FriendlyCallee &Callee,
                                    unsigned Index) {
  const Value *Argument = Call.getArgOperand(Index);
  Type *Ty = Argument->getType();
  if (Ty->isPointerTy()) {
    const auto *Block = dyn_cast<Function>(Argument->stripPointerCasts());
    if (!Block)
      return getOperand(Argument, Callee.getRequiredPointee(Call, Index));
    if (Block->isDeclaration())
      return reportCallError(Callee, "has a block whose kernel is not defined");
    Summary.References.insert(Block);
    return Owner.getFunctionId(*Block);
  }
  if (Ty->isIntOrIntVectorTy() && !Ty->isIntOrIntVectorTy(1) &&
      Callee.isBooleanOperand(Index))
    return emitValue(spv::OpINotEqual, CmpInst::makeCmpResultType(Ty),
                     {getId(Argument), getId(Constant::getNullValue(Ty))});
  return getId(Argument);
}

/// Appends \p Operands to \p Words, and advances \p Index past their arguments.
bool FunctionWriter::encodeArguments(const CallInst &Call,
                                     const FriendlyCallee &Callee,
                                     std::span<const OperandInfo> Operands,
                                     unsigned &Index, WordList &Words) {
  auto EncodeOperand = [&](OperandKind Kind) {
    if (isIdOperand(Kind)) {
      Words.push_back(encodeIdArgument(Call, Callee, Index++));
      return true;
    }
    const Value *Argument = Call.getArgOperand(Index++);
    if (StringRef Text; Kind == OperandKind::LiteralString &&
                        getConstantStringInfo(Argument, Text)) {
      appendString(Words, Text);
      return true;
    }
    const auto *Literal = dyn_cast<ConstantInt>(Argument);
    if (!Literal || Kind == OperandKind::LiteralString)
      return reportCallError(Callee, "needs a constant as operand " +
                                         Twine(Index)) != 0;
    Word Value = Words.emplace_back(Lo_32(Literal->getLimitedValue()));
    const GrammarTable &Enumerants = getEnumerants(Kind);
    if (Enumerants.Entries.empty())
      return true;
    if (!forEachEnumerant(Enumerants, Value, [](auto &) { return true; }))
      return reportCallError(Callee, "has the invalid value " + Twine(Value) +
                                         " as operand " + Twine(Index)) != 0;
    return forEachEnumerant(Enumerants, Value, [&](const GrammarEntry &Entry) {
      return encodeArguments(Call, Callee, Entry.Operands, Index, Words);
    });
  };

  for (auto [Kind, Count] : Operands) {
    if (Index == Call.arg_size() && Count == Quantifier::One)
      return reportCallError(Callee, "has too few operands") != 0;
    while (Index != Call.arg_size()) {
      if (!EncodeOperand(Kind))
        return false;
      if (Count != Quantifier::Variadic)
        break;
    }
  }
  return true;
}

/// __spirv_SpecConstant(id, default), and the other constant instructions.
Id FunctionWriter::writeConstantCall(const CallInst &Call,
                                     const FriendlyCallee &Callee) {
  Type *Ty = Call.getType();
  auto Opcode = static_cast<spv::Op>(Callee.Entry->Value);
  WordList Words;
  if (Opcode != spv::OpSpecConstant) {
    unsigned Index = 0;
    for (const Value *Argument : Call.args()) {
      const auto *Producer = dyn_cast<CallInst>(Argument);
      const FriendlyCallee *Source =
          Producer ? Owner.Callees.getCallee(*Producer->getCalledFunction())
                   : nullptr;
      if (!isa<ConstantData, ConstantAggregate>(Argument) &&
          !(Source && Source->isConstant()))
        return reportCallError(Callee, "needs constants as its operands");
    }
    return encodeArguments(Call, Callee, Callee.Entry->Operands, Index, Words)
               ? Builder.intern(Opcode, Types.getType(Ty), Words)
               : 0;
  }

  const auto *SpecId = Call.arg_size() == 2
                           ? dyn_cast<ConstantInt>(Call.getArgOperand(0))
                           : nullptr;
  std::optional<uint64_t> Bits = SpecId && !Ty->isVectorTy()
                                     ? getScalarBits(*Call.getArgOperand(1))
                                     : std::nullopt;
  if (!Bits || !(Ty->isIntegerTy() || Ty->isFloatingPointTy()))
    return reportCallError(Callee, "needs a constant id and a constant scalar "
                                   "default value");
  return Owner.getSpecConstant(Ty, Lo_32(SpecId->getLimitedValue()), *Bits);
}

FunctionWriter::TypedId
FunctionWriter::writeInstructionCall(const CallInst &Call,
                                     const FriendlyCallee &Callee) {
  const GrammarEntry &Entry = *Callee.Entry;
  bool IsExtInst = Callee.What == Category::OpenCLStd;
  spv::Op Opcode =
      IsExtInst ? spv::OpExtInst : static_cast<spv::Op>(Entry.Value);
  Type *StoredType = Call.arg_empty() ? nullptr : Call.getParamStructRetType(0);
  Type *Ty = StoredType ? StoredType : Call.getType();

  WordList Words;
  if (IsExtInst)
    Words = {Owner.getOpenCLStdSet(), Entry.Value};
  unsigned FirstIndex = StoredType ? 1 : 0, Index = FirstIndex;
  if (!encodeArguments(Call, Callee, Entry.Operands, Index, Words))
    return {0, ByteType};
  if (Index != Call.arg_size())
    return {reportCallError(Callee, "has too many operands"), ByteType};
  if (!IsExtInst && Entry.HasResult == Ty->isVoidTy())
    return {reportCallError(Callee, Entry.HasResult ? "must return a value"
                                                    : "must return void"),
            ByteType};

  Owner.CallOffsets.emplace_back(Builder.getWords(Code).size(), &Call);
  if (!IsExtInst && !Entry.HasResult) {
    emit(Opcode, Words);
    return {};
  }
  if (Ty->isIntOrIntVectorTy() && !Ty->isIntOrIntVectorTy(1) &&
      Callee.hasBooleanResult())
    return {convertBooleanToNumber(
        emitValue(Opcode, CmpInst::makeCmpResultType(Ty), Words), Ty,
        /*IsSigned=*/Ty->isVectorTy())};

  // A cast between storage classes keeps the pointee.
  bool KeepsPointee = Ty->isPointerTy() && Opcode != spv::OpLoad &&
                      Index != FirstIndex &&
                      Call.getArgOperand(FirstIndex)->getType()->isPointerTy();
  TypedId Result =
      KeepsPointee
          ? emitValue(Opcode, Ty,
                      getValue(Call.getArgOperand(FirstIndex)).Pointee, Words)
          : emitStoredValue(Opcode, Ty, Words);
  if (Callee.Name.Fields.IsSaturating && !IsExtInst)
    Builder.decorate(Result.Value, spv::DecorationSaturatedConversion);
  if (Rounding Mode = Callee.Name.Fields.Mode;
      Mode != Rounding::Default && !IsExtInst)
    Builder.decorate(Result.Value, spv::DecorationFPRoundingMode,
                     std::to_underlying(Mode));
  if (StoredType)
    emit(spv::OpStore, {getOperand(Call.getArgOperand(0), Ty), Result.Value});
  return Result;
}

/// A call with an index reads one of three lanes, and one without reads the
/// whole variable.
Id FunctionWriter::writeBuiltInCall(const CallInst &Call,
                                    const FriendlyCallee &Callee) {
  constexpr unsigned DimensionCount = 3;
  Type *Ty = Call.getType();
  bool HasIndex = !Call.arg_empty();
  if (Call.arg_size() > 1 || !Ty->isIntOrIntVectorTy() ||
      (HasIndex &&
       (Ty->isVectorTy() || !Call.getArgOperand(0)->getType()->isIntegerTy())))
    return reportCallError(Callee,
                           "must return integers, and take at most an index");

  Type *VariableType = HasIndex ? FixedVectorType::get(Ty, DimensionCount) : Ty;
  Id Variable = Owner.getBuiltInVariable(*Callee.Entry, VariableType);
  Summary.BuiltInVariables.insert(Variable);
  ReusableValue &Load = ReusableValues[{Variable, nullptr}];
  if (!isReusable(Load))
    Load = {emitValue(spv::OpLoad, VariableType, Variable), CurrentBlock};
  Id Whole = Load.Value;
  if (!HasIndex)
    return Whole;

  const auto *Literal = dyn_cast<ConstantInt>(Call.getArgOperand(0));
  if (Literal && Literal->getValue().ult(DimensionCount))
    return emitValue(spv::OpCompositeExtract, Ty,
                     {Whole, Lo_32(Literal->getZExtValue())});
  return emitValue(spv::OpVectorExtractDynamic, Ty,
                   {Whole, getId(Call.getArgOperand(0))});
}

Id FunctionWriter::writeSampler(const CallInst &Call) {
  const auto *Literal = Call.arg_size() == 1
                            ? dyn_cast<ConstantInt>(Call.getArgOperand(0))
                            : nullptr;
  if (!Literal || !Call.getType()->isTargetExtTy())
    return Builder.reportError("a sampler's initializer must be a constant");
  SamplerFields Fields = decodeSampler(Literal->getLimitedValue());
  if (Fields.AddressingMode > spv::SamplerAddressingModeRepeatMirrored)
    return Builder.reportError("a sampler has an invalid addressing mode");
  return Builder.intern(
      spv::OpConstantSampler, Types.getType(Call.getType()),
      {Fields.AddressingMode, Fields.IsNormalized, Fields.FilterMode});
}

FunctionWriter::TypedId FunctionWriter::writeCall(const CallInst &Call) {
  const Function *Target = Call.getCalledFunction();
  assert(Target && "ocl-legalize rejects indirect calls");
  if (const auto *Copy = dyn_cast<MemCpyInst>(&Call)) {
    writeMemoryCopy(*Copy);
    return {};
  }
  if (Target->isIntrinsic()) {
    assert(isa<DbgInfoIntrinsic>(Call) && "ocl-legalize expands intrinsics");
    return {};
  }

  const FriendlyCallee *Callee = Owner.Callees.getCallee(*Target);
  if (!Callee)
    return writeFunctionCall(Call);
  switch (Callee->What) {
  case Category::Instruction:
  case Category::OpenCLStd:
    if (Callee->isConstant())
      return {writeConstantCall(Call, *Callee),
              Call.getType()->isPointerTy() ? ByteType : nullptr};
    return writeInstructionCall(Call, *Callee);
  case Category::BuiltInVariable:
    return {writeBuiltInCall(Call, *Callee), ByteType};
  case Category::SamplerInitializer:
    return {writeSampler(Call), ByteType};
  case Category::Unknown:
    return {Builder.reportError("unknown SPIR-V instruction '" +
                                FriendlyPrefix + Callee->Name.Instruction +
                                "'"),
            ByteType};
  }
  llvm_unreachable("all categories are handled");
}
