//===- Generator.cpp - Generates valid IR with malformed builtin calls ----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Instantiates builtin table entries with types drawn from the fuzzer input,
// then mutates callee names, function types and operands. The module always
// passes the verifier, so a verifier failure after a pass is a bug in that
// pass.
//
//===----------------------------------------------------------------------===//

#include "Generator.h"
#include "match/Overload.h"
#include "parse/Friendly.h"
#include "support/Compat.h"
#include "target/Module.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::fuzz;

static Function *defineKernel(Module &M, StringRef Name,
                              ArrayRef<Type *> Parameters) {
  LLVMContext &Context = M.getContext();
  Function *F = Function::Create(
      FunctionType::get(Type::getVoidTy(Context), Parameters, false),
      GlobalValue::ExternalLinkage, Name, M);
  F->setCallingConv(CallingConv::SPIR_KERNEL);
  ReturnInst::Create(Context, BasicBlock::Create(Context, "", F));
  return F;
}

Generator::Generator(Module &M, DataProvider &Provider)
    : M(M), Context(M.getContext()), Provider(Provider), B(Context) {
  Triple TT(Provider.pickValue({"spir64", "spir", "spirv64", "spirv32v1.2"}));
  M.setTargetTriple(toTripleArgument(TT));
  M.setDataLayout(TT.isArch32Bit() ? "e-p:32:32-i64:64-G1" : "e-i64:64-G1");
  Metadata *Major =
      ConstantAsMetadata::get(B.getInt32(1 + Provider.consumeIndex(3)));
  M.getOrInsertNamedMetadata("opencl.ocl.version")
      ->addOperand(MDNode::get(Context, Major));

  Kernel = defineKernel(M, "kernel", B.getPtrTy(GlobalSpace));
  SmallVector<Type *> Parameters(1 + Provider.consumeIndex(2),
                                 B.getPtrTy(LocalSpace));
  Parameters[0] = B.getPtrTy(GenericSpace);
  Block = defineKernel(M, "block", Parameters);
}

void Generator::setInsertPointToEnd() {
  B.SetInsertPoint(&Kernel->back().back());
}

static OCLType generateNumericType(DataProvider &Provider) {
  Kind Base = static_cast<Kind>(Provider.pickSetBit(table::Numbers.Kinds));
  return {Base, Provider.pickValue({1U, 2U, 3U, 4U, 8U, 16U})};
}

static OCLType generateImageType(DataProvider &Provider, unsigned ShapeMask,
                                 unsigned AccessMask) {
  OCLType Image(Kind::Image);
  Image.Shape = static_cast<ImageShape>(Provider.pickSetBit(ShapeMask));
  Image.Mode = static_cast<Access>(Provider.pickSetBit(AccessMask));
  return Image;
}

Type *Generator::generateType() {
  switch (Provider.consumeIndex(7)) {
  case 0:
    return toLLVMType(generateNumericType(Provider), Context);
  case 1:
    return B.getIntNTy(Provider.pickValue({1, 8, 16, 32, 64, 2, 24, 65, 128}));
  case 2:
    return B.getPtrTy(Provider.pickValue({0, 1, 2, 3, 4, 5, 40, 255, 256}));
  case 3: {
    OCLType Object =
        generateImageType(Provider, table::AnyShape, table::AnyAccess);
    Object.Base = static_cast<Kind>(
        Provider.pickSetBit(bit(Kind::Unknown) - bit(Kind::Event)));
    return toLLVMType(Object, Context);
  }
  case 4: {
    auto *ElementType = Provider.pickValue<Type *>(
        {B.getInt1Ty(), B.getInt32Ty(), B.getIntNTy(7), B.getFloatTy(),
         B.getPtrTy(GlobalSpace)});
    return FixedVectorType::get(ElementType,
                                Provider.pickValue({1, 2, 3, 4, 5, 32, 258}));
  }
  case 5: {
    Type *Element = toLLVMType(generateNumericType(Provider), Context);
    return ArrayType::get(Element, Provider.consumeIndex(5));
  }
  default:
    return Provider.pickValue<Type *>(
        {B.getBFloatTy(), Type::getFP128Ty(Context), StructType::get(Context),
         StructType::get(B.getInt32Ty(), B.getInt64Ty()),
         ScalableVectorType::get(B.getInt32Ty(), 2),
         TargetExtType::get(Context, "spirv.Image"),
         TargetExtType::get(Context, "spirv.SampledImage"),
         TargetExtType::get(Context, "spirv.Pipe", {}, 9),
         TargetExtType::get(Context, "spirv.Other")});
  }
}

