//===- Reader.cpp - Reads SPIR-V into LLVM IR -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The id table, the decoding of instructions, and the first pass over the
// module.
//
//===----------------------------------------------------------------------===//

#include "spirv/reader/Reader.h"
#include "spirv/Linkage.h"
#include "spirv/reader/ModuleReader.h"
#include "support/Compat.h"
#include "support/Diagnostics.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Verifier.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

/// The number of IR operands that a module may expand to.
static uint64_t getBudget(const Binary &Input) {
  constexpr uint64_t Minimum = 1 << 20, PerWord = 64;
  return Minimum + PerWord * Input.getWords().size();
}

ModuleReader::ModuleReader(const Binary &Input, StringRef Name,
                           LLVMContext &Context, const ReadOptions &Options)
    : Input(Input), Options(Options), Context(Context),
      M(std::make_unique<Module>(Name, Context)), B(Context), Debug(*this, *M),
      Budget(getBudget(Input)), DefinitionIndices(Input.getIdBound()) {}

ModuleReader::Failure ModuleReader::fail(const Twine &Message) {
  if (ErrorMessage.empty())
    ErrorMessage =
        Current.Operands.data()
            ? (describeLocation(Input.getOffset(Current), Current.Opcode) +
               ": " + Message)
                  .str()
            : ("word " + Twine(Binary::HeaderWordCount) + ": " + Message).str();
  return {};
}

bool ModuleReader::consumeBudget(uint64_t Amount) {
  if (Amount > Budget)
    return fail("the module expands to more than " + Twine(getBudget(Input)) +
                " operands, the limit for its size");
  Budget -= Amount;
  return true;
}

Definition *ModuleReader::createDefinition(Id Target) {
  if (Target == 0 || Target >= DefinitionIndices.size())
    return fail("the id " + Twine(Target) + " is outside the id bound");
  Definitions.push_back(new (DefinitionArena.Allocate()) Definition);
  DefinitionIndices[Target] = Definitions.size() - 1;
  return Definitions.back();
}

Definition *ModuleReader::getDefinition(Id Target, Category Expected) {
  Definition *Result = getDefinition(Target);
  if (!Result || Result->What == Expected)
    return Result;
  return fail("the id " + Twine(Target) +
              (Result->What == Category::Undefined ? " is not defined"
               : Expected == Category::Type        ? " is not a type"
               : Expected == Category::Value       ? " is not a value"
                                                   : " is of the wrong kind"));
}

bool ModuleReader::splitOperands(DecodedInst &I, const OperandContext &Extra) {
  ArrayRef<Word> Rest = I.Words;
  I.Operands.clear();
  if (!decodeOperands(
          I.Entry->Operands, Rest,
          [&](OperandKind Kind, ArrayRef<Word> Words) {
            I.Operands.push_back({Kind, Words[0]});
          },
          Extra))
    return fail("an operand is missing or has an unknown value");
  return Rest.empty() || fail("there are too many operands");
}

bool ModuleReader::decode(Inst Source, DecodedInst &I) {
  Current = Source;
  I.Opcode = Source.Opcode;
  I.Entry = findInstruction(Source.Opcode);
  if (!I.Entry)
    return fail("the instruction is unknown");

  I.Words = Source.Operands;
  I.Type = I.Result = nullptr;
  I.Values.clear();
  size_t ResultWordCount = I.Entry->HasResultType + I.Entry->HasResult;
  if (I.Words.size() < ResultWordCount)
    return fail("the result is missing");
  if (I.Entry->HasResultType)
    I.Type = getDefinition(I.Words[0], Category::Type);
  if (I.Entry->HasResult)
    I.Result = getDefinition(I.Words[ResultWordCount - 1]);
  I.Words = I.Words.drop_front(ResultWordCount);
  if (I.Type && I.Type->Ty->isFunctionTy())
    return fail("the result type is a function type");
  // The operands of OpSwitch depend on the type of the selector.
  return ErrorMessage.empty() &&
         (I.Opcode == spv::OpSwitch || splitOperands(I));
}

bool ModuleReader::define(const DecodedInst &I, Category What) {
  if (I.Result->What != Category::Undefined)
    return fail("the result id is already defined");
  I.Result->What = What;
  I.Result->Source = Current;
  if (I.Type) {
    I.Result->Ty = I.Type->Ty;
    I.Result->Pointee = I.Type->Pointee;
  }
  return true;
}

