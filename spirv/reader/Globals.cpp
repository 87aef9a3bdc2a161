//===- Globals.cpp - Reads variables, signatures and linkage --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Friendly.h"
#include "spirv/reader/ModuleReader.h"
#include "target/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

/// Escapes a name that would make an intrinsic.
static std::string getSymbolName(StringRef Name) {
  return (Twine(Name.starts_with("llvm.") ? "\1" : "") + Name).str();
}

void ModuleReader::setExternalName(GlobalObject &Object, StringRef Name) {
  if (Name.empty())
    fail("the linkage name is empty");
  std::string Symbol = getSymbolName(Name);
  Object.setLinkage(GlobalValue::ExternalLinkage);
  Object.setDSOLocal(false);
  auto *Previous = cast_or_null<GlobalObject>(M->getNamedValue(Symbol));
  if (Previous && !Previous->hasLocalLinkage()) {
    DuplicateSymbols.emplace_back(&Object, std::move(Symbol), Current);
    return;
  }
  // LLVM gives the internal symbol a suffix.
  if (Previous)
    Previous->setName("");
  Object.setName(Symbol);
  if (Previous)
    Previous->setName(Symbol);
}

void ModuleReader::applyLinkage(GlobalObject &Object,
                                const Definition &Target) {
  auto Parameters = Target.findDecoration(spv::DecorationLinkageAttributes);
  if (!Parameters) {
    if (!Target.Name.contains(FriendlyPrefix))
      Object.setName(getSymbolName(Target.Name));
    return;
  }

  StringRef Name = decodeString(*Parameters);
  setExternalName(Object, Name);
  if (Parameters->back() == spv::LinkageTypeImport)
    return;
  if (Parameters->back() == spv::LinkageTypeLinkOnceODR)
    Object.setLinkage(GlobalValue::LinkOnceODRLinkage);
  else if (auto Recorded = Linkages.find(Name); Recorded != Linkages.end())
    Object.setLinkage(Recorded->second);
  // C++ exports a function's static variable only if all modules share it.
  else if (isa<GlobalVariable>(Object) &&
           (Name.starts_with("_ZZ") || Name.starts_with("_ZGV")))
    Object.setLinkage(GlobalValue::WeakODRLinkage);
}

static bool isImported(const Definition &Target) {
  auto Parameters = Target.findDecoration(spv::DecorationLinkageAttributes);
  return Parameters && Parameters->back() == spv::LinkageTypeImport;
}

static bool isDeferredSpecConstant(const Definition &Source) {
  return Source.What == Definition::Category::DeferredConstant &&
         is_contained({spv::OpSpecConstant, spv::OpSpecConstantTrue,
                       spv::OpSpecConstantFalse},
                      Source.Source.Opcode);
}

bool ModuleReader::readGlobalVariable(const DecodedInst &I) {
  const Definition &Result = *I.Result;
  Type *Ty = I.Type->getPointeeType();
  auto BuiltIn = Result.findDecoration(spv::DecorationBuiltIn);
  bool IsDeclaration = BuiltIn || isImported(Result);
  if (!Ty || !(Ty->isSized() || (IsDeclaration && Ty->isStructTy())))
    return fail("the result type does not point to a type with a size");
  unsigned AddressSpace = I.Type->Ty->getPointerAddressSpace();

  Constant *Initializer = nullptr;
  std::optional<ArrayRef<Word>> SpecId;
  if (I.Words.size() > 1) {
    const Definition *Source = getDefinition(I.Words[1]);
    if (Source && isDeferredSpecConstant(*Source))
      SpecId = Source->findDecoration(spv::DecorationSpecId);
    Initializer = SpecId ? getDefaultValue(*Source) : getConstant(I.Words[1]);
    if (!Initializer || Initializer->getType() != Ty || IsDeclaration)
      return fail("the initializer does not match the variable");
  } else if (!IsDeclaration) {
    // OpenCL sets a program-scope variable without an initializer to zero.
    Initializer = AddressSpace != LocalSpace && I.Type->Pointee->HasNull
                      ? Constant::getNullValue(Ty)
                      : UndefValue::get(Ty);
  }

  bool IsConstant = BuiltIn || AddressSpace == ConstantSpace ||
                    Result.findDecoration(spv::DecorationConstant);
  auto *Variable = new GlobalVariable(
      *M, Ty, IsConstant, GlobalValue::InternalLinkage, Initializer, "",
      /*InsertBefore=*/nullptr, GlobalValue::NotThreadLocal, AddressSpace);
  Variable->setAlignment(getAlignment(Result));
  if (SpecId) {
    Variable->setExternallyInitialized(true);
    Variable->setMetadata(SpecIdMetadata, buildIntegerNode(*SpecId));
  }
  if (BuiltIn)
    setExternalName(*Variable,
                    (FriendlyPrefix + "BuiltIn" +
                     getEnumerantName(OperandKind::BuiltIn, BuiltIn->front()))
                        .str());
  else
    applyLinkage(*Variable, Result);
  if (MDNode *List = buildDecorationList(Result))
    Variable->setMetadata("spirv.Decorations", List);
  return defineValue(I, Variable);
}

