//===- Calls.cpp - Reads calls, and instructions that become calls --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction that LLVM lacks becomes a friendly call, with its operands in
// the order of the grammar. builtins.def supplies the postfixes of the name.
//
//===----------------------------------------------------------------------===//

#include "match/Table.h"
#include "parse/Friendly.h"
#include "spirv/reader/ModuleReader.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

static CallInst *createCall(IRBuilderBase &B, Function &Callee,
                            ArrayRef<Value *> Arguments) {
  CallInst *Call = B.CreateCall(&Callee, Arguments);
  Call->setCallingConv(Callee.getCallingConv());
  return Call;
}

Value *ModuleReader::readFunctionCall(const DecodedInst &I) {
  auto *Callee = dyn_cast<Function>(I.Values[0]);
  ArrayRef<Value *> Arguments = ArrayRef(I.Values).drop_front();
  if (!Callee || Callee->getCallingConv() == CallingConv::SPIR_KERNEL)
    return fail("the callee is not a function, or is an entry point");
  if (!equal(Callee->getFunctionType()->params(),
             map_range(Arguments, [](Value *V) { return V->getType(); })))
    return fail("the arguments do not match the function's type");

  CallInst *Call = createCall(B, *Callee, Arguments);
  Call->setAttributes(Callee->getAttributes().removeFnAttributes(Context));
  return Call;
}

/// If \p IsVariadic, only the first argument is a parameter.
CallInst *ModuleReader::emitCall(StringRef Symbol, Type *ResultType,
                                 ArrayRef<Value *> Arguments, bool IsPure,
                                 bool IsVariadic) {
  SmallVector<Type *, 8> Types;
  for (Value *Argument : IsVariadic ? Arguments.take_front() : Arguments)
    Types.push_back(Argument->getType());
  auto *Ty = FunctionType::get(ResultType, Types, IsVariadic);

  // If the name is taken, LLVM adds a numeric suffix, which consumers ignore.
  Function *&Callee = Callees[Symbol][Ty];
  if (!Callee) {
    Callee = Function::Create(Ty, GlobalValue::ExternalLinkage, Symbol, *M);
    Callee->setCallingConv(CallingConv::SPIR_FUNC);
    AttrBuilder Attributes(Context);
    Attributes.addAttribute(Attribute::NoUnwind);
    if (IsPure)
      Attributes.addMemoryAttr(MemoryEffects::none())
          .addAttribute(Attribute::WillReturn);
    else if (!Symbol.contains("__spirv_ocl_"))
      Attributes.addAttribute(Attribute::Convergent);
    Callee->addFnAttrs(Attributes);
  }
  return createCall(B, *Callee, Arguments);
}

/// The friendly call has the rank in its name, and an sret parameter.
Value *ModuleReader::readNDRange(const DecodedInst &I) {
  Type *Sizes = I.Values[0]->getType();
  uint64_t Rank = Sizes->isArrayTy() ? Sizes->getArrayNumElements() : 1;
  if (!I.Type->Ty->isStructTy() || !I.Type->Ty->isSized() || Rank > 3)
    return failOnTypes();

  AllocaInst *Result = createAlloca(I.Type->Ty);
  CallInst *Call =
      emitCall((FriendlyPrefix + "BuildNDRange_" + Twine(Rank) + "D__").str(),
               B.getVoidTy(), {Result, I.Values[0], I.Values[1], I.Values[2]},
               /*IsPure=*/false);
  Call->addParamAttr(0, Attribute::getWithStructRetType(Context, I.Type->Ty));
  return B.CreateLoad(I.Type->Ty, Result);
}

/// SPIR-V's integers have no sign, so the instruction's name decides.
static bool hasUnsignedOperands(StringRef Name) {
  return Name.starts_with("ocl_u_") || Name.starts_with("UConvert") ||
         Name.starts_with("UDot") || Name.contains("ConvertUTo") ||
         Name.ends_with("UMin") || Name.ends_with("UMax");
}

static OCLType withSign(OCLType Ty, bool IsUnsigned) {
  return Ty.isInteger()
             ? Ty.withBase(getIntegerKind(Ty.getScalarBitWidth(), !IsUnsigned))
             : Ty;
}

static OCLType getMangledType(const Definition &Operand) {
  OCLType Ty = fromLLVMType(Operand.Ty);
  if (!Ty.isPointer())
    return Ty;
  // Only a function has no pointee.
  if (!Operand.getPointeeType())
    return {};
  OCLType Pointee = fromLLVMType(Operand.getPointeeType());
  return !Pointee.isPointer() &&
                 (Pointee.isNumber() || Pointee.Base == Kind::Event ||
                  Pointee.Base == Kind::DeviceEvent)
             ? Pointee.getPointerType(Ty.AddrSpace)
             : Ty;
}

static std::string getNameTemplate(const DecodedInst &I, StringRef Name,
                                   OCLType Result) {
  if (I.Opcode == spv::OpGenericCastToPtrExplicit)
    return (Name + (Result.AddrSpace == GlobalSpace  ? "_ToGlobal"
                    : Result.AddrSpace == LocalSpace ? "_ToLocal"
                                                     : "_ToPrivate"))
        .str();
  if (!Result.isNumber() || Result.isPointer())
    return Name.str();
  if (I.Opcode >= spv::OpConvertFToU && I.Opcode <= spv::OpSatConvertUToS)
    return (Name + "_R{type}{sat}{r}").str();
  bool HasTypePostfix =
      any_of(findBuiltinsByInstruction(Name), [](const Builtin *Entry) {
        return Entry->Instruction.contains("_R{type}");
      });
  return (Name + (HasTypePostfix ? "_R{type}" : "")).str();
}