Value *Generator::generatePointer(Type *Ty) {
  Value *Object = Block;
  if (unsigned StorageKind = Provider.consumeIndex(3); StorageKind == 1) {
    Object = IRBuilder<>(&Kernel->front().front()).CreateAlloca(generateType());
  } else if (StorageKind == 2) {
    Constant *Text = ConstantDataArray::getString(Context, "%d");
    Object = new GlobalVariable(M, Text->getType(), /*isConstant=*/true,
                                GlobalValue::InternalLinkage, Text, "", nullptr,
                                GlobalValue::NotThreadLocal, ConstantSpace);
  }
  return B.CreatePointerBitCastOrAddrSpaceCast(Object, Ty);
}

Value *Generator::generateValue(Type *Ty) {
  switch (Provider.consumeIndex(8)) {
  case 1:
  case 2:
  case 3:
    if (Ty->isPointerTy())
      return generatePointer(Ty);
    if (Ty->isIntOrIntVectorTy()) {
      APInt Number(32, Provider.consumeIndex(Provider.pickValue({8, 1 << 16})));
      return ConstantInt::get(Ty,
                              Number.zextOrTrunc(Ty->getScalarSizeInBits()));
    }
    [[fallthrough]];
  case 4:
    if (!Ty->isTargetExtTy())
      return Constant::getNullValue(Ty);
    break;
  case 5:
    if (Ty->isIntOrIntVectorTy())
      return Constant::getAllOnesValue(Ty);
    break;
  case 6:
    return PoisonValue::get(Ty);
  case 7:
    for (Instruction &I :
         make_range(B.GetInsertBlock()->begin(), B.GetInsertPoint()))
      if (I.getType() == Ty)
        return &I;
    break;
  default:
    break;
  }
  return B.CreateLoad(Ty, Kernel->getArg(0));
}

void Generator::storeValue(Value *V) {
  if (!V->getType()->isVoidTy())
    B.CreateStore(V, Kernel->getArg(0));
}

CallInst *Generator::emitCall(Function &Callee,
                              ArrayRef<Value *> PreferredArgs) {
  SmallVector<Value *> Operands;
  for (auto [I, Ty] : enumerate(Callee.getFunctionType()->params())) {
    bool TypeMatches = I < PreferredArgs.size() && PreferredArgs[I] &&
                       PreferredArgs[I]->getType() == Ty;
    Operands.push_back(TypeMatches ? PreferredArgs[I] : generateValue(Ty));
  }
  while (Callee.isVarArg() && Provider.consumeBool(2))
    Operands.push_back(generateValue(generateType()));
  CallInst *Call = B.CreateCall(&Callee, Operands);
  Call->setCallingConv(Callee.getCallingConv());
  storeValue(Call);
  return Call;
}

static NameFields generateNameFields(DataProvider &Provider, OCLType T) {
  NameFields Fields;
  Fields.LaneCount = T.LaneCount;
  Fields.Type = generateNumericType(Provider).withLanes(T.LaneCount);
  Fields.IsSaturating = Provider.consumeBool(2);
  Fields.Mode = static_cast<Rounding>(4 - Provider.consumeIndex(5));
  return Fields;
}

