//===- FriendlyCall.cpp - The instruction that a friendly call names ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/FriendlyCall.h"
#include "target/Module.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include <spirv/unified1/OpenCL.std.h>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

using Category = FriendlyCallee::Category;

static const GrammarEntry *findCallableInstruction(StringRef Name) {
  const GrammarEntry *Entry = getCoreInstructions().findName(Name);
  if (!Entry || Entry->Class == InstructionClass::Structure ||
      Entry->Class == InstructionClass::Type || Entry->Value == spv::OpVariable)
    return nullptr;
  // Later versions of SPIR-V have only the equivalents of these two.
  if (Entry->Value == spv::OpLessOrGreater)
    return findInstruction(spv::OpFOrdNotEqual);
  if (Entry->Value == spv::OpAtomicCompareExchangeWeak)
    return findInstruction(spv::OpAtomicCompareExchange);
  return Entry;
}

static FriendlyCallee resolveCallee(const Function &F,
                                    const FriendlyName &Name) {
  FriendlyCallee Callee{.Name = Name};
  StringRef Instruction = Name.Instruction;
  if (Instruction.consume_front("ocl_")) {
    Callee.What = Category::OpenCLStd;
    Callee.Entry = getOpenCLStdInstructions().findName(Instruction);
  } else if (Instruction.consume_front("BuiltIn")) {
    Callee.What = Category::BuiltInVariable;
    Callee.Entry = getEnumerants(OperandKind::BuiltIn).findName(Instruction);
  } else {
    Callee.What = Category::Instruction;
    Callee.Entry = findCallableInstruction(Instruction.split('_').first);
  }
  if (!Callee.Entry)
    Callee.What = Category::Unknown;

  if (any_of(F.getFunctionType()->params(),
             [](Type *Ty) { return Ty->isPointerTy(); }))
    if (std::optional<Signature> Sig = parseParameters(
            Symbol(F.getName().split('.').first).MangledParameters,
            ManglingScheme::SPIRV);
        Sig && Sig->Parameters.size() == F.arg_size())
      Callee.Sig = std::move(*Sig);
  return Callee;
}

const FriendlyCallee *FriendlyCalleeCache::getCallee(const Function &F) {
  auto [Entry, IsNew] = Callees.try_emplace(&F);
  if (!IsNew || !F.isDeclaration())
    return Entry->second;
  if (std::optional<FriendlyName> Name = parseFriendlySymbol(F.getName()))
    Entry->second = &Storage.emplace_back(resolveCallee(F, *Name));
  else if (F.getName() == SamplerInitializer)
    Entry->second = &Storage.emplace_back(
        FriendlyCallee{.What = Category::SamplerInitializer});
  return Entry->second;
}

static Type *getOpenCLStdPointee(Word Number, const CallInst &Call) {
  LLVMContext &Context = Call.getContext();
  switch (Number) {
  case OpenCLLIB::Fract:
  case OpenCLLIB::Modf:
  case OpenCLLIB::Sincos:
    return Call.getType();
  case OpenCLLIB::Frexp:
  case OpenCLLIB::Lgamma_r:
  case OpenCLLIB::Remquo:
    return Call.getType()->getWithNewType(Type::getInt32Ty(Context));
  case OpenCLLIB::Vloadn:
    return Call.getType()->getScalarType();
  case OpenCLLIB::Vstoren:
    return Call.getArgOperand(0)->getType()->getScalarType();
  case OpenCLLIB::Printf:
    return Type::getInt8Ty(Context);
  default:
    return Number >= OpenCLLIB::Vload_half &&
                   Number <= OpenCLLIB::Vstorea_halfn_r
               ? Type::getHalfTy(Context)
               : nullptr;
  }
}

static Type *getNDRangeType(const Module &M) {
  LLVMContext &Context = M.getContext();
  if (auto *Named = StructType::getTypeByName(Context, "struct.ndrange_t");
      Named && !Named->isOpaque())
    return Named;
  Type *Sizes =
      ArrayType::get(Type::getIntNTy(Context, getSizeTypeBitWidth(M)), 3);
  return StructType::get(Type::getInt32Ty(Context), Sizes, Sizes, Sizes);
}

static Type *getEnqueuePointee(const CallInst &Call, unsigned Index) {
  constexpr unsigned RangeIndex = 2, ParameterIndex = 7,
                     FirstLocalSizeIndex = 10;
  const Module &M = *Call.getModule();
  if (Index == RangeIndex)
    return getNDRangeType(M);
  if (Index < ParameterIndex)
    return toLLVMType(Kind::DeviceEvent, M.getContext());
  return Type::getIntNTy(M.getContext(), Index >= FirstLocalSizeIndex
                                             ? getSizeTypeBitWidth(M)
                                             : 8);
}