/// Mangles the name, which is slow enough to do once for each overload.
CallInst *ModuleReader::emitFriendlyCall(const DecodedInst &I, StringRef Name,
                                         Type *ResultType,
                                         ArrayRef<Value *> Arguments) {
  Signature Sig;
  bool IsUnsigned = hasUnsignedOperands(Name);
  for (auto [Kind, Value] : I.Operands) {
    Sig.Parameters.push_back(
        isIdOperand(Kind) ? withSign(getMangledType(*getDefinition(Value)),
                                     IsUnsigned && Kind == OperandKind::IdRef)
                          : ocllower::Kind::Int);
  }
  Sig.IsVariadic = Name == "ocl_printf";
  if (Sig.IsVariadic)
    Sig.Parameters.truncate(1);

  NameFields Fields{.Type =
                        withSign(fromLLVMType(ResultType),
                                 Name.ends_with("ToU") || Name == "UConvert" ||
                                     Name.starts_with("UDot"))};
  if (I.Result) {
    Fields.IsSaturating =
        I.Result->findDecoration(spv::DecorationSaturatedConversion)
            .has_value();
    // Producers also put it on a conversion between integers, which is exact.
    if (auto Mode = I.Result->findDecoration(spv::DecorationFPRoundingMode);
        Mode && (I.Opcode < spv::OpUConvert || I.Opcode == spv::OpFConvert))
      Fields.Mode = static_cast<Rounding>(Mode->front());
  }

  // A struct or a function has no mangling that all consumers know.
  std::string Template = getNameTemplate(I, Name, Fields.Type);
  if (any_of(Sig.Parameters,
             [](OCLType Ty) { return Ty.Base == Kind::Unknown; }))
    Template += "__";
  SmallString<128> Symbol;
  appendFriendlySymbol(Symbol, Template, Fields, Sig);

  bool IsArithmetic =
      I.Opcode == spv::OpExtInst ||
      (I.Opcode >= spv::OpConvertFToU && I.Opcode <= spv::OpBitCount);
  bool IsPure = IsArithmetic && none_of(Arguments, [](const Value *V) {
                  return V->getType()->isPointerTy();
                });
  return emitCall(Symbol, ResultType, Arguments, IsPure, Sig.IsVariadic);
}

Value *ModuleReader::readFriendlyCall(const DecodedInst &I, StringRef Name) {
  Type *ResultType = I.Type ? I.Type->Ty : B.getVoidTy();
  if (!ResultType->isVoidTy() && !ResultType->isSized())
    return fail("the result type has no size");

  SmallVector<Value *, 8> Arguments;
  SmallVector<const void *, 16> Overload{I.Entry, ResultType};
  const auto *NextValue = I.Values.begin();
  for (auto [Kind, Value] : I.Operands) {
    if (Kind == OperandKind::LiteralString)
      return fail("the instruction is not supported in OpenCL");
    bool IsId = isIdOperand(Kind);
    Arguments.push_back(IsId ? *NextValue++ : B.getInt32(Value));
    Overload.push_back(Arguments.back()->getType());
    if (Arguments.back()->getType()->isPointerTy())
      Overload.push_back(getDefinition(Value)->getPointeeType());
  }
  // A decoration can be part of the name.
  if (I.Result && !I.Result->Decorations.empty())
    return emitFriendlyCall(I, Name, ResultType, Arguments);

  if (Function *Callee = CalleesByOverload.lookup(Overload))
    return createCall(B, *Callee, Arguments);
  CallInst *Call = emitFriendlyCall(I, Name, ResultType, Arguments);
  CalleesByOverload[ArrayRef(Overload).copy(OverloadArena)] =
      Call->getCalledFunction();
  return Call;
}

bool ModuleReader::readDebugInstruction(const DecodedInst &I) {
  if (!define(I, Category::DebugInfo))
    return false;
  Id Result = Current.Operands[1];
  if (!Body.F) {
    Debug.addDeclaration(Result);
    return true;
  }
  Debug.readBodyInstruction(Result, B.GetInsertBlock());
  B.SetCurrentDebugLocation(Debug.getLocation());
  return true;
}

bool ModuleReader::readExtendedInstruction(DecodedInst &I) {
  const Definition *Set = getDefinition(I.Words[0], Category::InstructionSet);
  if (!Set)
    return false;
  if (Set->Name == DebugInfoSetName)
    return readDebugInstruction(I);
  if (Set->Name.starts_with("NonSemantic.") ||
      is_contained<StringRef>({"DebugInfo", "SPIRV.debug"}, Set->Name))
    return define(I, Category::Ignored);
  if (Set->Name != OpenCLStdSetName)
    return fail("the instruction set '" + Set->Name + "' is not supported");

  I.Entry = getOpenCLStdInstructions().findValue(I.Words[1]);
  if (!I.Entry)
    return fail("OpenCL.std has no instruction " + Twine(I.Words[1]));
  if (!B.GetInsertBlock())
    return fail("the instruction is not in a block");
  I.Words = I.Words.drop_front(2);
  if (!splitOperands(I) || !resolveOperands(I))
    return false;

  Value *Call =
      readFriendlyCall(I, SmallString<32>({"ocl_", I.Entry->getName()}));
  if (Call)
    decorateInstruction(I, *cast<Instruction>(Call));
  return defineValue(I, Call);
}