static Overload generateOverload(DataProvider &Provider, const Builtin &Entry,
                                 Kind SizeKind) {
  Overload O;
  O.Entry = &Entry;
  O.SizeKind = SizeKind;
  O.T.Base = static_cast<Kind>(Provider.pickSetBit(Entry.Gentype.Kinds));
  O.T.LaneCount = Provider.pickSetBit(Entry.Gentype.Widths);
  O.Fields = generateNameFields(Provider, O.T);
  if (Entry.Result.Rule == TypeRule::Destination)
    O.Fields.Type.Base =
        static_cast<Kind>(Provider.pickSetBit(Entry.Result.KindMask));
  auto ResolvePattern = [&](const TypePattern &P) {
    if (P.Rule == TypeRule::Image)
      O.Image = generateImageType(Provider, P.ImageShapeMask, P.AccessMask);
    else if (P.Rule == TypeRule::ShuffleMask)
      O.MaskLaneCount = Provider.pickSetBit(Entry.Gentype.Widths);
    OCLType Ty = O.resolveType(P);
    if (P.AllowsScalar && Provider.consumeBool(2))
      Ty.LaneCount = 1;
    return P.IsPointer
               ? Ty.getPointerType(Provider.pickSetBit(P.AddressSpaceMask),
                                   P.Type.Qualifiers)
               : Ty;
  };
  for (const TypePattern &P : Entry.Operands) {
    if (P.IsOptional && Provider.consumeBool(2))
      break;
    O.Sig.Parameters.push_back(ResolvePattern(P));
  }
  O.Sig.IsVariadic = Entry.isVariadic();
  O.Result = ResolvePattern(Entry.Result);
  return O;
}

void Generator::emitBuiltinCall(const Builtin &Entry) {
  Overload O = generateOverload(Provider, Entry,
                                getIntegerKind(getSizeTypeBitWidth(M), false));
  SmallString<128> Name, MangledName;
  expandName(Name, Entry.Name, O.Fields);
  if (!Entry.isInternal() && !Entry.isVariadic())
    mangle(MangledName, Name, O.Sig, ManglingScheme::OpenCL);

  SmallVector<Type *> Parameters(O.hasStructResult(), B.getPtrTy());
  for (OCLType Parameter : O.Sig.Parameters)
    Parameters.push_back(toLLVMType(Parameter, Context));
  Type *Result =
      O.hasStructResult() ? B.getVoidTy() : toLLVMType(O.Result, Context);
  auto *Ty = FunctionType::get(Result, Parameters, O.Sig.IsVariadic);

  setInsertPointToEnd();
  CallInst *Call = emitCall(
      declareFunction(M, MangledName.empty() ? Name : MangledName, Ty), {});
  if (O.hasStructResult())
    Call->addParamAttr(
        0, Attribute::getWithStructRetType(Context, generateType()));
}

void Generator::emitVariableLoad() {
  const Builtin &Entry = Provider.pickValue(getAllBuiltins());
  Type *Ty = generateType();
  if (Ty->isTargetExtTy() || Ty->isScalableTy())
    return;
  Value *Address = new GlobalVariable(
      M, Ty, /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr,
      FriendlyPrefix + Entry.Instruction, nullptr, GlobalValue::NotThreadLocal,
      GlobalSpace);
  setInsertPointToEnd();
  if (Provider.consumeBool(2))
    Address = B.CreateAddrSpaceCast(Address, B.getPtrTy(GenericSpace));
  if (Provider.consumeBool(2)) {
    Type *ElementType = generateType();
    Address = B.CreateGEP(ElementType, Address, generateValue(B.getInt32Ty()));
  }
  if (Provider.consumeBool(8))
    return storeValue(Address);
  storeValue(
      B.CreateLoad(Provider.consumeBool(2) ? generateType() : Ty, Address));
}