bool ModuleReader::defineValue(const DecodedInst &I, Value *V) {
  if (!V)
    return false;
  if (V->getType() != I.Type->Ty && I.Opcode != spv::OpFunction)
    return fail("the result type does not match the operands");
  if (!define(I, Category::Value))
    return false;
  I.Result->V = V;
  return true;
}

Value *ModuleReader::getValue(Id Target) {
  const Definition *Source = getDefinition(Target);
  if (!Source)
    return nullptr;
  if (Source->What == Category::DeferredConstant && Body.F)
    return materializeConstant(*Source);
  if (Source->What != Category::Value &&
      !getDefinition(Target, Category::Value))
    return nullptr;

  Value *V = Source->V;
  const Function *Owner = Body.F;
  if (const auto *I = dyn_cast<Instruction>(V))
    Owner = I->getFunction();
  else if (const auto *Parameter = dyn_cast<Argument>(V))
    Owner = Parameter->getParent();
  if (Owner != Body.F)
    return fail("the id " + Twine(Target) + " belongs to another function");
  if (V->getType()->isVoidTy())
    return fail("the id " + Twine(Target) + " has the type void");
  return V;
}

bool ModuleReader::resolveOperands(DecodedInst &I) {
  for (auto [Kind, Value] : I.Operands)
    if (isIdOperand(Kind) && !I.Values.emplace_back(getValue(Value)))
      return false;
  return true;
}

bool ModuleReader::readMemoryModel(const DecodedInst &I) {
  bool Is32Bit = I.Words[0] == spv::AddressingModelPhysical32;
  if ((!Is32Bit && I.Words[0] != spv::AddressingModelPhysical64) ||
      I.Words[1] != spv::MemoryModelOpenCL)
    return fail("the module is not for OpenCL, which needs the memory model "
                "OpenCL and the addressing model Physical32 or Physical64");
  if (std::exchange(HasMemoryModel, true))
    return fail("the module already has a memory model");

  M->setTargetTriple(toTripleArgument(
      Triple(Is32Bit ? "spir-unknown-unknown" : "spir64-unknown-unknown")));
  M->setDataLayout((Twine(Is32Bit ? "e-p:32:32" : "e") +
                    "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-"
                    "v256:256-v512:512-v1024:1024-G1")
                       .str());
  M->getOrInsertNamedMetadata("spirv.MemoryModel")
      ->addOperand(buildIntegerNode(I.Words));
  return true;
}