static Type *getInstructionPointee(const GrammarEntry &Entry,
                                   const CallInst &Call, unsigned Index) {
  LLVMContext &Context = Call.getContext();
  Type *LastType = Call.getArgOperand(Call.arg_size() - 1)->getType();
  switch (Entry.Value) {
  case spv::OpAtomicFlagTestAndSet:
  case spv::OpAtomicFlagClear:
    return Type::getInt32Ty(Context);
  case spv::OpAtomicStore:
    return LastType;
  case spv::OpLoad:
    return Call.getType();
  case spv::OpStore:
    return Index == 0 && Call.arg_size() > 1 ? Call.getArgOperand(1)->getType()
                                             : Type::getInt8Ty(Context);
  case spv::OpSubgroupBlockReadINTEL:
    return Call.getType()->getScalarType();
  case spv::OpSubgroupBlockWriteINTEL:
    return LastType->getScalarType();
  case spv::OpGroupWaitEvents:
    return toLLVMType(Kind::Event, Context);
  case spv::OpEnqueueMarker:
    return toLLVMType(Kind::DeviceEvent, Context);
  case spv::OpEnqueueKernel:
    return getEnqueuePointee(Call, Index);
  case spv::OpGetKernelNDrangeSubGroupCount:
  case spv::OpGetKernelNDrangeMaxSubGroupSize:
    if (Index == 0)
      return getNDRangeType(*Call.getModule());
    [[fallthrough]];
  case spv::OpGetKernelWorkGroupSize:
  case spv::OpGetKernelPreferredWorkGroupSizeMultiple:
  case spv::OpGetKernelLocalSizeForSubgroupCount:
  case spv::OpGetKernelMaxNumSubgroups:
  case spv::OpPtrEqual:
  case spv::OpPtrNotEqual:
  case spv::OpSelect:
    return Type::getInt8Ty(Context);
  default:
    return Entry.Class == InstructionClass::Atomic ? Call.getType() : nullptr;
  }
}

Type *FriendlyCallee::getRequiredPointee(const CallInst &Call,
                                         unsigned Index) const {
  Type *Pointee = Call.getParamStructRetType(Index);
  if (!Pointee && What == Category::OpenCLStd)
    Pointee = getOpenCLStdPointee(Entry->Value, Call);
  else if (!Pointee && What == Category::Instruction)
    Pointee = getInstructionPointee(*Entry, Call, Index);
  if (Pointee && Pointee->isSized())
    return Pointee;

  // These instructions return the pointer, so its type is free.
  if (Call.getType()->isPointerTy() || Index >= Sig.Parameters.size())
    return nullptr;
  OCLType Declared = Sig.Parameters[Index];
  return Declared.isNumber()
             ? toLLVMType(Declared.getPointeeType(), Call.getContext())
             : Type::getInt8Ty(Call.getContext());
}

static bool isLogicalGroupOperation(Word Opcode) {
  return (Opcode >= spv::OpGroupNonUniformLogicalAnd &&
          Opcode <= spv::OpGroupNonUniformLogicalXor) ||
         (Opcode >= spv::OpGroupLogicalAndKHR &&
          Opcode <= spv::OpGroupLogicalXorKHR);
}

bool FriendlyCallee::hasBooleanResult() const {
  if (What != Category::Instruction)
    return false;
  switch (Word Opcode = Entry->Value) {
  case spv::OpAtomicFlagTestAndSet:
  case spv::OpGroupAll:
  case spv::OpGroupAny:
  case spv::OpGroupNonUniformElect:
  case spv::OpGroupNonUniformAll:
  case spv::OpGroupNonUniformAny:
  case spv::OpGroupNonUniformAllEqual:
  case spv::OpGroupNonUniformInverseBallot:
  case spv::OpGroupNonUniformBallotBitExtract:
  case spv::OpIsValidEvent:
  case spv::OpIsValidReserveId:
    return true;
  default:
    return isLogicalGroupOperation(Opcode) ||
           (Opcode >= spv::OpAny && Opcode <= spv::OpFUnordGreaterThanEqual &&
            Opcode != spv::OpSelect);
  }
}

bool FriendlyCallee::isBooleanOperand(unsigned Index) const {
  if (What != Category::Instruction)
    return false;
  switch (Word Opcode = Entry->Value) {
  case spv::OpAny:
  case spv::OpAll:
  case spv::OpSelect:
    return Index == 0;
  case spv::OpGroupAll:
  case spv::OpGroupAny:
  case spv::OpGroupNonUniformAll:
  case spv::OpGroupNonUniformAny:
  case spv::OpGroupNonUniformBallot:
    return Index == 1;
  default:
    return isLogicalGroupOperation(Opcode)
               ? Index == 2
               : Opcode >= spv::OpLogicalEqual && Opcode <= spv::OpLogicalNot;
  }
}