std::string Generator::generateName() {
  const Builtin &Entry = Provider.pickValue(getAllBuiltins());
  bool IsFriendly = !Provider.consumeBool(3);
  SmallString<64> Name(IsFriendly ? FriendlyPrefix.data() : "");
  expandName(Name, IsFriendly ? Entry.Instruction : Entry.Name,
             generateNameFields(Provider, generateNumericType(Provider)));
  return std::string(Name);
}

std::string Generator::mutateSymbol(StringRef OldSymbol) {
  Symbol Parts(OldSymbol);
  std::string Name = Parts.Name.str(),
              MangledParams = Parts.MangledParameters.str();
  auto MutateText = [&](std::string &Text) {
    size_t Offset = Provider.consumeIndex(Text.size() + 1),
           RemoveCount = Provider.consumeIndex(8);
    Text.replace(
        Offset, RemoveCount,
        Provider.consumeBytes(Provider.consumeIndex(8)).split('\0').first);
  };
  switch (Provider.consumeIndex(5)) {
  case 0:
    Name = generateName();
    break;
  case 1:
    MutateText(Name);
    break;
  case 2:
    MutateText(MangledParams);
    break;
  case 3:
    MangledParams.clear();
    break;
  default:
    // Other producers emit these instructions; ocl-lower does not.
    Name = FriendlyPrefix.str() +
           Provider.pickValue({"AtomicCompareExchangeWeak", "BitCount",
                               "ImageQuerySize", "LessOrGreater",
                               "SampledImage", "SpecConstant"});
  }
  if (MangledParams.empty() && !StringRef(Name).starts_with("llvm."))
    return Name;
  return "_Z" + std::to_string(Name.size()) + Name + MangledParams;
}

FunctionType *Generator::mutateFunctionType(FunctionType *OldType) {
  Type *Result = OldType->getReturnType();
  SmallVector<Type *> Parameters(OldType->params());
  bool IsVariadic = OldType->isVarArg();
  size_t Index = Provider.consumeIndex(Parameters.size() + 1);
  switch (Provider.consumeIndex(6)) {
  case 0:
  case 1:
    (Index == Parameters.size() ? Result : Parameters[Index]) = generateType();
    break;
  case 2:
    Parameters.insert(Parameters.begin() + Index, generateType());
    break;
  case 3:
    Parameters.truncate(Index);
    break;
  case 4:
    Result = B.getVoidTy();
    break;
  default:
    IsVariadic = !IsVariadic;
  }
  return FunctionType::get(Result, Parameters, IsVariadic);
}

void Generator::mutateCall() {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(Kernel))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (Function *F = Call->getCalledFunction(); F && !F->isIntrinsic())
        Calls.push_back(Call);
  if (Calls.empty())
    return;
  CallInst *OldCall = Provider.pickValue<CallInst *>(Calls);
  Function &Callee = *OldCall->getCalledFunction();
  B.SetInsertPoint(OldCall);

  switch (Provider.consumeIndex(8)) {
  case 0:
  case 1:
    return Callee.setName(mutateSymbol(Callee.getName()));
  case 2:
    if (!OldCall->arg_empty()) {
      Use &Operand =
          OldCall->getArgOperandUse(Provider.consumeIndex(OldCall->arg_size()));
      Operand = generateValue(Operand->getType());
    }
    return;
  case 3:
    return storeValue(&Callee);
  default:
    break;
  }

  // Replace the declaration too, or keep it so that the call's type mismatches.
  Function &NewCallee =
      declareFunction(M, "new", mutateFunctionType(OldCall->getFunctionType()));
  CallInst *NewCall =
      emitCall(NewCallee, SmallVector<Value *>(OldCall->args()));
  if (&NewCallee != &Callee && Provider.consumeBool(8))
    NewCall->setCalledOperand(&Callee);
  else
    NewCallee.takeName(&Callee);
  if (!OldCall->use_empty())
    OldCall->replaceAllUsesWith(NewCall->getType() == OldCall->getType()
                                    ? NewCall
                                    : generateValue(OldCall->getType()));
  OldCall->eraseFromParent();
}