bool ModuleReader::readModuleInstruction(DecodedInst &I) {
  switch (I.Opcode) {
  // The writer computes the capabilities and the extensions again.
  case spv::OpCapability:
  case spv::OpExtension:
  case spv::OpSourceContinued:
  case spv::OpSourceExtension:
  case spv::OpModuleProcessed:
  case spv::OpMemberName:
  case spv::OpMemberDecorate:
  case spv::OpMemberDecorateString:
  case spv::OpGroupMemberDecorate:
  case spv::OpLine:
  case spv::OpNoLine:
  case spv::OpNop:
    return true;
  case spv::OpMemoryModel:
    return readMemoryModel(I);
  case spv::OpExtInstImport:
    I.Result->Name = decodeString(I.Words);
    return define(I, Category::InstructionSet);
  case spv::OpExtInst:
    return readExtendedInstruction(I);
  case spv::OpEntryPoint:
    return readEntryPoint(I);
  case spv::OpExecutionMode:
  case spv::OpExecutionModeId:
    ExecutionModes.push_back(Current);
    return true;
  case spv::OpSource:
    M->getOrInsertNamedMetadata("spirv.Source")
        ->addOperand(buildIntegerNode(I.Words.take_front(2)));
    if (I.Words[0] == spv::SourceLanguageOpenCL_C)
      M->getOrInsertNamedMetadata("opencl.ocl.version")
          ->addOperand(buildIntegerNode(
              {I.Words[1] / 100'000, I.Words[1] / 1000 % 100}));
    return true;
  case spv::OpString: {
    StringRef Text = decodeString(I.Words);
    for (auto [Linkage, Prefix] : RecordedLinkages)
      if (Text.starts_with(Prefix))
        Linkages.try_emplace(Text.drop_front(Prefix.size()), Linkage);
    if (Text.starts_with("kernel_arg_type")) {
      size_t End = Text.find('.', Text.find('.') + 1);
      ArgumentLists[Text.take_front(End)] = Text.substr(End).substr(1);
    }
    return define(I, Category::String);
  }
  case spv::OpName:
    if (Definition *Target = getDefinition(I.Words[0]);
        Target && Target->What != Category::InstructionSet)
      Target->Name = decodeString(I.Words.drop_front());
    return true;
  case spv::OpDecorate:
  case spv::OpDecorateId:
  case spv::OpDecorateString:
    if (Definition *Target = getDefinition(I.Words[0]))
      Target->Decorations.push_back(I.Words.drop_front());
    return true;
  case spv::OpDecorationGroup:
    return define(I, Category::DecorationGroup);
  case spv::OpGroupDecorate:
    return readGroupDecoration(I);
  default:
    break;
  }

  if (!HasMemoryModel)
    return fail("OpMemoryModel must come first");
  if (I.Opcode == spv::OpVariable)
    return readGlobalVariable(I);
  if (I.Opcode == spv::OpFunction)
    return declareFunction(I);
  if (I.Entry->Class == InstructionClass::Type)
    return readType(I);
  if (I.Entry->Class == InstructionClass::Constant || I.Opcode == spv::OpUndef)
    return readConstant(I);
  return fail("the instruction is not allowed outside a function");
}

bool ModuleReader::readDeclarations() {
  DecodedInst I;
  bool IsInFunction = false;
  for (Binary::Iterator It = Input.begin(); It != Input.end(); ++It) {
    Inst Source = Current = *It;
    HasLines |= Source.Opcode == spv::OpLine;
    if (!IsInFunction) {
      if (!decode(Source, I) || !readModuleInstruction(I))
        return false;
      IsInFunction = Source.Opcode == spv::OpFunction;
    } else if (Source.Opcode == spv::OpFunctionEnd) {
      IsInFunction = false;
    } else if (Functions.back().Body) {
      continue;
    } else if (Source.Opcode == spv::OpLabel) {
      Functions.back().Body = It;
    } else if (Source.Opcode == spv::OpFunctionParameter) {
      if (!decode(Source, I) || !declareParameter(I))
        return false;
    } else if (!is_contained({spv::OpLine, spv::OpNoLine, spv::OpExtInst},
                             Source.Opcode)) {
      return fail("expected OpFunctionParameter or OpLabel");
    }
    if (!ErrorMessage.empty())
      return false;
  }
  if (IsInFunction)
    return fail("the module ends within a function");
  if (!HasMemoryModel)
    return fail("the module has no OpMemoryModel");

  for (Inst Mode : ExecutionModes)
    if (!decode(Mode, I) || !readExecutionMode(I))
      return false;
  Debug.readDeclarations();
  return true;
}

/// The verifier checks dominance, and the other rules that span instructions.
bool ModuleReader::verify() {
  if (bool HasBrokenDebugInfo = false;
      !verifyModule(*M, /*OS=*/nullptr, &HasBrokenDebugInfo)) {
    if (HasBrokenDebugInfo)
      StripDebugInfo(*M);
    return true;
  }

  std::string Message;
  raw_string_ostream OS(Message);
  for (const FunctionInfo &Info : Functions) {
    const auto *F = cast_or_null<Function>(Info.Result->V);
    if (F && !F->isDeclaration() && verifyFunction(*F, &OS)) {
      Current = Info.Result->Source;
      break;
    }
  }
  if (Message.empty())
    verifyModule(*M, &OS);
  return fail("invalid definition: " + StringRef(Message).split('\n').first);
}

Expected<std::unique_ptr<Module>> ModuleReader::run() {
  bool IsValid = readDeclarations() && readBodies() && mergeDuplicateSymbols();
  Debug.finalize();
  if (!IsValid || !ErrorMessage.empty() || !verify()) {
    assert(!ErrorMessage.empty() && "a failure has no message");
    return makeError(ErrorMessage);
  }
  allowContraction();
  cloneSharedEntryPoints();
  if (!ErrorMessage.empty())
    return makeError(ErrorMessage);
  return std::move(M);
}

Expected<std::unique_ptr<Module>>
spirv::readModule(const Binary &Input, StringRef Name, LLVMContext &Context,
                  const ReadOptions &Options) {
  return ModuleReader(Input, Name, Context, Options).run();
}

Expected<std::unique_ptr<Module>>
ocllower::readSPIRV(MemoryBufferRef Buffer, LLVMContext &Context,
                    const ReadOptions &Options) {
  Expected<Binary> Input = Binary::parse(Buffer.getBuffer());
  if (!Input)
    return Input.takeError();
  return readModule(*Input, Buffer.getBufferIdentifier(), Context, Options);
}

Expected<std::unique_ptr<Module>> ocllower::readSPIRV(MemoryBufferRef Buffer,
                                                      LLVMContext &Context) {
  return readSPIRV(Buffer, Context, {});
}