/// The attributes of \p Target that are valid on a value of the type \p Ty.
static AttrBuilder getAttributes(const Definition &Target, Type *Ty,
                                 bool IsParameter) {
  AttrBuilder Attributes(Ty->getContext());
  auto Add = [&](Attribute::AttrKind Kind) {
    if (Kind == Attribute::ZExt || Kind == Attribute::SExt
            ? Ty->isIntegerTy()
            : IsParameter && Ty->isPointerTy())
      Attributes.addAttribute(Kind);
  };
#define SPIRV_PARAMETER_ATTRIBUTE(LLVM, SPIRV)                                 \
  if (Target.hasAttribute(spv::FunctionParameterAttribute##SPIRV))             \
    Add(Attribute::LLVM);
#include "spirv/mappings.def"
  return Attributes;
}

bool ModuleReader::declareFunction(const DecodedInst &I) {
  const Definition &Result = *I.Result;
  const Definition *Signature = getDefinition(I.Words[1], Category::Type);
  auto *Ty = Signature ? dyn_cast<FunctionType>(Signature->Ty) : nullptr;
  if (!Ty || Ty->getReturnType() != I.Type->Ty)
    return fail("the function type does not match the result type");
  if (!consumeBudget(Ty->getNumParams()))
    return false;

  Function *F = Function::Create(Ty, GlobalValue::InternalLinkage, "", *M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  // Any function can reach a barrier. The optimizer infers where none does,
  // and also what Pure and Const say, which some producers misstate.
  AttrBuilder Attributes(Context);
  Attributes.addAttribute(Attribute::Convergent)
      .addAttribute(Attribute::NoUnwind);
  if (I.Words[0] & spv::FunctionControlDontInlineMask)
    Attributes.addAttribute(Attribute::NoInline);
  else if (I.Words[0] & spv::FunctionControlInlineMask)
    Attributes.addAttribute(Attribute::AlwaysInline);
  F->addFnAttrs(Attributes);
  F->addRetAttrs(getAttributes(Result, I.Type->Ty, /*IsParameter=*/false));

  if (auto Entry = EntryPoints.find(&Result); Entry != EntryPoints.end()) {
    F->setCallingConv(CallingConv::SPIR_KERNEL);
    setExternalName(*F, Entry->second.front().Name);
  } else {
    applyLinkage(*F, Result);
  }
  if (MDNode *List = buildDecorationList(Result))
    F->setMetadata("spirv.Decorations", List);

  Functions.push_back({&Result});
  if (!defineValue(I, F))
    return false;
  I.Result->Ty = F->getType();
  I.Result->Pointee = nullptr;
  return true;
}

bool ModuleReader::declareParameter(const DecodedInst &I) {
  FunctionInfo &Info = Functions.back();
  auto *F = cast<Function>(Info.Result->V);
  const Definition &Result = *I.Result;
  if (Info.Parameters.size() == F->arg_size())
    return fail("the function has more parameters than its type");
  Argument *Parameter = F->getArg(Info.Parameters.size());
  if (!defineValue(I, Parameter))
    return false;
  Info.Parameters.push_back(&Result);
  Parameter->setName(Result.Name);
  if (Result.Decorations.empty())
    return true;

  AttrBuilder Attributes =
      getAttributes(Result, Result.Ty, /*IsParameter=*/true);
  if (Type *Pointee = Result.getPointeeType()) {
    Attributes.addAlignmentAttr(getAlignment(Result));
    if (Result.hasAttribute(spv::FunctionParameterAttributeByVal))
      Attributes.addByValAttr(Pointee);
    else if (Result.hasAttribute(spv::FunctionParameterAttributeSret))
      Attributes.addStructRetAttr(Pointee);
  }
  // Each change copies the attributes of all parameters.
  if (Attributes.hasAttributes() && consumeBudget(F->arg_size() / 16))
    Parameter->addAttrs(Attributes);
  return true;
}

/// A module can import a symbol twice, or import one that it exports. And the
/// translator exports the body of a kernel under the name of its entry point.
bool ModuleReader::mergeDuplicateSymbols() {
  auto IsKernel = [](const GlobalObject *Object) {
    const auto *F = dyn_cast<Function>(Object);
    return F && F->getCallingConv() == CallingConv::SPIR_KERNEL;
  };

  DenseSet<const Value *> Erased;
  for (auto &[Object, Name, Source] : DuplicateSymbols) {
    Current = Source;
    auto *Kept = cast<GlobalObject>(M->getNamedValue(Name));
    GlobalObject *Other = Object;
    if (!IsKernel(Kept) && (IsKernel(Other) || Kept->isDeclaration())) {
      Other->takeName(Kept);
      std::swap(Kept, Other);
    }

    if (Other->isDeclaration() && Other->getType() == Kept->getType() &&
        Other->getValueType() == Kept->getValueType() && !IsKernel(Kept)) {
      Other->replaceAllUsesWith(Kept);
      Erased.insert(Other);
      Other->eraseFromParent();
    } else if (IsKernel(Kept) && !IsKernel(Other) && !Other->isDeclaration()) {
      Other->setLinkage(GlobalValue::InternalLinkage);
      Other->setName(Name + ".body");
    } else {
      return fail("the symbol '" + Name + "' conflicts with an earlier one");
    }
  }
  erase_if(Functions, [&](const FunctionInfo &Info) {
    return Erased.contains(Info.Result->V);
  });
  return true;
}
